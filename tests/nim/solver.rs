//! The solver against known answers and the oracles. Every plan is checked on the way.

use super::oracles::{by_subsets, exhaustive, naive};
use bestmove::nim::{self, Error, MAX_PILE};

/// The fewest stones, after checking that the plan does what it says.
fn checked(piles: &[u64]) -> u64 {
    let plan = nim::solve(piles).unwrap();
    let mut after = piles.to_vec();
    plan.apply(&mut after);
    let gains =
        after.iter().zip(piles).map(|(after, &before)| after.checked_sub(before).expect("a pile shrank"));
    let gains: Vec<u64> = gains.filter(|&gain| gain > 0).collect();
    assert_eq!(after.iter().fold(0, |xor, pile| xor ^ pile), 0);
    assert_eq!(gains.iter().sum::<u64>(), plan.stones());
    assert_eq!(gains.len(), plan.additions().len());
    assert!(gains.len() <= 64 && plan.stones() < 1 << 63 && after.iter().all(|&pile| pile < 1 << 63));
    plan.stones()
}

/// SplitMix64, so that the games are the same everywhere.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: u64) -> u64 {
        self.bits() % limit
    }

    /// Piles that are uniform, sparse or dense. Most games of an odd number share a bit, and
    /// have only even bits above it, which forces a choice among the openings of two piles.
    fn game(&mut self, count: usize) -> Vec<u64> {
        let width = [62, 1 + self.below(62)][self.below(2) as usize];
        let shared = 1 << self.below(width);
        let (density, prefix) = (self.below(6), self.bits());
        let mut piles: Vec<u64> = (0..count)
            .map(|_| match density {
                0 => self.bits() & self.bits() & self.bits(),
                1 => self.bits() | self.bits() | self.bits(),
                2 => (prefix & !(shared - 1)) | self.below(shared),
                3 => (u64::MAX >> self.below(64)) ^ self.below(shared),
                _ => self.bits(),
            })
            .map(|pile| pile & ((1 << width) - 1))
            .collect();
        if self.below(4) > 0 {
            piles.iter_mut().for_each(|pile| *pile |= shared);
            let odd_above = piles.iter().fold(0, |xor, pile| xor ^ pile) & !(2 * shared - 1);
            piles[self.below(count as u64) as usize] ^= odd_above;
        }
        piles
    }
}

/// Calls `visit` with every ascending way to extend `piles` to `count` piles below `limit`.
fn each_game(piles: &mut Vec<u64>, count: usize, limit: u64, visit: &mut impl FnMut(&[u64])) {
    if piles.len() == count {
        return visit(piles);
    }
    for size in piles.last().copied().unwrap_or(0)..limit {
        piles.push(size);
        each_game(piles, count, limit, visit);
        piles.pop();
    }
}

#[test]
fn known_answers() {
    let table: [(&[u64], u64); 10] = [
        (&[7, 1, 7], 3),
        (&[1, 11, 11], 3),
        (&[1, 23, 23], 3),
        (&[28, 54, 29, 13, 62], 12),
        (&[847360407, 633429509, 397056484], 85309870),
        (&[2, 7, 7, 10, 10], 4),
        (&[6, 0], 6),
        (&[0, 0, 0], 0),
        (&[0], 0),
        (&[], 0),
    ];
    for (piles, stones) in table {
        assert_eq!(checked(piles), stones, "{piles:?}");
        assert_eq!((by_subsets(piles), naive(piles)), (Some(stones), Some(stones)), "{piles:?}");
    }
}

#[test]
fn a_single_pile_has_no_plan() {
    for pile in [1, 5, MAX_PILE] {
        assert_eq!(nim::solve(&[pile]), Err(Error::NoPlan));
        assert_eq!((by_subsets(&[pile]), naive(&[pile])), (None, None));
    }
}

#[test]
fn the_first_pile_past_the_limit_is_named() {
    let size = MAX_PILE + 1;
    assert_eq!(nim::solve(&[1, size, u64::MAX]), Err(Error::PileTooLarge { index: 1, size }));
    assert_eq!(nim::solve(&[size, size]), Err(Error::PileTooLarge { index: 0, size }));
}

#[test]
fn the_largest_piles_overflow_nothing() {
    assert_eq!(checked(&[MAX_PILE, 0]), MAX_PILE);
    for count in [3, 9, 101] {
        assert_eq!(checked(&vec![MAX_PILE; count]), (1 << 62) + 1);
    }
    let edges = [0, 1, (1 << 61) - 1, 1 << 61, (1 << 61) + 1, MAX_PILE - 1, MAX_PILE];
    for count in 2..=5 {
        each_game(&mut Vec::new(), count, edges.len() as u64, &mut |picks| {
            let piles: Vec<u64> = picks.iter().map(|&pick| edges[pick as usize]).collect();
            assert_eq!(Some(checked(&piles)), by_subsets(&piles), "{piles:?}");
        });
    }
}

