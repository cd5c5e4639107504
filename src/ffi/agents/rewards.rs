//! The worth of an agent's replies, in C.

use super::arrays::Arrays;
use crate::ffi::Status;
use crate::ffi::guard::{guard, input, non_null};
use crate::ffi::result::BESTMOVE_NO_SCORE;
use crate::ffi::size::BoardSize;
use crate::ffi::sized::{self, Growable, Output};
use static_assertions::assert_eq_size;
use std::ffi::{CStr, c_char};

/// What a reply is worth.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Reward {
    /// The one column that it names, even if that is full, or else 0.
    pub column: i32,
    /// The move's exact score, or `BESTMOVE_NO_SCORE` if it is not legal.
    pub score: i32,
    /// 1 if it names one column, and that is not full.
    pub legal: i32,
    /// 1 if no move scores higher.
    pub best: i32,
    /// 1 if it keeps the win, the draw or the loss.
    pub good: i32,
}

assert_eq_size!(Reward, [i32; 5]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Reward {
    const FIRST_SIZE: usize = 20;
}

/// The worth of a reply to each of `count` labelled positions. A reply is text, such as "4" or "I play column 4".
///
/// # Safety
/// `arrays` points to `size` bytes, whose arrays have `count` rows for the board, `replies` to `count`
/// NUL-terminated texts, and `rewards` to `count` times `reward_size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_rewards(
    board: BoardSize,
    arrays: *const Arrays,
    size: usize,
    replies: *const *const c_char,
    count: usize,
    rewards: *mut Reward,
    reward_size: usize,
) -> Status {
    // SAFETY: the caller vouches for all the pointers.
    guard(|| unsafe {
        let rows = sized::read(arrays, size, "arrays")?.rows(board.checked()?, count)?;
        let mut output = Output::new(rewards, reward_size, count, "rewards")?;
        for (row, &reply) in rows.zip(input(replies, count, "replies")?) {
            non_null(reply, "a reply")?;
            let reward = row?.reward(&CStr::from_ptr(reply).to_string_lossy());
            output.push(Reward {
                column: reward.column.map_or(0, |column| column.number().into()),
                score: reward.score.map_or(BESTMOVE_NO_SCORE, |score| score.get().into()),
                legal: reward.score.is_some().into(),
                best: reward.best.into(),
                good: reward.good.into(),
            });
        }
        Ok(())
    })
}
