//! Positions and the solver, through the public interface.

mod agents;
mod boards;
mod budget;
mod dial;
mod explain;
mod exploit;
mod intervals;
mod limits;
mod long;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod matches;
mod memory;
mod naive;
mod network;
mod node_count;
mod opponent;
mod positions;
mod proofs;
mod puzzles;
mod reachable;
mod review;
mod rewards;
mod solver;
mod support;
