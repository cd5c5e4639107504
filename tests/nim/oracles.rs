//! Two exact methods that share no reasoning with the solver, and a naive twin that shares no code.

/// Tries every way to share out 0 stones, then 1, and so on. Needs two piles or more.
pub fn exhaustive(piles: &[u64]) -> u64 {
    fn can_share(piles: &[u64], stones: u64, xor: u64) -> bool {
        match piles {
            [last] => last + stones == xor,
            _ => (0..=stones).any(|given| can_share(&piles[1..], stones - given, xor ^ (piles[0] + given))),
        }
    }
    (0..).find(|&stones| can_share(piles, stones, 0)).unwrap()
}

/// A dynamic programme that tries both values of every final bit, from the top. The state is the set
/// of piles already above their old size, and the parity of the column. Exponential in the piles.
pub fn by_subsets(piles: &[u64]) -> Option<u64> {
    const NEVER: u128 = 1 << 100;
    let mut sums = vec![[NEVER; 2]; 1 << piles.len()];
    sums[0][0] = 0;
    for bit in (0..66).rev().map(|shift| 1u128 << shift) {
        for (index, &pile) in piles.iter().enumerate() {
            let member = 1 << index;
            for set in (0..sums.len()).filter(|set| set & member == 0) {
                let with_one = |[even, odd]: [u128; 2]| [odd + bit, even + bit];
                let least = |a: [u128; 2], b: [u128; 2]| [a[0].min(b[0]), a[1].min(b[1])];
                let (level, above) = (sums[set], sums[set | member]);
                sums[set | member] = least(above, with_one(above));
                if u128::from(pile) & bit == 0 {
                    sums[set | member] = least(sums[set | member], with_one(level));
                } else {
                    sums[set] = with_one(level);
                }
            }
        }
        sums.iter_mut().for_each(|[_, odd]| *odd = NEVER);
    }
    let before: u128 = piles.iter().copied().map(u128::from).sum();
    let after = sums.iter().map(|&[even, _]| even).filter(|&sum| sum < NEVER).min()?;
    Some((after - before).try_into().unwrap())
}

/// The solver's method with nothing ranked and nothing pruned: every opening, every pile, every bit.
pub fn naive(piles: &[u64]) -> Option<u64> {
    let raise_cheapest = |piles: &mut [u128], bit: u128| {
        let pile = piles.iter_mut().filter(|pile| **pile & bit == 0).max_by_key(|pile| **pile & (bit - 1))?;
        let stones = bit - (*pile & (bit - 1));
        *pile += stones;
        Some(stones)
    };
    let play = |opening: Option<u128>| {
        let mut piles: Vec<u128> = piles.iter().copied().map(u128::from).collect();
        let mut stones = opening.map_or(Some(0), |bit| raise_cheapest(&mut piles, bit))?;
        while let Some(shift) = piles.iter().fold(0, |xor, pile| xor ^ pile).checked_ilog2() {
            stones += raise_cheapest(&mut piles, 1 << shift)?;
        }
        Some(stones)
    };
    let openings = (0..66).map(|shift| Some(1 << shift)).chain([None]);
    openings.filter_map(play).min().map(|stones| stones.try_into().unwrap())
}
