//! Building, merging and resuming are in ../stored.rs.

use super::column;
use crate::{file, position, small_options};
use bestmove::connect4::book::{Book, BookError, CompleteBook, ContestBook, Progress, Recipe, Shard};
use bestmove::connect4::{Position, Score, SetupError, State};
use std::io;
use std::path::PathBuf;

#[test]
fn the_complete_book() {
    let embedded: Option<&'static CompleteBook> = CompleteBook::embedded();
    assert_eq!(
        embedded.and_then(|book| book.score(&position("445"))),
        Score::new(2).filter(|_| cfg!(feature = "book"))
    );
    assert_eq!(CompleteBook::MOST_STONES, 16usize);
    match Book::read(&file("rooted.book")).unwrap() {
        Book::Complete(book) => {
            let root =
                book.entries(Some(9)).map(|(position, score): (Position, Score)| (position.stones(), score));
            assert_eq!(root.collect::<Vec<_>>(), [(9, Score::new(-16).unwrap())]);
            assert_eq!((book.entries(None).count(), book.deep_positions().count()), (208, 2));
        }
        Book::Contest(_) => panic!("it is a complete book"),
    }
}

#[test]
fn the_contest_book() {
    const BOOK: &ContestBook = ContestBook::EMBEDDED;
    let first = BOOK.get(&Position::EMPTY).unwrap();
    assert_eq!((first.bounds.score(), first.best_move), (Score::new(1), column(4)));
    assert!(BOOK.entries().any(|entry| entry == (Position::EMPTY, first)));
    assert_eq!(BOOK.check_consistency().unwrap(), BOOK.entries().len());
    assert_eq!(BOOK.check_sample(0usize, 1u64, &small_options(), |_: Progress| ()).unwrap(), 0);
}

#[test]
fn recipes() {
    assert_eq!((Recipe::MAX_DEEP, Shard::MAX_COUNT), (1_000_000usize, 10_000usize));
    assert_eq!(Shard::new(0, 2), None);
    let folder = tempfile::tempdir().unwrap();
    let (output, mut recipe, mut last) = (folder.path().join("shard"), Recipe::default(), None);
    (recipe.root, recipe.deep, recipe.shard) = (position("444433551177"), Vec::new(), Shard::new(1, 2));
    CompleteBook::build(&output, &recipe, &small_options(), |progress| last = Some(progress)).unwrap();
    let Progress { stones, done, total, .. } = last.unwrap();
    assert_eq!([stones, done, total], [12usize, 1, 1]);

    recipe.deep.push(Position::EMPTY);
    let refusal = CompleteBook::build(&output, &recipe, &small_options(), |_| ());
    assert!(matches!(refusal, Err(BookError::Deep(state)) if state == Position::EMPTY.state()));
}

#[test]
fn errors_name_their_file_or_position() {
    use BookError::*;
    let of_files: [fn(PathBuf) -> BookError; 11] = [
        |path| Read(path, io::Error::other("cause")),
        |path| Write(path, io::Error::other("cause")),
        |path| Conflict(path, Position::EMPTY.state()),
        Foreign,
        TooLarge,
        Newer,
        Damaged,
        Unfinished,
        OtherKind,
        InTheWay,
        OtherRoot,
    ];
    assert!(of_files.iter().all(|error| error("my.book".into()).to_string().contains("my.book")));
    let of_states: [fn(State) -> BookError; 6] = [Root, Deep, Missing, Surplus, Inconsistent, Refuted];
    assert!(
        of_states.iter().all(|error| error(Position::EMPTY.state()).to_string().contains("01010101010101"))
    );
    assert!(ShardsMissing(123usize).to_string().contains("123"));
    assert!(TooManyDeep.to_string().contains("000"));
    assert!(matches!(SetupError::Threads(0).into(), Setup(SetupError::Threads(0))));
}
