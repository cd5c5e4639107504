//! What every export shares: the panic guard, the last message and pointer checks.

use super::Status;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Why a call failed: the status that it returns and the message that it leaves.
pub(super) struct Failure {
    status: Status,
    message: String,
}

impl Failure {
    pub(super) fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub(super) fn status(&self) -> Status {
        self.status
    }
}

/// Runs the body of an export, so that no panic unwinds into the caller.
pub(super) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    let failure = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return Status::Ok,
        Ok(Err(failure)) => failure,
        Err(_) => Failure::new(Status::Internal, "internal error in bestmove"),
    };
    let message = CString::new(failure.message.replace('\0', "\\0")).unwrap_or_default();
    // A call made while the thread is being torn down has nowhere to leave a message.
    let _ = LAST_ERROR.try_with(|last| last.replace(message));
    failure.status
}

/// Why the last failed call on this thread failed, or "" if none has.
///
/// The library owns the text, which stays valid until the next failed call on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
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
