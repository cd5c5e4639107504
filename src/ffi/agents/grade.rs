//! An agent's grades in C.

use super::arrays::Arrays;
use crate::connect4::training::{self, Fault, Grader};
use crate::ffi::Status;
use crate::ffi::guard::{Failure, guard, input, non_null};
use crate::ffi::owned::owned_json;
use crate::ffi::size::BoardSize;
use crate::ffi::sized::{self, fill};
use crate::ffi::values::invalid;
use serde::Serialize;
use std::ffi::{CStr, c_char};
use std::fmt::Display;

/// Why an agent gave no column.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum FaultKind {
    /// It gave one, which may yet be illegal.
    None = 0,
    /// Its answer is no column at all.
    Illegal = 1,
    /// It raised an exception.
    Exception = 2,
    /// It ended.
    Crash = 3,
    /// It did not answer in time.
    Silence = 4,
}

/// What an agent did when it was asked for a move. It never grows.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Reply {
    /// The column that it chose, if there is no fault. Any number will do.
    pub column: i32,
    /// The `bestmove_fault`.
    pub fault: i32,
    /// With a fault, what happened, as NUL-terminated text.
    pub message: *const c_char,
}

impl Reply {
    /// # Safety
    /// With a fault, the message is NULL or NUL-terminated.
    pub(super) unsafe fn answer(&self) -> Result<training::Reply, Failure> {
        let kinds = [
            (FaultKind::None, None),
            (FaultKind::Illegal, Some(training::FaultKind::Illegal)),
            (FaultKind::Exception, Some(training::FaultKind::Exception)),
            (FaultKind::Crash, Some(training::FaultKind::Crash)),
            (FaultKind::Silence, Some(training::FaultKind::Silence)),
        ];
        let found = kinds.into_iter().find(|&(number, _)| number as i32 == self.fault);
        let (_, kind) = found.ok_or_else(|| invalid(format!("there is no fault {}", self.fault)))?;
        let Some(kind) = kind else { return Ok(Ok(self.column.into())) };
        non_null(self.message, "message")?;
        // SAFETY: it is not NULL, so the caller vouches for its end.
        Ok(Err(Fault::new(kind, unsafe { CStr::from_ptr(self.message) }.to_string_lossy())))
    }
}

/// A report's own fields, and then its tables as "text" and as "html".
pub(super) fn owned_report(report: &(impl Serialize + Display), html: String) -> *mut c_char {
    let mut fields = serde_json::json!(report);
    (fields["text"], fields["html"]) = (report.to_string().into(), html.into());
    owned_json(&fields)
}

/// Grades an agent by its replies to `count` labelled positions.
///
/// `*json` is the object that docs/training.md describes, with the report's tables as "text" and as "html".
/// The caller frees it with `bestmove_text_free`.
///
/// # Safety
/// `arrays` points to `size` bytes, whose arrays have `count` rows for the board, `replies` to `count` values,
/// and `json` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_grade(
    board: BoardSize,
    arrays: *const Arrays,
    size: usize,
    replies: *const Reply,
    count: usize,
    json: *mut *mut c_char,
) -> Status {
    // SAFETY: the caller vouches for all the pointers.
    guard(|| unsafe {
        fill(json, "json", || {
            let (rows, mut grader) =
                (sized::read(arrays, size, "arrays")?.rows(board.checked()?, count)?, Grader::default());
            for (row, reply) in rows.zip(input(replies, count, "replies")?) {
                grader.add(&row?, reply.answer()?);
            }
            let report = grader.report();
            Ok(owned_report(&report, report.html()))
        })
    })
}
