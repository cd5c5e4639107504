//! Threats that must be blocked at once, and runs of them that win.

use super::reason::{Kind, Reason};
use crate::connect4::{Cell, Column, Player, Position};

/// The most moves of the attacker in a run that still counts as short.
const LONGEST_RUN: usize = 8;

/// The threats of a side on which a stone can land now.
pub(super) fn open_threats(position: &Position, player: Player) -> impl Iterator<Item = Cell> + use<> {
    let position = *position;
    position.threats(player).filter(move |&cell| position.landing(cell.column) == Some(cell))
}

/// The cell that the side to move, which cannot win at once, must take.
pub(super) fn block(position: &Position) -> Option<Cell> {
    open_threats(position, position.to_move().opponent()).next()
}

/// The double or stacked threat that the side to move, which cannot win at once, has no answer to.
pub(super) fn trap(position: &Position) -> Option<Reason> {
    let attacker = position.to_move().opponent();
    let open: Vec<_> = open_threats(position, attacker).collect();
    let &[lower] = &open[..] else {
        return (!open.is_empty()).then(|| Reason::new(Kind::DoubleThreat, position, open));
    };
    let upper = position.threats(attacker).find(|&cell| cell == Cell { row: lower.row + 1, ..lower })?;
    Some(Reason::new(Kind::StackedThreat, position, [lower, upper]))
}

/// The cell that a legal move takes, and the position after it.
pub(super) fn play(position: &Position, column: Column) -> (Cell, Position) {
    position.landing(column).zip(position.play(column).ok()).expect("the move is legal")
}

/// Moves that each force a block, with those blocks between them, and the trap that the last one sets.
pub(super) struct Run {
    pub(super) cells: Vec<Cell>,
    pub(super) trap: Reason,
}

impl Run {
    /// The moves that the attacker takes to win.
    pub(super) fn moves(&self) -> usize {
        self.cells.len().div_ceil(2) + 1
    }
}

/// The shortest run for the side to move, which cannot win at once. Each position costs one of `effort`.
pub(super) fn shortest_run(position: &Position, effort: &mut u32) -> Option<Run> {
    (1..=LONGEST_RUN).find_map(|moves| run_within(position, moves, effort))
}

fn run_within(position: &Position, moves: usize, effort: &mut u32) -> Option<Run> {
    *effort = effort.checked_sub(1)?;
    position.children().filter(|(_, child)| !child.wins_at_once()).find_map(|(column, child)| {
        let (block, cell) = (block(&child)?, position.landing(column)?);
        match trap(&child) {
            Some(trap) => Some(Run { cells: vec![cell], trap }),
            None if moves == 1 => None,
            None => {
                let Run { cells, trap } = run_within(&play(&child, block.column).1, moves - 1, effort)?;
                Some(Run { cells: [vec![cell, block], cells].concat(), trap })
            }
        }
    })
}
