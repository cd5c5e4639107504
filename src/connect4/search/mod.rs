//! The search.

mod moves;
mod simd;

pub use moves::{achieves, first_best_move, narrow_move};
pub use simd::Simd;

use super::board::{self, BOARD};
use super::{Bounds, Column, Position, Score};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub const LOCAL_TABLE_BYTES: usize = 1 << 18;

/// When to stop narrowing.
#[derive(Clone, Copy)]
pub struct Goal {
    floor: i8,
    ceiling: i8,
}

impl Goal {
    pub const EXACT: Self = Self { floor: Score::MIN.0, ceiling: Score::MAX.0 };
    pub const OUTCOME: Self = Self { floor: -1, ceiling: 1 };
    pub const fn at_least(score: Score) -> Self {
        Self { floor: score.0 - 1, ceiling: score.0 }
    }
}

impl core::ops::Neg for Goal {
    type Output = Self;
    fn neg(self) -> Self {
        Self { floor: -self.ceiling, ceiling: -self.floor }
    }
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub bounds: Bounds,
    pub best_move: Column,
}

pub struct Search<'a> {
    table: &'a [AtomicU64],
    stop: &'a dyn Fn() -> bool,
    nodes: u64,
}

fn threats(own: u64, stones: u64) -> u64 {
    let mut cells = own << 1 & own << 2 & own << 3;
    for step in [7, 8, 9] {
        cells |= own << step & own << (2 * step) & (own << (3 * step) | own >> step);
        cells |= own >> step & own >> (2 * step) & (own >> (3 * step) | own << step);
    }
    cells & BOARD & !stones
}

impl<'a> Search<'a> {
    pub fn new(table: &'a [AtomicU64], _: &mut [u64], _: Simd, stop: &'a dyn Fn() -> bool) -> Self {
        Self { table, stop, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn narrow(&mut self, position: &Position, goal: Goal) -> Finding {
        let (n, playable) = (position.stones(), board::playable(position.occupied()));
        let wins = threats(position.mover, position.occupied()) & playable;
        if wins != 0 {
            return Finding { bounds: Score::winning_now(n).into(), best_move: Column::of(wins) };
        }
        let mut lower = (-Score::winning_now(n + 1).0).max(Score::MIN.0);
        let mut upper = (Score::winning_now(n).0 - 1).clamp(0, Score::MAX.0);
        let mut best_move = Column::of(playable);
        while lower.max(goal.floor) < upper.min(goal.ceiling) {
            let (low, high) = (lower.max(goal.floor), upper.min(goal.ceiling));
            let middle = low + (high - low) / 2;
            let beta = 1 + if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) };
            match self.reaches(*position, beta) {
                None => break,
                Some(0) => upper = beta - 1,
                Some(cell) => (lower, best_move) = (beta, Column::of(cell)),
            }
        }
        Finding { bounds: Bounds { lower: Score(lower), upper: Score(upper) }, best_move }
    }

    /// A move that scores at least `beta`, or 0.
    fn reaches(&mut self, position: Position, beta: i8) -> Option<u64> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && (self.stop)() {
            return None;
        }
        let (n, stones) = (position.stones() as i8, position.occupied());
        let (danger, mut moves) = (threats(position.waiter, stones), board::playable(stones));
        if moves & danger != 0 {
            moves = if (moves & danger).is_power_of_two() { moves & danger } else { 0 };
        }
        moves &= !(danger >> 1);
        if moves == 0 || beta > (41 - n) / 2 {
            return Some(0);
        }
        if beta <= -((40 - n) / 2) {
            return Some(moves);
        }
        let slot = &self.table
            [(position.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24) as usize % self.table.len()];
        let entry = slot.load(Relaxed);
        if entry >> 8 == position.key() && beta >= entry as i8 {
            return Some(0);
        }
        let mut order = Column::CENTRE_FIRST.map(|column| column.cells() & moves);
        order.sort_by_key(|cell| threats(position.mover | cell, stones).count_zeros());
        for cell in order {
            if cell != 0 && self.reaches(position.after(cell), 1 - beta)? == 0 {
                return Some(cell);
            }
        }
        slot.store(position.key() << 8 | u64::from(beta as u8), Relaxed);
        Some(0)
    }
}
