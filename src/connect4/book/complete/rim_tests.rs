//! Building and reading a rim, from a root that leaves few positions to search.

use super::build::build;
use super::build::{Recipe, Shard};
use super::tests::{build_to, options, position, read};
use crate::connect4::book::complete::walk::Walk;
use crate::connect4::book::{Book, BookError, CompleteBook, file};
use crate::connect4::{Position, Solver};
use std::collections::HashMap;
use std::time::Duration;

fn recipe() -> Recipe {
    Recipe { root: position("4436125766"), rim: true, ..Recipe::default() }
}

fn small_book(recipe: &Recipe) -> CompleteBook {
    let folder = tempfile::tempdir().unwrap();
    build_to(&folder.path().join("book"), recipe, 2);
    read(&folder.path().join("book"))
}

#[test]
fn the_rim_holds_the_quiet_and_even_positions_with_their_scores_and_no_others() {
    let (book, mut solver) = (small_book(&recipe()), Solver::new(&options(1)).unwrap());
    let mut floors = HashMap::new();
    for (parent, score) in book.entries(Some(12)).unwrap() {
        for child in parent.children().flat_map(|(_, child)| [child, child.mirrored()]) {
            let floor = floors.entry(child).or_insert(-score);
            *floor = (-score).max(*floor);
        }
    }
    let mut held = 0;
    for (child, floor) in floors {
        let is_safe = |(_, next): &(_, Position)| next.ending().is_none() && !next.wins_at_once();
        let belongs = floor.get().abs() <= 5 && child.children().filter(is_safe).count() == 7;
        assert_eq!(book.score(&child), belongs.then(|| solver.score(&child).unwrap().lower), "{child:?}");
        held += usize::from(belongs);
    }
    assert!(held > 100 && held == 2 * book.entries(Some(13)).unwrap().count(), "{held}");
    assert!(Walk::new(position("4436125677"), 13).all(|stranger| book.score(&stranger).is_none()));
    assert_eq!(book.entries(None).unwrap().count(), book.check_consistency().unwrap());
}

#[test]
fn interruptions_and_a_late_start_change_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let [alone, resumed, late, merged] =
        ["alone", "resumed", "late", "merged"].map(|name| folder.path().join(name));
    let searches = build_to(&alone, &recipe(), 1);
    let mut done = 0;
    let stopped = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        build(&resumed, &recipe(), &options(1), Duration::ZERO, |_| {
            done += 1;
            assert!(done < searches - 10, "stopping the build");
        })
    }));
    let checkpoint = resumed.with_extension("partial");
    assert!(stopped.is_err() && matches!(Book::read(&checkpoint), Err(BookError::Unfinished(_))));
    assert!(matches!(
        CompleteBook::merge(&merged, &checkpoint, &[&checkpoint]),
        Err(BookError::ShardsMissing(10))
    ));
    assert_eq!(build_to(&resumed, &recipe(), 2), 10);

    let layer = build_to(&late.with_extension("partial"), &Recipe { rim: false, ..recipe() }, 1);
    assert_eq!(build_to(&late, &recipe(), 2), searches - layer);
    CompleteBook::merge(&merged, &alone, &[&late]).unwrap();
    assert!([resumed, late, merged].iter().all(|other| read(other) == read(&alone)));
}

#[test]
fn more_deep_positions_leave_the_rim_as_it_is_and_do_not_repeat_it() {
    let folder = tempfile::tempdir().unwrap();
    let (output, start) = (folder.path().join("book"), folder.path().join("book.partial"));
    build_to(&start, &recipe(), 2);
    let (before, outside) = (read(&start), position("44443333555511"));
    let deep = vec![before.entries(Some(13)).unwrap().next().unwrap().0, outside];
    assert_eq!(build_to(&output, &Recipe { rim: false, deep, ..recipe() }, 1), 1);
    assert!(read(&output).entries(Some(13)).unwrap().eq(before.entries(Some(13)).unwrap()));
    assert_eq!(read(&output).deep_positions().count(), 1);
}

#[test]
fn a_shard_or_another_last_layer_has_no_rim() {
    for recipe in [Recipe { shard: Shard::new(1, 2), ..recipe() }, Recipe { stones: 11, ..recipe() }] {
        let refusal = CompleteBook::build("unused".as_ref(), &recipe, &options(1), |_| {});
        assert!(matches!(refusal, Err(BookError::Rim)));
    }
}

#[test]
fn a_damaged_rim_fails_its_checks_and_makes_no_look_up_panic() {
    let body = small_book(&recipe()).body.to_vec();
    let rim_end = 4 + usize::from(u16::from_le_bytes([body[0], body[1]]));
    let damaged = |at: usize| {
        let mut changed = body.clone();
        changed[at] ^= 0xc1;
        CompleteBook::from_body(file::Kind::Rimmed, changed)
    };
    let fails = |at: &usize| damaged(*at).is_none_or(|book| book.check_consistency().is_err());
    assert!((0..4).all(|at| fails(&at)));
    assert!((4..rim_end).step_by(16).filter(fails).count() > 3);
    let refuted = damaged(rim_end - 16).unwrap().check_sample(usize::MAX, 0, &options(2), |_| {});
    assert!(matches!(refuted, Err(BookError::Refuted(_))));
}
