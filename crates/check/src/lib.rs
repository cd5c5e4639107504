//! The checker of bestmove's Connect Four proofs. It does no search, and trusts nothing in the file.
//!
//! A proof is a claim about a position, and a strategy for each of its bounds. `docs/proof-format.md` has the
//! format and the argument. Read `board.rs` for the rules, `lemma.rs` and `plan.rs` for the two ideas that keep
//! a strategy short, and `strategy.rs` for the walk through every game that it allows.

#![forbid(unsafe_code)]

mod board;
mod claim;
mod lemma;
mod plan;
mod strategy;

use claim::Claim;
use std::io::BufRead;

/// The claim that a proof proves, as its second line has it, or else why it proves nothing.
pub fn check(mut proof: impl BufRead) -> Result<String, String> {
    let claim = Claim::read(&mut proof)?;
    let mut bytes = proof.bytes();
    for goal in &claim.goals {
        strategy::check(&claim, goal, &mut bytes)?;
    }
    match bytes.next() {
        None => Ok(claim.text),
        Some(Ok(_)) => Err("the file goes on after the end of the proof".into()),
        Some(Err(error)) => Err(error.to_string()),
    }
}
