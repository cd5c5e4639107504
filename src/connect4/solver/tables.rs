//! The memory of the search's tables. Their entries hold for one size of board, so a change of size empties them.

use crate::connect4::Size;
use crate::memory::Table;
use bestmove_engine::search::{HUNCH_BYTES, LOCAL_TABLE_BYTES};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{RwLock, RwLockReadGuard, TryLockError, TryLockResult};
use std::time::Duration;

/// The table of all threads.
pub(super) struct SharedTable {
    table: Table,
    /// The board that it serves, or `None` while it is unused. Each search holds a read lock.
    size: RwLock<Option<Size>>,
}

/// While it lives, the table keeps its size of board.
pub(super) type Turn<'a> = RwLockReadGuard<'a, Option<Size>>;

impl SharedTable {
    pub(super) fn new(bytes: usize) -> Option<Self> {
        Some(Self { table: Table::zeroed(bytes)?, size: None.into() })
    }

    pub(super) fn clear(&self) {
        self.table.shared().iter().for_each(|word| word.store(0, Ordering::Relaxed));
    }

    /// Its words, once no other thread of a batch is searching a board of another size.
    pub(super) fn words_for(&self, size: Size, while_waiting: impl Fn()) -> (&[AtomicU64], Turn<'_>) {
        loop {
            if let Some(turn) = if_free(self.size.try_read()).filter(|turn| **turn == Some(size)) {
                return (self.table.shared(), turn);
            }
            if let Some(mut served) = if_free(self.size.try_write()) {
                if served.replace(size).is_some_and(|before| before != size) {
                    self.clear();
                }
            } else {
                while_waiting();
                std::thread::sleep(Duration::from_micros(100));
            }
        }
    }
}

/// Nothing panics while it holds the write lock, so poison means nothing.
fn if_free<G>(attempt: TryLockResult<G>) -> Option<G> {
    match attempt {
        Ok(guard) => Some(guard),
        Err(TryLockError::Poisoned(poison)) => Some(poison.into_inner()),
        Err(TryLockError::WouldBlock) => None,
    }
}

/// The table of one thread, and its hunches.
pub(super) struct LocalTable {
    table: Table,
    size: Option<Size>,
    /// The thread's nodes when its hunches were last emptied.
    forgot_at: u64,
}

impl LocalTable {
    pub(super) fn new() -> Option<Self> {
        Some(Self { table: Table::zeroed(LOCAL_TABLE_BYTES + HUNCH_BYTES)?, size: None, forgot_at: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.table.exclusive().fill(0);
    }

    /// Hunches from another position mislead. It empties them, unless the thread's `nodes` show that they are few.
    pub(super) fn forget_hunches(&mut self, nodes: u64) {
        const FEW_NODES: u64 = 10_000;
        if nodes - self.forgot_at > FEW_NODES {
            self.forgot_at = nodes;
            self.table.exclusive_with_bytes::<HUNCH_BYTES>().1.fill(0);
        }
    }

    pub(super) fn memory_for(&mut self, size: Size) -> (&mut [u64], &mut [u8; HUNCH_BYTES]) {
        if self.size.replace(size).is_some_and(|before| before != size) {
            self.clear();
        }
        self.table.exclusive_with_bytes()
    }
}
