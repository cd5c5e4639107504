//! Prints the library's answers as TypeScript. `make bindings` runs it.

use bestmove::connect4::answers::*;
use bestmove::connect4::{Verdict, explain::Kind};
use ts_rs::{Config, TS};

macro_rules! declare {
    ($($answer:ty),*) => {
        $(println!("\n{}export {}", <$answer>::docs().unwrap_or_default(), <$answer>::decl(&Config::new()));)*
    };
}

fn main() {
    println!("// Generated from src/connect4/answers by `make bindings`. Do not edit.");
    declare!(
        Side, Outcome, Verdict, Kind, Cell, StoneLine, Position, Puzzle, Proven, Solution, Analysis, Line
    );
    declare!(Reason, Account, Refutation, Explanation, Review, TurningPoint, PlayedMove);
}
