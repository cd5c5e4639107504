//! The optimum by exhaustive search. Nothing here knows the construction.
//!
//! Disc 1 moves only when it is alone and its target is empty. Call *the goal* the position with disc 1 on
//! peg 0 and all others on peg 1. Every answer passes through the goal or its mirror image just before disc 1
//! first moves and, read backwards, just after it last moves. So no answer is shorter than twice the distance
//! to the goal plus one; and since every move can be undone, one is that short.
//!
//! That distance comes from a breadth-first search from the start and the goal at once, which visits half as
//! many states as one from the start alone.

mod checkpoint;
mod frontier;
mod state;

pub use checkpoint::CheckpointError;

use super::TooManyDiscs;
use crate::memory;
use frontier::Frontier;

/// The most discs that [`prove`] takes. Each disc multiplies the work by 2.66.
pub const MAX_PROVE_DISCS: u32 = state::MAX_DISCS;

/// What an exhaustive search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The fewest moves that bring the tower to peg 2.
    pub optimum: u64,
    /// The positions visited, a position and its mirror image counting as one.
    pub states: u64,
    /// The most positions in one level of the search.
    pub widest_level: u64,
}

/// Finds the fewest moves for a tower by exhaustive search.
///
/// ```
/// assert_eq!(bestmove::hanoi::prove(14)?.optimum, 1723);
/// # Ok::<(), bestmove::hanoi::TooManyDiscs>(())
/// ```
pub fn prove(discs: u32) -> Result<Proof, TooManyDiscs> {
    let mut search = Search::new(discs)?;
    loop {
        if let Some(proof) = search.search_level() {
            return Ok(proof);
        }
    }
}

/// The search of [`prove`], a level at a time, for callers that show progress or save it.
pub struct Search {
    discs: u32,
    /// The distance of the frontier from either end.
    depth: u64,
    states: u64,
    widest_level: u64,
    optimum: Option<u64>,
    frontier: Frontier,
}

impl Search {
    /// A search that has not yet begun.
    pub fn new(discs: u32) -> Result<Self, TooManyDiscs> {
        TooManyDiscs::check(discs, MAX_PROVE_DISCS)?;
        let tower = state::tower(discs);
        // With fewer than two discs the start is the goal.
        let (ends, optimum) = match discs {
            0 | 1 => (vec![state::START], Some(u64::from(discs))),
            _ => (vec![state::START, state::goal(tower)], None),
        };
        let states = ends.len() as u64;
        Ok(Self {
            discs,
            depth: 0,
            states,
            widest_level: states,
            optimum,
            frontier: Frontier::new(tower, ends),
        })
    }

    /// The size of the tower.
    pub fn discs(&self) -> u32 {
        self.discs
    }

    /// What is proved so far: no answer has fewer moves than this.
    pub fn lower_bound(&self) -> u64 {
        self.optimum.unwrap_or(2 * (2 * self.depth + 1) + 1)
    }

    /// Searches one more level, and gives the proof once the search is over.
    ///
    /// If the system has no memory for the next level, it says so and stays as it is.
    pub fn advance(&mut self) -> std::io::Result<Option<Proof>> {
        let width = self.frontier.states().len();
        if width as u64 == self.widest_level {
            make_room(width)?;
        }
        Ok(self.search_level())
    }

    fn search_level(&mut self) -> Option<Proof> {
        if self.optimum.is_none() {
            self.optimum = self.frontier.advance().map(|bridge| 2 * (2 * self.depth + bridge) + 1);
            let width = self.frontier.states().len() as u64;
            assert!(width > 0 || self.optimum.is_some(), "the search ran dry, yet every tower can be moved");
            self.depth += 1;
            self.states += width;
            self.widest_level = self.widest_level.max(width);
        }
        self.optimum.map(|optimum| Proof { optimum, states: self.states, widest_level: self.widest_level })
    }
}

/// Refuses unless the buffers can grow for a level of this many states.
fn make_room(width: usize) -> std::io::Result<()> {
    let mib = 1 + (width * frontier::MOST_BYTES_A_STATE).div_ceil(1 << 20);
    let message = || format!("cannot allocate the {mib} MiB that the next level of the search takes");
    memory::has_room(mib)
        .then_some(())
        .ok_or_else(|| std::io::Error::new(std::io::ErrorKind::OutOfMemory, message()))
}

#[cfg(test)]
mod tests {
    /// Unit tests renumber the states every few thousand, where a real run takes billions.
    #[test]
    fn renumbering_loses_no_state() {
        let proof = super::prove(14).unwrap();
        assert_eq!((proof.optimum, proof.states), (1723, 132_102));
    }
}
