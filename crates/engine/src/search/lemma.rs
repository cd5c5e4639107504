//! What a search has proven, stated for every position that the proof fits. `docs/search.md` gives the argument.

use super::question::{Node, Question};
use crate::geometry::{Geometry, Slope};
use crate::lanes::{Four, Word};
use crate::lines;
use crate::rules::FollowUp;

/// With certain heights of the columns, one side, the *winner*, scores at least `score` in every unfinished game
/// in which it has a stone in each of the `dead` lines, and holds all the `kept` cells. The other side is the *loser*.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Lemma<W> {
    /// It may include lines that are full, since in an unfinished game the winner has a stone in each of those.
    pub(super) dead: [W; 4],
    pub(super) kept: W,
    /// A whole word, as the CPU stalls on reading one that was just written in part.
    pub(super) score: i64,
}

impl<W: Word> Lemma<W> {
    /// That of a result that came without a proof: it needs all the winner's stones.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn whole(stones: W, score: i8) -> Self {
        Self { dead: [W::default(); 4], kept: stones, score: score.into() }
    }

    /// What a union starts from.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn needing_nothing(score: i8) -> Self {
        Self::whole(W::default(), score)
    }

    /// An assignment that moves the lines as one vector, which is how they are read next.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn set<F: Four<Word = W>>(&mut self, other: &Self) {
        F::load(&other.dead).store(&mut self.dead);
        (self.kept, self.score) = (other.kept, other.score);
    }

    /// From the lemma of the position after the winner's move `cell` to that of the position before.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn take_back<G: Geometry<Word = W>, F: Four<Word = W>>(&mut self, geometry: &G, cell: W) {
        F::load(&self.dead).and(lines::avoiding(geometry, cell)).store(&mut self.dead);
        self.kept = self.kept.without(cell);
    }

    /// Adds the lemma of the position after one more move of the loser.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn join<F: Four<Word = W>>(&mut self, other: &Self) {
        self.add_dead(F::load(&other.dead));
        self.kept = self.kept | other.kept;
        self.score = self.score.min(other.score);
    }

    #[cfg_attr(optimised, inline(always))]
    fn add_dead<F: Four<Word = W>>(&mut self, lines: F) {
        F::load(&self.dead).or(lines).store(&mut self.dead);
    }

    /// Adds what the search takes for granted where the loser is to move: that it cannot win at once,
    /// and that its unsafe moves lose.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn cover_unsafe_moves<G: Geometry<Word = W>, F: Four<Word = W>>(
        &mut self,
        geometry: &G,
        node: &Node<W>,
    ) {
        let (occupied, threats) = (node.board.occupied(), node.waiter_threats);
        let playable = geometry.playable(occupied);
        // Two playable threats beat every move, and one beats all but the block. A threat on top beats any move that is left.
        let (first, second) = ((playable & threats).first(), (playable & threats).but_first().first());
        let left = (first | playable & W::all_if(first.if_empty())) & W::all_if(second.if_empty());
        let needed = first | second | geometry.above(left) & threats;
        self.add_dead(lines::one_short::<G, F>(geometry, occupied));
        self.kept = self.kept | stones_behind::<G, F>(geometry, node.board.waiter, needed);
    }

    /// Adds that the winner, who is to move at `node`, has a move after which the loser cannot win at once.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn cover_last_turn<G: Geometry<Word = W>, F: Four<Word = W>>(
        &mut self,
        geometry: &G,
        node: &Node<W>,
    ) {
        let cell = node.natural_move(geometry);
        self.add_dead(
            lines::one_short::<G, F>(geometry, node.board.occupied() | cell)
                .and(lines::avoiding(geometry, cell)),
        );
    }

    /// Becomes the lemma of a node at which the waiter succeeds by the follow-up rule.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn follow_up<G: Geometry<Word = W>, F: Four<Word = W>>(
        &mut self,
        geometry: &G,
        node: &Node<W>,
        question: Question,
    ) {
        let (stones, occupied, none) = (node.board.waiter, node.board.occupied(), W::default());
        // The plan for a mover who might hold any of the stones.
        let plan = FollowUp::new(
            geometry,
            occupied,
            occupied,
            node.waiter_threats,
            question.leaves_odd(node.attacks()),
        );
        let mut dead = lines::within::<G, F>(geometry, plan.mover);
        let mut needed = plan.caps.without(geometry.above(geometry.upwards(plan.caps)));
        if plan.works == 0 {
            // Playing on top still stops every upright line that lacks more than one stone.
            let upright = F::load(&[geometry.masks().board, none, none, none]);
            (dead, needed) =
                (dead.except(upright).or(lines::one_short(geometry, occupied)), node.waiter_threats);
        }
        dead.store(&mut self.dead);
        self.kept = stones_behind::<G, F>(geometry, stones, needed);
        self.score = (plan.spared(geometry) / 2) as i64;
        if !node.attacks() && self.score < question.need.into() {
            // No threat is in time, so it wins with a line among its stones and the cells that it is sure of.
            let mut late = [none; 4];
            lines::within::<G, F>(geometry, stones | plan.waiter).store(&mut late);
            let mut one = [none; 4];
            if let Some(slope) = Slope::ACROSS.into_iter().find(|&slope| !late[slope as usize].is_empty()) {
                one[slope as usize] = late[slope as usize].first();
            }
            self.kept = self.kept | lines::cells(geometry, F::load(&one)) & stones;
            self.score = question.need.into();
        }
    }

    /// The same for the mirror image of the heights.
    pub(super) fn mirrored<G: Geometry<Word = W>>(&self, geometry: &G) -> Self {
        let [up, falling, level, rising] = self.dead.map(|cells| geometry.mirror(cells));
        // The image of a line's first cell is the last cell of the line's image.
        let first = |last: W, slope| {
            (1..geometry.size().connect()).fold(last, |cells, _| cells >> geometry.step(slope, 1))
        };
        Self {
            dead: [
                up,
                first(rising, Slope::Falling),
                first(level, Slope::Level),
                first(falling, Slope::Rising),
            ],
            kept: geometry.mirror(self.kept),
            score: self.score,
        }
    }
}

/// Those of `stones` that make these threats.
#[cfg_attr(optimised, inline(always))]
fn stones_behind<G: Geometry, F: Four<Word = G::Word>>(
    geometry: &G,
    stones: G::Word,
    threats: G::Word,
) -> G::Word {
    lines::cells(geometry, lines::nearly_within::<G, F>(geometry, stones, threats)) & stones
}
