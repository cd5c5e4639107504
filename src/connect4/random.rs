//! Seeded random numbers that are the same on every platform and in every release.

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) const fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// One of the columns, each as likely as the others, or `None` if there is none.
    pub(crate) fn choose(&mut self, columns: super::Columns) -> Option<super::Column> {
        columns.iter().nth((self.next() % columns.len().max(1) as u64) as usize)
    }
}
