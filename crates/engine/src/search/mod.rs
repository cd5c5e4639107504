//! The exact search. `docs/search.md` explains it as a whole.
//!
//! [`narrow`] finds a score by asking yes-or-no questions, and [`Search::ask`] answers each one
//! by a depth-first search that stops at a node's first successful move.

mod busy;
mod children;
pub mod features;
mod host;
mod kernel;
mod lanes;
mod large;
mod moves;
mod narrow;
pub mod network;
mod parallel;
mod question;
mod rules;
mod simd;
mod table;
#[cfg(test)]
mod tests;
mod visit;

pub use busy::BusyTable;
pub use host::Host;
pub use moves::{achieves, first_of_best, narrow_move};
pub use narrow::{Answer, Goal, Solution, narrow};
pub use question::{Node, Question};
pub use simd::Simd;
pub use table::MIN_SHARED_WORDS;

use crate::{Column, Position};
use busy::Path;
use core::sync::atomic::AtomicU64;
use static_assertions::const_assert;
use table::{LocalTable, SharedTable};

/// The size of a thread's own table: half of a small level 2 cache.
pub const LOCAL_TABLE_BYTES: usize = 256 << 10;

// The plies to the deadline foretell a subtree's size, and so what its root can afford.

/// From here the network orders the moves.
const LARGE_PLIES: usize = 12;
/// From here a position goes into the shared table, which is a trip to memory.
const SHARED_PLIES: usize = 14;
/// From here threads divide a node's children between them.
const SPLIT_PLIES: usize = 18;
const_assert!(LARGE_PLIES <= SHARED_PLIES && SHARED_PLIES <= SPLIT_PLIES);

/// Nodes between calls of [`Host::should_stop`].
pub const POLL_NODES: u64 = 1024;
/// The same among several threads, where each also looks for the others' answers.
const PARALLEL_POLL_NODES: u64 = 256;

/// One thread's search, over tables that it borrows.
pub struct Search<'a, H> {
    shared: SharedTable<'a>,
    local: LocalTable<'a>,
    /// The program that runs it.
    pub host: H,
    question: Question,
    root_plies: usize,
    path: Path,
    /// 0 while the search runs. Otherwise it is returning, with made-up answers, to the node
    /// that has this many plies to go, or with [`STOPPED`] all the way.
    unwinding: usize,
    nodes: u64,
    next_poll: u64,
}

const STOPPED: usize = usize::MAX;

impl<'a, H: Host> Search<'a, H> {
    /// The tables start as zeros, or as earlier searches left them.
    ///
    /// `shared` has at least [`MIN_SHARED_WORDS`], and the length of `local` is a power of two.
    pub fn new(shared: &'a [AtomicU64], local: &'a mut [u64], host: H) -> Self {
        Self {
            shared: SharedTable::new(shared),
            local: LocalTable::new(local),
            host,
            question: Question::new(0, 1),
            root_plies: 0,
            path: Path::new(),
            unwinding: 0,
            nodes: 0,
            next_poll: POLL_NODES,
        }
    }

    /// The nodes so far. Positions with one safe move, and those that a rule or a table answers, do not count.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// [`narrow`] on this thread alone.
    pub fn narrow(&mut self, position: &Position, goal: Goal) -> Solution {
        narrow(position, goal, |beta| self.ask(position, beta))
    }

    /// Whether the mover scores at least `beta`, which must be one that [`narrow`] would ask about.
    pub fn ask(&mut self, position: &Position, beta: i8) -> Answer {
        self.question = Question::new(position.stones(), beta);
        self.root_plies = self.question.deadline - position.stones();
        let root = Node::new(position, self.root_plies);
        let cell = if beta > 0 { self.enter::<true>(&root) } else { self.enter::<false>(&root) };
        match cell {
            _ if self.unwinding != 0 => Answer::Unknown,
            0 => Answer::No,
            _ => Answer::Yes(Column::of(cell)),
        }
    }

    #[cold]
    fn poll(&mut self) {
        let is_parallel = self.host.busy_table().is_some();
        self.next_poll = self.nodes + if is_parallel { PARALLEL_POLL_NODES } else { POLL_NODES };
        if self.host.should_stop() {
            self.unwinding = STOPPED;
        } else if is_parallel && self.unwinding == 0 {
            self.check_path();
        }
    }
}
