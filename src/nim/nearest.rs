//! Which pile is cheapest to raise at a bit: of those that lack it, the one with the most below it.
//!
//! A search asks this up to 2,000 times. A few piles are simply scanned. More are ranked
//! once for every bit, in time linear in their number whatever their sizes and order.

/// The piles that a plan raises: two at bit 62 and one at each lower bit.
pub(super) const MOST_RAISED: usize = 64;
use std::collections::TryReserveError;

/// The piles that a plan has not raised yet.
pub(super) trait Nearest {
    /// Makes every pile available. Called before each plan.
    fn restart(&mut self);

    /// Removes the pile that is cheapest to raise at the highest of `bits` that any pile lacks.
    /// At most [`MOST_RAISED`] are removed between restarts.
    fn take(&mut self, bits: u64) -> Option<Raise>;

    /// Some of `openings`, a cheapest among them. Each is a bit above all of `xor` that two piles lack.
    fn narrow(&mut self, _xor: u64, openings: u64) -> u64 {
        openings
    }
}

/// A pile, and the bit to raise it at.
pub(super) struct Raise {
    pub(super) index: usize,
    pub(super) size: u64,
    pub(super) bit: u64,
}

/// So few piles that a ranking would cost more than it saves.
pub(super) struct Scan<'a> {
    piles: &'a [u64],
    /// The first `left` sizes and indices are those of the piles not taken.
    left: usize,
    sizes: [u64; Scan::CAPACITY],
    indices: [u8; Scan::CAPACITY],
}

impl<'a> Scan<'a> {
    pub(super) const CAPACITY: usize = 24;

    pub(super) fn new(piles: &'a [u64]) -> Self {
        Self { piles, left: 0, sizes: [0; Scan::CAPACITY], indices: [0; Scan::CAPACITY] }
    }
}

impl Nearest for Scan<'_> {
    fn restart(&mut self) {
        self.left = self.piles.len();
        self.sizes[..self.left].copy_from_slice(self.piles);
        self.indices = std::array::from_fn(|index| index as u8);
    }

    fn take(&mut self, bits: u64) -> Option<Raise> {
        let sizes = &self.sizes[..self.left];
        let shared = sizes.iter().fold(u64::MAX, |shared, size| shared & size);
        let bit = 1 << (bits & !shared).checked_ilog2()?;
        // With the bit flipped, the piles that lack it sort above those that have it.
        let key = |size: u64| (size ^ bit) & (2 * bit - 1);
        let (place, &size) = sizes.iter().enumerate().rev().max_by_key(|&(_, &size)| key(size))?;
        let index = self.indices[place].into();
        self.left -= 1;
        (self.sizes[place], self.indices[place]) = (self.sizes[self.left], self.indices[self.left]);
        Some(Raise { index, size, bit })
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
    /// Room for [`Nearest::narrow`] to keep the set of plans that have taken each.
    taken_by: Vec<u64>,
    /// Places in the pool, cheapest first. Those for bit 2^k are `ranked[starts[k]..starts[k + 1]]`.
    ranked: Vec<u16>,
    starts: [u16; 64],
}

impl Ranking {
    /// Ranks the piles at every bit up to `ceiling`.
    pub(super) fn new(piles: &[u64], ceiling: u64) -> Result<Self, TryReserveError> {
        let pool = piles.len().min(POOL);
        let mut ranking = Self {
            sizes: room_for(pool)?,
            indices: room_for(pool)?,
            taken: room_for(pool)?,
            taken_by: room_for(pool)?,
            ranked: room_for(63 * pool.min(MOST_RAISED))?,
            starts: [0; 64],
        };
        let (mut next, mut lists) = (0, room_for(3 * pool)?);
        loop {
            let end = piles.len().min(next + POOL - ranking.sizes.len());
            ranking.sizes.extend_from_slice(&piles[next..end]);
            ranking.indices.extend(next..end);
            ranking.taken.resize(ranking.sizes.len(), false);
            ranking.rank(ceiling, &mut lists);
            if end == piles.len() {
                return Ok(ranking);
            }
            ranking.drop_unranked();
            next = end;
        }
    }

