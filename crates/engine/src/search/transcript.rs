//! A strategy as the bytes of `docs/proof-format.md`.

use super::shelves::Shelves;
use crate::Column;
use alloc::vec::Vec;

/// The most bytes that one call writes.
pub const MAX_STRATEGY_BYTES: usize = 1 << 30;
/// It stands before a reply that is for the mirror image of the position.
pub const MIRROR_BYTE: u8 = 0x30;

/// Why a strategy was not written to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritten {
    /// The host stopped it.
    Stopped,
    /// The system refused it memory.
    OutOfMemory,
    /// It has more than [`MAX_STRATEGY_BYTES`].
    TooLarge,
    /// The answer that it was to prove is wrong.
    Untrue,
}

/// Why the winner's reply is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The step that follows says why.
    Step,
    /// The follow-up plan holds.
    Plan,
    /// As `Step`, but the steps inside it are forgotten at its end.
    Part,
    /// An earlier step fits, or its mirror image does.
    Earlier {
        /// How many steps with its heights have ended since.
        later: usize,
        /// Whether it is the mirror image.
        mirrored: bool,
    },
}

impl Reason {
    /// The first reply of a strategy, which has no earlier step to name, and so is one byte.
    pub fn read_first(byte: u8) -> (Column, Self) {
        (Column::at(usize::from(byte % 16)), if byte < 16 { Self::Step } else { Self::Plan })
    }

    /// Appends a reply with this reason.
    pub fn write(self, column: Column, bytes: &mut Vec<u8>) {
        let number = match self {
            Self::Step => 0,
            Self::Plan => 1,
            Self::Part => 2,
            Self::Earlier { later, mirrored } => 4 + 2 * later + usize::from(mirrored),
        };
        bytes.push((number.min(15) << 4 | column.index()) as u8);
        if let Some(mut rest) = number.checked_sub(15) {
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
    }
}

/// A strategy so far.
pub(super) struct Transcript<W> {
    pub(super) shelves: Shelves<W>,
    pub(super) bytes: Vec<u8>,
}

pub(super) type Written = Result<(), Unwritten>;
