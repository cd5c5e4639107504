//! The median Tower of Hanoi in C.

use super::Status;
use super::guard::{Failure, guard, input, non_null};
use crate::hanoi::{self, CheckError, Moves, TooManyDiscs};
use std::ffi::c_char;

/// The moves of a median Tower of Hanoi, made as they are read, in under 200 KB however many they are.
///
/// `bestmove_hanoi_stream_new` makes one and `bestmove_hanoi_stream_free` frees it. Any thread may use it,
/// but only one at a time. The Hanoi functions that take no stream may run on any number of threads at once.
pub struct HanoiStream(Moves);

impl From<TooManyDiscs> for Failure {
    fn from(error: TooManyDiscs) -> Self {
        Self::new(Status::InvalidArgument, error)
    }
}

/// The number of moves in the answer for a median Tower of Hanoi of 0 to 167 discs: `*high * 2^64 + *low`.
///
/// `*high` is 0 up to 83 discs. The number is proved optimal up to 26 discs, and is the best known beyond.
///
/// # Safety
/// `high` and `low` each point to a writable number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_count(discs: u32, high: *mut u64, low: *mut u64) -> Status {
    guard(|| {
        non_null(high, "high")?;
        non_null(low, "low")?;
        let count = hanoi::count(discs)?;
        // SAFETY: neither is NULL, and the caller vouches that both are writable.
        unsafe {
            high.write((count >> 64) as u64);
            low.write(count as u64);
        }
        Ok(())
    })
}

/// Writes the moves that bring a median Tower of Hanoi from peg 0 to peg 2, and a NUL after them.
///
/// The letters A to F stand for the moves 0>1, 0>2, 1>0, 1>2, 2>0 and 2>1. The buffer is too small unless
/// `capacity` is greater than the number from `bestmove_hanoi_count`; a stream needs no such room.
///
/// # Safety
/// `buffer` points to `capacity` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_solve(discs: u32, buffer: *mut c_char, capacity: usize) -> Status {
    guard(|| {
        non_null(buffer, "buffer")?;
        let needed = hanoi::count(discs)? + 1;
        if needed > capacity as u128 {
            let message = format!("the answer needs {needed} bytes with its NUL, but capacity is {capacity}");
            return Err(Failure::new(Status::BufferTooSmall, message));
        }
        let mut moves = hanoi::solve(discs)?;
        // SAFETY: the caller vouches for `capacity` bytes, and the moves are fewer.
        unsafe { buffer.add(copy_moves(&mut moves, buffer, capacity)).write(0) };
        Ok(())
    })
}

/// Starts the moves of `bestmove_hanoi_solve` as a stream, for 0 to 167 discs. The caller owns `*stream`.
///
/// # Safety
/// `stream` points to a writable pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_stream_new(discs: u32, stream: *mut *mut HanoiStream) -> Status {
    guard(|| {
        non_null(stream, "stream")?;
        let handle = Box::new(HanoiStream(hanoi::solve(discs)?));
        // SAFETY: it is not NULL, and the caller vouches that it is writable.
        unsafe { stream.write(Box::into_raw(handle)) };
        Ok(())
    })
}

/// Writes the next moves as letters, without a NUL, and their number to `*written`.
///
/// That number is less than `capacity`, which must not be 0, only when the moves have run out.
///
/// # Safety
/// `stream` is a live stream, `buffer` points to `capacity` writable bytes, and `written` to a writable number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_stream_read(
    stream: *mut HanoiStream,
    buffer: *mut c_char,
    capacity: usize,
    written: *mut usize,
) -> Status {
    guard(|| {
        non_null(stream, "stream")?;
        non_null(buffer, "buffer")?;
        non_null(written, "written")?;
        if capacity == 0 {
            // Otherwise it would look like the end of the moves.
            return Err(Failure::new(Status::BufferTooSmall, "capacity is 0"));
        }
        // SAFETY: none is NULL, and the caller vouches for all three and that no other thread has the stream.
        unsafe { written.write(copy_moves(&mut (*stream).0, buffer, capacity)) };
        Ok(())
    })
}

/// Frees a stream. NULL is ignored.
///
/// # Safety
/// `stream` is NULL or a live stream, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_stream_free(stream: *mut HanoiStream) {
    if !stream.is_null() {
        // SAFETY: a live stream comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(stream) });
    }
}

/// Checks an answer for a median Tower of Hanoi of 0 to 167 discs, and writes its number of moves to `*moves`.
///
/// The text is bare letters or the contest's form, in either case, wrapped or not, with or without a last
/// line that gives the length. It needs no NUL. A valid answer succeeds, optimal or not. For any other text
/// the status says that the moves are invalid, and `bestmove_last_error` names the first fault and its place.
///
/// # Safety
/// `text` points to `len` bytes, and `moves` to a writable number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_check(
    discs: u32,
    text: *const c_char,
    len: usize,
    moves: *mut u64,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for `len` bytes.
        let text = unsafe { input(text.cast::<u8>(), len, "text") }?;
        non_null(moves, "moves")?;
        let answer = hanoi::check(text, Some(discs), |_| ()).map_err(|error| match error {
            CheckError::TooManyDiscs(error) => error.into(),
            // Reading a slice fails only for want of a buffer.
            CheckError::Io(_) => Failure::new(Status::OutOfMemory, error),
            _ => Failure::new(Status::InvalidMoves, error),
        })?;
        // SAFETY: it is not NULL, and the caller vouches that it is writable.
        unsafe { moves.write(answer.moves) };
        Ok(())
    })
}

/// Finds the fewest moves for a median Tower of Hanoi of 0 to 30 discs by exhaustive search.
///
/// Each disc multiplies the time by 2.66: 21 discs take seconds, and 26 take minutes.
///
/// # Safety
/// `optimum` points to a writable number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_prove(discs: u32, optimum: *mut u64) -> Status {
    guard(|| {
        non_null(optimum, "optimum")?;
        let mut search = hanoi::Search::new(discs)?;
        let proof = loop {
            if let Some(proof) = search.advance().map_err(|error| Failure::new(Status::OutOfMemory, error))? {
                break proof;
            }
        };
        // SAFETY: it is not NULL, and the caller vouches that it is writable.
        unsafe { optimum.write(proof.optimum) };
        Ok(())
    })
}

/// Writes up to `capacity` letters and counts them. They pass through a buffer of our own, because the
/// caller's may be uninitialised, which a Rust slice must never be.
///
/// # Safety
/// `buffer` points to `capacity` writable bytes.
unsafe fn copy_moves(moves: &mut Moves, buffer: *mut c_char, capacity: usize) -> usize {
    let mut chunk = [0; 4096];
    let mut written = 0;
    loop {
        let room = chunk.len().min(capacity - written);
        let count = moves.fill(&mut chunk[..room]);
        if count == 0 {
            return written;
        }
        // SAFETY: `written + count` is at most `capacity`, and `chunk` is not the caller's memory.
        unsafe { buffer.add(written).copy_from_nonoverlapping(chunk.as_ptr().cast(), count) };
        written += count;
    }
}