    /// A radix sort, largest first, from the lowest bit up. The pass for a bit finds the piles
    /// sorted by what they hold below it, so those that lack the bit come out already ranked.
    fn rank(&mut self, ceiling: u64, lists: &mut Vec<u16>) {
        let count = self.sizes.len();
        lists.clear();
        lists.extend(0..count as u16);
        lists.resize(3 * count, 0);
        let (mut order, others) = lists.split_at_mut(count);
        let (mut next, lacking) = others.split_at_mut(count);
        self.ranked.clear();
        for shift in 0..=ceiling.ilog2() as usize {
            let have = split(&self.sizes, 1 << shift, order, next, lacking);
            let lacking = &lacking[..count - have];
            next[have..].copy_from_slice(lacking);
            std::mem::swap(&mut order, &mut next);
            self.ranked.extend_from_slice(&lacking[..lacking.len().min(MOST_RAISED)]);
            self.starts[shift + 1] = self.ranked.len() as u16;
        }
    }

    /// The places of the piles that are cheapest to raise at bit 2^`shift`, cheapest first.
    fn at(&self, shift: u32) -> impl Iterator<Item = usize> {
        let (start, end) = (self.starts[shift as usize], self.starts[shift as usize + 1]);
        self.ranked[start.into()..end.into()].iter().map(|&place| place.into())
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

fn room_for<T>(count: usize) -> Result<Vec<T>, TryReserveError> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map(|()| list)
}

/// Deals the places in `order` to the front of two lists, and counts those that have `bit`.
fn split(sizes: &[u64], bit: u64, order: &[u16], having: &mut [u16], lacking: &mut [u16]) -> usize {
    let (mut have, mut lack) = (0, 0);
    for &place in order {
        // Writing to both lists spares a branch that cannot be predicted.
        (having[have], lacking[lack]) = (place, place);
        let has = sizes[usize::from(place)] & bit != 0;
        have += usize::from(has);
        lack += usize::from(!has);
    }
    have
}

impl Nearest for Ranking {
    fn restart(&mut self) {
        self.taken.fill(false);
    }

    fn take(&mut self, mut bits: u64) -> Option<Raise> {
        loop {
            let shift = bits.checked_ilog2()?;
            let found = self.at(shift).find(|&place| !self.taken[place]);
            if let Some(place) = found {
                self.taken[place] = true;
                return Some(Raise { index: self.indices[place], size: self.sizes[place], bit: 1 << shift });
            }
            bits ^= 1 << shift;
        }
    }

    /// Plays all the openings side by side, so that one walk down a ranking serves
    /// dozens of near ties. A set of plans is the sum of their opening bits.
    fn narrow(&mut self, xor: u64, openings: u64) -> u64 {
        if openings.count_ones() < 2 {
            return openings;
        }
        let (mut xors, mut stones) = ([xor; 64], [0; 64]);
        let mut taken_by = std::mem::take(&mut self.taken_by);
        taken_by.resize(self.sizes.len(), 0);
        for shift in (0..=openings.ilog2()).rev() {
            let bit = 1 << shift;
            let opened = members(openings & !(bit - 1));
            let odd = opened.fold(0, |odd, plan| odd | (xors[plan] >> shift & 1) << plan);
            // The plan that opens here raises two piles, so it waits twice.
            for mut waiting in [openings & bit, openings & bit | odd] {
                for place in self.at(shift) {
                    if waiting == 0 {
                        break;
                    }
                    let takers = waiting & !taken_by[place];
                    taken_by[place] |= takers;
                    waiting ^= takers;
                    let low = self.sizes[place] & (bit - 1);
                    for plan in members(takers) {
                        xors[plan] ^= low;
                        stones[plan] += bit - low;
                    }
                }
                members(waiting).for_each(|plan| stones[plan] += bit);
            }
        }
        members(openings).min_by_key(|&plan| stones[plan]).map_or(0, |plan| 1 << plan)
    }
}

/// The positions of the bits that are set.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(position)
    })
}
