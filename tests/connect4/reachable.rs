//! Which boards are accepted, against the set of all positions that games reach.

use super::support::{Cells, from_cells};
use bestmove::connect4::{Player, Position};
use std::collections::HashSet;

/// Calls `visit` for every way to stack `stones` more stones of any colours, from this column on.
fn stack(cells: &mut Cells, column: usize, stones: usize, visit: &mut impl FnMut(&Cells)) {
    if stones == 0 {
        return visit(cells);
    }
    for column in column..COLUMNS {
        let Some(row) = cells[column].iter().position(Option::is_none) else { continue };
        for player in [Player::Red, Player::Yellow] {
            cells[column][row] = Some(player);
            stack(cells, column, stones - 1, visit);
        }
        cells[column][row] = None;
    }
}

/// Few columns leave few orders, so boards with none are common, and fours come early.
const COLUMNS: usize = 4;

#[test]
fn exactly_the_boards_that_games_reach_are_accepted() {
    let mut reached = HashSet::from([Position::EMPTY]);
    for stones in 1..=11 {
        let children = reached.iter().flat_map(Position::children);
        reached = children.filter(|(column, _)| column.index() < COLUMNS).map(|(_, child)| child).collect();
        let mut accepted = 0;
        stack(&mut Cells::default(), 0, stones, &mut |cells| {
            if let Ok(position) = from_cells(cells) {
                assert!(reached.contains(&position), "{position:?}");
                let replayed = position
                    .history()
                    .unwrap()
                    .try_fold(Position::EMPTY, |position, column| position.play(column));
                assert_eq!(replayed, Ok(position));
                accepted += 1;
            }
        });
        assert_eq!(accepted, reached.len(), "{stones} stones");
    }
}
