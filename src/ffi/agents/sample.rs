//! Samples in C: making one, labelling the caller's own positions, and writing a file.

use super::arrays::{Arrays, Rows};
use crate::connect4::training::{self, Game, Origins, Plan, SampleError, Sampler};
use crate::connect4::{Solver, Unsolved};
use crate::ffi::guard::{Failure, guard, input, non_null};
use crate::ffi::size::{AnyPosition, BoardSize};
use crate::ffi::sized::{self, fill};
use crate::ffi::solver::{SolverHandle, ask};
use crate::ffi::values::{self, invalid};
use crate::ffi::{Status, batch};
use std::ops::ControlFlow;

/// A source of unfinished, labelled positions, no two of which are equal or mirror images.
///
/// `bestmove_sampler_new` makes one, and `bestmove_sampler_free` frees it. Any thread may use it, but only one at a time.
pub struct SamplerHandle(Sampler);

/// A part of all positions. A position and its mirror image are in the same one, in every version.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Split {
    /// Four positions in five, for training.
    Train = 0,
    /// The others, for grades.
    Test = 1,
    /// Both.
    All = 2,
}

impl From<SampleError> for Failure {
    fn from(error: SampleError) -> Self {
        match error {
            SampleError::OutOfMemory(_) => Self::new(Status::OutOfMemory, error),
            SampleError::Stopped => Self::new(Status::Stopped, error),
            _ => invalid(error),
        }
    }
}

/// Makes a source of `count` positions of the training split, up to a billion. The caller owns `*sampler`.
///
/// They have `least` to `most` stones. If both are -1, it takes any number on the standard board, and the last 32 on another.
/// The positions follow from the seed, and come from play at a strength from 0, which is random, to 100.
/// More than exist is an invalid argument.
///
/// # Safety
/// `sampler` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sampler_new(
    board: BoardSize,
    count: usize,
    seed: u64,
    least: i32,
    most: i32,
    strength: i32,
    sampler: *mut *mut SamplerHandle,
) -> Status {
    // SAFETY: the caller vouches for the pointer.
    unsafe {
        bestmove_sampler_of_split(board, Split::Train as i32, count, seed, least, most, strength, sampler)
    }
}

/// The same for any `bestmove_split`.
///
/// # Safety
/// `sampler` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sampler_of_split(
    board: BoardSize,
    split: i32,
    count: usize,
    seed: u64,
    least: i32,
    most: i32,
    strength: i32,
    sampler: *mut *mut SamplerHandle,
) -> Status {
    let work = || {
        let splits = [
            (Split::Train, training::Split::Train),
            (Split::Test, training::Split::Test),
            (Split::All, training::Split::All),
        ];
        let found = splits.into_iter().find(|&(number, _)| number as i32 == split);
        let mut plan = Plan::new(board.checked()?, count, seed);
        plan.split = found.ok_or_else(|| invalid(format!("there is no split {split}")))?.1;
        plan.strength = values::strength(strength)?;
        if (least, most) != (-1, -1) {
            let [least, most] = [least, most].map(|stones| stones.try_into().unwrap_or(usize::MAX));
            plan.stones = least..=most;
        }
        Ok(Box::into_raw(Box::new(SamplerHandle(Sampler::new(&plan)?))))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(sampler, "sampler", work) })
}

/// Writes the next `count` positions, using all the solver's threads. The time limit is for each position.
///
/// It fails if it is stopped or finds no more. Some rows may then have been written, and later calls fail too.
///
/// # Safety
/// `sampler` and `solver` are live, and `arrays` points to `size` bytes, whose arrays have room for `count` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sampler_read(
    sampler: *mut SamplerHandle,
    solver: *mut SolverHandle,
    count: usize,
    arrays: *const Arrays,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for all the pointers, and that no other thread has the sampler.
    guard(|| unsafe {
        non_null(sampler, "sampler")?;
        let (sampler, mut rows) = (&mut (*sampler).0, Rows::new(sized::read(arrays, size, "arrays")?));
        if count > sampler.left() {
            return Err(invalid(format!("count is {count}, but the sampler has {} left", sampler.left())));
        }
        ask(solver, sampler.plan().size, |solver| {
            Ok(sampler.run(solver, count, |labelled| {
                rows.push(&labelled);
                true
            })?)
        })
    })
}

/// Frees a sampler. NULL is ignored.
///
/// # Safety
/// `sampler` is NULL or a live sampler, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sampler_free(sampler: *mut SamplerHandle) {
    if !sampler.is_null() {
        // SAFETY: a live sampler comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(sampler) });
    }
}

/// Labels `count` positions of one size, using all the solver's threads. The moves in `position` are of some game
/// that reaches each, and `game` is -1. A finished game gets no row, and 1 in `is_over`, where the others get 0.
///
/// It fails on a bad position, or if it is stopped. Some rows may then have been written.
///
/// # Safety
/// `solver` is live, `positions` points to `count` values and `is_over` to as many writable ones, and `arrays`
/// to `size` bytes, whose arrays have room for `count` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_label(
    solver: *mut SolverHandle,
    positions: *const AnyPosition,
    count: usize,
    is_over: *mut u8,
    arrays: *const Arrays,
    size: usize,
) -> Status {
    let work = |solver: &mut Solver, position: &AnyPosition| {
        let game = Game::reaching(position.checked()?, None)
            .map_err(|error| Failure::new(Status::InvalidPosition, error))?;
        match solver.label(game) {
            Err(Unsolved::GameOver(_)) => Ok(None),
            Ok(labelled) if !solver.is_stopped() => Ok(Some(labelled)),
            _ => Err(Failure::from(SampleError::Stopped)),
        }
    };
    guard(|| {
        non_null(is_over, "is_over")?;
        // SAFETY: the caller vouches for both.
        let (positions, mut rows) = unsafe {
            (input(positions, count, "positions")?, Rows::new(sized::read(arrays, size, "arrays")?))
        };
        let label_all = |solver: &mut Solver| {
            let (mut flags, mut failure) = (Vec::new(), None);
            solver.batch(positions.iter(), work, |result| {
                let Ok(labelled) = result.map_err(|error| failure = Some(error)) else {
                    return ControlFlow::Break(());
                };
                flags.push(u8::from(labelled.inspect(|labelled| rows.push(labelled)).is_none()));
                ControlFlow::Continue(())
            });
            failure.map_or(Ok(flags), Err)
        };
        // SAFETY: the caller vouches for the solver, and for a flag for each position.
        unsafe {
            let flags = ask(solver, batch::common_size(positions)?, label_all)?;
            is_over.copy_from_nonoverlapping(flags.as_ptr(), flags.len());
        }
        Ok(())
    })
}

/// Numbers the games of `count` labelled positions whose `game` is -1. One goes on with the game of the row
/// before it if it has all of that row's stones.
///
/// # Safety
/// `arrays` points to `size` bytes, whose arrays have `count` rows for the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sample_games(
    board: BoardSize,
    arrays: *const Arrays,
    size: usize,
    count: usize,
) -> Status {
    // SAFETY: the caller vouches for the arrays, which are written only once all of them have been read.
    guard(|| unsafe {
        let (arrays, mut origins) = (sized::read(arrays, size, "arrays")?, Origins::default());
        non_null(arrays.game, "game")?;
        let numbers =
            arrays.rows(board.checked()?, count)?.map(|row| Ok(origins.number(&row?).cast_signed()));
        let numbers = numbers.collect::<Result<Vec<_>, Failure>>()?;
        arrays.game.copy_from_nonoverlapping(numbers.as_ptr(), count);
        Ok(())
    })
}
