//! Each answer as plain data, shaped once.
//!
//! The command's JSON, C's answers, WebAssembly and Python all come from these types, and `make bindings` writes
//! their declarations for TypeScript and Python. `docs/architecture.md` says how far a new field reaches.
//!
//! ```
//! use bestmove::connect4::{Options, Position, Precision, Solver, answers};
//!
//! let position: Position = "0305146a032501".parse()?;
//! let analysis = Solver::new(&Options::default())?.analyze(&position)?;
//! let json = serde_json::to_value(answers::Analysis::new(&position, &analysis, Precision::Exact))?;
//! assert_eq!(json["best_moves"][0], 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod explanation;
mod review;
mod score;

pub use board::{Cell, Position, Puzzle, StoneLine, Threats};
pub use explanation::{Account, Explanation, Reason, Refutation};
pub use review::{PlayedMove, Review, TurningPoint};
pub use score::{Analysis, Line, Outcome, Proven, ScoreRange, Side, Solution};
