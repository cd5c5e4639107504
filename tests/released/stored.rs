//! Each stored format, as the release wrote it.

use super::{file, position, small_options};
use bestmove::connect4::book::{Book, BookError, CompleteBook, ContestBook, Recipe};
use bestmove::hanoi::Search;
use std::fs;
use std::path::Path;

fn fnv1a(path: &Path) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    fs::read(path).unwrap().iter().fold(0xcbf2_9ce4_8422_2325, step)
}

fn rooted_book() -> Book {
    Book::read(&file("rooted.book")).unwrap()
}

#[test]
fn every_score_of_a_complete_book_is_read_right() {
    let Book::Complete(book) = rooted_book() else { panic!("it is a complete book") };
    assert_eq!(book.check_consistency().unwrap(), 208);
    assert_eq!(book.check_sample(1000, 0, &small_options(), |_| ()).unwrap(), 165);
}

#[test]
fn shards_merge_into_the_book() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("merged");
    CompleteBook::merge(&output, &file("shard-2"), &[file("shard-1")]).unwrap();
    assert_eq!(Book::read(&output).unwrap(), rooted_book());
    assert!(matches!(Book::read(&file("shard-1")), Err(BookError::Unfinished(_))));
}

#[test]
fn a_complete_build_resumes_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book");
    fs::copy(file("rooted.book.partial"), output.with_extension("partial")).unwrap();
    let (mut recipe, mut searched) = (Recipe::default(), 0);
    recipe.root = position("444433551");
    CompleteBook::build(&output, &recipe, &small_options(), |_| searched += 1).unwrap();
    assert_eq!(searched, 59, "a fresh build searches 165");
    assert_eq!(Book::read(&output).unwrap(), rooted_book());
}

#[test]
fn a_contest_build_resumes_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book");
    fs::copy(file("contest.book.partial"), output.with_extension("partial")).unwrap();
    let book = ContestBook::build(&output, &small_options(), |progress| {
        assert!(progress.stones > 12, "the checkpoint holds the openings");
    });
    assert_eq!(fnv1a(&output), 0xca72_683c_cacc_0c87, "these are not the bytes of the released book");
    assert_eq!(Book::read(&output).unwrap(), Book::Contest(book.unwrap()));
}

#[test]
fn a_hanoi_search_resumes_where_it_stopped() {
    let mut search = Search::load(&file("hanoi.checkpoint")).unwrap();
    assert_eq!((search.discs(), search.lower_bound()), (17, 2527));
    let proof = std::iter::repeat_with(|| search.advance().unwrap()).flatten().next().unwrap();
    assert_eq!((proof.optimum, proof.states, proof.widest_level), (8399, 2_483_854, 2970));
}
