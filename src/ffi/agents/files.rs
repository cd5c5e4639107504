//! A sample's files in C.

use super::arrays::{Arrays, Rows};
use crate::connect4::training::{SampleFile, StoredSample};
use crate::ffi::Status;
use crate::ffi::guard::{guard, non_null};
use crate::ffi::size::BoardSize;
use crate::ffi::sized::{self, fill};
use crate::ffi::values::{self, invalid};
use std::ffi::c_char;

/// The rows of a sample's file.
///
/// `bestmove_sample_read` makes one, and `bestmove_sample_free` frees it. Threads may share it.
pub struct SampleHandle(StoredSample);

/// Writes `count` rows to a file, as CSV, JSON Lines or npz by the end of its name. It replaces the file in one step.
///
/// # Safety
/// `arrays` points to `size` bytes, whose arrays have `count` rows for the board, and `file` is a NUL-terminated name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sample_write(
    board: BoardSize,
    arrays: *const Arrays,
    size: usize,
    count: usize,
    file: *const c_char,
) -> Status {
    guard(|| {
        let board = board.checked()?;
        // SAFETY: the caller vouches for both pointers.
        let (path, rows) = unsafe {
            (values::path(file, "file")?, sized::read(arrays, size, "arrays")?.rows(board, count)?)
        };
        let cannot_write = |error| values::cannot_write(path, &error);
        let mut file = SampleFile::create(path, board).map_err(cannot_write)?;
        for row in rows {
            file.push(&row?).map_err(cannot_write)?;
        }
        file.finish().map_err(cannot_write)
    })
}

/// Reads such a file, and gives its board and the number of its rows. The caller owns `*sample`.
///
/// `connect` is 0, or the length of a line for a file that does not state it. A file that cannot be read is an invalid argument.
///
/// # Safety
/// `file` is a NUL-terminated name, and the other three are writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sample_read(
    file: *const c_char,
    connect: usize,
    board: *mut BoardSize,
    count: *mut usize,
    sample: *mut *mut SampleHandle,
) -> Status {
    // SAFETY: the caller vouches for all the pointers.
    guard(|| unsafe {
        fill(sample, "sample", || {
            let path = values::path(file, "file")?;
            let stored = StoredSample::read(path, (connect > 0).then_some(connect)).map_err(|error| {
                invalid(format!("cannot read {}: {error}", bestmove_text::escape(path.display())))
            })?;
            fill(board, "board", || Ok(BoardSize::of(stored.size())))?;
            fill(count, "count", || Ok(stored.iter().len()))?;
            Ok(Box::into_raw(Box::new(SampleHandle(stored))))
        })
    })
}

/// Writes all its rows.
///
/// # Safety
/// `sample` is live, and `arrays` points to `size` bytes, whose arrays have room for its rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sample_rows(
    sample: *const SampleHandle,
    arrays: *const Arrays,
    size: usize,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        non_null(sample, "sample")?;
        let mut rows = Rows::new(sized::read(arrays, size, "arrays")?);
        (*sample).0.iter().for_each(|labelled| rows.push(&labelled));
        Ok(())
    })
}

/// Frees a sample. NULL is ignored.
///
/// # Safety
/// `sample` is NULL or a live sample, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_sample_free(sample: *mut SampleHandle) {
    if !sample.is_null() {
        // SAFETY: a live sample comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(sample) });
    }
}
