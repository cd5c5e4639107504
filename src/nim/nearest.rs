//! Which pile is cheapest to raise at a bit: of those that lack it, the one with the most below it.
//!
//! A search asks this up to 2,000 times. A few piles are simply scanned. More are ranked
//! once for every bit, in time linear in their number whatever their sizes and order.

use super::search::MOST_RAISED;

/// The piles that a plan has not raised yet.
pub(super) trait Nearest {
    /// Puts every pile back.
    fn restart(&mut self);

    /// Removes the pile that is cheapest to raise at `bit`, and gives its index and size.
    /// Of equals it is the first. Called at most [`MOST_RAISED`] times between restarts.
    fn take(&mut self, bit: u64) -> Option<(usize, u64)>;
}

/// A handful of piles, for which a ranking would cost more than it saves.
pub(super) struct Scan<'a> {
    piles: &'a [u64],
    /// The piles, with all bits set in those that are taken, so that they lack none.
    left: [u64; Scan::CAPACITY],
}

impl<'a> Scan<'a> {
    pub(super) const CAPACITY: usize = 8;

    pub(super) fn new(piles: &'a [u64]) -> Self {
        let mut scan = Self { piles, left: [u64::MAX; Scan::CAPACITY] };
        scan.restart();
        scan
    }
}

impl Nearest for Scan<'_> {
    fn restart(&mut self) {
        self.left[..self.piles.len()].copy_from_slice(self.piles);
    }

    fn take(&mut self, bit: u64) -> Option<(usize, u64)> {
        // With the bit flipped, the piles that lack it sort above those that have it.
        let keys = self.left[..self.piles.len()].iter().map(|size| (size ^ bit) & (2 * bit - 1));
        let (index, key) = keys.enumerate().rev().max_by_key(|&(_, key)| key)?;
        (key >= bit).then(|| (index, std::mem::replace(&mut self.left[index], u64::MAX)))
    }
}

/// The piles ranked at one time: few enough for the cache, and for a place to fit a `u16`.
const POOL: usize = 1 << 15;

// A full pool's survivors must leave room for new piles.
static_assertions::const_assert!(63 * MOST_RAISED <= POOL / 8 && POOL <= u16::MAX as usize);

/// For each bit, the [`MOST_RAISED`] piles that are cheapest to raise there. No plan gets past them.
pub(super) struct Ranking {
    /// The sizes of a pool of piles that includes all the ranked ones.
    sizes: Vec<u64>,
    /// The index that each has among all piles.
    indices: Vec<usize>,
    taken: Vec<bool>,
    /// Places in the pool, cheapest first. Those for bit 2^k are `ranked[starts[k]..starts[k + 1]]`.
    ranked: Vec<u16>,
    starts: [u16; 64],
}

impl Ranking {
    /// Ranks the piles at every bit up to `ceiling`.
    pub(super) fn new(piles: &[u64], ceiling: u64) -> Self {
        let pool = piles.len().min(POOL);
        let mut ranking = Self {
            sizes: Vec::with_capacity(pool),
            indices: Vec::with_capacity(pool),
            taken: Vec::new(),
            ranked: Vec::with_capacity(63 * pool.min(MOST_RAISED)),
            starts: [0; 64],
        };
        let mut next = 0;
        loop {
            let end = piles.len().min(next + POOL - ranking.sizes.len());
            ranking.sizes.extend_from_slice(&piles[next..end]);
            ranking.indices.extend(next..end);
            ranking.taken.resize(ranking.sizes.len(), false);
            ranking.rank(ceiling);
            if end == piles.len() {
                return ranking;
            }
            ranking.drop_unranked();
            next = end;
        }
    }

    /// A radix sort, largest first, from the lowest bit up. The pass for a bit finds the piles
    /// sorted by what they hold below it, so those that lack the bit come out already ranked.
    fn rank(&mut self, ceiling: u64) {
        let count = self.sizes.len();
        let mut order: Vec<u16> = (0..count as u16).collect();
        let mut lacking = vec![0; count];
        self.ranked.clear();
        for shift in 0..=ceiling.ilog2() as usize {
            let mut have = 0;
            for seen in 0..count {
                // Writing to both lists spares a branch that cannot be predicted.
                let place = order[seen];
                order[have] = place;
                lacking[seen - have] = place;
                have += (self.sizes[usize::from(place)] >> shift & 1) as usize;
            }
            let lacking = &lacking[..count - have];
            order[have..].copy_from_slice(lacking);
            self.ranked.extend_from_slice(&lacking[..lacking.len().min(MOST_RAISED)]);
            self.starts[shift + 1] = self.ranked.len() as u16;
        }
    }

    /// A pile that is ranked at no bit now cannot become so when more piles join the pool.
    fn drop_unranked(&mut self) {
        self.ranked.sort_unstable();
        self.ranked.dedup();
        for (to, &from) in self.ranked.iter().enumerate() {
            self.sizes[to] = self.sizes[usize::from(from)];
            self.indices[to] = self.indices[usize::from(from)];
        }
        self.sizes.truncate(self.ranked.len());
        self.indices.truncate(self.ranked.len());
    }
}

impl Nearest for Ranking {
    fn restart(&mut self) {
        self.taken.fill(false);
    }

    fn take(&mut self, bit: u64) -> Option<(usize, u64)> {
        let shift = bit.trailing_zeros() as usize;
        let ranked = &self.ranked[self.starts[shift].into()..self.starts[shift + 1].into()];
        let place = ranked.iter().map(|&place| usize::from(place)).find(|&place| !self.taken[place])?;
        self.taken[place] = true;
        Some((self.indices[place], self.sizes[place]))
    }
}
