//! A position of the search in 64 bits, and the moves that lead on from it.
//!
//! Each half of the word is one of the pegs 1 and 2. Peg 0 holds whatever they do not.
//!
//! | Bit of a half | Meaning |
//! |---|---|
//! | 0 | the median of this peg has just arrived |
//! | 1 | the median of peg 0 has just arrived (the same in both halves) |
//! | 2 | the position was reached from the goal (the same in both halves) |
//! | 3 to 31 | discs 2 to 30 |
//!
//! Disc 1 never leaves peg 0, in whose mask it takes bit 2. Since the halves have one layout, a rotation
//! exchanges the two pegs, and the larger of the two words stands for both.

const BOTH_HALVES: u64 = 1 << 32 | 1;
const ARRIVED: [u64; 3] = [2 * BOTH_HALVES, 1 << 32, 1];
const FLAG_BITS: u32 = 3;
const HALF_DISCS: u32 = !0 << FLAG_BITS;

/// The bits that tell which end the search came from.
pub const FROM_GOAL: u64 = 4 * BOTH_HALVES;
/// The bits that say where the discs are.
pub const DISCS: u64 = HALF_DISCS as u64 * BOTH_HALVES;
/// The most discs that a word can hold.
pub const MAX_DISCS: u32 = 32 - FLAG_BITS + 1;
/// The most states that [`successors`] takes at a time.
pub const BATCH: usize = 32;
/// Every disc on peg 0.
pub const START: u64 = 0;

/// The mask of a peg that holds all `discs` discs.
pub fn tower(discs: u32) -> u32 {
    ((1 << discs) - 1) << (FLAG_BITS - 1)
}

/// Disc 1 on peg 0 and all others on peg 1. Only here could disc 1 move, so it counts as just arrived.
pub fn goal(tower: u32) -> u64 {
    u64::from(tower & HALF_DISCS) << 32 | FROM_GOAL | ARRIVED[0]
}

/// The one word that stands for a position and its mirror image.
#[inline(always)]
fn canonical(state: u64) -> u64 {
    state.max(state.rotate_left(32))
}

/// Whether the search could hold this word, for a tower with this mask.
pub fn is_valid(state: u64, tower: u32) -> bool {
    let (high, low) = ((state >> 32) as u32 & HALF_DISCS, state as u32 & HALF_DISCS);
    high >= low && high & low == 0 && (high | low) & !tower == 0
}

/// The median of a peg as a bit, or 0 if it is empty, by bisection over the counts of ever narrower fields.
#[inline(always)]
fn median(peg: u32) -> u32 {
    let in_2 = peg - (peg >> 1 & 0x5555_5555);
    let in_4 = (in_2 & 0x3333_3333) + (in_2 >> 2 & 0x3333_3333);
    let in_8 = (in_4 + (in_4 >> 4)) & 0x0f0f_0f0f;
    let in_16 = in_8 + (in_8 >> 8);
    let mut rank = ((in_16 + (in_16 >> 16)) & 31) / 2;
    let mut place = 0;
    for (counts, width, mask) in [(in_16, 16, 31), (in_8, 8, 15), (in_4, 4, 7), (in_2, 2, 3), (peg, 1, 1)] {
        let beneath = counts >> place & mask;
        let above = 0u32.wrapping_sub(u32::from(rank >= beneath));
        rank -= beneath & above;
        place += width & above;
    }
    peg & 1 << place
}

/// Visits the successors of a batch of states, each in its canonical form.
///
/// A disc that has just arrived stays: moving it again gives the parent or a neighbour of the parent, which
/// are no further from the source than the state is. That is why the search can forget the level before.
///
/// Whether a move is legal is a coin toss to the branch predictor. So plain loops over arrays, which the
/// compiler vectorises, decide all moves without a branch, and only the legal ones are walked.
#[inline(always)]
pub fn successors(states: &[u64], tower: u32, mut visit: impl FnMut(u64)) {
    const MOVES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    const PLACE: [u64; 3] = [0, 1 << 32, 1];
    assert!(states.len() <= BATCH);
    let mut pegs = [[0; BATCH]; 3];
    let mut arrived = [[1; BATCH]; 3];
    for (index, &state) in states.iter().enumerate() {
        let (high, low) = ((state >> 32) as u32, state as u32);
        (pegs[0][index], arrived[0][index]) = (tower ^ (high | low) & HALF_DISCS, low & 2);
        (pegs[1][index], arrived[1][index]) = (high & HALF_DISCS, high & 1);
        (pegs[2][index], arrived[2][index]) = (low & HALF_DISCS, low & 1);
    }
    let mut movable = [[0; BATCH]; 3];
    let mut gaps = [[0; BATCH]; 3];
    for peg in 0..3 {
        for index in 0..BATCH {
            let discs = pegs[peg][index];
            movable[peg][index] = if arrived[peg][index] == 0 { median(discs) } else { 0 };
            gaps[peg][index] = (discs.count_ones() + 1) >> 1;
        }
    }
    for (from, to) in MOVES {
        let mut legal = 0u32;
        for index in 0..BATCH {
            let disc = movable[from][index];
            let fits = (pegs[to][index] & disc.wrapping_sub(1)).count_ones() == gaps[to][index];
            legal |= u32::from(fits & (disc != 0)) << index;
        }
        while legal != 0 {
            let index = legal.trailing_zeros() as usize;
            let change = u64::from(movable[from][index]) * (PLACE[from] + PLACE[to]);
            visit(canonical(states[index] & (DISCS | FROM_GOAL) ^ change | ARRIVED[to]));
            legal &= legal - 1;
        }
    }
}
