//! The number of discs as an argument, and how many each command takes.

use crate::failure::Failure;
use bestmove::hanoi::{self, MAX_DISCS, MAX_PROVE_DISCS, TooManyDiscs};
use std::ffi::OsStr;
use std::num::IntErrorKind;

/// The most discs that a command takes.
pub struct Limit {
    command: &'static str,
    most: u32,
    /// What else to tell someone who asks for more, given the number of moves if it is known.
    excess: fn(Option<u128>) -> Option<String>,
}

/// The library goes on, but 50 discs already fill 310 GB.
pub const SOLVE: Limit = Limit {
    command: "solve",
    most: 50,
    excess: |moves| Some(format!("the answer would have {} moves, a byte each", amount(moves))),
};
pub const COUNT: Limit =
    Limit { command: "count", most: MAX_DISCS, excess: |_| Some("the length would not fit 128 bits".into()) };
pub const CHECK: Limit = Limit { command: "check", most: MAX_DISCS, excess: |_| None };
pub const PROVE: Limit = Limit {
    command: "prove",
    most: MAX_PROVE_DISCS,
    excess: |moves| Some(format!("the best known answer has {} moves", moves?)),
};
pub const SHOW: Limit = Limit {
    command: "show",
    most: 16,
    excess: |moves| Some(format!("it would show {} moves, a line each", amount(moves))),
};

impl Limit {
    pub fn parse(&self, argument: &OsStr) -> Result<u32, Failure> {
        let text = argument.to_string_lossy();
        let text = text.trim();
        let too_many = |discs: Option<u32>| {
            let excess = (self.excess)(discs.and_then(|discs| hanoi::count(discs).ok()));
            (format!("{text} discs are too many"), excess.map(|excess| format!("; {excess}")))
        };
        let (fault, excess) = match text.parse() {
            Ok(discs) if discs <= self.most => return Ok(discs),
            Ok(discs) => too_many(Some(discs)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => too_many(None),
            Err(_) if text.parse().is_ok_and(|number: f64| number < 0.0) => {
                (format!("{text} is negative"), None)
            }
            Err(_) => (format!("{text:?} is not a whole number"), None),
        };
        let Self { command, most, .. } = self;
        let excess = excess.unwrap_or_default();
        Err(Failure::Input(format!("{fault}: {command} takes 0 to {most} discs{excess}")))
    }
}

fn amount(moves: Option<u128>) -> String {
    moves.map_or("over 10^38".into(), |moves| moves.to_string())
}

impl From<TooManyDiscs> for Failure {
    fn from(error: TooManyDiscs) -> Self {
        Self::Input(error.to_string())
    }
}
