//! A search in slices of time, between which the host hears of aborts and of other calls.
//!
//! A worker gets no message while it runs, and memory that a page could share with it takes special HTTP headers.
//! So a search is stopped and asked again. What it has finished is in the solver's tables.

use crate::error::Error;
use bestmove::connect4::{Budget, Solver};
use serde_json::Value;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Slice number n takes the first of these plus the second times the root of n. As slices grow, a search ends
/// however much of its work it must do again.
const MILLISECONDS: [f64; 2] = [25.0, 8.0];
/// So that even a time limit of 0 sees the quickest wins.
const LEAST_POLLS: u32 = 4;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The milliseconds since some fixed moment. It takes nothing and may be called at any time.
    safe fn now() -> f64;
}

/// What a search has after a slice.
pub struct Step {
    pub value: Value,
    pub is_done: bool,
}

/// Goes on with a search, whose solver stops with the slice.
pub type Search = Box<dyn FnMut(&mut Solver, &Slice) -> Result<Step, Error>>;

pub struct Slice {
    /// From 0.
    pub number: u32,
    /// Whether it ends at the time limit, so that its step is the answer.
    pub is_last: bool,
    end: f64,
    polls: AtomicU32,
    was_cut: AtomicBool,
}

impl Slice {
    pub fn is_over(&self) -> bool {
        self.was_cut.fetch_or(self.polls.fetch_add(1, Relaxed) >= LEAST_POLLS && now() >= self.end, Relaxed);
        self.was_cut()
    }

    /// Lets it end at the first poll that comes too late.
    pub fn waive_least_polls(&self) {
        self.polls.store(LEAST_POLLS, Relaxed);
    }

    /// Whether it has told the solver to stop. If not, every answer so far is whole.
    pub fn was_cut(&self) -> bool {
        self.was_cut.load(Relaxed)
    }
}

pub struct Sliced {
    search: Search,
    deadline: f64,
    slices: u32,
}

impl Sliced {
    pub fn new(milliseconds: f64, search: Search) -> Self {
        Self { search, deadline: now() + milliseconds, slices: 0 }
    }

    pub fn advance(&mut self, solver: &mut Solver) -> Result<Step, Error> {
        let (start, length) = (now(), MILLISECONDS[0] + MILLISECONDS[1] * f64::from(self.slices).sqrt());
        // A short last slice might not get back to where the one before it was.
        let is_last = start + 1.5 * length >= self.deadline;
        let end = if is_last { self.deadline } else { start + length };
        let slice =
            Arc::new(Slice { number: self.slices, is_last, end, polls: 0.into(), was_cut: false.into() });
        let stop = Arc::clone(&slice);
        self.slices += 1;
        let step =
            (self.search)(&mut solver.within(&Budget::default().with_stop(move || stop.is_over())), &slice)?;
        Ok(Step { is_done: step.is_done || is_last && slice.was_cut(), ..step })
    }
}
