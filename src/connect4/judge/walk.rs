//! Every game that a perfect opponent can play against the player.

use super::{Game, Judge, MOVES_TO_WIN, Ruling};
use crate::connect4::{Column, Position};
use std::collections::HashMap;

/// What a walk over all the games found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The positions in which the player was asked. Mirror images count apart.
    pub positions: u64,
    /// The games, which may share positions.
    pub games: u64,
    /// The games that the player won with its 21st move.
    pub wins: u64,
    /// The first of the games with the fewest points.
    pub worst: Game,
}

/// How many games go on from a position, and how many of them are won in 21 moves.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: u64,
    wins: u64,
}

impl Judge {
    /// Plays every best move for yellow, asking the player once in each position. An error of the player ends it.
    pub fn walk<E>(&mut self, player: impl FnMut(&Position) -> Result<i64, E>) -> Result<Walk, E> {
        let mut walker = Walker { judge: self, player, seen: HashMap::new(), moves: Vec::new(), worst: None };
        let Tally { games, wins } = walker.visit(Position::EMPTY)?;
        let worst = walker.worst.expect("some game has ended");
        Ok(Walk { positions: walker.seen.len() as u64, games, wins, worst })
    }
}

struct Walker<'a, P> {
    judge: &'a mut Judge,
    player: P,
    seen: HashMap<Position, Tally>,
    /// The moves that led to the position being visited.
    moves: Vec<Column>,
    worst: Option<Game>,
}

impl<E, P: FnMut(&Position) -> Result<i64, E>> Walker<'_, P> {
    fn visit(&mut self, position: Position) -> Result<Tally, E> {
        if let Some(&tally) = self.seen.get(&position) {
            return Ok(tally);
        }
        let tally = match self.judge.accept(&position, (self.player)(&position)?) {
            Ok((column, after)) => self.go_on(column, after)?,
            Err(verdict) => self.end(verdict),
        };
        self.seen.insert(position, tally);
        Ok(tally)
    }

    /// The games in which red has just played `column`.
    fn go_on(&mut self, column: Column, after: Position) -> Result<Tally, E> {
        self.moves.push(column);
        let mut sum = if after.ending().is_some() { self.end(Ruling::Won) } else { Tally::default() };
        for reply in self.judge.replies(&after).iter() {
            self.moves.push(reply);
            let tally = self.visit(after.play(reply).expect("a best move is legal"))?;
            sum = Tally { games: sum.games + tally.games, wins: sum.wins + tally.wins };
            self.moves.pop();
        }
        self.moves.pop();
        Ok(sum)
    }

    fn end(&mut self, ruling: Ruling) -> Tally {
        let game = Game { moves: self.moves.clone(), ruling };
        let wins = u64::from(game.best_moves() == MOVES_TO_WIN);
        if self.worst.as_ref().is_none_or(|worst| game.points() < worst.points()) {
            self.worst = Some(game);
        }
        Tally { games: 1, wins }
    }
}
