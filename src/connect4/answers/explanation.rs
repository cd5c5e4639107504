//! Reasons, and the accounts that they make up.

use super::score::{Side, numbers};
use crate::connect4::explain::{self, Kind};
use serde::Serialize;

/// A step in the account of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Reason {
    /// What it states, such as `double_threat` or `zugzwang`.
    pub kind: Kind,
    /// The side to move where it holds, after the moves of the reasons before it.
    pub to_move: Side,
    /// The cells that it is about, such as `c3`.
    pub cells: Vec<String>,
    /// Its sentence.
    pub text: String,
}

/// What decides a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Account {
    /// All of it in sentences.
    pub text: String,
    /// Each goes on from the one before.
    pub reasons: Vec<Reason>,
    /// Best play for both sides.
    pub line: Vec<u8>,
}

/// What follows a move that turns a win into a draw or a loss, or a draw into a loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Refutation {
    /// Its fields stand beside the others.
    #[serde(flatten)]
    pub account: Account,
    /// The move.
    pub column: u8,
}

/// A position, explained. Its `text` has the `threats`, the `summary` and the refutations, on lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Explanation {
    /// Its fields stand beside the others.
    #[serde(flatten)]
    pub account: Account,
    /// One for each move that spoils the result.
    pub refutations: Vec<Refutation>,
    /// The threats of both sides, in a sentence.
    pub threats: String,
    /// The sentences of the reasons alone.
    pub summary: String,
    /// Whether the search ended before it had the whole answer. What it says is still true.
    pub stopped: bool,
}

impl Account {
    pub(super) fn new(account: &explain::Account, text: impl ToString) -> Self {
        let reasons = account.reasons.iter().zip(account.sentences()).map(|(reason, text)| Reason {
            kind: reason.kind,
            to_move: reason.position.to_move().into(),
            cells: reason.cells.iter().map(ToString::to_string).collect(),
            text,
        });
        Self {
            text: text.to_string(),
            reasons: reasons.collect(),
            line: numbers(account.line.moves.iter().copied()),
        }
    }
}

impl From<&explain::Refutation> for Refutation {
    fn from(refutation: &explain::Refutation) -> Self {
        Self { account: Account::new(&refutation.account, refutation), column: refutation.column.number() }
    }
}

impl From<&explain::Explanation> for Explanation {
    fn from(explanation: &explain::Explanation) -> Self {
        let explain::Explanation { threats, analysis, account, refutations } = explanation;
        let mut accounts = refutations.iter().map(|refutation| &refutation.account).chain([account]);
        Self {
            account: Account::new(account, explanation),
            refutations: refutations.iter().map(Refutation::from).collect(),
            threats: threats.to_string(),
            summary: account.to_string(),
            stopped: !analysis.is_exact() || accounts.any(|account| !account.line.complete),
        }
    }
}
