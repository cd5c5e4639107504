//! Each static rule against plain search, and the tables against their claims.

use super::question::{Node, Question, safe_moves};
use super::table::{LocalTable, MIN_SHARED_WORDS, SharedTable};
use crate::geometry::{Bytes, Dense, General, Geometry, Narrow, Standard};
use crate::lanes::{Lanes, Sets, Word};
use crate::rules::FollowUp;
use crate::{Position, Random, Score, Size};
use std::collections::HashMap;
use std::sync::atomic::AtomicU64;

fn size(columns: usize, rows: usize, connect: usize) -> Size {
    Size::new(columns, rows, connect).unwrap()
}

/// Whether the mover scores at least `beta`, by the rules of the game and nothing else.
fn reaches(position: Position, beta: i8, known: &mut HashMap<(Position, i8), bool>) -> bool {
    if let Some(score) = Score::of_last_move(&position) {
        return -score.0 >= beta;
    }
    if beta > Score::winning_now(position.size().cells(), position.stones()).0 {
        return false;
    }
    if position.wins_at_once() {
        return true;
    }
    if let Some(&answer) = known.get(&(position, beta)) {
        return answer;
    }
    let answer = position.children().any(|(_, child)| !reaches(child, 1 - beta, known));
    known.insert((position, beta), answer);
    answer
}

/// The positions with at most `empty` cells left of seeded games of safe moves: what the search meets.
fn positions(size: Size, games: usize, empty: usize) -> Vec<Position> {
    let (mut random, mut found) = (Random::new(1), Vec::new());
    for _ in 0..games {
        let mut position = Position::empty(size);
        while let Some(column) = random.choose(safe_moves(&position)) {
            position = position.play(column).unwrap();
            if size.cells() - position.stones() <= empty && position.ending().is_none() {
                found.push(position);
            }
        }
    }
    found
}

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
        assert!(geometry.mirror(geometry.key(node.board)) == geometry.key(mirrored), "{position:?}");
        for cell in node.moves.each() {
            let key = geometry.keys_after::<u64>(node.board, Sets::splat(cell));
            assert_eq!(key.halves(), geometry.key(node.board.after(cell)).halves(), "{position:?}");
        }
        check_columns(geometry, position.board.waiter);
    }
}

#[test]
fn threats_safe_moves_and_keys_are_what_playing_them_shows() {
    check_threats(Standard);
    for (columns, rows) in [(3, 3), (8, 7), (8, 4), (5, 7)] {
        check_threats(Bytes::new(size(columns, rows, 4)));
    }
    for (columns, rows) in [(3, 3), (8, 7), (16, 3), (4, 15)] {
        check_threats(Narrow::new(size(columns, rows, 4)));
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
        let claimed = |&need: &i8| plan.wins(&geometry, board.waiter, deadline(need)).signs() != 0;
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
                assert_eq!(check_follow_up(Narrow::new(size), 4000, 10), counts);
                assert_eq!(check_follow_up(Dense::new(size), 4000, 10), counts);
            }
        }
    }
    assert_well_tested("9x7", check_follow_up(General::new(size(9, 7, 5)), 3000, 10), 1);
}

fn check_tables<G: Geometry>(geometry: G, shared_words: usize) {
    let (size, most) = (geometry.size(), geometry.size().max_score().0);
    let (words, mut entries): (Vec<_>, _) =
        ((0..shared_words).map(|_| AtomicU64::new(0)).collect(), [0; 1024]);
    let (shared, mut local) = (SharedTable::new(geometry, &words), LocalTable::<G>::new(&mut entries));
    for beta in -most..=most + 1 {
        let empty_board = geometry.key(Default::default());
        assert_eq!(shared.probe(shared.slot(empty_board, 0), beta).answer(), None);
        assert_eq!(local.probe(empty_board, beta).answer(), None);
    }
    let mut keys = positions(size, 200, usize::MAX)
        .into_iter()
        .filter(|position| position.stones() > 5)
        .map(|position| position.key());
    let mut used = Vec::new();
    for (beta, reached) in (1 - most..=most).flat_map(|beta| [(beta, false), (beta, true)]) {
        let key = keys.find(|key| used.iter().all(|other: &u128| (other ^ key).count_ones() > 2)).unwrap();
        used.push(key);
        shared.store(shared.slot(Word::from_bits(key), 0), beta, reached, 1);
        local.store(Word::from_bits(key), beta, reached);
        let ask = |key, beta| {
            let key = G::Key::from_bits(key);
            [local.probe(key, beta).answer(), shared.probe(shared.slot(key, 0), beta).answer()]
        };
        for asked in 1 - most..=most {
            assert_eq!(ask(key, asked), [(asked == beta || reached == (asked < beta)).then_some(reached); 2]);
        }
        for bit in 0..size.bits() {
            assert_eq!(ask(key ^ 1 << bit, beta), [None; 2], "{size}: {key:x}, bit {bit}");
        }
    }
}

#[test]
fn an_entry_answers_only_for_its_own_key_and_only_what_follows_from_it() {
    check_tables(Standard, MIN_SHARED_WORDS);
    check_tables(Narrow::new(size(4, 15, 4)), MIN_SHARED_WORDS << 8);
    check_tables(General::new(size(8, 15, 3)), MIN_SHARED_WORDS);
}

#[test]
fn a_table_too_small_to_tell_64_bit_keys_apart_does_not_get_them() {
    let suffices = |words| SharedTable::suffices(Bytes::new(size(8, 3, 4)), words);
    assert!(suffices(4 << 20) && !suffices((4 << 20) - 1));
}

#[test]
fn threads_that_race_on_a_wide_bucket_never_see_a_mixed_entry() {
    let bucket = Default::default();
    // Each key that is stored has two equal halves, and an answer that follows from them.
    std::thread::scope(|scope| {
        for half in [1, 2] {
            let bucket = &bucket;
            scope.spawn(move || {
                for round in 0..300_000 {
                    super::table::wide::store(bucket, [half + 2 * (round % 3); 2], 0, half == 1, 1);
                    for (low, high) in (1..=6).flat_map(|low| [(low, low), (low, low % 6 + 1)]) {
                        let answer = super::table::wide::probe(bucket, [low, high], 0).answer();
                        assert!(answer.is_none() || low == high && answer == Some(low % 2 == 1));
                    }
                }
            });
        }
    });
}
