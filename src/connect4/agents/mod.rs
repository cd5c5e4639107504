//! Labelled positions for agents to learn from, rewards, an agent's grades, matches, and the game that beats it.

mod arrays;
mod census;
mod draws;
mod exploit;
mod files;
mod grade;
mod label;
mod load;
mod matches;
mod origins;
mod reply;
mod rewards;
mod sampler;
mod seen;
mod share;
mod sheets;
mod split;

pub use arrays::Array;
pub use exploit::{Exploit, ExploitError, Exploiter, LosingMove};
pub use files::{SampleFile, TextForm};
pub use grade::{Grader, Grades, Mistake, Phase, Report};
pub use label::{Game, Labelled};
pub use load::{LoadError, StoredSample};
pub use matches::{Bound, Match, MatchError, MatchReport, Played, Rating, Seat, Tally};
pub use origins::Origins;
pub use reply::{Fault, FaultCount, FaultKind, Reply};
pub use rewards::{Reward, column_in};
pub use sampler::{Plan, SampleError, Sampler};
pub use share::Share;
pub use split::Split;
