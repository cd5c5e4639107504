//! The stone-adding game in C.

use super::Status;
use super::guard::{Failure, guard, input, non_null};
use crate::nim::{self, Error, Plan};

/// The fewest stones to add to the `count` Nim piles at `piles` so that their xor is 0.
///
/// A pile holds from 0 to 2^62 - 1 stones. The answer, written to `*stones`, is always below 2^63.
/// The time is linear in `count`, which may be 0. The call keeps no pointer and no state, needs
/// no bestmove_init, and may run on any number of threads at once.
///
/// Fails, leaving `*stones` alone, with the status for: no plan, if the game is a single pile
/// that is not 0; an invalid argument, if a pile is too large; a NULL pointer; out of memory, if the
/// system refuses the call its working memory, which is under 1 MiB.
///
/// # Safety
/// `piles` points to `count` values and `stones` to one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_nim_solve(piles: *const u64, count: usize, stones: *mut u64) -> Status {
    guard(|| {
        non_null(stones, "stones")?;
        // SAFETY: the caller vouches for `count` piles.
        let plan = solve(unsafe { input(piles, count, "piles") }?)?;
        // SAFETY: `stones` is not NULL, and the caller vouches for the rest.
        unsafe { stones.write(plan.stones()) };
        Ok(())
    })
}

/// As bestmove_nim_solve, and also writes the piles after the stones are added to `final_piles`.
///
/// They keep their order, none shrinks, their xor is 0, and each is below 2^63. The caller owns
/// `final_piles`, which may be `piles` itself. A failed call writes nothing.
///
/// # Safety
/// `piles` and `final_piles` each point to `count` values, and `stones` to one outside them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_nim_plan(
    piles: *const u64,
    count: usize,
    stones: *mut u64,
    final_piles: *mut u64,
) -> Status {
    guard(|| {
        non_null(stones, "stones")?;
        non_null(final_piles, "final_piles")?;
        // SAFETY: the caller vouches for `count` piles, and the borrow ends before anything is written.
        let plan = solve(unsafe { input(piles, count, "piles") }?)?;
        // SAFETY: no pointer is NULL and the caller vouches for their lengths. The copy allows
        // the arrays to overlap, and initialises `final_piles` before it becomes a slice.
        unsafe {
            final_piles.copy_from(piles, count);
            plan.apply(std::slice::from_raw_parts_mut(final_piles, count));
            stones.write(plan.stones());
        }
        Ok(())
    })
}

fn solve(piles: &[u64]) -> Result<Plan, Failure> {
    nim::solve(piles).map_err(|error| match error {
        Error::NoPlan => Failure::new(Status::NoPlan, error),
        Error::PileTooLarge { .. } => Failure::new(Status::InvalidArgument, error),
        Error::OutOfMemory => Failure::new(Status::OutOfMemory, error),
    })
}
