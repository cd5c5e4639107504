//! Structs that can grow. The caller passes the size that its header gave them, and that many bytes are used.

use super::Status;
use super::guard::{Failure, input, non_null};
use std::marker::PhantomData;

/// A struct of the header that later versions may lengthen, though never to a multiple of an earlier size.
///
/// # Safety
/// It has no padding, and any bytes are a valid value.
pub(super) unsafe trait Growable: Copy {
    /// Its size in the first version that had it.
    const FIRST_SIZE: usize;
}

fn check_size<T: Growable>(size: usize, name: &str) -> Result<(), Failure> {
    /// Anything larger is some other number, passed by mistake.
    const MAX_SIZE: usize = 4096;
    let status = match size {
        _ if size < T::FIRST_SIZE => Status::BufferTooSmall,
        ..=MAX_SIZE => return Ok(()),
        _ => Status::InvalidArgument,
    };
    let known = size_of::<T>();
    Err(Failure::new(
        status,
        format!("the size given for {name} is {size}, but the struct has {known} bytes"),
    ))
}

/// Reads the caller's struct. Fields that it lacks are 0, and those that this version lacks must be.
///
/// # Safety
/// `pointer` is NULL or points to `size` bytes.
pub(super) unsafe fn read<T: Growable>(pointer: *const T, size: usize, name: &str) -> Result<T, Failure> {
    non_null(pointer, name)?;
    check_size::<T>(size, name)?;
    // SAFETY: the caller vouches for `size` bytes.
    let bytes = unsafe { input(pointer.cast::<u8>(), size, name) }?;
    let (known, unknown) = bytes.split_at(size.min(size_of::<T>()));
    if unknown.iter().any(|&byte| byte != 0) {
        let message = format!("{name} sets a field that version {} lacks", env!("CARGO_PKG_VERSION"));
        return Err(Failure::new(Status::InvalidArgument, message));
    }
    // SAFETY: any bytes are a valid `T`, and `known` is no longer than one.
    unsafe {
        let mut value: T = std::mem::zeroed();
        (&raw mut value).cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len());
        Ok(value)
    }
}

/// The caller's array of structs, checked before any work and filled from the front.
pub(super) struct Output<T> {
    next: *mut u8,
    size: usize,
    left: usize,
    kind: PhantomData<T>,
}

// SAFETY: while it lives, it is the only way to its array.
unsafe impl<T: Send> Send for Output<T> {}

impl<T: Growable> Output<T> {
    /// # Safety
    /// `pointer` is NULL, or points to `count` times `size` writable bytes that nothing else uses meanwhile.
    pub(super) unsafe fn new(
        pointer: *mut T,
        size: usize,
        count: usize,
        name: &str,
    ) -> Result<Self, Failure> {
        non_null(pointer, name)?;
        check_size::<T>(size, name)?;
        const { assert!(size_of::<T>() == T::FIRST_SIZE || !size_of::<T>().is_multiple_of(T::FIRST_SIZE)) };
        let is_of_an_array = |one: usize| size > one && size.is_multiple_of(one);
        if count > 1 && (is_of_an_array(T::FIRST_SIZE) || is_of_an_array(size_of::<T>())) {
            let message =
                format!("the size given for {name} is {size}, that of an array: pass sizeof *{name}");
            return Err(Failure::new(Status::InvalidArgument, message));
        }
        if count > isize::MAX as usize / size {
            return Err(Failure::new(
                Status::InvalidArgument,
                format!("{name} cannot have a length of {count}"),
            ));
        }
        Ok(Self { next: pointer.cast(), size, left: count, kind: PhantomData })
    }

    /// Writes the next struct, with 0 in any field that this version lacks.
    pub(super) fn push(&mut self, value: T) {
        self.left = self.left.checked_sub(1).expect("the array has room");
        // SAFETY: `next` has room for one more struct of `size` bytes, and `T` has no padding to copy.
        unsafe {
            if self.size == size_of::<T>() {
                self.next.cast::<T>().write_unaligned(value);
            } else {
                self.next.write_bytes(0, self.size);
                self.next.copy_from_nonoverlapping((&raw const value).cast(), self.size.min(size_of::<T>()));
            }
            self.next = self.next.add(self.size);
        }
    }
}

/// Runs `work` and writes its value, unless it fails.
///
/// # Safety
/// `pointer` is NULL or writable.
pub(super) unsafe fn fill<T>(
    pointer: *mut T,
    name: &str,
    work: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    non_null(pointer, name)?;
    let value = work()?;
    // SAFETY: it is not NULL, so the caller vouches that it is writable.
    unsafe { pointer.write(value) };
    Ok(())
}
