//! What can be proven about a position without searching it. `docs/search.md` gives the arguments in full.
//!
//! A *threat* of a side is an empty cell that would complete its line. The *top rows* are the highest
//! and every second one below it: a column has an even number of empty cells if its lowest is in none of them.

use crate::Size;
use crate::geometry::{Geometry, Slope};
use crate::lanes::Sets;

/// The empty cells that would give `own` a line.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn threats<G: Geometry, S: Sets<Word = G::Word>>(geometry: &G, own: S, occupied: S) -> S {
    let empty = S::splat(geometry.masks().board).without(occupied);
    if geometry.size().connect() != 4 {
        return completions(geometry.size(), own) & empty;
    }
    let mut cells = geometry.placed(Slope::Up, 3, own << 1 & own << 2 & own << 3);
    for slope in Slope::ACROSS {
        let (one, two, three) = (geometry.step(slope, 1), geometry.step(slope, 2), geometry.step(slope, 3));
        let (before, after) = (own << one, own >> one);
        let pairs = own & after;
        let early = geometry.placed(slope, 0, own >> three) | geometry.placed(slope, 1, before);
        let late = geometry.placed(slope, 2, after) | geometry.placed(slope, 3, own << three);
        cells = cells | pairs >> one & early | pairs << two & late;
    }
    cells & empty
}

/// The cells, on the board or off it, that lack nothing but their own stone for a line of any length.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn completions<S: Sets>(size: Size, own: S) -> S {
    let (all, others) = (S::all_if(Sets::splat(!0)), size.connect() - 1);
    let mut cells = S::splat(Default::default());
    for step in size.steps() {
        // `before[n]` has the cells that `n` stones in a row lead up to.
        let (mut before, mut after) = ([all; Size::MAX_CONNECT], all);
        for n in 0..others {
            before[n + 1] = (before[n] & own) << step;
        }
        for &before in before[..=others].iter().rev() {
            cells = cells | before & after;
            after = (after & own) >> step;
        }
    }
    cells
}

/// The moves after which the opponent, who has these threats, cannot win at once.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn safe_moves<G: Geometry, S: Sets<Word = G::Word>>(geometry: &G, occupied: S, threats: S) -> S {
    let playable = geometry.playable(occupied);
    let blocks = playable & threats;
    let at_most_one = S::all_if(blocks.but_first().if_empty());
    (blocks & at_most_one | playable & S::all_if(blocks.if_empty())).without(geometry.below(threats))
}

/// The first cell of each line with this slope that lies wholly in `cells`.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn lines<G: Geometry, S: Sets<Word = G::Word>>(geometry: &G, cells: S, slope: Slope) -> S {
    let step = geometry.step(slope, 1);
    let pairs = cells & cells >> step;
    match geometry.size().connect() {
        4 => geometry.placed(slope, 0, pairs & pairs >> geometry.step(slope, 2)),
        connect => (2..connect).fold(pairs, |runs, _| runs & runs >> step),
    }
}

#[cfg_attr(optimised, inline(always))]
fn lines_across<G: Geometry, S: Sets<Word = G::Word>>(geometry: &G, cells: S) -> S {
    let [falling, level, rising] = Slope::ACROSS;
    lines(geometry, cells, falling) | lines(geometry, cells, level) | lines(geometry, cells, rising)
}

/// How the empty cells fall if the waiter answers every move by a fixed plan.
///
/// The waiter plays on top of each stone, which gives it the top rows. A column with an odd number
/// of empty cells would leave it without an answer, so the playable cells of those columns answer one
/// another, and the mover is granted all of them. If the board has an odd number of empty cells, one such column
/// is left over. It must be one where playing on top, now in the other rows, reaches a threat of the waiter.
pub(crate) struct FollowUp<S: Sets> {
    /// All ones if the plan can be played.
    pub(crate) works: S::Numbers,
    /// Every cell that the mover can come to hold.
    pub(crate) mover: S,
    /// The empty cells that only the waiter can get.
    pub(crate) waiter: S,
    /// The waiter's threats among those. The game ends before anything above them is played.
    pub(crate) caps: S,
}

impl<S: Sets> FollowUp<S> {
    /// The mover must have no playable threat.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn new(
        geometry: &impl Geometry<Word = S::Word>,
        mover: S,
        occupied: S,
        waiter_threats: S,
        one_is_left_over: bool,
    ) -> Self {
        let empty = S::splat(geometry.masks().board).without(occupied);
        let (mut rows, mut works) = (S::splat(geometry.masks().top_rows), S::Numbers::splat(!0));
        let mut paired = geometry.playable(occupied) & rows;
        if one_is_left_over {
            let left_over = (paired & geometry.whole_columns(waiter_threats.without(rows))).first();
            paired = paired ^ left_over;
            rows = rows ^ geometry.whole_columns(left_over);
            works = works.without(left_over.if_empty());
        }
        let waiter = (empty & rows).without(paired) & S::all_if(works);
        let caps = waiter & waiter_threats;
        // Whatever the plan, the waiter takes the cell on top of a threat that the mover has blocked.
        let lost = waiter | geometry.upwards(caps) | geometry.above(waiter_threats).without(S::all_if(works));
        Self { works, mover: mover | empty.without(lost), waiter, caps }
    }

    /// All ones if the mover can never make a line.
    ///
    /// Where the plan cannot be played, the waiter still plays on top of each stone while there is room,
    /// and anywhere otherwise. That alone stops every vertical line.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn holds(&self, geometry: &impl Geometry<Word = S::Word>) -> S::Numbers {
        (lines_across(geometry, self.mover) | lines(geometry, self.mover, Slope::Up) & S::all_if(self.works))
            .if_empty()
    }

    /// The mover can fill all but so many cells before it must play under a cap, and two more stones end the game.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn spared(&self, geometry: &impl Geometry<Word = S::Word>) -> S::Numbers {
        geometry.upwards(geometry.below(self.caps)).count()
    }

    /// Where the plan [`holds`](Self::holds), the top bit is set if the waiter, who has these stones, wins with
    /// at most `deadline` stones on the board.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn wins(
        &self,
        geometry: &impl Geometry<Word = S::Word>,
        waiter_stones: S,
        deadline: usize,
    ) -> S::Numbers {
        let size = geometry.size();
        let mut in_time =
            S::Numbers::splat((size.cells() + 1 - deadline) as u64).minus(self.spared(geometry));
        if deadline + 1 >= size.cells() {
            // The last stone of each colour is in time, so any line among the waiter's cells will do.
            let no_line = lines_across(geometry, waiter_stones | self.waiter).if_empty();
            in_time = in_time | self.works.without(no_line);
        }
        in_time
    }
}
