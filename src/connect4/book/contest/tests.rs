//! Building and verifying, on a plan small enough to search in a moment.

use super::build::build;
use crate::connect4::book::contest::entry::{self, Entry};
use crate::connect4::book::contest::plan::Plan;
use crate::connect4::book::{Book, BookError, ContestBook};
use crate::connect4::{Options, Position, Score, Size, Solver};
use std::path::Path;
use std::time::Duration;

/// It starts from a position that is its own mirror image, so the book has mirror images to merge.
fn small_plan() -> Plan {
    let root = Position::from_state("0c07026a02070c").unwrap();
    Plan { root, complete_stones: root.stones() + 2, horizon: |_| 24 }
}

fn options(threads: usize) -> Options {
    Options { threads, table_mb: 1, book: false, ..Options::default() }
}

/// The book, and how many positions were searched for it.
fn build_small(output: &Path, threads: usize) -> (ContestBook, usize) {
    let mut searched = 0;
    let book = build(&small_plan(), output, &options(threads), Duration::MAX, |_| searched += 1).unwrap();
    (book, searched)
}

#[test]
fn a_built_book_answers_as_the_search_does_on_both_sides_of_the_mirror() {
    let folder = tempfile::tempdir().unwrap();
    let (book, _) = build_small(&folder.path().join("book"), 1);
    assert_eq!(Book::Contest(book.clone()), Book::read(&folder.path().join("book")).unwrap());
    book.check_against(&small_plan()).unwrap();
    let (mut solver, mut ties) = (Solver::new(&options(1)).unwrap(), 0);
    for (position, solution) in book.entries() {
        let mirrored = solver.best_move(&position.mirrored()).unwrap();
        assert_eq!(solution, solver.best_move(&position).unwrap(), "{position:?}");
        assert_eq!(book.get(&position.mirrored()), Some(mirrored), "{position:?}");
        ties += usize::from(mirrored.best_move != Size::STANDARD.mirror(solution.best_move));
    }
    assert!(ties > 0, "no entry tests the order of left and right");
}

#[test]
fn threads_and_interruptions_change_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let [alone, threaded, resumed] = ["alone", "threaded", "resumed"].map(|name| folder.path().join(name));
    let (_, searches) = build_small(&alone, 1);
    build_small(&threaded, 3);

    const BEFORE_THE_STOP: usize = 25;
    let stopped = std::panic::catch_unwind(|| {
        let mut searched = 0;
        build(&small_plan(), &resumed, &options(1), Duration::ZERO, |_| {
            searched += 1;
            assert!(searched < BEFORE_THE_STOP, "stopping the build");
        })
    });
    assert!(stopped.is_err() && !resumed.exists());
    assert!(matches!(Book::read(&resumed.with_extension("partial")), Err(BookError::Unfinished(_))));
    assert_eq!(build_small(&resumed, 2).1, searches - BEFORE_THE_STOP);

    let bytes = |path| std::fs::read(path).unwrap();
    assert!(bytes(&alone) == bytes(&threaded) && bytes(&alone) == bytes(&resumed));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3, "a draft was left behind");
}

#[test]
fn verifying_finds_each_kind_of_fault() {
    let folder = tempfile::tempdir().unwrap();
    let (book, plan) = (build_small(&folder.path().join("book"), 1).0, small_plan());
    let changed = |change: &dyn Fn(&mut Vec<entry::Record>)| {
        let mut records = book.records.to_vec();
        change(&mut records);
        records.sort_unstable();
        ContestBook { records: records.into() }
    };
    let rescored = |position: Position| {
        let entry = book.entry(&position).unwrap();
        let wrong = Entry { score: Score::new(entry.score.get() + 1).unwrap(), ..entry };
        changed(&|records| {
            *records.iter_mut().find(|record| **record == entry.record(&position)).unwrap() =
                wrong.record(&position)
        })
    };

    let short = changed(&|records| records.truncate(records.len() - 1));
    assert!(matches!(short.check_against(&plan), Err(BookError::Missing(_))));
    let stranger = book.entry(&plan.root).unwrap().record(&Position::EMPTY);
    assert!(matches!(
        changed(&|records| records.push(stranger)).check_against(&plan),
        Err(BookError::Surplus(_))
    ));
    assert!(matches!(rescored(plan.root).check_against(&plan), Err(BookError::Inconsistent(_))));

    let deepest = plan.survey(|position| book.entry(position))[0];
    book.check_sample(usize::MAX, 0, &options(2), |_| {}).unwrap();
    let refuted = rescored(deepest).check_sample(usize::MAX, 0, &options(2), |_| {});
    assert!(matches!(refuted, Err(BookError::Refuted(_))));
}

#[test]
fn only_records_that_a_build_could_write_are_read() {
    let empty = |score, moves| [1, 1, 1, 1, 1, 1, 1, score, moves];
    assert!(entry::decode(&empty(1, 0b000_1000)).is_some());
    for (record, fault) in [
        (empty(19, 0b000_1000), "no score"),
        (empty(1, 0), "no move"),
        (empty(1, 0b1000_1000), "an eighth column"),
        (empty(1, 0b000_1100), "moves that are not mirror images"),
        ([2, 1, 1, 1, 1, 1, 1, 2, 0b000_1000], "the greater of two mirror images"),
        ([1, 1, 1, 1, 1, 1, 3, 2, 0b000_1000], "yellow moved first"),
        ([1, 1, 1, 0x6a, 1, 1, 1, 1, 0b000_1000], "a move into a full column"),
    ] {
        assert!(entry::decode(&record).is_none(), "{fault}");
    }
}
