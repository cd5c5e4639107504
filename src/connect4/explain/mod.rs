//! Why a result is what it is, in statements that are each computed and true.
//!
//! Everything here prints as plain sentences.
//!
//! ```
//! use bestmove::connect4::{Options, Solver};
//!
//! let explanation = Solver::new(&Options::default())?.explain(&"44556".parse()?)?;
//! let sentence = "Red has a double threat, on c1 and g1, and yellow can block only one.";
//! assert_eq!(explanation.account.to_string(), sentence);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod forcing;
mod reason;
pub(super) mod review;
mod zugzwang;

pub use reason::{Kind, Reason};

use super::words::{self, series};
use super::{Analysis, Bounds, Column, GameOver, Line, Outcome, Player, Position, Solver};
use std::fmt;

/// The threats of both sides in a position. They print as one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threats(pub Position);

/// What decides a game. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The reasons, of which each goes on from the one before. There is at least one.
    pub reasons: Vec<Reason>,
    /// Best play for both sides.
    pub line: Line,
}

/// What follows a move that spoils the result. It prints as the move's result, and its account.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub column: Column,
    /// What is proven about it, for the side that plays it.
    pub bounds: Bounds,
    /// The account of the position after it.
    pub account: Account,
}

/// A position, explained. It prints as lines: the threats, the account, and the refutations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The threats on the board.
    pub threats: Threats,
    /// The score of every move.
    pub analysis: Analysis,
    /// What decides the game.
    pub account: Account,
    /// One for each move that turns a win into a draw or a loss, or a draw into a loss, from the left.
    pub refutations: Vec<Refutation>,
}

impl Solver {
    /// The threats, what decides the game, and how each spoiling move is punished.
    ///
    /// If the search is stopped it says less, and that is still true.
    pub fn explain(&mut self, position: &Position) -> Result<Explanation, GameOver> {
        let mut solver = self.as_one_call();
        let analysis = solver.analyze(position)?;
        let (account, kept) =
            (solver.account(position, analysis.bounds()), analysis.bounds().lower.outcome());
        let spoilers = analysis.moves().filter(|(_, bounds)| bounds.upper.outcome() < kept);
        let refutations = spoilers.map(|(column, bounds)| solver.refute(position, column, bounds)).collect();
        Ok(Explanation { threats: Threats(*position), analysis, account, refutations })
    }

    /// The account of an unfinished game with these bounds.
    fn account(&mut self, position: &Position, bounds: Bounds) -> Account {
        let line = self.best_line(position).expect("the game goes on");
        Account { reasons: account::reasons(position, bounds, &line), line }
    }

    /// A move that spoils the result is no win and not the only move, so the game goes on after it.
    fn refute(&mut self, position: &Position, column: Column, bounds: Bounds) -> Refutation {
        let account = self.account(&forcing::play(position, column).1, -bounds);
        Refutation { position: *position, column, bounds, account }
    }
}

impl Account {
    /// A sentence for each reason.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let before = [None].into_iter().chain(self.reasons.iter().map(Some));
        self.reasons.iter().zip(before).map(|(reason, before)| reason.sentence(before))
    }
}

impl Refutation {
    /// All of its text but the column. How a long line ends is left out, as a position has many such lines.
    fn verdict(&self) -> String {
        let result = match (self.bounds.score(), self.bounds.outcome()) {
            (_, Some(Outcome::Draw)) => "only draws".to_owned(),
            (Some(score), _) => words::result(&self.position, score),
            (_, Some(outcome)) => words::verb(outcome).to_owned(),
            (_, None) => "does not win".to_owned(),
        };
        let deep = self.account.reasons.iter().position(|reason| reason.kind == Kind::Deep);
        let sentences: Vec<_> = self.account.sentences().take(deep.map_or(usize::MAX, |at| at + 1)).collect();
        format!("{result}. {}", sentences.join(" "))
    }
}

impl fmt::Display for Threats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, yellow] = [Player::Red, Player::Yellow].map(|player| {
            let named = self.0.threats(player).map(|cell| format!("{cell} ({})", words::parity(cell.row)));
            Some(series(named, "and")).filter(|cells| !cells.is_empty()).unwrap_or_else(|| "none".to_owned())
        });
        write!(f, "Threats: red has {red}; yellow has {yellow}.")
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences().collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Column {} {}", self.column, self.verdict())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.threats, self.account)?;
        let mut alike: Vec<(String, Vec<Column>)> = Vec::new();
        for refutation in &self.refutations {
            let verdict = refutation.verdict();
            match alike.iter_mut().find(|(other, _)| *other == verdict) {
                Some((_, columns)) => columns.push(refutation.column),
                None => alike.push((verdict, vec![refutation.column])),
            }
        }
        alike
            .iter()
            .try_for_each(|(verdict, columns)| write!(f, "\nColumn {} {verdict}", series(columns, "or")))
    }
}
