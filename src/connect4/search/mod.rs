//! The search.

mod children;
mod lanes;
mod moves;
mod question;
mod rules;
mod simd;
mod table;
mod visit;

pub use moves::{achieves, first_best_move, narrow_move};
pub use simd::Simd;

use super::board::{self, CELLS};
use super::{Bounds, Column, Position, Score};
use core::sync::atomic::AtomicU64;
use question::{Node, Question};
use table::{LocalTable, SharedTable};
use visit::Kernel;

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
    shared: SharedTable<'a>,
    local: LocalTable<'a>,
    simd: Simd,
    stop: &'a dyn Fn() -> bool,
    stopped: bool,
    next_poll: u64,
    question: Question,
    nodes: u64,
}

#[inline(always)]
fn tune(_index: usize, value: i32) -> i32 {
    value
}

impl<'a> Search<'a> {
    pub fn new(
        shared: &'a [AtomicU64],
        local: &'a mut [u64],
        simd: Simd,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        assert!(simd.is_supported());
        let (shared, local) = (SharedTable::new(shared), LocalTable::new(local));
        Self {
            shared,
            local,
            simd,
            stop,
            stopped: false,
            next_poll: 1024,
            question: Question::new(0, 1),
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.nodes + 1024;
        self.stopped = (self.stop)();
    }

    pub fn narrow(&mut self, position: &Position, goal: Goal) -> Finding {
        let (stones, playable) = (position.stones(), board::playable(position.occupied()));
        let root = Node::new(*position, 0);
        let exactly = |score: Score, cells| Finding { bounds: score.into(), best_move: Column::of(cells) };
        if root.mover_threats & playable != 0 {
            return exactly(Score::winning_now(stones), root.mover_threats & playable);
        }
        if root.moves == 0 {
            return exactly(-Score::winning_now(stones + 1), playable);
        }
        if stones + 2 >= CELLS {
            return exactly(Score::DRAW, root.moves);
        }
        let mut lower = (-Score::winning_now(stones + 3)).max(Score::MIN).0;
        let mut upper = Score::winning_now(stones + 2).min(Score::MAX).0;
        let mut best_move = Column::of(root.moves);
        while lower.max(goal.floor) < upper.min(goal.ceiling) {
            let (low, high) = (lower.max(goal.floor), upper.min(goal.ceiling));
            let middle = low + (high - low) / 2;
            let beta = 1 + if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) };
            let cell = self.ask(position, beta);
            match cell {
                _ if self.stopped => break,
                0 => upper = beta - 1,
                _ => (lower, best_move) = (beta, Column::of(cell)),
            }
        }
        Finding { bounds: Bounds { lower: Score(lower), upper: Score(upper) }, best_move }
    }

    fn ask(&mut self, position: &Position, beta: i8) -> u64 {
        self.question = Question::new(position.stones(), beta);
        let node = Node::new(*position, self.question.deadline - position.stones());
        if node.plies == 3 {
            let wins = |&cell: &u64| Node::new(position.after(cell), 0).moves == 0;
            return board::each(node.moves).find(wins).unwrap_or(0);
        }
        if beta > 0 { self.enter::<true>(&node) } else { self.enter::<false>(&node) }
    }

    fn enter<const ATTACKS: bool>(&mut self, node: &Node) -> u64 {
        // SAFETY: `new` checked that the CPU has these instructions.
        unsafe {
            match self.simd {
                #[cfg(all(target_arch = "x86_64", not(bestmove_submission)))]
                Simd::Avx512 => lanes::Avx512::visit::<ATTACKS>(self, node),
                #[cfg(all(target_arch = "x86_64", not(bestmove_submission)))]
                Simd::Avx2 => lanes::Avx2::visit::<ATTACKS>(self, node),
                _ => u64::visit::<ATTACKS>(self, node),
            }
        }
    }
}
