//! A match: balanced openings, each played from both sides, and then the games for a rating.

mod error;
mod openings;
mod rating;
pub(super) mod report;
mod round;

pub use error::MatchError;
pub use rating::{Bound, Rating};
pub use report::{MatchReport, Played, Tally};
pub use round::Seat;

use super::{Game, Reply, Share};
use crate::connect4::{Opponent, Player, Size, Solver, Strength, Unsolved};
use bestmove_engine::Random;
use round::Round;

/// So many short rounds look for the agent's even match on the dial. The first is against the middle.
const SCOUTING_ROUNDS: usize = 3;
const MIDDLE: Strength = Strength::new(50).unwrap();

/// A match under way. The caller asks whose [`turn`](Self::turn) it is, and brings that player's [`answer`](Self::answer).
///
/// ```
/// use bestmove::connect4::training::Match;
/// use bestmove::connect4::{Opponent, Options, Size, Solver, Strength};
///
/// let (mut solver, size) = (Solver::new(&Options::default())?, Size::new(5, 4, 4)?);
/// let mut contest = Match::new(&mut solver, size, 10, 1, Some(Opponent::with_strength(Strength::PERFECT, 1)))?;
/// while let Some((_, game)) = contest.turn(&mut solver)? {
///     contest.answer(Ok(solver.best_move(&game.position)?.best_move.number().into()));
/// }
/// assert_eq!(contest.report().unwrap().all.draws, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    openings: Vec<Game>,
    balanced_openings: usize,
    /// The match itself, and then those of the rating that have begun.
    rounds: Vec<Round>,
    /// The openings of each round for the rating. The last round alone gives it.
    for_rating: Vec<usize>,
    /// The strength that the latest of those is against.
    against: Strength,
    /// The scores of those before it, with their strengths.
    scouted: Vec<(Share, Strength)>,
    seeds: Random,
}

impl Match {
    /// The most games in a match.
    pub const MOST_GAMES: usize = error::MOST_GAMES;

    /// A match whose openings follow from the seed. It plays `opponent` itself, and without one asks for both players' moves.
    ///
    /// On the standard board the agent then plays the strength dial, for a rating that owes nothing to the opponent.
    pub fn new(
        solver: &mut Solver,
        size: Size,
        games: usize,
        seed: u64,
        opponent: Option<Opponent>,
    ) -> Result<Self, MatchError> {
        if !(2..=Self::MOST_GAMES).contains(&games) || !games.is_multiple_of(2) {
            return Err(MatchError::Games(games));
        }
        let (openings, balanced_openings) = openings::openings(solver, size, games / 2, seed)?;
        Ok(Self {
            rounds: vec![Round::new(openings.iter().copied(), opponent.as_ref(), true)],
            for_rating: rounds_for_rating(size, games),
            openings,
            balanced_openings,
            against: MIDDLE,
            scouted: Vec::new(),
            seeds: Random::new(!seed),
        })
    }

    /// How many games a match of so many has, with those for a rating or without.
    pub fn games_in_all(size: Size, games: usize, is_rated: bool) -> usize {
        if is_rated { with_rounds(games, &rounds_for_rating(size, games)) } else { games }
    }

    /// Leaves out the rating and its games.
    pub fn skip_rating(&mut self) {
        self.rounds.truncate(1);
        self.for_rating.clear();
    }

    /// How many games have ended, and how many there will be with those for the rating.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.rounds.iter().map(|round| round.ended).sum(),
            with_rounds(2 * self.openings.len(), &self.for_rating),
        )
    }

    /// Who must move in which game, or `None` once the match is over. It fails if the search of a level
    /// is stopped, or if that for the rating is cancelled.
    pub fn turn(&mut self, solver: &mut Solver) -> Result<Option<(Seat, Game)>, Unsolved> {
        Ok(self.turns(solver, 1)?.map(|(seat, games)| (seat, games[0])))
    }

    /// The same for up to `most` games at once, and at least one. No game depends on how many those are.
    pub fn turns(&mut self, solver: &mut Solver, most: usize) -> Result<Option<(Seat, Vec<Game>)>, Unsolved> {
        loop {
            let done = self.rounds.len() - 1;
            let turns = self.rounds[done].turns(solver, most.max(1))?;
            let (None, Some(&count)) = (&turns, self.for_rating.get(done)) else { return Ok(turns) };
            if let Some(games) = self.rounds[done].played().filter(|_| done > 0) {
                self.scouted.push((Tally::of(&games, 2).score, self.against));
                self.against = rating::nearer(&self.scouted);
            }
            let openings = self.openings.iter().copied().cycle().skip(done * count).take(count);
            let opponent = Opponent::with_strength(self.against, self.seeds.draw());
            self.rounds.push(Round::new(openings, Some(&opponent), false));
        }
    }

    /// Plays the answer to the last turn, or to each of the last turns in order. Anything but a legal move loses the game.
    pub fn answer(&mut self, answer: Reply) {
        self.rounds.last_mut().expect("the match itself is a round").answer(answer);
    }

    /// The results, once the match is over.
    pub fn report(&self) -> Option<MatchReport> {
        let (last, games) = (self.rounds.get(self.for_rating.len())?.played()?, self.rounds[0].played()?);
        let rating_games = (!self.for_rating.is_empty()).then(|| Tally::of(&last, 2));
        let [red, yellow] = [Player::Red, Player::Yellow]
            .map(|side| Tally::of(games.iter().filter(|game| game.side == side), 1));
        let [faults, opponent_faults] = self.rounds[0].faults.clone();
        Some(MatchReport {
            all: Tally::of(&games, 2),
            red,
            yellow,
            rating: rating_games.map(|tally| Rating::new(tally.score, self.against)),
            rating_games,
            balanced_openings: self.balanced_openings,
            faults,
            opponent_faults,
            games,
        })
    }
}

/// The openings of each. The dial is calibrated on the standard board alone.
fn rounds_for_rating(size: Size, games: usize) -> Vec<usize> {
    let scouting = [(games / 16).clamp(2, 25); SCOUTING_ROUNDS];
    scouting.into_iter().chain([games / 2]).filter(|_| size.is_standard()).collect()
}

/// So many games, and two for each opening of these rounds.
fn with_rounds(games: usize, rounds: &[usize]) -> usize {
    games.saturating_add(2usize.saturating_mul(rounds.iter().sum()))
}
