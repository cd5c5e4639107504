//! Proofs, true and false. Whatever the checker accepts, the solver must agree with.

#![no_main]

use bestmove::connect4::notation::Syntax;
use bestmove::connect4::proof::Game;
use bestmove::connect4::{Options, Precision, Size, Solver};
use std::sync::{LazyLock, Mutex};

static SOLVER: LazyLock<Mutex<Solver>> =
    LazyLock::new(|| Mutex::new(Solver::new(&Options::default()).unwrap()));

/// Of small boards, so that the solver is quick on any other moves too.
static PROOFS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let boards = [(4, 4, 4), (5, 4, 4), (4, 4, 3), (3, 5, 3), (5, 3, 4)];
    let prove = |(columns, rows, connect)| {
        let game = Game::new(Size::new(columns, rows, connect).unwrap(), &[]).unwrap();
        SOLVER.lock().unwrap().prove_game(&game, Precision::Exact).unwrap().as_bytes().to_vec()
    };
    boards.map(prove).into()
});

fn check(proof: &[u8]) {
    let Ok(claim) = bestmove_check::check(proof) else { return };
    let words: Vec<_> = claim.split([' ', 'x']).collect();
    let [columns, rows, connect] = [0, 1, 2].map(|word| words[word].parse().unwrap());
    let mut syntax = Syntax::default();
    syntax.size = Size::new(columns, rows, connect).unwrap();
    syntax.format = Some(bestmove::connect4::notation::Format::Moves);
    let position = syntax.parse(words[3]).unwrap().position;
    if syntax.size.cells() - position.stones() <= 24 {
        let score = SOLVER.lock().unwrap().score(&position).unwrap().lower;
        let bound = |sign| words[4].strip_prefix(sign).map(|bound: &str| bound.parse::<i8>().unwrap());
        let is_true = [score.to_string(), score.outcome().to_string()].contains(&words[4].into())
            || bound(">=").is_some_and(|bound| score.get() >= bound)
            || bound("<=").is_some_and(|bound| score.get() <= bound);
        assert!(is_true, "{claim}, but the score is {score}");
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(data);
    check(&[b"bestmove proof 1\n", data].concat());
    // Each three bytes change, add or remove a byte near the start of a true proof.
    let Some((&choice, edits)) = data.split_first() else { return };
    let mut proof = PROOFS[usize::from(choice) % PROOFS.len()].clone();
    for &[kind, place, byte] in edits.as_chunks().0.iter().take(8) {
        let place = 17 + usize::from(place) % (proof.len() - 17);
        match kind % 3 {
            0 => proof[place] = byte,
            1 => proof.insert(place, byte),
            _ => drop(proof.remove(place)),
        }
        check(&proof);
    }
});
