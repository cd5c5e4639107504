//! What the search remembers. A hit in either table proves that the position is the same.

mod compact;
mod entry;
mod local;
mod shared;
pub(super) mod wide;

pub(super) use entry::{Known, SPREAD};
pub(super) use local::LocalTable;
pub use shared::MIN_SHARED_WORDS;
pub(super) use shared::{SharedTable, Slot};
