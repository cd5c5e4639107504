//! The exact search. `docs/search.md` explains it as a whole.
//!
//! [`narrow`] finds a score by asking yes-or-no questions, and [`Search::ask`] answers each one
//! by a depth-first search that stops at a node's first successful move. `visit.rs` has that search, and
//! `lemma.rs` what it learns from each subtree.

mod busy;
mod children;
pub mod features;
pub mod guide;
mod host;
mod hunches;
mod kernel;
mod large;
mod layer;
mod lemma;
mod moves;
mod narrow;
pub mod network;
mod order;
pub mod outlook;
mod parallel;
mod pass;
mod question;
#[cfg(feature = "full")]
mod scribe;
#[cfg(feature = "full")]
mod shelves;
mod simd;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "full")]
mod transcript;
mod visit;
mod weights;

pub use busy::BusyTable;
pub use host::{Fact, Host};
pub use hunches::HUNCH_BYTES;
pub use moves::{achieves, first_of_best, narrow_move};
pub use narrow::{Answer, Goal, Solution, narrow};
pub use pass::POLL_NODES;
pub use question::{plies_to_go, safe_moves};
pub use simd::Simd;
pub use table::MIN_SHARED_WORDS;
#[cfg(feature = "full")]
pub use transcript::{MAX_STRATEGY_BYTES, MIRROR_BYTE, Reason, Unwritten};
pub use weights::Weights;

use crate::Position;
use crate::geometry::{Bytes, Dense, General, Geometry, Standard};
use crate::lanes::Word;
use busy::Path;
use core::sync::atomic::AtomicU64;
use host::Aids;
use hunches::Hunches;
use lemma::Lemma;
use pass::{Pass, SHARED_PLIES};
use question::{Node, Question};
use table::{LocalTable, SharedTable};

/// The size of a thread's own table, 1.3 MB. Its heads take half of a small level 2 cache.
pub const LOCAL_TABLE_BYTES: usize = 8192 * table::BUCKET_BYTES;

/// One thread's search, over tables that it borrows. Nothing in it is generic, so it is compiled only in this crate.
pub struct Search<'a> {
    shared: &'a [AtomicU64],
    local: &'a mut [u64],
    hunches: Option<&'a mut [u8; HUNCH_BYTES]>,
    aids: Aids<'a>,
    nodes: u64,
    next_poll: u64,
}

