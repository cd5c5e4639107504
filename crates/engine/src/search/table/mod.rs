//! Where the search keeps its lemmas: by the heights of the columns, and by whether the mover or the waiter wins.

mod entry;
mod local;
mod shared;

pub(super) use entry::hash;
pub(super) use local::{BUCKET_BYTES, LocalTable, WAYS};
pub use shared::MIN_SHARED_WORDS;
pub(super) use shared::SharedTable;
