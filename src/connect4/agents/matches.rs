//! A match: balanced openings, each played from both sides.

use super::openings::openings;
use super::reply::legal_move;
use super::{Fault, FaultCount, Game, MatchError, Rating, Reply, Share};
use crate::connect4::notation::Moves;
use crate::connect4::{Ending, Opponent, Player, Size, Solver, Strength, Unsolved};
use serde::{Serialize, Serializer};

/// If the opponent has no place on the dial, the agent plays the openings again, against this strength.
const YARDSTICK: Strength = Strength::new(50).unwrap();

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The one that the report is about.
    Agent,
    /// The other.
    Opponent,
}

/// A game of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Played {
    /// All its moves.
    pub moves: Moves,
    /// How many of them are the opening.
    pub opening: usize,
    /// The agent's side.
    #[serde(serialize_with = "as_text")]
    pub side: Player,
    /// The agent's points: 1, a half or 0.
    pub points: f64,
    /// Why the side to move lost, if it made no move.
    pub fault: Option<Fault>,
}

fn as_text<S: Serializer>(side: &Player, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(side)
}

/// The agent's results in some games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The games that it won.
    pub wins: usize,
    /// Those that it drew.
    pub draws: usize,
    /// Those that it lost.
    pub losses: usize,
    /// Its share of the points.
    pub score: Share,
}

/// How a match went for the agent. It prints as the command's tables, and serialises as its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchReport {
    /// All the games against the opponent.
    #[serde(flatten)]
    pub all: Tally,
    /// Those that it played as red.
    pub red: Tally,
    /// Those that it played as yellow.
    pub yellow: Tally,
    /// Its place on the strength dial.
    pub rating: Rating,
    /// The further games that the rating is from, if the opponent has no place on the dial.
    pub rating_games: Option<Tally>,
    /// How many of the openings are balanced. All are, unless the board has too few.
    pub balanced_openings: usize,
    /// The agent's answers that were no legal move. Each lost a game.
    pub faults: Vec<FaultCount>,
    /// The opponent's.
    pub opponent_faults: Vec<FaultCount>,
    /// The games against the opponent.
    pub games: Vec<Played>,
}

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
    /// The player of known strength, and the number of the first game that it plays.
    known: (Opponent, usize),
    played: Vec<Played>,
    game: Game,
    /// By seat.
    faults: [Vec<FaultCount>; 2],
}

impl Match {
    /// The most games in a match.
    pub const MOST_GAMES: usize = super::match_error::MOST_GAMES;

    /// A match whose openings follow from the seed. It plays `opponent` itself. Without one it asks
    /// for both players' moves, and then has the agent play as many games against strength 50, for its rating.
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
        let (openings, balanced_openings) = openings(solver, size, games / 2, seed)?;
        let known = opponent.map_or((Opponent::with_strength(YARDSTICK, seed), games), |known| (known, 0));
        Ok(Self {
            game: openings[0],
            openings,
            balanced_openings,
            known,
            played: Vec::new(),
            faults: Default::default(),
        })
    }

    /// How many games have ended, and how many there will be with those for the rating.
    pub fn progress(&self) -> (usize, usize) {
        (self.played.len(), self.known.1 + 2 * self.openings.len())
    }

    /// Who must move in which game, or `None` once the match is over. It fails if a level's search is stopped.
    pub fn turn(&mut self, solver: &mut Solver) -> Result<Option<(Seat, Game)>, Unsolved> {
        while self.seat() == Some(Seat::Opponent) && self.played.len() >= self.known.1 {
            let column = self.known.0.choose(solver, &self.game.position)?;
            self.answer(Ok(column.number().into()));
        }
        Ok(self.seat().map(|seat| (seat, self.game)))
    }

    /// Plays the answer to the last [`turn`](Self::turn). Anything but a legal move loses the game.
    pub fn answer(&mut self, answer: Reply) {
        let Some(seat) = self.seat() else { return };
        let (mover, side) = (self.game.position.to_move(), self.side());
        let column = legal_move(&self.game, answer, &mut self.faults[seat as usize]);
        column.iter().for_each(|&column| self.game.play(column).expect("the move is legal"));
        let points = match if column.is_ok() {
            self.game.position.ending()
        } else {
            Some(Ending::Won(mover.opponent()))
        } {
            Some(Ending::Won(winner)) => f64::from(winner == side),
            Some(Ending::Drawn) => 0.5,
            None => return,
        };
        let opening = self.opening().moves.len();
        self.played.push(Played { moves: self.game.moves, opening, side, points, fault: column.err() });
        self.game = self.opening();
    }

    /// The results, once the match is over.
    pub fn report(&self) -> Option<MatchReport> {
        self.seat().is_none().then(|| {
            let (games, rated) =
                (&self.played[..2 * self.openings.len()], Tally::of(&self.played[self.known.1..]));
            let [red, yellow] = [Player::Red, Player::Yellow]
                .map(|side| Tally::of(games.iter().filter(|game| game.side == side)));
            let [faults, opponent_faults] = self.faults.clone();
            MatchReport {
                all: Tally::of(games),
                red,
                yellow,
                rating: Rating::new(rated.score, &self.known.0),
                rating_games: (self.known.1 > 0).then_some(rated),
                balanced_openings: self.balanced_openings,
                faults,
                opponent_faults,
                games: games.to_vec(),
            }
        })
    }

    fn opening(&self) -> Game {
        self.openings[self.played.len() / 2 % self.openings.len()]
    }

    fn side(&self) -> Player {
        if self.played.len().is_multiple_of(2) { Player::Red } else { Player::Yellow }
    }

    fn seat(&self) -> Option<Seat> {
        let (done, total) = self.progress();
        (done < total)
            .then(|| if self.game.position.to_move() == self.side() { Seat::Agent } else { Seat::Opponent })
    }
}

impl Tally {
    fn of<'a>(games: impl IntoIterator<Item = &'a Played>) -> Self {
        let mut counts = [0; 3];
        games.into_iter().for_each(|game| counts[(2.0 * game.points) as usize] += 1);
        let [losses, draws, wins] = counts;
        Self {
            wins,
            draws,
            losses,
            score: Share::new(wins as f64 + draws as f64 / 2.0, wins + draws + losses),
        }
    }
}
