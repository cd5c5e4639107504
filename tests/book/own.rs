//! A book that a user has built, given to a solver.

use bestmove::connect4::book::{Book, BookError, CompleteBook, Recipe};
use bestmove::connect4::{Options, Position, Solver, notation};
use std::ops::ControlFlow;

fn position(moves: &str) -> Position {
    notation::parse(moves, None).unwrap().position
}

#[test]
fn it_replaces_the_embedded_one_on_every_thread_and_changes_no_score() {
    let (folder, mut recipe, mut options) =
        (tempfile::tempdir().unwrap(), Recipe::default(), Options::default());
    (recipe.root, options.table_mb, options.threads) = (position("4444333355"), 4, 2);
    let path = folder.path().join("own");
    CompleteBook::build(&path, &recipe, &options, |_| {}).unwrap();
    let (book, bytes) = (Book::read(&path).unwrap(), std::fs::read(&path).unwrap());
    assert_eq!(Book::from_bytes(&bytes, "own").unwrap(), book);
    assert!(
        matches!(Book::from_bytes(&bytes[1..], "own"), Err(BookError::Foreign(name)) if name.ends_with("own"))
    );

    let mut solver = Solver::new(&options).unwrap();
    solver.set_book(book);
    options.book = false;
    let mut plain = Solver::new(&options).unwrap();
    let (inside, outside) = (position("444433335511"), position("745646212747"));
    solver.batch(
        0..1000,
        |solver, _| [solver.book_score(&inside), solver.book_score(&outside)],
        |scores| {
            assert!(matches!(scores, [Some(_), None]));
            ControlFlow::Continue(())
        },
    );
    for position in [position("444433335"), recipe.root, inside, outside] {
        assert_eq!(solver.best_move(&position), plain.best_move(&position));
    }
}
