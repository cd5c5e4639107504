//! Building, merging and verifying, from a root that leaves few positions to search.

use super::build::build;
use super::build::{Recipe, Shard};
use crate::connect4::book::complete::layer::Layer;
use crate::connect4::book::complete::walk::Walk;
use crate::connect4::book::{Book, BookError, CompleteBook, file};
use crate::connect4::{Options, Position, Score, Size, Solver, notation};
use std::path::{Path, PathBuf};
use std::time::Duration;

const STONES: usize = 12;

pub fn position(moves: &str) -> Position {
    notation::parse(moves, Some(notation::Format::Moves)).unwrap().position
}

/// The root has 8 stones, so a layer below the last is stored too.
fn recipe() -> Recipe {
    let deep = ["1234567123456", "44443333555511", "444433335555117"].map(position).into();
    Recipe { root: position("44443355"), deep, ..Recipe::default() }
}

pub fn options(threads: usize) -> Options {
    Options { threads, table_mb: 4, book: false, ..Options::default() }
}

/// How many positions were searched.
pub fn build_to(output: &Path, recipe: &Recipe, threads: usize) -> usize {
    let mut searched = 0;
    build(output, recipe, &options(threads), Duration::MAX, |_| searched += 1).unwrap();
    searched
}

pub fn read(path: &Path) -> CompleteBook {
    let Ok(Book::Complete(book)) = Book::read(path) else { panic!("{path:?} is no complete book") };
    book
}

fn small_book() -> CompleteBook {
    let folder = tempfile::tempdir().unwrap();
    build_to(&folder.path().join("book"), &recipe(), 1);
    read(&folder.path().join("book"))
}

#[test]
fn each_position_of_a_layer_has_a_code_of_its_own() {
    for (stones, root) in [(7, Position::EMPTY), (STONES, position("443355"))] {
        let positions = Walk::new(root, stones).collect::<Vec<_>>();
        let most = if stones < STONES { 18 } else { 15 };
        let score = |index: usize| Score::new((index % (2 * most + 1)) as i8 - most as i8).unwrap();
        let mut layer = Layer::blank(Size::STANDARD, stones, positions.iter().copied());
        for (index, position) in positions.iter().enumerate() {
            assert_eq!(layer.get(position), None);
            layer.set(position, score(index));
        }
        for (index, position) in positions.iter().enumerate() {
            assert_eq!([layer.get(position), layer.get(&position.mirrored())], [Some(score(index)); 2]);
        }
    }
}

#[test]
fn a_walk_meets_the_positions_in_the_order_of_a_plain_search_by_layers() {
    for (root, last) in [(Position::EMPTY, 7), (position("1212333"), STONES)] {
        let mut layer = vec![root];
        for stones in root.stones()..=last {
            assert!(Walk::new(root, stones).eq(layer.iter().copied()), "{stones} stones");
            let mut seen = std::collections::HashSet::new();
            let is_new = |child: &Position| !seen.contains(&child.mirrored()) && seen.insert(*child);
            let children = layer.iter().flat_map(Position::children).map(|(_, child)| child);
            layer = children.filter(|child| child.ending().is_none()).filter(is_new).collect();
        }
    }
}

#[test]
fn a_second_build_of_one_file_is_told_of_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let (output, mut refusals) = (folder.path().join("book"), 0);
    let recipe = Recipe { root: position("4444333355"), ..Recipe::default() };
    build(&output, &recipe, &options(1), Duration::MAX, |_| {
        let second = CompleteBook::build(&output, &recipe, &options(1), |_| {});
        assert!(matches!(second, Err(BookError::Busy(path)) if path == output));
        refusals += 1;
    })
    .unwrap();
    assert_eq!(read(&output).entries(Some(STONES)).unwrap().count(), refusals);
}

#[test]
fn a_built_book_answers_as_the_search_does_and_knows_nothing_else() {
    let (book, mut solver) = (small_book(), Solver::new(&options(1)).unwrap());
    assert_eq!(book.entries(None).unwrap().count(), book.check_consistency().unwrap());
    for (position, score) in book.entries(None).unwrap() {
        assert_eq!(solver.score(&position).unwrap().score(), Some(score), "{position:?}");
        assert_eq!(book.score(&position.mirrored()), Some(score), "{position:?}");
    }
    assert!(recipe().deep.iter().all(|position| book.score(position).is_some()));
    // The first has the shape of the root, with other colours.
    for stranger in ["43544453", "-", "4444335", "1111222277", "111122223333", "1234567123455"] {
        assert_eq!(book.score(&position(stranger)), None, "{stranger}");
    }
}

