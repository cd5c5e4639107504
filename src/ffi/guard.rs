//! What every export shares: the panic guard, the last message and pointer checks.

use super::Status;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static LAST_ERROR: RefCell<LastError> = RefCell::default();
}

#[derive(Default)]
struct LastError {
    message: CString,
    reason: CString,
    for_python: CString,
    hint: i32,
}

/// Why a call failed: the status that it returns and the message that it leaves.
pub(super) struct Failure {
    status: Status,
    message: String,
    /// The number of its hint, the message without it, and the message in Python's terms.
    hinted: Option<Box<(i32, String, String)>>,
}

impl Failure {
    pub(super) fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string(), hinted: None }
    }

    pub(super) fn with_hint(self, hint: i32, reason: &str, for_python: String) -> Self {
        Self { hinted: Some(Box::new((hint, reason.to_owned(), for_python))), ..self }
    }

    pub(super) fn status(&self) -> Status {
        self.status
    }

    /// Leaves its message for `bestmove_last_error`.
    pub(super) fn leave(self) -> Status {
        let for_c = |text: &str| CString::new(text.replace('\0', "\\0")).unwrap_or_default();
        let (hint, reason, for_python) = match self.hinted.as_deref() {
            Some((hint, reason, for_python)) => (*hint, reason, for_python),
            None => (0, &self.message, &self.message),
        };
        let error = LastError {
            message: for_c(&self.message),
            reason: for_c(reason),
            for_python: for_c(for_python),
            hint,
        };
        // A call made while the thread is being torn down has nowhere to leave a message.
        let _ = LAST_ERROR.try_with(|last| last.replace(error));
        self.status
    }
}

/// Runs the body of an export, so that no panic unwinds into the caller.
pub(super) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => Status::Ok,
        Ok(Err(failure)) => failure.leave(),
        Err(_) => Failure::new(Status::Internal, "internal error in bestmove").leave(),
    }
}

/// Why the last failed call on this thread failed, or "" if none has.
///
/// The library owns the text, which stays valid until the next failed call on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().message.as_ptr()).unwrap_or(c"".as_ptr())
}

/// As `bestmove_last_error`, but without the hint, which a binding words for its own users.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_last_reason() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().reason.as_ptr()).unwrap_or(c"".as_ptr())
}

/// As `bestmove_last_error`, with the hint in terms of the Python package's keywords.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_last_error_for_python() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().for_python.as_ptr()).unwrap_or(c"".as_ptr())
}

/// The `BESTMOVE_HINT_` number of the last failed call on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_last_hint() -> i32 {
    LAST_ERROR.try_with(|last| last.borrow().hint).unwrap_or(0)
}

/// Refuses NULL, naming the argument.
pub(super) fn non_null<T>(pointer: *const T, name: &str) -> Result<(), Failure> {
    if pointer.is_null() {
        return Err(Failure::new(Status::NullPointer, format!("{name} is NULL")));
    }
    Ok(())
}

/// The caller's array as a slice.
///
/// # Safety
/// `pointer` is NULL, or points to `len` values that nothing changes during `'a`.
pub(super) unsafe fn input<'a, T>(pointer: *const T, len: usize, name: &str) -> Result<&'a [T], Failure> {
    non_null(pointer, name)?;
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(Failure::new(Status::InvalidArgument, format!("{name} cannot have a length of {len}")));
    }
    // SAFETY: the pointer is not NULL, the size fits an allocation, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(pointer, len) })
}