/// Calls a method with the fastest geometry that serves a board.
macro_rules! on_geometry {
    ($size:expr, $search:ident.$method:ident($($argument:expr),*)) => {
        if !cfg!(feature = "full") || $size.is_standard() {
            $search.$method(Standard, $($argument),*)
        } else if Bytes::serves($size) {
            $search.$method(Bytes::new($size), $($argument),*)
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
    /// `shared` has at least [`MIN_SHARED_WORDS`]. `local` has at least 128 words, and best [`LOCAL_TABLE_BYTES`].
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

    /// [`narrow`] on this thread alone.
    pub fn narrow(&mut self, position: &Position, goal: Goal) -> Solution {
        narrow(position, goal, |beta, _| self.ask(position, beta))
    }

    /// Whether the mover scores at least `beta`, which must be one that [`narrow`] would ask about.
    pub fn ask(&mut self, position: &Position, beta: i8) -> Answer {
        on_geometry!(position.size(), self.ask_on(position, beta))
    }

    /// Appends the strategy that shows whether the mover of an unfinished game scores at least `beta`.
    /// It is quickest just after that question was asked. The host must lend no table of busy threads.
    #[cfg(feature = "full")]
    pub fn transcribe(
        &mut self,
        position: &Position,
        beta: i8,
        reached: bool,
        bytes: &mut alloc::vec::Vec<u8>,
    ) -> Result<(), Unwritten> {
        on_geometry!(position.size(), self.transcribe_on(position, beta, reached, bytes))
    }

    #[cfg(feature = "full")]
    #[inline(never)]
    fn transcribe_on<G: Geometry>(
        &mut self,
        geometry: G,
        position: &Position,
        beta: i8,
        reached: bool,
        bytes: &mut alloc::vec::Vec<u8>,
    ) -> Result<(), Unwritten> {
        let mut pass = self.pass(geometry, position, beta, None);
        let mut root = Node::new(&geometry, position, pass.root_plies);
        root.place = pass.local.place(root.board.occupied()) as usize;
        let mut text =
            transcript::Transcript { shelves: shelves::Shelves::new(), bytes: core::mem::take(bytes) };
        let result = pass.transcribe(&mut text, &root, reached, reached == (beta > 0));
        (self.nodes, self.next_poll, *bytes) = (pass.nodes, pass.next_poll, text.bytes);
        result
    }

    /// The safe moves in the order in which [`ask`](Self::ask) would try them, with empty tables and 10 plies or more to go.
    #[cfg(feature = "full")]
    pub fn order(&mut self, position: &Position, beta: i8) -> alloc::vec::Vec<crate::Column> {
        on_geometry!(position.size(), self.order_on(position, beta))
    }

    #[cfg(feature = "full")]
    #[inline(never)]
    fn order_on<G: Geometry>(
        &mut self,
        geometry: G,
        position: &Position,
        beta: i8,
    ) -> alloc::vec::Vec<crate::Column> {
        let mut pass = self.pass(geometry, position, beta, None);
        let (root, mut children) =
            (Node::new(&geometry, position, pass.root_plies), children::Children::new());
        for (index, cell) in root.moves.each().enumerate() {
            children.keep(index, &children::Siblings::new(&geometry, &root, cell), 0);
        }
        // SAFETY: every CPU runs the portable kernel.
        unsafe { <u64 as kernel::Kernel>::consult(&mut pass, &root, &mut children) };
        let next = |&ceiling: &u64| Some(children.next_rank::<u64>(ceiling)).filter(|&rank| rank != 0);
        let ranks = core::iter::successors(next(&0), next);
        ranks.map(|rank| geometry.column_of(children.node(&root, rank as usize).last_move)).collect()
    }

    /// Puts into the shared table what an earlier search has proven.
    pub fn remember(&mut self, fact: &Fact) {
        on_geometry!(fact.position.size(), self.remember_on(fact))
    }

    /// Out of line, so that a call takes the stack of one geometry only.
    #[inline(never)]
    fn ask_on<G: Geometry>(&mut self, geometry: G, position: &Position, beta: i8) -> Answer {
        self.prove(geometry, position, beta).0
    }

    /// The answer, and unless it is unknown its lemma.
    #[cfg_attr(optimised, inline(always))]
    fn prove<G: Geometry>(&mut self, geometry: G, position: &Position, beta: i8) -> (Answer, Lemma<G::Word>) {
        let mut path = None;
        if cfg!(feature = "full") && self.aids.busy.is_some() {
            path = Some(Path::new());
        }
        let mut pass = self.pass(geometry, position, beta, path.as_mut());
        let mut root = Node::new(&geometry, position, pass.root_plies);
        root.place = pass.local.place(root.board.occupied()) as usize;
        let cell = pass.enter(&root);
        let (is_stopped, lemma) = (pass.unwinding != 0, pass.lemma);
        (self.nodes, self.next_poll) = (pass.nodes, pass.next_poll);
        let answer = match (is_stopped, cell.is_empty()) {
            (true, _) => Answer::Unknown,
            (false, true) => Answer::No,
            (false, false) => Answer::Yes(geometry.column_of(cell)),
        };
        (answer, lemma)
    }

    fn remember_on<G: Geometry>(&mut self, geometry: G, fact: &Fact) {
        let pass = self.pass(geometry, &fact.position, fact.beta, None);
        if pass.root_plies >= SHARED_PLIES {
            let board = fact.position.board.map(|cells| geometry.import(cells));
            let claim = pass.question.claim(board, fact.beta > 0, fact.reached);
            let lemma = Lemma::whole(claim.winner, claim.score as i8);
            pass.shared.store::<[G::Word; 4]>(&geometry, &claim, &lemma, fact.nodes);
            pass.store_image(&claim, &lemma, fact.nodes);
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn pass<'b, G: Geometry>(
        &'b mut self,
        geometry: G,
        position: &Position,
        beta: i8,
        path: Option<&'b mut Path<G::Word>>,
    ) -> Pass<'b, G> {
        let question = Question::new(position, beta);
        let root_plies = question.deadline.saturating_sub(position.stones());
        Pass {
            geometry,
            shared: SharedTable::new(self.shared),
            local: LocalTable::new(self.local),
            lent: self.aids,
            question,
            root_plies,
            lemma: Default::default(),
            root_image: position.board.map(|cells| geometry.mirror(geometry.import(cells))),
            large_plies: Pass::<G>::LARGE_PLIES.min(root_plies),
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
