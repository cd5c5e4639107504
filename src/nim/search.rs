//! The cheapest plan. docs/nim.md proves the method; its terms are used here.
//!
//! To *raise* a pile at a bit that it lacks is to add just enough to set that bit, which clears
//! all lower ones. An optimal plan *opens* by raising one pile at the highest odd bit, or two at
//! some higher bit. From there on, it is optimal to mend each odd bit as cheaply as possible.
//!
//! Piles are below 2^62. A *bit* is passed around as its value, a power of two up to 2^62.

use super::Plan;
use super::nearest::{MOST_RAISED, Nearest, Raise, Ranking, Scan};
use std::collections::TryReserveError;

/// A cheapest plan, if there is any.
pub(super) fn cheapest(piles: &[u64]) -> Result<Option<Plan>, TryReserveError> {
    let (xor, union) = piles.iter().fold((0, 0), |(xor, union), pile| (xor ^ pile, union | pile));
    if xor == 0 {
        return Ok(Some(Plan::default()));
    }
    // The first bit above every pile. Opening any higher only costs more.
    let ceiling = 2 * highest_bit(union);
    Ok(match piles.len() {
        1 => None,
        ..=Scan::CAPACITY => try_openings(piles, xor, ceiling, Scan::new(piles)),
        _ => try_openings(piles, xor, ceiling, Ranking::new(piles, ceiling)?),
    })
}

fn try_openings(piles: &[u64], xor: u64, ceiling: u64, mut nearest: impl Nearest) -> Option<Plan> {
    let highest_odd = highest_bit(xor);
    let even_bits = (2 * ceiling - 1) & !(2 * highest_odd - 1);
    let mut openings = even_bits & within_reach_of_two(piles, ceiling);
    // The lowest opening that works is cheap enough to rule out most of the others.
    let mut best = play(&mut nearest, xor, highest_odd, u64::MAX)
        .or_else(|| play(&mut nearest, xor, pop_lowest(&mut openings)?, u64::MAX))?;
    openings &= within_reach_of_two(piles, best.stones.min(ceiling).next_power_of_two());
    openings = nearest.narrow(xor, openings);
    while let Some(opening) = pop_lowest(&mut openings) {
        best = play(&mut nearest, xor, opening, best.stones).unwrap_or(best);
    }
    Some(best)
}

/// The greedy plan that opens at `opening`, if there is one of fewer than `to_beat` stones.
///
/// A raise adds at most its bit, so the total stays below 3 * 2^62 and cannot overflow.
fn play(nearest: &mut impl Nearest, mut xor: u64, opening: u64, to_beat: u64) -> Option<Plan> {
    nearest.restart();
    let mut plan = Plan { stones: 0, additions: Vec::with_capacity(MOST_RAISED) };
    // Where the opening bit is even, the first raise makes it odd and a second follows.
    while plan.additions.is_empty() || xor & opening != 0 {
        xor ^= raise(&mut plan, nearest.take(opening)?);
    }
    while xor != 0 && plan.stones < to_beat {
        let next = nearest.take(xor);
        // The odd bits above that raise are ones that every pile left has. The
        // pile that opened holds nothing this low yet, so it takes them whole.
        let passed = next.as_ref().map_or(xor, |next| xor & !(2 * next.bit - 1));
        plan.additions[0].1 += passed;
        plan.stones += passed;
        xor ^= passed | next.map_or(0, |next| raise(&mut plan, next));
    }
    (plan.stones < to_beat).then_some(plan)
}

/// Adds a raise to `plan`, and gives the bits that it flips.
fn raise(plan: &mut Plan, Raise { index, size, bit }: Raise) -> u64 {
    let low = size & (bit - 1);
    plan.additions.push((index, bit - low));
    plan.stones += bit - low;
    bit | low
}

/// Every bit at which two piles can each be raised for at most `budget` stones, a power of two.
///
/// From the budget's bit up, that can only be the first bit that a pile lacks: to pass
/// over a bit that it lacks costs more than that bit is worth.
fn within_reach_of_two(piles: &[u64], budget: u64) -> u64 {
    let (mut once, mut twice) = (0, 0);
    for &pile in piles {
        let filled = pile | (budget - 1);
        let in_reach = !pile & (filled ^ (filled + 1));
        twice |= once & in_reach;
        once |= in_reach;
    }
    twice
}

fn highest_bit(value: u64) -> u64 {
    1 << value.ilog2()
}

fn pop_lowest(bits: &mut u64) -> Option<u64> {
    let lowest = *bits & bits.wrapping_neg();
    *bits ^= lowest;
    (lowest != 0).then_some(lowest)
}
