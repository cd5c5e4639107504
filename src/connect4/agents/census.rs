//! Every unfinished position with a number of stones, in no memory.
//!
//! A *filling* gives each column a height and each stone a colour. The fillings are numbered, and those that
//! a game reaches are the positions.

use crate::connect4::{Position, Size};
use bestmove_engine::Bitboards;

pub(super) struct Census {
    size: Size,
    /// `heights[c][n]`: the ways to stack n stones in c columns. All counts stop at the largest number.
    heights: Vec<Vec<u64>>,
    /// `choices[n][k]`: the ways to choose k of n stones.
    choices: Vec<Vec<u64>>,
}

/// A walk through the fillings of one number of stones, in a scattered order.
pub(super) struct Walk {
    stones: usize,
    next: u64,
    step: u64,
    left: u64,
}

impl Census {
    pub(super) fn new(size: Size) -> Self {
        let triangle = |rows: usize, reach: usize| {
            let first = (0..=size.cells()).map(|sum| u64::from(sum == 0)).collect::<Vec<_>>();
            let next = |row: &Vec<u64>| {
                let sum = |end: usize| {
                    row[end.saturating_sub(reach)..=end].iter().copied().fold(0, u64::saturating_add)
                };
                Some((0..row.len()).map(sum).collect())
            };
            std::iter::successors(Some(first), next).take(rows + 1).collect()
        };
        Self { size, heights: triangle(size.columns(), size.rows()), choices: triangle(size.cells(), 1) }
    }

    /// How many fillings have this many stones. No more positions do.
    pub(super) fn fillings(&self, stones: usize) -> u64 {
        self.heights[self.size.columns()][stones].saturating_mul(self.choices[stones][stones / 2])
    }

    /// A walk that starts where the seed says. There must be fewer than 2^63 fillings.
    pub(super) fn walk(&self, stones: usize, seed: u64) -> Walk {
        fn is_coprime(one: u64, other: u64) -> bool {
            if other == 0 { one == 1 } else { is_coprime(other, one % other) }
        }
        let count = self.fillings(stones);
        // Steps of the golden ratio spread most evenly, and a coprime one meets every number.
        let step = ((count as f64 * 0.618) as u64..).find(|&step| is_coprime(count, step));
        Walk {
            stones,
            next: seed % count,
            step: step.expect("one more than the count would do"),
            left: count,
        }
    }

    /// The next position of a walk, which also meets its mirror image.
    pub(super) fn advance(&self, walk: &mut Walk) -> Option<Position> {
        while walk.left > 0 {
            (walk.next, walk.left) = ((walk.next + walk.step) % self.fillings(walk.stones), walk.left - 1);
            if let Some(position) = self.position(walk.stones, walk.next) {
                return Some(position);
            }
        }
        None
    }

    /// One of each position with this many stones and its mirror image.
    pub(super) fn distinct(&self, stones: usize) -> impl Iterator<Item = Position> {
        let all = (0..self.fillings(stones)).filter_map(move |number| self.position(stones, number));
        all.filter(|position| position.key() <= position.mirrored().key())
    }

    fn position(&self, stones: usize, number: u64) -> Option<Position> {
        let colourings = self.choices[stones][stones / 2];
        let (mut shape, mut colouring) = (number / colourings, number % colourings);
        let (mut left, mut movers, mut board) = (stones, stones / 2, Bitboards { mover: 0, waiter: 0 });
        for column in (0..self.size.columns()).rev() {
            let mut cell = self.size.column_cells(column) & self.size.bottom();
            // The shapes in which this column ends here come first. Otherwise it has another stone.
            while let Some(later) = shape.checked_sub(self.heights[column][left]) {
                (shape, left) = (later, left - 1);
                match colouring.checked_sub(self.choices[left][movers]) {
                    Some(later) => (colouring, movers, board.mover) = (later, movers - 1, board.mover | cell),
                    None => board.waiter |= cell,
                }
                cell <<= 1;
            }
        }
        if self.size.has_line(board.mover) || self.size.has_line(board.waiter) {
            return None;
        }
        Position::from_bitboards(self.size, board).ok()
    }
}
