//! Proofs in C.

use super::Status;
use super::guard::{Failure, guard, input};
use super::result::{Goal, Outcome};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES};
use super::sized::fill;
use super::solver::{SolverHandle, ask};
use super::values::{self, invalid};
use crate::connect4::proof::{Claim, Game, ProofError};
use crate::connect4::{self, Position};
use crate::stored::check_writable;
use std::ffi::c_char;

impl From<ProofError> for Failure {
    fn from(error: ProofError) -> Self {
        let status = match error {
            ProofError::GameOver(_) => Status::GameOver,
            ProofError::Move(_) => Status::IllegalMove,
            ProofError::Position(_) => Status::InvalidPosition,
            ProofError::Stopped => Status::Stopped,
            ProofError::OutOfMemory | ProofError::TooLarge => Status::OutOfMemory,
            ProofError::Untrue => Status::Internal,
        };
        Self::new(status, error)
    }
}

/// Replaces a file by a proof that the program bestmove-check accepts. It fails on a finished game, or if it is stopped.
///
/// `*answer` is the score or, for `BESTMOVE_GOAL_OUTCOME`, the `bestmove_outcome`. No book is used. The proof names
/// the position by the `count` columns at `moves`, which must reach it; with NULL, by some game that does.
///
/// # Safety
/// `solver` is live, `moves` is NULL or points to `count` numbers, `file` is a NUL-terminated name, and `answer` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_prove(
    solver: *mut SolverHandle,
    position: AnyPosition,
    moves: *const i32,
    count: usize,
    goal: i32,
    file: *const c_char,
    answer: *mut i32,
) -> Status {
    let prove = || {
        let (position, precision) = (position.checked()?, Goal::new(goal)?.precision());
        // SAFETY: the caller vouches for both. No game is longer, so one more move is enough to be refused.
        let (path, moves) = unsafe {
            let moves =
                (!moves.is_null()).then(|| input(moves, count.min(BESTMOVE_ANY_MAX_MOVES + 1), "moves"));
            (values::path(file, "file")?, moves.transpose()?)
        };
        let game = game(&position, moves)?;
        let cannot_write = |error| values::cannot_write(path, &error);
        check_writable(path).map_err(cannot_write)?;
        // SAFETY: the caller vouches for the solver.
        let proof =
            unsafe { ask(solver, position.size(), |solver| Ok(solver.prove_game(&game, precision)?)) }?;
        proof.write(path).map_err(cannot_write)?;
        Ok(match proof.claim() {
            Claim::Outcome(connect4::Outcome::Loss) => Outcome::Loss as i32,
            Claim::Outcome(connect4::Outcome::Draw) => Outcome::Draw as i32,
            Claim::Outcome(connect4::Outcome::Win) => Outcome::Win as i32,
            Claim::Score(score) => score.get().into(),
            Claim::AtLeast(_) | Claim::AtMost(_) => unreachable!("only a job proves one bound"),
        })
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(answer, "answer", prove) })
}

fn game(position: &Position, moves: Option<&[i32]>) -> Result<Game, Failure> {
    let Some(moves) = moves else { return Ok(Game::reaching(position)?) };
    let columns: Result<Vec<_>, _> =
        moves.iter().map(|&number| values::column(position.size(), number)).collect();
    let game = Game::new(position.size(), &columns?)?;
    if game.position() == *position { Ok(game) } else { Err(invalid("the moves lead to another position")) }
}
