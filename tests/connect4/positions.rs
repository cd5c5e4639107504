//! The rules of the game, the contest's states, and which boards a game reaches.

use super::support::{Cells, from_cells, from_moves, games};
use bestmove::connect4::{Column, Ending, MoveError, Player, Position, PositionError, Size, StateError};
use std::collections::HashSet;

fn layers() -> impl Iterator<Item = HashSet<Position>> {
    std::iter::successors(Some(HashSet::from([Position::EMPTY])), |layer| {
        Some(layer.iter().flat_map(Position::children).map(|(_, child)| child).collect())
    })
}

#[test]
fn positions_by_ply_match_the_published_counts() {
    // OEIS A212693.
    let counts: Vec<_> = layers().take(9).map(|layer| layer.len()).collect();
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
}

/// Calls `visit` with every way to stack `stones` stones of any colours in the columns from `column` on.
fn stackings(cells: &mut Cells, column: usize, row: usize, stones: usize, visit: &mut dyn FnMut(&Cells)) {
    if stones == 0 {
        return visit(cells);
    }
    if column == 7 {
        return;
    }
    stackings(cells, column + 1, 0, stones, visit);
    if row < 6 {
        for player in [Player::Red, Player::Yellow] {
            cells[column][row] = Some(player);
            stackings(cells, column, row + 1, stones - 1, visit);
        }
        cells[column][row] = None;
    }
}

#[test]
fn exactly_the_boards_that_games_reach_are_accepted() {
    for (stones, reached) in layers().take(9).enumerate() {
        let mut accepted = HashSet::new();
        stackings(&mut Cells::default(), 0, 0, stones, &mut |cells| accepted.extend(from_cells(cells)));
        assert!(accepted == reached, "with {stones} stones");
    }
}

#[test]
fn states_cells_and_histories_lead_back_to_the_position() {
    for stones in 0..=42 {
        for (position, twin) in games(1, stones).take(20) {
            assert_eq!(Position::from_state(position.state().as_str()), Ok(position));
            assert_eq!(Position::from_state(position.state().as_str().to_uppercase()), Ok(position));
            let cells: Cells =
                Column::ALL.map(|column| std::array::from_fn(|row| position.cell(column, row)));
            assert_eq!(from_cells(&cells), Ok(position));
            let colours = cells.map(|column| column.map(|cell| cell.map_or(0, |player| player as u8 + 1)));
            assert!(colours.iter().zip(twin.cells).all(|(ours, theirs)| ours[..] == theirs[..6]));
            let replayed =
                position.history().unwrap().try_fold(Position::EMPTY, |before, column| before.play(column));
            assert_eq!(replayed, Ok(position));
        }
    }
}

#[test]
fn the_statements_examples_read_as_it_says() {
    assert_eq!(Position::EMPTY.state().as_str(), "01010101010101");
    assert_eq!(from_moves("4").state().as_str(), "01010102010101");
    assert_eq!(from_moves("45324417").state().as_str(), "0203020c030103");
    assert_eq!(Position::from_state("0305146a032501").unwrap().ending(), None);
    assert_eq!(Position::from_state("55656a6a2c5555").unwrap().ending(), Some(Ending::Won(Player::Red)));
}

#[test]
fn a_bad_state_is_refused_with_its_cause() {
    let column = |number| Column::new(number).unwrap();
    let unreachable = StateError::Position;
    for (state, error) in [
        ("", StateError::Length { found: 0, size: Size::STANDARD }),
        ("010101010101010", StateError::Length { found: 15, size: Size::STANDARD }),
        ("0101010g010101", StateError::Character { place: 8, byte: b'g' }),
        ("+1010101010101", StateError::Character { place: 1, byte: b'+' }),
        ("01000101010101", StateError::ColumnCode { column: column(2), code: 0, size: Size::STANDARD }),
        ("01010101010180", StateError::ColumnCode { column: column(7), code: 0x80, size: Size::STANDARD }),
        ("03010101010101", unreachable(PositionError::StoneCounts { red: 0, yellow: 1 })),
        ("02020101010101", unreachable(PositionError::StoneCounts { red: 2, yellow: 0 })),
        ("05010101010101", unreachable(PositionError::NoLegalOrder)),
        ("100f0301010101", unreachable(PositionError::PlayAfterFour(Player::Red))),
        ("300f0201010101", unreachable(PositionError::PlayAfterFour(Player::Red))),
    ] {
        assert_eq!(Position::from_state(state), Err(error), "{state}");
    }
}

#[test]
fn no_move_goes_into_a_full_column_or_a_finished_game() {
    let first = Column::ALL[0];
    assert_eq!(from_moves("111111").play(first), Err(MoveError::ColumnFull(first)));
    assert_eq!(from_moves("1212121").play(first), Err(MoveError::GameOver));
    assert!(from_moves("1212121").legal_moves().is_empty());
}
