//! The entry point of the submission, with its memory.

use crate::tree;
use bestmove_engine::search::{Goal, LOCAL_TABLE_BYTES, Search};
use bestmove_engine::{Column, Position, Size};
use core::ffi::{CStr, c_char};
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering};

const SHARED_TABLE_BYTES: usize = 32 << 20;

/// All zero at first, so it takes no room in the file.
#[repr(C, align(64))]
struct Memory {
    shared: [AtomicU64; SHARED_TABLE_BYTES / 8],
    local: [u64; LOCAL_TABLE_BYTES / 8],
    book: Book,
}

// SAFETY: zero is a value of every field.
static mut MEMORY: Memory = unsafe { core::mem::zeroed() };
static IN_USE: AtomicBool = AtomicBool::new(false);

/// A best move, 1 to 7, or 0 if the state is invalid or the game is over.
///
/// # Safety
/// `state` points to `length` bytes, and `book` to the generator's text with a zero byte after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn answer(state: *const u8, length: usize, book: *const c_char) -> i32 {
    while IN_USE.swap(true, Ordering::Acquire) {
        core::hint::spin_loop();
    }
    let memory = &raw mut MEMORY;
    // SAFETY: the caller vouches for its pointers, and only the thread that has set `IN_USE` reaches `MEMORY`.
    let column =
        unsafe { (*memory).best_move(core::slice::from_raw_parts(state, length), CStr::from_ptr(book)) };
    IN_USE.store(false, Ordering::Release);
    column.map_or(0, |column| column.number().into())
}

impl Memory {
    fn best_move(&mut self, state: &[u8], book: &CStr) -> Option<Column> {
        if self.book.get(&Position::EMPTY).is_none() {
            self.book.unpack(book.to_bytes());
        }
        let position = Position::from_state(state).ok().filter(|position| position.ending().is_none())?;
        self.book.get(&position).or_else(|| {
            let mut search = Search::new(&self.shared, &mut self.local);
            // Any best move will do, so none is spent on finding the first from the centre.
            Some(search.narrow(&position, Goal::EXACT).best_move)
        })
    }
}

/// An open-addressed table. A slot holds a whole key above a column's number, or 0.
struct Book([u64; 2 * tree::MAX_POSITIONS]);

impl Book {
    fn unpack(&mut self, text: &[u8]) {
        let mut pairs = text.iter().filter_map(|&letter| tree::digits_of(letter));
        // `flatten` would add 700 bytes to the file.
        let mut second = None;
        let mut next_digit = || {
            second.take().or_else(|| {
                let pair = pairs.next()?;
                second = Some(pair[1]);
                Some(pair[0])
            })
        };
        tree::walk(Position::EMPTY, &mut |position| {
            let (slot, key, flipped) = self.find(position);
            if self.0[slot] != 0 {
                return None;
            }
            let first = next_digit()?;
            let column = Column::new(if first == tree::FOLLOW { next_digit()? } else { first })?;
            self.0[slot] =
                key << 8 | u64::from(if flipped { Size::STANDARD.mirror(column) } else { column }.number());
            (first == tree::FOLLOW).then_some(column)
        });
    }

    fn get(&self, position: &Position) -> Option<Column> {
        let (slot, _, flipped) = self.find(position);
        Column::new(self.0[slot] as u8)
            .map(|column| if flipped { Size::STANDARD.mirror(column) } else { column })
    }

    /// The slot that holds the position or would, its key, and whether that is the key of its mirror image.
    fn find(&self, position: &Position) -> (usize, u64, bool) {
        let (own, mirrored) = (position.key() as u64, position.mirrored().key() as u64);
        let key = own.min(mirrored);
        let mut slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.0.len().ilog2())) as usize;
        while self.0[slot] != 0 && self.0[slot] >> 8 != key {
            slot = (slot + 1) % self.0.len();
        }
        (slot, key, mirrored < own)
    }
}

/// No input leads here. Stopping is better than a move that might be wrong.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: the instruction only ends the process.
    unsafe { core::arch::asm!("ud2", options(noreturn)) }
}
