//! Writes down the strategy behind an answer, in the form of `docs/proof-format.md`.
//!
//! It tries every move of the loser's. For the winner it takes a reply that ends the matter by a rule or by an earlier
//! step, and only otherwise asks the search, whose tables mostly still know. It works out each step's lemma afresh, as
//! a checker will, since the search's own may lean on a book or on a subtree that the proof does not have.

use super::children::{Children, Siblings};
use super::kernel::Kernel;
use super::lemma::Lemma;
use super::pass::Pass;
use super::question::Node;
use super::shelves::Shelves;
use super::transcript::{MAX_STRATEGY_BYTES, Reason, Transcript, Unwritten, Written};
use crate::geometry::{FourIn, Geometry};
use crate::lanes::{PerChild, Sets, Word};

/// With fewer plies to go, a mirror image is not worth a look.
const MIRROR_PLIES: usize = 8;

impl<G: Geometry> Pass<'_, G> {
    /// The whole strategy, of the mover or else of the waiter.
    ///
    /// # Safety
    /// The CPU has the instructions of `K`.
    pub(super) unsafe fn write_root<K: Kernel>(
        &mut self,
        text: &mut Transcript<G::Word>,
        root: &Node<G::Word>,
        winner_moves: bool,
        winner_attacks: bool,
    ) -> Written {
        let only_if = |holds| if holds { Ok(()) } else { Err(Unwritten::Untrue) };
        if root.plies > 0 && !(root.mover_threats & self.geometry.playable(root.board.occupied())).is_empty()
        {
            only_if(winner_moves)
        } else if root.plies < 2 {
            only_if(!winner_attacks)
        } else if !winner_moves {
            // Each search that it starts has the winner to move.
            self.root_image = self.root_image.after(Default::default());
            // SAFETY: the caller vouches for the CPU.
            unsafe { K::write_step(self, text, root) }
        } else if root.plies == 2 || root.moves.is_empty() {
            only_if(!root.moves.is_empty())
        } else {
            // SAFETY: the caller vouches for the CPU.
            unsafe { K::write_reply(self, text, root) }
        }
    }

    /// The replies to all moves of the loser, who is to move. It leaves the lemma.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn write_step<K: Kernel>(
        &mut self,
        text: &mut Transcript<G::Word>,
        node: &Node<G::Word>,
    ) -> Written {
        if node.moves.is_empty() {
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            unsafe { K::prove_by_rule(self, node) };
            return Ok(());
        } else if node.plies <= 3 {
            return if self.outlasts::<K>(node) { Ok(()) } else { Err(Unwritten::Untrue) };
        }
        self.nodes += 1;
        if self.is_unwinding() {
            return Err(Unwritten::Stopped);
        }
        let (mut union, mut settled) = (Lemma::needing_nothing(0), G::Word::default());
        for cell in node.moves.each() {
            let child = self.only_child(node, cell).1;
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            unsafe { K::write_reply(self, text, &child) }?;
            union.join::<FourIn<G, K>>(&self.lemma);
            settled = settled | cell;
            self.report(node, settled);
        }
        union.cover_unsafe_moves::<G, FourIn<G, K>>(&self.geometry, node);
        self.lemma.set::<FourIn<G, K>>(&union);
        text.shelves.add(node.board.occupied(), &union).map_err(|_| Unwritten::OutOfMemory)
    }

    /// Whether the mover is an attacker whose last two moves fail. If so, it leaves the lemma.
    #[cfg_attr(optimised, inline(always))]
    fn outlasts<K: Kernel>(&mut self, node: &Node<G::Word>) -> bool {
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        node.plies == 3 && unsafe { K::win_in_two(self, node) }.is_empty()
    }

    /// The move of the winner, who is to move, with all that follows. It leaves the lemma.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn write_reply<K: Kernel>(
        &mut self,
        text: &mut Transcript<G::Word>,
        node: &Node<G::Word>,
    ) -> Written {
        if text.bytes.len() > MAX_STRATEGY_BYTES {
            return Err(Unwritten::TooLarge);
        }
        text.bytes.try_reserve(16).map_err(|_| Unwritten::OutOfMemory)?;
        let (mut children, mut ruled) = (Children::<G>::new(), [0; 2]);
        let mut first = 0;
        while first < node.choices() {
            let (pass, node) = self.afresh(node);
            let siblings = Siblings::new(&pass.geometry, node, pass.geometry.deal::<K>(node.moves, first));
            children.keep(first, &siblings, pass.local.place(siblings.occupied));
            ruled[0] |= siblings.cornered() << first;
            ruled[1] |= if node.attacks() {
                siblings.followed_up::<G, true>(&pass.geometry, node, pass.question)
            } else {
                siblings.followed_up::<G, false>(&pass.geometry, node, pass.question)
            } << first;
            first += K::COUNT;
        }
        let (index, reason) = match self.shortcut::<K>(&text.shelves, node, &children, ruled) {
            Some(found) => found,
            None => (index_of(node, self.winning_move::<K>(node)?), Reason::Step),
        };
        let child = children.node(node, index);
        reason.write(self.geometry.column_of(child.last_move), &mut text.bytes);
        if reason == Reason::Plan {
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            unsafe { K::prove_by_rule(self, &child) };
        } else if reason == Reason::Step && (child.plies != 3 || child.moves.is_empty()) {
            // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
            unsafe { K::write_step(self, text, &child) }?;
        }
        self.lemma.take_back::<G, FourIn<G, K>>(&self.geometry, child.last_move);
        Ok(())
    }

    /// The index of a move that needs no more bytes. `ruled` has those that leave no safe reply, and those with a plan.
    /// For an attacker's last two moves and for an earlier step, it leaves the lemma of the position after the move.
    #[cfg_attr(optimised, inline(always))]
    fn shortcut<K: Kernel>(
        &mut self,
        shelves: &Shelves<G::Word>,
        node: &Node<G::Word>,
        children: &Children<G>,
        ruled: [u32; 2],
    ) -> Option<(usize, Reason)> {
        // To answer on top where it can keeps the strategy steady, so that its lemmas fit more often.
        let on_top = index_of(node, node.natural_move(&self.geometry));
        let in_turn = |turn: usize| if turn == 0 { on_top } else { turn - usize::from(turn <= on_top) };
        let among =
            |moves: u32| if moves >> on_top & 1 == 1 { on_top } else { moves.trailing_zeros() as usize };
        if ruled[0] != 0 {
            return Some((among(ruled[0]), Reason::Step));
        }
        for index in (0..node.choices()).map(in_turn).filter(|_| node.plies == 4) {
            if self.outlasts::<K>(&children.node(node, index)) {
                return Some((index, Reason::Step));
            }
        }
        if ruled[1] != 0 {
            return Some((among(ruled[1]), Reason::Plan));
        }
        let (geometry, image) = (&self.geometry, self.root_image);
        let has_images = node.plies >= MIRROR_PLIES && image.waiter.without(node.board.waiter).is_empty();
        for mirrored in [false, true].into_iter().take(1 + usize::from(has_images)) {
            for index in (0..node.choices()).map(in_turn) {
                let mut winner = node.board.mover | children.cells.get(index);
                let mut occupied = winner | node.board.waiter;
                if mirrored && !image.mover.without(winner).is_empty() {
                    continue;
                } else if mirrored {
                    (winner, occupied) = (geometry.mirror(winner), geometry.mirror(occupied));
                }
                if let Some((later, lemma)) = shelves.find::<G, FourIn<G, K>>(geometry, occupied, winner) {
                    self.lemma = if mirrored { lemma.mirrored(geometry) } else { lemma };
                    return Some((index, Reason::Earlier { later, mirrored }));
                }
            }
        }
        None
    }

    /// A move that succeeds, by the search.
    #[cfg_attr(optimised, inline(always))]
    fn winning_move<K: Kernel>(&mut self, node: &Node<G::Word>) -> Result<G::Word, Unwritten> {
        if node.moves.is_empty() || node.plies <= 4 {
            return Err(Unwritten::Untrue);
        } else if node.is_forced() {
            return Ok(node.moves);
        }
        // Only a root has to name its move.
        self.root_plies = node.plies;
        self.is_heavy = G::IS_STANDARD && self.aids().guide.is_some();
        // SAFETY: this runs inside the kernel `K`, so the CPU has its instructions.
        let cell = unsafe { self.start::<K>(node) };
        match (self.unwinding, cell.is_empty()) {
            (0, false) => Ok(cell),
            (0, true) => Err(Unwritten::Untrue),
            _ => Err(Unwritten::Stopped),
        }
    }
}

/// The place of a safe move among all, from the left.
#[cfg_attr(optimised, inline(always))]
fn index_of<W: Word>(node: &Node<W>, cell: W) -> usize {
    node.moves.each().take_while(|&other| (other & cell).is_empty()).count()
}