#[test]
fn all_small_games_agree_with_an_exhaustive_search() {
    for (count, limit) in [(2, 128), (3, 64), (4, 32), (5, 16), (6, 8), (7, 8), (9, 6), (13, 4)] {
        each_game(&mut Vec::new(), count, limit, &mut |piles| {
            let stones = exhaustive(piles);
            assert_eq!(checked(piles), stones, "{piles:?}");
            assert_eq!(checked(&piles.iter().rev().copied().collect::<Vec<_>>()), stones, "{piles:?}");
        });
    }
}

#[test]
fn large_piles_agree_with_the_programme_over_subsets() {
    let mut random = Random(1);
    for (count, games) in [(2, 500), (3, 10_000), (4, 1000), (5, 3000), (7, 500), (9, 100), (11, 30), (15, 3)]
    {
        for _ in 0..games {
            let piles = random.game(count);
            assert_eq!(Some(checked(&piles)), by_subsets(&piles), "{piles:?}");
        }
    }
}

#[test]
fn many_piles_agree_with_the_naive_twin() {
    let mut random = Random(2);
    for (count, games) in [(15, 1000), (24, 200), (25, 1500), (33, 300), (64, 100), (65, 200), (301, 50)] {
        for _ in 0..games {
            let piles = random.game(count);
            assert_eq!(Some(checked(&piles)), naive(&piles), "{piles:?}");
        }
    }
}

/// Padding takes a game from the scan to the ranking. Pairs that lack no bit are
/// of use only to open at bit 62, so the oracle needs just two of them.
#[test]
fn ranked_piles_agree_with_the_programme_over_subsets() {
    let mut random = Random(6);
    for count in [3, 5, 7].repeat(60) {
        let few = random.game(count);
        let padded = |count| [few.clone(), vec![MAX_PILE; count]].concat();
        assert_eq!(Some(checked(&padded(40))), by_subsets(&padded(4)), "{few:?}");
    }
}

/// Pairs that each fall just short of a bit of their own, so that the low bits alone pick the opening.
#[test]
fn near_ties_among_many_openings_are_settled_exactly() {
    let mut random = Random(5);
    for pairs in [3, 8, 11, 12, 16, 25].repeat(200) {
        let shared = 1 << (4 + random.below(56 - pairs));
        let noise = 1 << random.below(u64::from(u64::ilog2(shared)));
        let stairs = (0..2 * pairs).map(|index| MAX_PILE + 1 - shared / 2 - (shared << (1 + index / 2)));
        let mut piles: Vec<u64> = stairs.map(|stair| stair + random.below(noise)).collect();
        piles.push(shared + random.below(shared / 2));
        assert_eq!(Some(checked(&piles)), naive(&piles), "{piles:?}");
    }
}

/// Every bit is odd and stays so, while the same piles head the ranking of each. Each raise
/// must reach one pile further down, and saves the one stone that this pile already holds.
#[test]
fn a_plan_may_go_deep_into_the_rankings() {
    let piles = [vec![0; 70], vec![1; 70], vec![MAX_PILE]].concat();
    assert_eq!(checked(&piles), (MAX_PILE - 1) - 61);
    assert_eq!(naive(&piles), Some((MAX_PILE - 1) - 61));
}

/// Piles of 2^62 - 1 in pairs leave the xor alone, and are of use only to open at bit 62. Once two
/// pairs are there, more change nothing, so the oracle can answer for a game far beyond its reach.
#[test]
fn piles_that_matter_are_found_in_a_crowd() {
    let mut random = Random(3);
    for crowd in [32_766, 32_768, 32_770, 100_000].repeat(10) {
        let mut few = random.game(101);
        let mut all = vec![MAX_PILE; crowd - 100];
        for &pile in &few {
            all.insert(random.below(all.len() as u64 + 1) as usize, pile);
        }
        few.extend([MAX_PILE; 4]);
        assert_eq!(Some(checked(&all)), naive(&few), "{few:?}");
    }
}

#[test]
fn a_crowd_agrees_with_the_naive_twin_in_any_order() {
    let mut random = Random(4);
    for _ in 0..6 {
        let mut piles = random.game(70_001);
        let stones = checked(&piles);
        assert_eq!(Some(stones), naive(&piles));
        piles.sort_unstable();
        assert_eq!(checked(&piles), stones);
        piles.reverse();
        assert_eq!(checked(&piles), stones);
    }
}
