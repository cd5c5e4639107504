//! A bit for each of a set of keys, in little more room than the bits alone: Dillinger and Walzer's *ribbon*.
//!
//! A key picks some of the bits in 16 bytes in a row, and their parity is its bit. The bytes are the solution
//! of those equations. A key that is not in the set gets a bit too, which means nothing.

use crate::Random;
#[cfg(feature = "full")]
use alloc::{vec, vec::Vec};

const WINDOW: usize = size_of::<u128>();

/// The first of a key's 16 bytes, and its bits among them.
fn equation(key: u64, length: usize) -> (usize, u128) {
    let mut random = Random::new(key);
    let [place, low, high] = [(); 3].map(|()| u128::from(random.draw()));
    (((place * (length.saturating_sub(WINDOW) + 1) as u128) >> 64) as usize, high << 64 | low)
}

fn parity(bits: u128) -> bool {
    bits.count_ones() % 2 == 1
}

/// The bit of a key, unless the bytes are too few to hold any.
pub fn get(bytes: &[u8], key: u64) -> Option<bool> {
    let (first, picked) = equation(key, bytes.len());
    Some(parity(u128::from_le_bytes(*bytes[first..].first_chunk()?) & picked))
}

/// The MiB that it takes to [`store`] so many bits.
#[cfg(feature = "full")]
pub fn store_mib(count: usize) -> usize {
    1 + count / 50_000
}

/// The bytes that give these distinct keys these bits. They grow until the equations have a solution.
#[cfg(feature = "full")]
pub fn store(bits: impl Iterator<Item = (u64, bool)> + Clone) -> Vec<u8> {
    let least = WINDOW + bits.clone().count() / 160 * 21;
    let mut lengths = core::iter::successors(Some(least), |length| Some(length + length / 200 + 1));
    lengths.find_map(|length| solve(bits.clone(), length)).expect("the lengths never end")
}

/// Gaussian elimination, in which an equation never comes to span more than 128 bits.
#[cfg(feature = "full")]
fn solve(bits: impl Iterator<Item = (u64, bool)>, length: usize) -> Option<Vec<u8>> {
    // By its lowest bit, each equation and what it must come to.
    let (mut rows, mut sums) = (vec![0u128; 8 * length], vec![false; 8 * length]);
    for (key, mut sum) in bits {
        let (first, mut picked) = equation(key, length);
        let mut at = 8 * first;
        while picked != 0 {
            (at, picked) = (at + picked.trailing_zeros() as usize, picked >> picked.trailing_zeros());
            if rows[at] == 0 {
                (rows[at], sums[at]) = (picked, sum);
            }
            (picked, sum) = (picked ^ rows[at], sum ^ sums[at]);
        }
        if sum {
            return None;
        }
    }
    let (mut bytes, mut later) = (vec![0; length], 0);
    for at in (0..8 * length).rev() {
        later = later << 1 | u128::from(parity(later << 1 & rows[at]) ^ sums[at]);
        bytes[at / 8] = later as u8;
    }
    Some(bytes)
}

#[cfg(all(test, feature = "full"))]
mod tests {
    use super::*;

    #[test]
    fn every_key_gets_its_bit_back_from_a_tenth_more_bits() {
        for count in [0, 1, 127, 128, 129, 1000, 100_000] {
            let bits = (0..count).map(|key| (key, Random::new(!key).draw().is_multiple_of(3)));
            let bytes = store(bits.clone());
            assert!(bits.into_iter().all(|(key, bit)| get(&bytes, key) == Some(bit)), "{count}");
            assert!(bytes.len() as u64 <= 18 + count * 11 / 80, "{count} in {}", bytes.len());
        }
        assert_eq!(get(&[0; 15], 0), None);
    }
}
