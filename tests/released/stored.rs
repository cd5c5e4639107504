//! Each stored format, as the release wrote it.

use super::{file, position, small_options};
use bestmove::connect4::book::{Book, BookError, CompleteBook, ContestBook, Recipe};
use bestmove::connect4::{Checkpoint, Position, Size, Solver};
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

/// Checks the book against a search, and gives how many positions a build from its checkpoint had left to search.
fn searches_left(name: &str, recipe: &Recipe, entries: usize) -> usize {
    let Book::Complete(book) = Book::read(&file(name)).unwrap() else { panic!("it is a complete book") };
    let mut solver = solver_without_book();
    let check = |(position, score)| assert_eq!(solver.score(&position).unwrap().score(), Some(score));
    assert_eq!(book.entries(None).unwrap().map(check).count(), entries);

    let folder = tempfile::tempdir().unwrap();
    let (output, mut searched) = (folder.path().join("book"), 0);
    fs::copy(file(&format!("{name}.partial")), output.with_extension("partial")).unwrap();
    CompleteBook::build(&output, recipe, &small_options(), |_| searched += 1).unwrap();
    assert_eq!(Book::read(&output).unwrap(), Book::Complete(book));
    searched
}

fn solver_without_book() -> Solver {
    let mut options = small_options();
    options.book = false;
    Solver::new(&options).unwrap()
}

#[test]
fn a_book_with_a_rim_is_read_right_and_resumes() {
    let mut recipe = Recipe::default();
    (recipe.root, recipe.rim) = (position("44444666622"), true);
    assert_eq!(searches_left("rim.book", &recipe, 43), 34, "the rim has 35");
}

#[test]
fn a_book_for_another_board_is_read_right_resumes_and_merges() {
    let mut recipe = Recipe::default();
    (recipe.root, recipe.stones) = (Position::empty(Size::new(5, 4, 4).unwrap()), 4);
    assert_eq!(searches_left("5x4.book", &recipe, 243), 176, "a fresh build searches 177");

    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("merged");
    CompleteBook::merge(&output, &file("5x4.shard-2"), &[file("5x4.shard-1")]).unwrap();
    assert_eq!(Book::read(&output).unwrap(), Book::read(&file("5x4.book")).unwrap());
}

#[test]
fn a_search_uses_the_facts_of_its_checkpoint() {
    let (folder, size) = (tempfile::tempdir().unwrap(), Size::new(6, 5, 4).unwrap());
    let copy = folder.path().join("checkpoint");
    fs::copy(file("6x5.checkpoint"), &copy).unwrap();
    let mut solvers = [solver_without_book(), solver_without_book()];
    solvers[1].set_checkpoint(&Checkpoint::open(&copy, size).unwrap());
    let [fresh, resumed] = solvers.map(|mut solver| {
        assert_eq!(solver.score(&Position::empty(size)).unwrap().score(), size.score(0));
        solver.nodes()
    });
    assert!(4 * resumed < 3 * fresh, "{resumed} nodes with the checkpoint, and {fresh} without");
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
