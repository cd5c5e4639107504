//! Zeroed memory for the tables, in huge pages where the system has them.

use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

/// With 4 KiB pages nearly every probe would also miss the TLB.
const HUGE_PAGE: usize = 2 << 20;

/// An owned run of words that start as zero. Pages that are never touched cost nothing.
pub(super) struct Memory {
    base: NonNull<u8>,
    /// The bytes allocated at `base`: those in use, and room to align them.
    allocated: usize,
    words: usize,
}

// SAFETY: `Memory` owns its allocation, and shared references reach it only as atomics.
unsafe impl Send for Memory {}
// SAFETY: as above.
unsafe impl Sync for Memory {}

impl Memory {
    /// `None` if the system refuses.
    pub(super) fn zeroed(bytes: usize) -> Option<Self> {
        let allocated = bytes.checked_next_multiple_of(HUGE_PAGE)?.checked_add(HUGE_PAGE)?;
        Some(Self { base: system::allocate(allocated)?, allocated, words: bytes / size_of::<u64>() })
    }

    fn start(&self) -> *mut u64 {
        self.base.as_ptr().map_addr(|address| address.next_multiple_of(HUGE_PAGE)).cast()
    }

    pub(super) fn shared(&self) -> &[AtomicU64] {
        // SAFETY: the words are aligned, initialised and inside the allocation, which lives as long as `self`.
        unsafe { std::slice::from_raw_parts(self.start().cast(), self.words) }
    }

    pub(super) fn exclusive(&mut self) -> &mut [u64] {
        // SAFETY: as in `shared`, and `&mut self` rules out any other reference.
        unsafe { std::slice::from_raw_parts_mut(self.start(), self.words) }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // SAFETY: this is what `allocate` returned for this size, and no borrow outlives `self`.
        unsafe { system::free(self.base, self.allocated) }
    }
}

#[cfg(unix)]
mod system {
    use std::ptr::{NonNull, null_mut};

    pub(super) fn allocate(bytes: usize) -> Option<NonNull<u8>> {
        let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANON);
        // SAFETY: a new anonymous mapping touches no existing memory.
        let base = unsafe { libc::mmap(null_mut(), bytes, access, kind, -1, 0) };
        if base == libc::MAP_FAILED {
            return None;
        }
        // SAFETY: the range is the mapping just made. The advice changes no contents, and may be refused.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(base, bytes, libc::MADV_HUGEPAGE);
        }
        NonNull::new(base.cast())
    }

    /// # Safety
    /// `base` came from `allocate(bytes)` and is not used again.
    pub(super) unsafe fn free(base: NonNull<u8>, bytes: usize) {
        // SAFETY: the caller vouches that this is a whole mapping that nothing refers to.
        unsafe { libc::munmap(base.as_ptr().cast(), bytes) };
    }
}

#[cfg(not(unix))]
mod system {
    use std::alloc::{Layout, alloc_zeroed, dealloc};
    use std::ptr::NonNull;

    pub(super) fn allocate(bytes: usize) -> Option<NonNull<u8>> {
        // SAFETY: the size is not zero, because it includes the room for alignment.
        NonNull::new(unsafe { alloc_zeroed(Layout::array::<u8>(bytes).ok()?) })
    }

    /// # Safety
    /// `base` came from `allocate(bytes)` and is not used again.
    pub(super) unsafe fn free(base: NonNull<u8>, bytes: usize) {
        // SAFETY: this is the layout that `allocate` checked and used.
        unsafe { dealloc(base.as_ptr(), Layout::from_size_align_unchecked(bytes, 1)) }
    }
}
