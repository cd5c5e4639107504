//! Labelled positions for agents to learn from, an agent's grades, and matches.

mod arrays;
mod census;
mod draws;
mod files;
mod grade;
mod label;
mod match_error;
mod matches;
mod openings;
mod rating;
mod reply;
mod sampler;
mod seen;
mod share;
mod sheets;

pub use arrays::Array;
pub use files::{SampleFile, TextForm};
pub use grade::{Grader, Grades, Mistake, Phase, Report};
pub use label::{Game, Labelled};
pub use match_error::MatchError;
pub use matches::{Match, MatchReport, Played, Seat, Tally};
pub use rating::Rating;
pub use reply::{Fault, FaultCount, FaultKind, Reply};
pub use sampler::{Plan, SampleError, Sampler};
pub use share::Share;
