//! The exact search. `docs/search.md` explains it as a whole.
//!
//! [`narrow`] finds a score by asking yes-or-no questions, and [`Search::ask`] answers each one
//! by a depth-first search that stops at a node's first successful move.

mod busy;
mod children;
pub mod features;
pub mod guide;
mod host;
mod hunches;
mod kernel;
mod large;
mod layer;
mod moves;
mod narrow;
pub mod network;
mod order;
pub mod outlook;
mod parallel;
mod pass;
mod question;
mod simd;
mod table;
#[cfg(test)]
mod tests;
mod visit;
mod weights;

pub use busy::BusyTable;
pub use host::{Fact, Host};
pub use hunches::HUNCH_BYTES;
pub use moves::{achieves, first_of_best, narrow_move};
pub use narrow::{Answer, Goal, Solution, narrow, narrow_guided};
pub use pass::POLL_NODES;
pub use question::{plies_to_go, safe_moves};
pub use simd::Simd;
pub use table::MIN_SHARED_WORDS;
pub use weights::Weights;

use crate::Position;
use crate::geometry::{Bytes, Dense, General, Geometry, Narrow, Standard};
use crate::lanes::Word;
use busy::Path;
use core::sync::atomic::AtomicU64;
use host::Aids;
use hunches::Hunches;
use pass::Pass;
use question::{Node, Question};
use table::{LocalTable, SharedTable};

/// The size of a thread's own table: half of a small level 2 cache.
pub const LOCAL_TABLE_BYTES: usize = 256 << 10;

/// One thread's search, over tables that it borrows. Nothing in it is generic, so it is compiled only in this crate.
pub struct Search<'a> {
    shared: &'a [AtomicU64],
    local: &'a mut [u64],
    hunches: Option<&'a mut [u8; HUNCH_BYTES]>,
    aids: Aids<'a>,
    nodes: u64,
    next_poll: u64,
}

/// Calls a method with the fastest geometry that serves a board with this search's table.
macro_rules! on_geometry {
    ($size:expr, $search:ident.$method:ident($($argument:expr),*)) => {
        if !cfg!(feature = "full") || $size.is_standard() {
            $search.$method(Standard, $($argument),*)
        } else if Bytes::serves($size) && SharedTable::suffices(Bytes::new($size), $search.shared.len()) {
            $search.$method(Bytes::new($size), $($argument),*)
        } else if Narrow::serves($size) && SharedTable::suffices(Narrow::new($size), $search.shared.len()) {
            $search.$method(Narrow::new($size), $($argument),*)
        } else if Dense::serves($size) {
            $search.$method(Dense::new($size), $($argument),*)
        } else {
            $search.$method(General::new($size), $($argument),*)
        }
    };
}

impl<'a> Search<'a> {
    /// The portable search by itself, which never stops. The tables start as zeros, or as earlier searches on a
    /// board of the same size left them.
    ///
    /// `shared` has at least [`MIN_SHARED_WORDS`]. The length of `local` is a power of two, and at least 1024
    /// on any board but the standard one.
    #[inline]
    pub fn new(shared: &'a [AtomicU64], local: &'a mut [u64]) -> Self {
        Self { shared, local, hunches: None, aids: Aids::NONE, nodes: 0, next_poll: POLL_NODES }
    }

    /// The same, with what a host lends. That takes the feature `full`.
    #[inline]
    pub fn with_host(self, host: &'a dyn Host) -> Self {
        Self { aids: Aids::of(host), ..self }
    }

    /// The same, with memory in which it learns which moves to try first. Any bytes will do, but zeros are best.
    #[inline]
    pub fn with_hunches(self, memory: &'a mut [u8; HUNCH_BYTES]) -> Self {
        Self { hunches: Some(memory), ..self }
    }

    /// The nodes so far. Positions with one safe move, and those that a rule or a table answers, do not count.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// [`narrow_guided`] on this thread alone.
    pub fn narrow(&mut self, position: &Position, goal: Goal) -> Solution {
        let guide = self.aids.guide.filter(|_| cfg!(feature = "full"));
        narrow_guided(position, goal, guide, |beta, _| self.ask(position, beta))
    }

    /// Whether the mover scores at least `beta`, which must be one that [`narrow`] would ask about.
    pub fn ask(&mut self, position: &Position, beta: i8) -> Answer {
        on_geometry!(position.size(), self.ask_on(position, beta))
    }

    /// Puts into the shared table what an earlier search has proven.
    pub fn remember(&mut self, fact: &Fact) {
        on_geometry!(fact.position.size(), self.remember_on(fact))
    }

    /// Out of line, so that a call takes the stack of one geometry only.
    #[inline(never)]
    fn ask_on<G: Geometry>(&mut self, geometry: G, position: &Position, beta: i8) -> Answer {
        let mut path = None;
        if cfg!(feature = "full") && self.aids.busy.is_some() {
            path = Some(Path::new());
        }
        let mut pass = self.pass(geometry, position, beta, path.as_mut());
        let root = Node::new(&geometry, position, pass.root_plies);
        let cell = if beta > 0 { pass.enter::<true>(&root) } else { pass.enter::<false>(&root) };
        let is_stopped = pass.unwinding != 0;
        (self.nodes, self.next_poll) = (pass.nodes, pass.next_poll);
        match (is_stopped, cell.is_empty()) {
            (true, _) => Answer::Unknown,
            (false, true) => Answer::No,
            (false, false) => Answer::Yes(geometry.column_of(cell)),
        }
    }

    fn remember_on<G: Geometry>(&mut self, geometry: G, fact: &Fact) {
        let pass = self.pass(geometry, &fact.position, fact.beta, None);
        if pass.root_plies >= Pass::<G>::SHARED_PLIES {
            let slot = pass.slot(fact.position.board.map(|cells| geometry.import(cells)), pass.root_plies);
            pass.shared.store(slot, fact.beta, fact.reached, fact.nodes);
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn pass<'b, G: Geometry>(
        &'b mut self,
        geometry: G,
        position: &Position,
        beta: i8,
        path: Option<&'b mut Path<G::Key>>,
    ) -> Pass<'b, G> {
        let question = Question::new(position, beta);
        Pass {
            geometry,
            shared: SharedTable::new(geometry, self.shared),
            local: LocalTable::new(self.local),
            lent: self.aids,
            question,
            root_plies: question.deadline.saturating_sub(position.stones()),
            path,
            unwinding: 0,
            hunches: self.hunches.as_deref_mut().map(Hunches::new),
            layer: network::Layer::EMPTY,
            guide_layer: guide::Layer::EMPTY,
            is_heavy: cfg!(feature = "full") && G::IS_STANDARD && self.aids.guide.is_some(),
            nodes: self.nodes,
            next_poll: self.next_poll,
        }
    }
}
