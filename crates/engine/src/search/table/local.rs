//! The table of one thread, which holds its latest lemmas.

use crate::geometry::{FourIn, Geometry, In};
use crate::lanes::{Four, Lanes, PerChild, Sets, Word};
use crate::search::lemma::Lemma;
use crate::search::question::Claim;

/// The entries of a bucket.
pub const WAYS: usize = 4;

/// The heights of the columns give a *place*, which has a bucket for the waiter's lemmas and one for the mover's.
/// A new entry replaces the oldest of its bucket. The heads lie apart from the bodies, so that they stay in the cache.
pub struct LocalTable<'a, W> {
    /// Each of these three has an element for each bucket, and the number of those is a power of two.
    heads: &'a mut [[W; WAYS]],
    bodies: &'a mut [[[W; 4]; WAYS]],
    /// How many entries it has been given.
    turns: &'a mut [u8],
    /// The number of buckets less 2, which masks a number into a place.
    last_place: usize,
}

/// The bytes of a bucket on a board of 64 bits.
pub const BUCKET_BYTES: usize = bucket_bytes::<u64>();

const fn bucket_bytes<W>() -> usize {
    WAYS * 5 * size_of::<W>() + 1
}

impl<'a, W: Word> LocalTable<'a, W> {
    pub fn new(words: &'a mut [u64]) -> Self {
        let buckets = 2 << (size_of_val(words) / (2 * bucket_bytes::<W>())).ilog2();
        let (heads, rest) = words.split_at_mut(buckets * size_of::<[W; WAYS]>() / size_of::<u64>());
        let (bodies, turns) = rest.split_at_mut(4 * heads.len());
        // SAFETY: a bitboard is one word or two, and any bits are a bitboard or a byte.
        let (heads, bodies, turns) =
            unsafe { (heads.align_to_mut().1, bodies.align_to_mut().1, turns.align_to_mut().1) };
        assert!(heads.len() == buckets && bodies.len() == buckets);
        Self { heads, bodies, turns: &mut turns[..buckets], last_place: buckets - 2 }
    }

    /// The place of each of some positions, as the number of its first bucket.
    #[cfg_attr(optimised, inline(always))]
    pub fn place<S: Sets<Word = W>>(&self, occupied: S) -> S::Numbers {
        let [low, high] = occupied.halves();
        let mut hash = low.times(0x9e37_79b1).plus((low >> 32).times(0x85eb_ca6b));
        if W::IS_WIDE {
            hash = hash.plus(high.times(0xc2b2_ae35)).plus((high >> 32).times(0x27d4_eb2f));
        }
        hash >> 22 & Sets::splat(self.last_place as u64)
    }

    /// The number of the bucket for one winner. It is within bounds, whatever the place.
    #[cfg_attr(optimised, inline(always))]
    fn bucket(&self, place: usize, winner_moves: bool) -> usize {
        place & self.last_place | usize::from(winner_moves)
    }

    #[cfg_attr(optimised, inline(always))]
    fn entries(&self, place: usize, winner_moves: bool) -> (&[W; WAYS], &[[W; 4]; WAYS]) {
        let bucket = self.bucket(place, winner_moves);
        // SAFETY: a bucket is within bounds.
        unsafe { (self.heads.get_unchecked(bucket), self.bodies.get_unchecked(bucket)) }
    }

    /// [`WAYS`] bits for each lane: the entries whose heads fit a waiter who has these stones.
    #[cfg_attr(optimised, inline(always))]
    pub fn candidates<G: Geometry<Word = W>, L: Lanes>(
        &self,
        geometry: &G,
        places: L,
        stones: In<G, L>,
        occupied: In<G, L>,
    ) -> u64 {
        let (mut numbers, mut winners, mut markers) =
            ([0; 8], G::Bitboards::default(), G::Bitboards::default());
        (places & L::splat(self.last_place as u64)).store(&mut numbers);
        winners.put(0, stones);
        markers.put(0, geometry.markers(occupied));
        let mut candidates = 0;
        for (lane, &place) in numbers[..L::COUNT].iter().enumerate() {
            // SAFETY: the place is masked.
            let heads = FourIn::<G, L>::load(unsafe { self.heads.get_unchecked(place as usize) });
            candidates |= u64::from(super::entry::fitting(heads, winners.get(lane), markers.get(lane)))
                << (WAYS * lane);
        }
        candidates
    }

    /// Whether an entry whose head fits a claim proves it. If so, `lemma` becomes its lemma.
    #[cfg_attr(optimised, inline(always))]
    pub fn confirm<G: Geometry<Word = W>, F: Four<Word = W>>(
        &self,
        geometry: &G,
        place: usize,
        way: usize,
        claim: &Claim<W>,
        lemma: &mut Lemma<W>,
    ) -> bool {
        let (heads, bodies) = self.entries(place, claim.winner_moves);
        claim.confirm::<G, F>(geometry, heads[way], &bodies[way], lemma)
    }

    /// Whether it has a lemma that proves a claim. If so, `lemma` becomes that one.
    #[cfg_attr(optimised, inline(always))]
    pub fn find<G: Geometry<Word = W>, F: Four<Word = W>>(
        &self,
        geometry: &G,
        place: usize,
        claim: &Claim<W>,
        lemma: &mut Lemma<W>,
    ) -> bool {
        let heads = F::load(self.entries(place, claim.winner_moves).0);
        for way in u64::from(claim.fitting(geometry, heads)).each() {
            if self.confirm::<G, F>(geometry, place, way.trailing_zeros() as usize % WAYS, claim, lemma) {
                return true;
            }
        }
        false
    }

    /// Keeps a lemma that proves a claim.
    #[cfg_attr(optimised, inline(always))]
    pub fn store<G: Geometry<Word = W>, F: Four<Word = W>>(
        &mut self,
        geometry: &G,
        place: usize,
        claim: &Claim<W>,
        lemma: &Lemma<W>,
    ) {
        let (bucket, (head, body)) =
            (self.bucket(place, claim.winner_moves), claim.entry::<G, F>(geometry, lemma));
        // SAFETY: a bucket is within bounds.
        unsafe {
            let turn = self.turns.get_unchecked_mut(bucket);
            *turn = turn.wrapping_add(1);
            let way = usize::from(*turn) % WAYS;
            self.heads.get_unchecked_mut(bucket)[way] = head;
            body.store(&mut self.bodies.get_unchecked_mut(bucket)[way]);
        }
    }
}
