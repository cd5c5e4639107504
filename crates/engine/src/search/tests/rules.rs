//! Each static rule against plain search.

use super::{positions, reaches, size};
use crate::geometry::{Bytes, Dense, General, Geometry, Standard};
use crate::lanes::{Lanes, Sets, Word};
use crate::rules::FollowUp;
use crate::search::question::{Node, Question};
use std::collections::HashMap;

fn check_columns<G: Geometry>(geometry: G, cells: u128) {
    let size = geometry.size();
    let columns =
        (0..size.columns()).map(|index| size.column_cells(index)).filter(|column| column & cells != 0);
    let upwards = columns.clone().map(|column| column & u128::MAX << (column & cells).trailing_zeros());
    assert_eq!(geometry.export(geometry.upwards(geometry.import(cells))), upwards.sum(), "{size}: {cells:x}");
    assert_eq!(
        geometry.export(geometry.whole_columns(geometry.import(cells))),
        columns.sum(),
        "{size}: {cells:x}"
    );
}

fn check_threats<G: Geometry>(geometry: G) {
    let size = geometry.size();
    for position in positions(size, 30, usize::MAX) {
        let node = Node::new(&geometry, &position, 0);
        let empty = geometry.masks().board.without(node.board.occupied());
        let completing = empty
            .each()
            .map(|cell| geometry.export(cell))
            .filter(|cell| size.has_line(position.board.waiter | cell));
        assert_eq!(geometry.export(node.waiter_threats), completing.sum::<u128>(), "{position:?}");
        let safe = position.children().filter(|(_, child)| !child.wins_at_once());
        let cells = safe.map(|(_, child)| child.board.waiter ^ position.board.mover);
        assert_eq!(geometry.export(node.moves), cells.sum::<u128>(), "{position:?}");
        let mirrored = Node::new(&geometry, &position.mirrored(), 0).board;
        assert!(node.board.map(|cells| geometry.mirror(cells)) == mirrored, "{position:?}");
        check_columns(geometry, position.board.waiter);
    }
}

#[test]
fn threats_safe_moves_and_mirror_images_are_what_playing_them_shows() {
    check_threats(Standard);
    for (columns, rows) in [(3, 3), (8, 7), (8, 4), (5, 7)] {
        check_threats(Bytes::new(size(columns, rows, 4)));
    }
    for (columns, rows) in [(3, 3), (8, 8), (9, 7), (16, 4), (16, 3), (4, 16), (3, 16)] {
        check_threats(Dense::new(size(columns, rows, 4)));
    }
    for connect in 3..=6 {
        for (columns, rows) in [(3, 3), (5, 4), (9, 7), (16, 7), (7, 16), (8, 15)] {
            check_threats(General::new(size(columns, rows, connect)));
        }
    }
}

/// Checks both claims of the follow-up rule, and counts how often it made each, by the part of the rule
/// that it needed: odd columns that pair off (none, or some), one left over (alone, or not), and no plan.
fn check_follow_up<G: Geometry>(geometry: G, games: usize, empty: usize) -> ([[usize; 5]; 2], usize) {
    let (size, masks, mut fired, mut tight) = (geometry.size(), geometry.masks(), [[0; 5]; 2], 0);
    for position in positions(size, games, empty) {
        let Node { board, waiter_threats, .. } = Node::new(&geometry, &position, 0);
        let is_odd = (size.cells() - position.stones()) % 2 == 1;
        let plan = FollowUp::new(&geometry, board.mover, board.occupied(), waiter_threats, is_odd);
        let odd_columns = geometry.playable(board.occupied()) & masks.top_rows;
        let capped = geometry.whole_columns(waiter_threats.without(masks.top_rows)) & odd_columns;
        let case = match (is_odd, capped.is_empty()) {
            (false, _) => usize::from(!odd_columns.is_empty()),
            (true, false) => 2 + usize::from(odd_columns.count() > 1),
            (true, true) => 4,
        };
        let known = &mut HashMap::new();
        if plan.holds(&geometry) != 0 {
            assert!(!reaches(position, 1, known), "{position:?}");
            fired[0][case] += 1;
        }
        let deadline = |need: i8| Question::new(&position, 1 - need).deadline;
        let claimed = |&need: &i8| {
            (plan.holds(&geometry) & plan.wins(&geometry, board.waiter, deadline(need))).signs() != 0
        };
        if let Some(need) = (1..=size.max_score().0).rev().find(claimed) {
            assert!(!reaches(position, 1 - need, known), "{position:?} does not lose by {need}");
            fired[1][case] += 1;
            tight += usize::from(need > 1 && reaches(position, -need, known));
        }
    }
    (fired, tight)
}

fn assert_well_tested(
    name: impl std::fmt::Debug,
    ([holds, wins], tight): ([[usize; 5]; 2], usize),
    least: usize,
) {
    let is_enough = holds.iter().chain(&wins[..4]).chain([&tight]).all(|&count| count >= least);
    assert!(is_enough, "a case is hardly tested on {name:?}: {holds:?} {wins:?} {tight}");
}

#[test]
fn the_follow_up_is_right_on_the_standard_board() {
    assert_well_tested("7x6", check_follow_up(Standard, 6000, 18), 100);
}

#[test]
fn the_follow_up_is_right_for_each_parity_and_length_of_line() {
    for (connect, least) in [(3, 3), (4, 5), (5, 6), (6, 6)] {
        for (columns, rows) in
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(more, higher)| (least + more, least + higher))
        {
            let size = size(columns + 2 * usize::from(connect == 3), rows, connect);
            let counts = check_follow_up(General::new(size), 4000, 10);
            assert_well_tested(size, counts, 1);
            if connect == 4 {
                assert_eq!(check_follow_up(Bytes::new(size), 4000, 10), counts);
                assert_eq!(check_follow_up(Dense::new(size), 4000, 10), counts);
            }
        }
    }
    assert_well_tested("9x7", check_follow_up(General::new(size(9, 7, 5)), 3000, 10), 1);
}
