//! One true statement about a position, and its sentence.

use crate::connect4::notation::Moves;
use crate::connect4::words::{parity, series};
use crate::connect4::{Cell, Position};
use serde::Serialize;

/// What a [`Reason`] states. The *mover* is the side to move in its position, and the *waiter* the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ReasonKind"))]
#[non_exhaustive]
pub enum Kind {
    /// The mover completes a line on the cell.
    Four,
    /// Any move but the cell lets the waiter complete a line there.
    Block,
    /// The waiter can complete a line on each of the cells, two or more, and the mover has no win first.
    DoubleThreat,
    /// The mover must block the first cell, and the waiter then completes a line on the second, above it.
    StackedThreat,
    /// The cells are played in turn, from the mover. Each of the waiter's is a forced block.
    ForcingRun,
    /// The mover wins sooner than by the run before, from the cell.
    Sooner,
    /// The cell is a best move, and the next reason starts from it.
    Move,
    /// After every move the waiter has a four or a forcing run. The next reason starts from the cell.
    NoDefence,
    /// The cells are the waiter's threats. Using no other, it can make the mover play under one of them.
    Zugzwang,
    /// Neither side has room for a line.
    NoRoom,
    /// No short reason was found. The cells are best play, and a next reason holds somewhere along it.
    Deep,
    /// The search was stopped too soon to say more.
    Unproven,
}

/// A step in the account of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What it states.
    pub kind: Kind,
    /// Where that holds: in the position that is explained, or after the moves of the reasons before it.
    pub position: Position,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
}

impl Reason {
    pub(super) fn new(kind: Kind, position: &Position, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, position: *position, cells: cells.into_iter().collect() }
    }

    /// Its sentence, where it follows this reason.
    pub(super) fn sentence(&self, after: Option<&Self>) -> String {
        let (clause, stones) = (
            self.clause(),
            after.map_or(0, |after| self.position.stones().abs_diff(after.position.stones())),
        );
        let mut sentence = match (after.map(|after| after.kind), self.kind) {
            (None, _) | (_, Kind::Sooner | Kind::Unproven) => format!("{clause}."),
            (_, Kind::Deep) => format!("beyond that there is no short reason; best play is {}.", self.line()),
            (Some(Kind::Deep), _) if stones == 1 => format!("after that move, {clause}."),
            (Some(Kind::Deep), _) => format!("after {stones} stones of that line, {clause}."),
            _ => format!("then {clause}."),
        };
        sentence[..1].make_ascii_uppercase();
        sentence
    }

    fn line(&self) -> Moves {
        Moves::new(self.position.size(), self.cells.iter().map(|cell| cell.column))
    }

    fn clause(&self) -> String {
        let Self { kind, position, cells } = self;
        let (mover, waiter, size) = (position.to_move(), position.to_move().opponent(), position.size());
        let four = ["three", "four", "five", "six"][size.connect() - 3];
        let all = series(cells, "and");
        match (kind, &cells[..]) {
            (Kind::Four, _) => format!("{mover} completes {four} on {all}"),
            (Kind::Block, _) => format!("{mover} must block on {all}, where {waiter} threatens {four}"),
            (Kind::DoubleThreat, _) => {
                format!("{waiter} has a double threat, on {all}, and {mover} can block only one")
            }
            (Kind::StackedThreat, [lower, upper]) => format!(
                "{waiter} has a stacked threat: {mover} must block on {lower}, and {waiter} completes {four} on {upper}"
            ),
            (Kind::ForcingRun, [_, _, ..]) => {
                let pairs = cells.chunks(2).map(|pair| match pair {
                    [threat, block] => format!("{threat} ({waiter} must block on {block})"),
                    _ => pair[0].to_string(),
                });
                format!("{mover} has a run of forcing moves: {}", series(pairs, "and"))
            }
            (Kind::ForcingRun | Kind::Move, _) => format!("{mover} plays {all}"),
            (Kind::Sooner, _) => format!("best play, from {all}, wins sooner than that run"),
            (Kind::NoDefence, _) => {
                format!("every move of {mover} loses to forcing play. Say that it plays {all}")
            }
            (Kind::Zugzwang, &[threat]) => format!(
                "{waiter} wins by zugzwang, with its {} threat on {threat}: it can wait until {mover} has no \
                 move left but {}, in column {}",
                parity(threat.row),
                Cell { row: threat.row - 1, ..threat },
                threat.column
            ),
            (Kind::Zugzwang, _) => format!(
                "{waiter} wins by zugzwang, with its threats on {all}: it can wait until {mover} must play \
                 under one of them, in column {}",
                series(self.line().iter(), "or")
            ),
            (Kind::NoRoom, _) => format!("neither side has room for {four} any more"),
            (Kind::Deep, [first, ..]) => format!(
                "there is no short reason: {mover} does best with {first}, in the line {}",
                self.line()
            ),
            _ => "the search was stopped before it found what decides the game".to_owned(),
        }
    }
}
