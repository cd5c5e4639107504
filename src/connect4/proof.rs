//! Proofs that `bestmove-check`, or any program that follows `docs/proof-format.md`, can check without a search.
//!
//! ```
//! use bestmove::connect4::{Options, Precision, Solver};
//!
//! let proof = Solver::new(&Options::default())?.prove(&"33445".parse()?, Precision::Exact)?;
//! assert_eq!(proof.claim().to_string(), "-18");
//! assert!(proof.as_bytes().starts_with(b"bestmove proof 1\n7x6 4 "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::notation::Moves;
use super::{Bounds, Column, GameOver, MoveError, Outcome, Position, PositionError, Precision, Score, Size};
use bestmove_engine::search::{MAX_STRATEGY_BYTES, Unwritten};
use std::path::Path;
use std::{fmt, io};

/// What a proof says of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Its exact score.
    Score(Score),
    /// Whether it wins, draws or loses.
    Outcome(Outcome),
    /// It scores this or more.
    AtLeast(i8),
    /// It scores this or less.
    AtMost(i8),
}

impl Claim {
    /// As much as is asked for, if the bounds say that much.
    pub(super) fn of(bounds: Bounds, precision: Precision) -> Option<Self> {
        match precision {
            Precision::Exact => bounds.score().map(Self::Score),
            Precision::Outcome => bounds.outcome().map(Self::Outcome),
        }
    }

    /// The questions that need a strategy, in the order of the file: a score, and whether the mover reaches it.
    pub(super) fn answers(self) -> Vec<(i8, bool)> {
        match self {
            Self::Score(score) => vec![(score.get(), true), (score.get() + 1, false)],
            Self::Outcome(Outcome::Win) => vec![(1, true)],
            Self::Outcome(Outcome::Draw) => vec![(0, true), (1, false)],
            Self::Outcome(Outcome::Loss) => vec![(0, false)],
            Self::AtLeast(score) => vec![(score, true)],
            Self::AtMost(score) => vec![(score + 1, false)],
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => write!(f, "{score}"),
            Self::Outcome(outcome) => write!(f, "{outcome}"),
            Self::AtLeast(score) => write!(f, ">={score}"),
            Self::AtMost(score) => write!(f, "<={score}"),
        }
    }
}

/// An unfinished game, with the moves by which a proof names its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) position: Position,
    pub(super) moves: Moves,
}

impl Game {
    /// The game with these moves from the empty board.
    pub fn new(size: Size, moves: &[Column]) -> Result<Self, ProofError> {
        let position = Position::empty(size).play_all(moves).map_err(|(_, error)| ProofError::Move(error))?;
        position.ending().map_or(Ok(()), |ending| Err(GameOver(ending)))?;
        Ok(Self { position, moves: Moves::new(size, moves.iter().copied()) })
    }

    /// Some game that reaches the position.
    pub fn reaching(position: &Position) -> Result<Self, ProofError> {
        Self::new(position.size(), &position.history()?.collect::<Vec<_>>())
    }

    /// The position after its moves.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The game after a move that does not end it.
    pub(super) fn after(mut self, column: Column) -> Self {
        self.moves.push(column);
        Self { position: self.position.play(column).expect("the move is legal"), ..self }
    }

    /// The two lines that start a proof of this claim.
    pub(super) fn heading(&self, claim: Claim) -> String {
        format!("bestmove proof 1\n{self} {claim}\n")
    }
}

/// The board, the length of a line and the moves, as in `7x6 4 445`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.size();
        write!(f, "{}x{} {} {}", size.columns(), size.rows(), size.connect(), self.moves)
    }
}

/// A claim about a position, with the strategies that show it.
#[derive(Clone, PartialEq, Eq)]
pub struct Proof {
    pub(super) claim: Claim,
    pub(super) bytes: Vec<u8>,
}

impl Proof {
    /// What it proves.
    pub fn claim(&self) -> Claim {
        self.claim
    }

    /// The bytes of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Replaces a file by it, in one step.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        crate::stored::replace_file(path, &[&self.bytes])
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Proof").field("claim", &self.claim).field("bytes", &self.bytes.len()).finish()
    }
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// There is nothing left to prove.
    #[error(transparent)]
    GameOver(#[from] GameOver),
    /// A move of the game is illegal.
    #[error(transparent)]
    Move(MoveError),
    /// No order of moves was found for the position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The time limit passed, or the solver was cancelled.
    #[error("the search was stopped before the proof was whole")]
    Stopped,
    /// The system refused the memory for its steps.
    #[error("there is not enough memory for the proof")]
    OutOfMemory,
    /// It would have more than 1 GiB.
    #[error("the proof would have more than {} GiB", MAX_STRATEGY_BYTES >> 30)]
    TooLarge,
    /// The tables held a wrong answer, as from a wrong book or checkpoint.
    #[error("the answer that the search gave cannot be proven")]
    Untrue,
}

impl From<Unwritten> for ProofError {
    fn from(cause: Unwritten) -> Self {
        match cause {
            Unwritten::Stopped => Self::Stopped,
            Unwritten::OutOfMemory => Self::OutOfMemory,
            Unwritten::TooLarge => Self::TooLarge,
            Unwritten::Untrue => Self::Untrue,
        }
    }
}
