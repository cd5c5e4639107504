//! One test: the player has red, and the judge answers with a best move for yellow.

use crate::connect4::book::Book;
use crate::connect4::{Column, Columns, Options, Position, SetupError, Solver};
use bestmove_engine::Random;
use std::fmt;

/// The referee and the opponent of the contest.
///
/// ```no_run
/// use bestmove::connect4::{Options, judge::Judge};
///
/// let mut answers = [4, 3].into_iter();
/// let game = Judge::new(&Options::default())?.play(1, |_| answers.next().ok_or("no answer"))?;
/// assert_eq!((game.best_moves(), game.points()), (1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    solver: Solver,
}

/// How a test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Every move was best, and the last made four in a line.
    Won,
    /// The player answered 0.
    Resigned,
    /// The player chose a column that is full or is not a best move.
    NotBest(Column),
    /// The player's answer was outside 0 to 7.
    OutOfRange(i64),
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won => f.write_str("won"),
            Self::Resigned => f.write_str("resigned"),
            Self::NotBest(column) => write!(f, "column {column} is not a best move"),
            // These two stand for any number that does not fit.
            Self::OutOfRange(i64::MIN | i64::MAX) => {
                f.write_str("an answer of over 18 digits is outside 0 to 7")
            }
            Self::OutOfRange(answer) => write!(f, "the answer {answer} is outside 0 to 7"),
        }
    }
}

/// A test that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The moves of both sides, all of them best. An answer that was refused is not among them.
    pub moves: Vec<Column>,
    /// How it ended.
    pub ruling: Ruling,
}

impl Game {
    /// How many best moves the player made.
    pub fn best_moves(&self) -> u32 {
        self.moves.len().div_ceil(2) as u32
    }

    /// The points for it.
    pub fn points(&self) -> u32 {
        match self.ruling {
            Ruling::OutOfRange(_) => 0,
            _ => super::points(self.best_moves()).unwrap_or(0),
        }
    }
}

impl Judge {
    /// A judge that searches with these options. It ignores the time limit, and leaves out the embedded books:
    /// they are the player's, so a wrong entry would pass.
    pub fn new(options: &Options) -> Result<Self, SetupError> {
        Ok(Self { solver: Solver::new(&Options { time_limit: None, book: false, ..options.clone() })? })
    }

    /// Gives its solver a book: see [`Solver::set_book`].
    pub fn set_book(&mut self, book: Book) {
        self.solver.set_book(book);
    }

    /// Plays the test with this number; the contest has 1 to 10. An error of the player ends it.
    ///
    /// Among yellow's best moves, the choice depends on the number and the position alone.
    pub fn play<E>(
        &mut self,
        test: u32,
        mut player: impl FnMut(&Position) -> Result<i64, E>,
    ) -> Result<Game, E> {
        let seed = Random::new(test.into()).draw();
        let (mut position, mut moves) = (Position::EMPTY, Vec::new());
        loop {
            let (column, after) = match self.accept(&position, player(&position)?) {
                Ok(accepted) => accepted,
                Err(ruling) => return Ok(Game { moves, ruling }),
            };
            moves.push(column);
            let Some(reply) = Random::new(seed ^ after.key() as u64).choose(self.replies(&after)) else {
                return Ok(Game { moves, ruling: Ruling::Won });
            };
            moves.push(reply);
            position = after.play(reply).expect("a best move is legal");
        }
    }

    /// The move that an answer stands for and the position after it, if it is a best move.
    pub(super) fn accept(&mut self, position: &Position, answer: i64) -> Result<(Column, Position), Ruling> {
        let column = match u8::try_from(answer).ok().and_then(Column::new) {
            Some(column) => column,
            None if answer == 0 => return Err(Ruling::Resigned),
            None => return Err(Ruling::OutOfRange(answer)),
        };
        let after = position.play(column).map_err(|_| Ruling::NotBest(column))?;
        let score = self.solver.score(position).ok().and_then(|bounds| bounds.score());
        let best = score.and_then(|score| self.solver.achieves(position, column, score));
        if best.expect(NEVER_STOPPED) { Ok((column, after)) } else { Err(Ruling::NotBest(column)) }
    }

    /// Yellow's best moves after a best move by red: none, once red has won.
    pub(super) fn replies(&mut self, position: &Position) -> Columns {
        match position.ending() {
            Some(_) => Columns::default(),
            None => self.solver.best_moves(position).expect(NEVER_STOPPED),
        }
    }
}

const NEVER_STOPPED: &str = "the game goes on, and nothing stops the judge's search";
