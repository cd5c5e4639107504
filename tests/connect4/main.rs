//! Positions and the solver, through the public interface.

mod limits;
mod naive;
mod network;
mod node_count;
mod positions;
mod solver;
mod support;
