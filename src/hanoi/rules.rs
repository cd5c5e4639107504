//! Moves, and pegs that allow only legal ones.

use super::{MAX_DISCS, TooManyDiscs};
use std::fmt;

/// A move, named by its letter in the contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Peg 0 to peg 1.
    A,
    /// Peg 0 to peg 2.
    B,
    /// Peg 1 to peg 0.
    C,
    /// Peg 1 to peg 2.
    D,
    /// Peg 2 to peg 0.
    E,
    /// Peg 2 to peg 1.
    F,
}

impl Move {
    /// The six moves in the order of their letters.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// The move with this letter, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        let index = (u32::from(letter) | 0x20).wrapping_sub('a'.into()) as usize;
        Self::ALL.get(index).copied()
    }

    /// The upper-case letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    /// The peg that the disc leaves.
    #[inline]
    pub fn source(self) -> usize {
        self as usize / 2
    }

    /// The peg that the disc goes to.
    #[inline]
    pub fn target(self) -> usize {
        const TARGETS: &[usize; 6] = &[1, 2, 0, 2, 0, 1];
        TARGETS[self as usize]
    }
}

/// Why a move is illegal. Discs are numbered from 1, the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// There is no disc to take.
    EmptyPeg {
        /// The peg that the move starts from.
        peg: usize,
    },
    /// The disc would not become the median of its target.
    NotMedian {
        /// The disc that the move takes.
        disc: u32,
        /// The target.
        peg: usize,
        /// The disc of the target that a new median must be larger than.
        larger_than: u32,
        /// The disc that a new median must be smaller than, unless the target holds only one.
        smaller_than: Option<u32>,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EmptyPeg { peg } => write!(f, "peg {peg} is empty"),
            Self::NotMedian { disc, peg, larger_than, smaller_than } => {
                write!(f, "disc {disc} would not be the median of peg {peg}, which takes only a disc ")?;
                match smaller_than {
                    Some(smaller_than) => write!(f, "between {larger_than} and {smaller_than}"),
                    None => write!(f, "larger than {larger_than}"),
                }
            }
        }
    }
}

impl std::error::Error for IllegalMove {}

/// Beneath every stack: a disc smaller than all, then one larger than all.
const BOUNDS: [u8; 2] = [0, u8::MAX];
static_assertions::const_assert!(MAX_DISCS < u8::MAX as u32);

/// The three pegs.
///
/// Only the median leaves a peg and a new disc must become the median, so each peg is a stack: its smallest
/// disc, its largest, its second smallest, and so on inwards. A disc fits if it lies between the top two.
#[derive(Clone, Debug)]
pub struct Pegs {
    /// A `u8` cannot index past the end, which spares each move its bounds checks.
    stacks: [[u8; 256]; 3],
    /// The index of the last entry of each stack, a byte each. As an array, each move would wait for the
    /// previous one's stores.
    tops: u32,
}

impl Pegs {
    /// The start: all discs on peg 0.
    pub fn new(discs: u32) -> Result<Self, TooManyDiscs> {
        TooManyDiscs::check(discs, MAX_DISCS)?;
        let discs = discs as u8;
        let mut stacks = [[0; 256]; 3];
        for stack in &mut stacks {
            stack[..BOUNDS.len()].copy_from_slice(&BOUNDS);
        }
        for (height, disc) in (0..discs).zip(&mut stacks[0][BOUNDS.len()..]) {
            *disc = if height % 2 == 0 { 1 + height / 2 } else { discs - height / 2 };
        }
        Ok(Self { stacks, tops: u32::from_le_bytes([1 + discs, 1, 1, 0]) })
    }

    /// Makes a move and gives the disc that moved. An illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<u32, IllegalMove> {
        let (source, target) = (step.source(), step.target());
        if usize::from(self.top(source)) < BOUNDS.len() {
            return Err(IllegalMove::EmptyPeg { peg: source });
        }
        let disc = self.stacks[source][usize::from(self.top(source))];
        let top = self.top(target);
        let [one, other] = [top, top - 1].map(|index| self.stacks[target][usize::from(index)]);
        if (disc > one) == (disc > other) {
            let smaller_than = Some(one.max(other)).filter(|&bound| bound != BOUNDS[1]).map(u32::from);
            let larger_than = one.min(other).into();
            return Err(IllegalMove::NotMedian { disc: disc.into(), peg: target, larger_than, smaller_than });
        }
        self.tops = self.tops - (1 << (8 * source)) + (1 << (8 * target));
        self.stacks[target][usize::from(top + 1)] = disc;
        Ok(disc.into())
    }

    /// The discs of each peg, smallest first.
    pub fn discs(&self) -> [Vec<u32>; 3] {
        [0, 1, 2].map(|peg| {
            let stack = &self.stacks[peg][..=usize::from(self.top(peg))];
            let mut discs: Vec<u32> = stack[BOUNDS.len()..].iter().map(|&disc| disc.into()).collect();
            discs.sort_unstable();
            discs
        })
    }

    fn top(&self, peg: usize) -> u8 {
        (self.tops >> (8 * peg)) as u8
    }
}
