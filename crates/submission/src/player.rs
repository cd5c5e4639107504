//! The entry point of the submission, with its memory.

use crate::book;
use bestmove_engine::Position;
use bestmove_engine::search::{Goal, LOCAL_TABLE_BYTES, Search};
use core::slice;
use core::sync::atomic::AtomicU64;

const SHARED_TABLE_BYTES: usize = 32 << 20;

/// All zero at first, so they take no room in the file.
#[repr(C, align(64))]
struct Tables {
    shared: [AtomicU64; SHARED_TABLE_BYTES / 8],
    local: [u64; LOCAL_TABLE_BYTES / 8],
}

// SAFETY: zero is a value of every field.
static mut TABLES: Tables = unsafe { core::mem::zeroed() };

/// A best move, 1 to 7, or 0 if the state is invalid or the game is over.
///
/// # Safety
/// Each pointer has as many bytes as the length after it says, and no other call is under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn answer(state: *const u8, length: usize, book: *const u8, book_length: usize) -> u32 {
    let tables = &raw mut TABLES;
    // SAFETY: the caller vouches for its pointers, and that nobody else reaches the tables.
    let (state, book, tables) = unsafe {
        (slice::from_raw_parts(state, length), slice::from_raw_parts(book, book_length), &mut *tables)
    };
    let Some(position) = Position::from_state(state).ok().filter(|position| position.ending().is_none())
    else {
        return 0;
    };
    // Any best move will do, so no time is spent on finding the first from the centre.
    let mut search =
        || Search::new(&tables.shared, &mut tables.local).narrow(&position, Goal::EXACT).best_move;
    book::get(book, &position).unwrap_or_else(&mut search).number().into()
}

/// No input leads here. Stopping is better than a move that might be wrong.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
