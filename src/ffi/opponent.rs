//! The seeded opponent in C.

use super::Status;
use super::guard::{guard, non_null};
use super::result::CResult;
use super::size::AnyPosition;
use super::sized::{Output, fill};
use super::solver::{SolverHandle, ask};
use super::values::{self, invalid};
use crate::connect4::answers::Solution;
use crate::connect4::{Level, Opponent};

/// A Connect Four player whose moves follow from its level or strength, its seed and the positions it has been asked about.
///
/// `bestmove_opponent_new` or `bestmove_opponent_with_strength` makes one, and `bestmove_opponent_free` frees it. Any thread may use it, but only
/// one at a time.
pub struct OpponentHandle(pub(super) Opponent);

/// Makes an opponent. The caller owns `*opponent`.
///
/// Level 1 plays any legal move. Level 2 takes a win and blocks one. Level 3 sees six stones ahead.
/// Level 4 is level 3 for the first twelve stones, then perfect. Level 5 is perfect.
///
/// Off 7 by 6, unless the solver has a book for the board, a move takes at most a fixed number of nodes. There an
/// opponent is perfect only as far as those reach.
///
/// # Safety
/// `opponent` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_opponent_new(
    level: i32,
    seed: u64,
    opponent: *mut *mut OpponentHandle,
) -> Status {
    let work = || {
        let unknown =
            || invalid(format!("levels run from {} to {}, not {level}", Level::RANDOM, Level::PERFECT));
        let level = u8::try_from(level).ok().and_then(Level::new).ok_or_else(unknown)?;
        Ok(Box::into_raw(Box::new(OpponentHandle(Opponent::new(level, seed)))))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(opponent, "opponent", work) })
}

/// Makes an opponent of a strength from 0, which is random, to 100, which is perfect. The caller owns `*opponent`.
///
/// It has a move under any time limit. Off 7 by 6 its effort is bounded, as `bestmove_opponent_new` says.
///
/// # Safety
/// `opponent` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_opponent_with_strength(
    strength: i32,
    seed: u64,
    opponent: *mut *mut OpponentHandle,
) -> Status {
    let work = || {
        Ok(Box::into_raw(Box::new(OpponentHandle(Opponent::with_strength(
            values::strength(strength)?,
            seed,
        )))))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(opponent, "opponent", work) })
}

/// The opponent's move. It fails on a finished game, or if the search of a level is stopped, and is then as it was.
///
/// It searches with `solver`. Where its bounded effort proves no move best, it plays one that holds as far as it
/// has seen: `bestmove_any_opponent_move_in_time` tells the two apart.
///
/// # Safety
/// `opponent` and `solver` are live, and `column` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_opponent_move(
    opponent: *mut OpponentHandle,
    solver: *mut SolverHandle,
    position: AnyPosition,
    column: *mut i32,
) -> Status {
    // SAFETY: the caller vouches for all three pointers, and that no other thread has the opponent.
    guard(|| unsafe {
        non_null(opponent, "opponent")?;
        fill(column, "column", || {
            ask(solver, position.size.checked()?, |solver| {
                Ok((*opponent).0.choose(solver, &position.checked()?)?.number().into())
            })
        })
    })
}

/// As `bestmove_any_opponent_move`, but a search that is stopped still gives a sensible move.
///
/// The result has the move as its `column`, and what is proven about that move. Its status is OK if that is
/// the exact score, and STOPPED if it is only bounds, as it mostly is below level 5 or early on a large board.
///
/// # Safety
/// `opponent` and `solver` are live, and `result` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_opponent_move_in_time(
    opponent: *mut OpponentHandle,
    solver: *mut SolverHandle,
    position: AnyPosition,
    result: *mut CResult,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all three pointers, and that no other thread has the opponent.
    guard(|| unsafe {
        non_null(opponent, "opponent")?;
        let mut output = Output::new(result, size, 1, "result")?;
        ask(solver, position.size.checked()?, |solver| {
            let position = position.checked()?;
            let choice = (*opponent).0.choose_in_time(solver, &position)?;
            output.push(CResult::new(&position, Solution::chosen(&position, choice)));
            Ok(())
        })
    })
}

/// The seed of a new opponent, of the same level or strength, that goes on as this one will.
///
/// # Safety
/// `opponent` is live, and `seed` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_opponent_seed(opponent: *const OpponentHandle, seed: *mut u64) -> Status {
    // SAFETY: the caller vouches for both pointers, and that no other thread has the opponent.
    guard(|| unsafe {
        non_null(opponent, "opponent")?;
        fill(seed, "seed", || Ok((*opponent).0.seed()))
    })
}

/// Frees an opponent. NULL is ignored.
///
/// # Safety
/// `opponent` is NULL or a live opponent, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_opponent_free(opponent: *mut OpponentHandle) {
    if !opponent.is_null() {
        // SAFETY: a live opponent comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(opponent) });
    }
}
