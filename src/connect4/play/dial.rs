//! Play at any strength from random to perfect, with a person's kind of mistakes.
//!
//! For each move it draws how many stones ahead it sees. Every win and loss within that sight is seen exactly,
//! and none beyond it. Among the moves that then look alike, it goes by what catches a player's eye.

use crate::connect4::{Bounds, Cell, Column, Columns, Position, lines};
use bestmove_engine::Random;
use std::fmt;

/// The median of its sight, in stones, at strength 0, 10, 20 and so on. `make bench-dial` measures the steps.
const SIGHT: [f64; 11] = [0.0, 0.02, 0.3, 0.8, 2.6, 4.8, 8.7, 18.0, 38.0, 86.0, 300.0];
/// It never sees further than this many times the median.
const MOST_SIGHT: f64 = 4.0;
/// From this strength on it always sees two stones ahead, and so takes a win and blocks one. Below, it ever more often does.
const ALERT: f64 = 30.0;
/// With each this much strength, it weighs one more move by eye.
const STRENGTH_FOR_A_LOOK: f64 = 25.0;
/// The nodes for a bounded move below strength 10. They double with each 10 more.
const LEAST_NODES: u64 = 1 << 12;
/// Those at strength 100: about a second.
const PERFECT_NODES: u64 = 1 << 25;

/// An opponent's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub column: Column,
    /// What is proven about it, for the side that plays it.
    pub bounds: Bounds,
    /// Whether the search was stopped, or used up its nodes, before it had proven a best move.
    pub was_stopped: bool,
}

/// How well an [`Opponent`](super::Opponent) plays, from 0 for random to 100 for perfect. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// 0: any legal move.
    pub const RANDOM: Self = Self(0);
    /// 100: any best move, as far as the [effort](super::Opponent#effort) of an opponent reaches.
    pub const PERFECT: Self = Self(100);

    /// The strength with this number, 0 to 100.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::PERFECT.0 { Some(Self(number)) } else { None }
    }

    /// Its number, 0 to 100.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The nodes that it spends on a move, where that is bounded.
    pub(super) const fn most_nodes(self) -> u64 {
        if self.0 == Self::PERFECT.0 { PERFECT_NODES } else { LEAST_NODES << (self.0 / 10) }
    }

    /// How many stones ahead it sees for one move, and how many moves it weighs by eye. It is below [`PERFECT`](Self::PERFECT).
    pub(super) fn draw_sight_and_looks(self, random: &mut Random) -> (usize, usize) {
        let (tens, rest) = (usize::from(self.0 / 10), f64::from(self.0 % 10) / 10.0);
        let median = SIGHT[tens] + rest * (SIGHT[tens + 1] - SIGHT[tens]);
        let [luck, up, more, alertness] = [(); 4].map(|()| f64::from(random.draw() as u32) / 2f64.powi(32));
        // A sight that varied less would let each step beat the one below too surely. Both numbers are rounded at random.
        let sight = (median * (luck / (1.0 - luck)).powf(2.0 / 3.0).min(MOST_SIGHT) + up) as usize;
        let looks = (1.0 + f64::from(self.0) / STRENGTH_FOR_A_LOOK + more) as usize;
        (if alertness * ALERT < f64::from(self.0) { sight.max(2) } else { sight }, looks)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The most appealing of `looks` draws from some moves.
pub(super) fn by_eye(random: &mut Random, position: &Position, columns: Columns, looks: usize) -> Column {
    let looked_at = (0..looks).filter_map(|_| random.choose(columns));
    looked_at.max_by_key(|&column| appeal(position, column)).expect("there is a move")
}

/// How much a move catches the eye: the lines through its cell that a side can still make, and the stones in them.
fn appeal(position: &Position, column: Column) -> usize {
    let worth =
        lines::through(position.size(), Cell { column, row: position.height(column) }).filter_map(|line| {
            let mut stones = [0, 0];
            line.filter_map(|cell| position.cell(cell.column, cell.row))
                .for_each(|side| stones[side as usize] += 1);
            stones.contains(&0).then_some(1 + stones[0] + stones[1])
        });
    worth.sum()
}