#[test]
fn threads_shards_and_interruptions_change_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let [alone, merged, resumed] = ["alone", "merged", "resumed"].map(|name| folder.path().join(name));
    let searches = build_to(&alone, &recipe(), 1);

    let shards = [3, 1, 2].map(|number| folder.path().join(number.to_string()));
    let shares = [3, 1, 2].map(|number| Recipe { shard: Shard::new(number, 3), ..recipe() });
    assert_eq!(
        shards.iter().zip(&shares).map(|(path, share)| build_to(path, share, 2)).sum::<usize>(),
        searches
    );
    CompleteBook::merge(&merged, &shards[0], &shards[1..]).unwrap();

    const BEFORE_THE_STOP: usize = 25;
    let stopped = std::panic::catch_unwind(|| {
        build(&resumed, &recipe(), &options(1), Duration::ZERO, |progress| {
            assert!(progress.done < BEFORE_THE_STOP, "stopping the build");
        })
    });
    assert!(stopped.is_err() && !resumed.exists());
    assert!(matches!(Book::read(&resumed.with_extension("partial")), Err(BookError::Unfinished(_))));
    assert_eq!(build_to(&resumed, &recipe(), 2), searches - BEFORE_THE_STOP);

    let bytes = |path| std::fs::read(path).unwrap();
    assert!(bytes(&alone) == bytes(&merged) && bytes(&alone) == bytes(&resumed));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 6, "a checkpoint was left behind");
}

/// The book with a score of the last layer or an earlier one replaced, or taken out.
fn rescored(book: &CompleteBook, changed: &Position, score: Option<Score>) -> CompleteBook {
    let layer = |stones| {
        let mut layer = Layer::blank(Size::STANDARD, stones, Walk::new(book.root(), stones));
        for position in Walk::new(book.root(), stones) {
            let score = if position == *changed { score } else { book.score(&position) };
            score.inspect(|&score| layer.set(&position, score));
        }
        layer
    };
    let layers: Vec<_> = (0..=STONES).map(layer).collect();
    CompleteBook::assemble(&book.root(), &layers, book.deep().iter().copied())
}

#[test]
fn verifying_finds_each_kind_of_fault() {
    let book = small_book();
    let (root, (leaf, score)) = (recipe().root, book.entries(Some(STONES)).unwrap().next().unwrap());
    assert_eq!(rescored(&book, &leaf, Some(score)), book);
    assert!(matches!(rescored(&book, &leaf, None).check_consistency(), Err(BookError::Missing(_))));
    let fault = rescored(&book, &root, Score::new(-18)).check_consistency();
    assert!(matches!(fault, Err(BookError::Inconsistent(state)) if state == root.state()));

    assert_eq!(book.check_sample(30, 0, &options(2), |_| {}).unwrap(), 30);
    let refuted =
        rescored(&book, &leaf, Score::new(score.get() - 1)).check_sample(usize::MAX, 0, &options(2), |_| {});
    assert!(matches!(refuted, Err(BookError::Refuted(state)) if state == leaf.state()));
}

#[test]
fn a_merge_refuses_shards_that_do_not_make_one_book() {
    let folder = tempfile::tempdir().unwrap();
    let [half, wrong, other, output] =
        ["half", "wrong", "other", "output"].map(|name| folder.path().join(name));
    build_to(&half, &Recipe { shard: Shard::new(1, 2), ..recipe() }, 1);
    build_to(&other, &Recipe { root: position("444433335555"), ..Recipe::default() }, 1);
    let book = small_book();
    let (leaf, score) = book.entries(Some(STONES)).unwrap().next().unwrap();
    let body = rescored(&book, &leaf, Score::new(score.get() - 1)).body;
    file::write(&wrong, file::Kind::Complete, &body).unwrap();

    let merge = |others: &[&PathBuf]| CompleteBook::merge(&output, &half, others).unwrap_err();
    assert!(matches!(merge(&[&half]), BookError::ShardsMissing(1..)));
    assert!(matches!(merge(&[&other]), BookError::OtherRoot(path) if path == other));
    assert!(matches!(merge(&[&wrong]), BookError::Conflict(path, _) if path == wrong));
    assert!(!output.exists());
}

#[test]
fn no_damage_to_a_body_makes_a_look_up_panic() {
    let body = small_book().body.to_vec();
    let ends = (0..80).chain(body.len() - 30..body.len());
    let mut refused = 0;
    for at in ends {
        let mut changed = body.clone();
        changed[at] ^= 0xc1;
        for body in [changed, body[..at].to_vec()] {
            match CompleteBook::from_body(file::Kind::Complete, body) {
                Some(book) => _ = book.entries(Some(9)).unwrap().count(),
                None => refused += 1,
            }
        }
    }
    assert!(refused > 150, "{refused}");
}
