//! Each static rule against plain search, and the tables against their claims.

use super::lanes::Lanes;
use super::question::{Node, Question};
use super::rules::{self, FollowUp};
use super::table::{LocalTable, MIN_SHARED_WORDS, SharedTable};
use crate::board::{self, BOARD};
use crate::{Position, Random, Score};
use std::collections::HashMap;
use std::sync::atomic::AtomicU64;

/// Whether the mover scores at least `beta`, by the rules of the game and nothing else.
fn reaches(position: Position, beta: i8, known: &mut HashMap<(Position, i8), bool>) -> bool {
    let (moves, now) = (board::playable(position.0.occupied()), Score::winning_now(position.stones()).0);
    if moves == 0 || beta > now {
        return beta <= 0;
    }
    if board::each(moves).any(|cell| board::has_four(position.0.mover | cell)) {
        return true;
    }
    if let Some(&answer) = known.get(&(position, beta)) {
        return answer;
    }
    let answer = board::each(moves).any(|cell| !reaches(Position(position.0.after(cell)), 1 - beta, known));
    known.insert((position, beta), answer);
    answer
}

/// The positions with at least `stones` stones of seeded games of safe moves: what the search meets.
fn positions(games: usize, stones: usize) -> Vec<Position> {
    let (mut random, mut found) = (Random::new(1), Vec::new());
    for _ in 0..games {
        let mut position = Position::EMPTY;
        while let Some(column) = random.choose(Node::new(&position, 0).safe_moves()) {
            position = position.play(column).unwrap();
            if position.stones() >= stones && position.ending().is_none() {
                found.push(position);
            }
        }
    }
    found
}

fn follow_up(position: Position) -> FollowUp<u64> {
    let threats = rules::threats(position.0.waiter, position.0.occupied());
    FollowUp::new(position.0.mover, position.0.occupied(), threats, position.stones() % 2 == 1)
}

/// Which part of the follow-up rule a position needs: its columns with an odd number of empty
/// cells (none or one, or more), and whether the waiter has a threat that lets yellow be followed.
fn case(position: Position) -> usize {
    let odd_columns = board::playable(position.0.occupied()) & rules::EVEN_ROWS;
    let odd_threats = rules::threats(position.0.waiter, position.0.occupied()) & rules::ODD_ROWS;
    match (position.stones() % 2, odd_threats.whole_columns() & odd_columns != 0) {
        (0, _) => usize::from(odd_columns != 0),
        (_, true) => 2 + usize::from(odd_columns.count_ones() > 1),
        (_, false) => 4,
    }
}

#[test]
fn threats_and_safe_moves_are_what_playing_them_shows() {
    for position in positions(300, 1) {
        let (occupied, node) = (position.0.occupied(), Node::new(&position, 0));
        let completing =
            board::each(BOARD ^ occupied).filter(|cell| board::has_four(position.0.waiter | cell));
        assert_eq!(node.waiter_threats, completing.sum::<u64>(), "{position:?}");
        let loses = |cell: u64| {
            board::each(board::playable(occupied | cell))
                .any(|reply| board::has_four(position.0.waiter | reply))
        };
        assert_eq!(
            node.moves,
            board::each(board::playable(occupied)).filter(|&cell| !loses(cell)).sum::<u64>()
        );
    }
}

#[test]
fn where_the_follow_up_holds_the_mover_cannot_win() {
    let mut fired = [0; 5];
    for position in positions(6000, 24).into_iter().filter(|&position| follow_up(position).holds() != 0) {
        assert!(!reaches(position, 1, &mut HashMap::new()), "{position:?}");
        fired[case(position)] += 1;
    }
    assert!(fired.iter().all(|&count| count >= 100), "a case is hardly tested: {fired:?}");
}

#[test]
fn where_the_follow_up_wins_it_wins_by_the_deadline() {
    let (mut fired, mut tight) = ([0; 5], 0);
    for position in positions(6000, 24) {
        let deadline = |need: i8| Question::new(position.stones(), 1 - need).deadline;
        let claimed = |&need: &i8| follow_up(position).wins(position.0.waiter, deadline(need)).signs() != 0;
        if let Some(need) = (1..=9).rev().find(claimed) {
            let known = &mut HashMap::new();
            assert!(!reaches(position, 1 - need, known), "{position:?} does not lose by {need}");
            fired[case(position)] += 1;
            tight += usize::from(need > 1 && reaches(position, -need, known));
        }
    }
    assert!(fired[..4].iter().all(|&count| count >= 100), "a case is hardly tested: {fired:?}");
    assert!(tight >= 100, "the distance is hardly tested: {tight}");
}

fn shared_words() -> Vec<AtomicU64> {
    (0..MIN_SHARED_WORDS).map(|_| AtomicU64::new(0)).collect()
}

#[test]
fn empty_tables_know_nothing_not_even_of_the_empty_board() {
    let (words, mut entries) = (shared_words(), [0; 2]);
    let (shared, local, key) =
        (SharedTable::new(&words), LocalTable::new(&mut entries), Position::EMPTY.0.key());
    for beta in -19..=20 {
        assert_eq!(shared.probe(shared.slot(key, 0), beta).answer(), None);
        assert_eq!(local.probe(key, beta).answer(), None);
    }
}

#[test]
fn an_entry_answers_only_for_its_own_key_and_only_what_follows_from_it() {
    let key = positions(1, 9)[0].0.key();
    for (beta, reached) in (-17..=18).flat_map(|beta| [(beta, false), (beta, true)]) {
        // One slot, so that every key lands on the entry.
        let (words, mut entries) = (shared_words(), [0]);
        let (shared, mut local) = (SharedTable::new(&words), LocalTable::new(&mut entries));
        shared.store(shared.slot(key, 0), beta, reached, 1);
        local.store(key, beta, reached);
        for asked in -17..=18 {
            let follows = (asked == beta || reached == (asked < beta)).then_some(reached);
            assert_eq!(local.probe(key, asked).answer(), follows);
            assert_eq!(shared.probe(shared.slot(key, 0), asked).answer(), follows);
            assert_eq!(shared.probe(shared.slot(board::mirror(key), 0), asked).answer(), follows);
            for other in (0..56).map(|bit| key ^ 1 << bit).chain([key - 1, key + 1]) {
                assert_eq!(local.probe(other, asked).answer(), None);
            }
        }
    }
}
