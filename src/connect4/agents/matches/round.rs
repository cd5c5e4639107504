//! The games against one opponent, of which any number may be under way at once.

use super::report::Played;
use crate::connect4::agents::reply::legal_move;
use crate::connect4::agents::{FaultCount, Game, Reply};
use crate::connect4::{Ending, Opponent, Player, Solver, Unsolved};
use bestmove_engine::Random;
use std::collections::VecDeque;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The one that the report is about.
    Agent,
    /// The other.
    Opponent,
}

#[derive(Clone, Debug)]
pub(super) struct Round {
    /// The games that have not begun.
    waiting: VecDeque<Table>,
    open: Vec<Table>,
    /// The places in `open` of the games whose answers are due.
    asked: VecDeque<usize>,
    /// By the number of the game.
    results: Vec<Option<Played>>,
    pub(super) ended: usize,
    /// By seat.
    pub(super) faults: [Vec<FaultCount>; 2],
    /// Whether a clock may cut the opponent's searches short.
    is_timed: bool,
}

#[derive(Clone, Debug)]
struct Table {
    number: usize,
    opening: usize,
    game: Game,
    /// Each game has its own, so that no result depends on how many are played at once.
    opponent: Option<Opponent>,
}

impl Table {
    /// The agent's.
    fn side(&self) -> Player {
        if self.number.is_multiple_of(2) { Player::Red } else { Player::Yellow }
    }

    fn seat(&self) -> Seat {
        if self.game.position.to_move() == self.side() { Seat::Agent } else { Seat::Opponent }
    }
}

impl Round {
    /// Each opening is played from both sides. Without an opponent, it asks for both players' moves.
    pub(super) fn new(
        openings: impl Iterator<Item = Game>,
        opponent: Option<&Opponent>,
        is_timed: bool,
    ) -> Self {
        let mut seeds = Random::new(opponent.map_or(0, Opponent::seed));
        let table = |(number, game): (usize, Game)| {
            let opponent = opponent.map(|opponent| opponent.with_seed(seeds.draw()));
            Table { number, opening: game.moves.len(), game, opponent }
        };
        let waiting: VecDeque<_> = openings.flat_map(|game| [game; 2]).enumerate().map(table).collect();
        let (results, faults) = (vec![None; waiting.len()], Default::default());
        Self { waiting, open: Vec::new(), asked: VecDeque::new(), results, ended: 0, faults, is_timed }
    }

    /// Up to `most` games in which one player must move, or `None` once all have ended.
    pub(super) fn turns(
        &mut self,
        solver: &mut Solver,
        most: usize,
    ) -> Result<Option<(Seat, Vec<Game>)>, Unsolved> {
        self.asked.clear();
        loop {
            self.open.retain(|table| self.results[table.number].is_none());
            self.open
                .extend(self.waiting.drain(..most.saturating_sub(self.open.len()).min(self.waiting.len())));
            let ended = self.ended;
            (0..self.open.len()).try_for_each(|place| self.let_opponent_move(solver, place))?;
            if self.ended == ended {
                break;
            }
        }
        let Some(seat) = self.open.first().map(Table::seat) else { return Ok(None) };
        self.asked.extend((0..self.open.len()).filter(|&place| self.open[place].seat() == seat).take(most));
        Ok(Some((seat, self.asked.iter().map(|&place| self.open[place].game).collect())))
    }

    fn let_opponent_move(&mut self, solver: &mut Solver, place: usize) -> Result<(), Unsolved> {
        let table = &mut self.open[place];
        if let (Seat::Opponent, Some(opponent)) = (table.seat(), &mut table.opponent) {
            let column = match self.is_timed {
                true => opponent.choose(solver, &table.game.position)?,
                false => opponent.choose_unless_stopped(&mut solver.untimed(), &table.game.position)?,
            };
            self.play(place, Ok(column.number().into()));
        }
        Ok(())
    }

    /// Plays the answer to the first of the last turns that has none yet.
    pub(super) fn answer(&mut self, answer: Reply) {
        if let Some(place) = self.asked.pop_front() {
            self.play(place, answer);
        }
    }

    fn play(&mut self, place: usize, answer: Reply) {
        let table = &mut self.open[place];
        let (mover, side) = (table.game.position.to_move(), table.side());
        let column = legal_move(&table.game, answer, &mut self.faults[table.seat() as usize]);
        let ending = column.as_ref().map_or(Some(Ending::Won(mover.opponent())), |&column| {
            table.game.play(column).expect("the move is legal");
            table.game.position.ending()
        });
        if let Some(ending) = ending {
            let points = ending.winner().map_or(0.5, |winner| f64::from(winner == side));
            let (moves, opening) = (table.game.moves, table.opening);
            self.results[table.number] = Some(Played { moves, opening, side, points, fault: column.err() });
            self.ended += 1;
        }
    }

    /// All its games in order, once they have ended.
    pub(super) fn played(&self) -> Option<Vec<Played>> {
        self.results.iter().cloned().collect()
    }
}
