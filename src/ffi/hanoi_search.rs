//! The Hanoi proof in steps, for a C caller that wants to show progress or to give up.

use super::Status;
use super::guard::{Failure, guard, non_null};
use super::sized::fill;
use crate::hanoi::Search;

/// The search of `bestmove_hanoi_prove`, which the caller drives a step at a time and may abandon.
///
/// `bestmove_hanoi_search_new` makes one and `bestmove_hanoi_search_free` frees it. Any thread may use it,
/// but only one at a time.
pub struct HanoiSearch(Search);

/// Starts the search for a median Tower of Hanoi of 0 to 30 discs. The caller owns `*search`.
///
/// # Safety
/// `search` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_search_new(discs: u32, search: *mut *mut HanoiSearch) -> Status {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe {
        fill(search, "search", || Ok(Box::into_raw(Box::new(HanoiSearch(Search::new(discs)?)))))
    })
}

/// Searches one more level. No answer has fewer than `*moves` moves, and `*done` is 1 once that is the optimum.
///
/// # Safety
/// `search` is a live search, and the others are writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_search_step(
    search: *mut HanoiSearch,
    moves: *mut u64,
    done: *mut i32,
) -> Status {
    guard(|| {
        non_null(search, "search")?;
        non_null(moves, "moves")?;
        non_null(done, "done")?;
        // SAFETY: none is NULL, and the caller vouches for all three and that no other thread has the search.
        unsafe {
            done.write(
                (*search)
                    .0
                    .advance()
                    .map_err(|error| Failure::new(Status::OutOfMemory, error))?
                    .is_some()
                    .into(),
            );
            moves.write((*search).0.lower_bound());
        }
        Ok(())
    })
}

/// Frees a search. NULL is ignored.
///
/// # Safety
/// `search` is NULL or a live search, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_hanoi_search_free(search: *mut HanoiSearch) {
    if !search.is_null() {
        // SAFETY: a live search comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(search) });
    }
}
