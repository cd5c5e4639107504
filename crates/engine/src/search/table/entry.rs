//! A lemma as both tables hold it, and the test of whether it fits a position.
//!
//! The *head* is one bitboard: the kept cells, and a marker on top of each column. It rules out most entries that do not fit.
//! The *body* is the dead lines, with the rest in bits where no line starts: the score in the last byte of the level lines
//! and, where a full column has no room for its marker, the top row's stones among the upright lines.

use crate::geometry::{Geometry, Slope};
use crate::lanes::{Four, Sets, Word};
use crate::lines;
use crate::search::lemma::Lemma;
use crate::search::question::Claim;

/// The first bit of the score, in the last word of the level lines.
const SCORE_SHIFT: u32 = u64::BITS - i8::BITS;

/// Spreads a bitboard over the high bits of a number. The factor is 2^64 over the golden ratio.
#[cfg_attr(optimised, inline(always))]
pub fn hash(cells: impl Word) -> u64 {
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let [low, high] = cells.halves();
    (low ^ high.wrapping_mul(SPREAD).rotate_left(32)).wrapping_mul(SPREAD)
}

/// A bit for each of four heads that has these markers, and otherwise only cells of the `winner`.
///
/// A column's marker is above all its stones, and is the highest bit that a head has there. So the heights are the same.
#[cfg_attr(optimised, inline(always))]
pub(super) fn fitting<F: Four>(heads: F, winner: F::Word, markers: F::Word) -> u32 {
    heads.except(F::splat(winner)).equals(F::splat(markers))
}

impl<W: Word> Claim<W> {
    /// [`fitting`] for this position.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn fitting<F: Four<Word = W>>(&self, geometry: &impl Geometry<Word = W>, heads: F) -> u32 {
        fitting(heads, self.winner, geometry.markers(self.occupied))
    }

    /// Whether an entry whose head fits proves the claim. If so, `lemma` becomes its lemma.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn confirm<G: Geometry<Word = W>, F: Four<Word = W>>(
        &self,
        geometry: &G,
        head: W,
        body: &[W; 4],
        lemma: &mut Lemma<W>,
    ) -> bool {
        let score =
            body[Slope::Level as usize].halves()[usize::from(W::IS_WIDE)].cast_signed() >> SCORE_SHIFT;
        let has_heights =
            !G::IS_DENSE || ((body[Slope::Up as usize] ^ self.occupied) & geometry.masks().top).is_empty();
        let is_proven = !F::load(body).meets(lines::avoiding(geometry, self.winner))
            & (score >= self.score)
            & has_heights;
        if is_proven {
            F::load(body).and(F::load(geometry.lines())).store(&mut lemma.dead);
            (lemma.kept, lemma.score) = (head & self.occupied, score);
        }
        is_proven
    }

    /// The head and the body of a lemma that proves the claim.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn entry<G: Geometry<Word = W>, F: Four<Word = W>>(
        &self,
        geometry: &G,
        lemma: &Lemma<W>,
    ) -> (W, F) {
        let (none, byte) = (W::default(), lemma.score.cast_unsigned() << SCORE_SHIFT);
        let full = if G::IS_DENSE { self.occupied & geometry.masks().top } else { none };
        let score = if W::IS_WIDE { Sets::join(0, byte) } else { Sets::join(byte, 0) };
        (
            lemma.kept | geometry.markers(self.occupied),
            F::load(&lemma.dead).or(F::load(&[full, none, score, none])),
        )
    }
}
