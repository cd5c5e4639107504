//! The prover and the checker, which share no code, against each other and against false proofs.

use super::support::{games_on, solver};
use bestmove::connect4::notation::{Format, Syntax};
use bestmove::connect4::proof::{Claim, Game, ProofError};
use bestmove::connect4::{Column, Position, Precision, Simd, Size, Solver};
use bestmove_check::check;

/// Each geometry, parity of columns and rows, and length of line, and the extremes.
const BOARDS: [(usize, usize, usize); 18] = [
    (7, 6, 4),
    (6, 6, 4),
    (7, 5, 4),
    (8, 7, 4),
    (5, 4, 4),
    (8, 8, 4),
    (9, 7, 4),
    (9, 4, 4),
    (10, 7, 4),
    (3, 3, 3),
    (3, 9, 3),
    (4, 6, 4),
    (7, 7, 5),
    (8, 6, 5),
    (9, 6, 6),
    (16, 7, 6),
    (7, 16, 5),
    (3, 16, 4),
];

fn size((columns, rows, connect): (usize, usize, usize)) -> Size {
    Size::new(columns, rows, connect).unwrap()
}

/// Seeded games with so many empty cells.
fn positions(size: Size, empty: usize, count: usize) -> impl Iterator<Item = Position> {
    games_on(size, empty as u8, size.cells().saturating_sub(empty)).take(count).map(|(position, _)| position)
}

fn proof_of(board: (usize, usize, usize), moves: &str) -> Vec<u8> {
    let moves: Vec<_> = moves.bytes().map(|digit| Column::new(digit - b'0').unwrap()).collect();
    let game = Game::new(size(board), &moves).unwrap();
    solver(|_| ()).prove_game(&game, Precision::Exact).unwrap().as_bytes().to_vec()
}

/// The two lines of text, and the rest.
fn parts(proof: &[u8]) -> (&str, &[u8]) {
    let length = proof.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
    (str::from_utf8(&proof[..length]).unwrap(), &proof[length..])
}

/// Whether the checker accepts it. If so, the solver must agree with the claim.
#[track_caller]
fn is_accepted(solver: &mut Solver, proof: &[u8]) -> bool {
    let Ok(claim) = check(proof) else { return false };
    let words: Vec<_> = claim.split([' ', 'x']).collect();
    let size = size([0, 1, 2].map(|word| words[word].parse().unwrap()).into());
    let position = Syntax::new(size, Some(Format::Moves)).parse(words[3]).unwrap().position;
    let score = solver.score(&position).unwrap().lower;
    let bound = |sign| words[4].strip_prefix(sign).map(|bound: &str| bound.parse::<i8>().unwrap());
    let is_true = words[4] == score.to_string()
        || words[4] == score.outcome().to_string()
        || bound(">=").is_some_and(|bound| score.get() >= bound)
        || bound("<=").is_some_and(|bound| score.get() <= bound);
    assert!(is_true, "{claim}, but the score is {score}");
    true
}

#[test]
fn seeded_positions_on_many_boards_are_proven() {
    let (mut prover, mut judge, mut bytes) = (solver(|_| ()), solver(|_| ()), 0);
    for size in BOARDS.map(size) {
        for position in (1..=22).flat_map(|empty| positions(size, empty, 3)) {
            for precision in [Precision::Exact, Precision::Outcome] {
                let (game, proof) =
                    (Game::reaching(&position).unwrap(), prover.prove(&position, precision).unwrap());
                assert_eq!(check(proof.as_bytes()), Ok(format!("{game} {}", proof.claim())));
                assert_eq!(matches!(proof.claim(), Claim::Score(_)), precision == Precision::Exact);
                assert!(is_accepted(&mut judge, proof.as_bytes()));
                bytes += parts(proof.as_bytes()).1.len();
            }
        }
    }
    assert!(bytes > 100_000, "{bytes}");
}

#[test]
fn every_path_writes_the_same_proof_and_threads_a_true_one() {
    for board in [(6, 4, 4), (5, 5, 4), (3, 10, 3), (6, 4, 5)] {
        let empty = Position::empty(size(board));
        let prove = |mut solver: Solver| solver.prove(&empty, Precision::Exact).unwrap();
        let portable = prove(solver(|options| options.simd = Simd::Portable));
        assert_eq!(prove(solver(|_| ())), portable);
        let together = prove(solver(|options| options.threads = 3));
        assert_eq!(check(together.as_bytes()).unwrap(), check(portable.as_bytes()).unwrap());
    }
}

#[test]
fn a_solver_that_has_used_its_book_proves_without_it() {
    let (mut solver, position) = (solver(|options| options.book = true), "44444326".parse().unwrap());
    solver.analyze(&"4444432".parse().unwrap()).unwrap();
    let proof = solver.prove(&position, Precision::Outcome).unwrap();
    assert!(is_accepted(&mut solver, proof.as_bytes()));
}

#[test]
fn a_finished_game_and_a_stopped_search_have_no_proof() {
    let mut solver = solver(|_| ());
    assert!(matches!(
        solver.prove(&"1212121".parse().unwrap(), Precision::Exact),
        Err(ProofError::GameOver(_))
    ));
    solver.canceller().cancel();
    assert_eq!(solver.prove(&Position::EMPTY, Precision::Outcome), Err(ProofError::Stopped));
}

#[test]
fn a_false_claim_is_refused() {
    let mut solver = solver(|_| ());
    for proof in
        [proof_of((6, 4, 4), ""), proof_of((7, 6, 4), "525723314474375565"), proof_of((4, 4, 4), "2")]
    {
        let (heading, body) = parts(&proof);
        let (start, score) = heading.trim_end().rsplit_once(' ').unwrap();
        for value in
            (-22..=22).map(|score| score.to_string()).chain(["win", "draw", "loss"].map(String::from))
        {
            let is_accepted =
                is_accepted(&mut solver, &[format!("{start} {value}\n").as_bytes(), body].concat());
            assert_eq!(is_accepted, value == score || (score, &value[..]) == ("0", "draw"), "{value}");
        }
    }
}

#[test]
fn a_cut_file_a_missing_reply_and_a_longer_file_are_refused() {
    let proof = proof_of((5, 5, 4), "33");
    let start = parts(&proof).0.len();
    assert!(check(&proof[..]).is_ok() && proof.len() > start + 300);
    for length in 0..proof.len() {
        let reason = check(&proof[..length]).unwrap_err();
        assert!(length < start || reason.ends_with("the file ends before its reply"), "{reason}");
    }
    // A byte below 0xf0 that follows no long number is a whole reply.
    for place in (start..proof.len()).filter(|&place| proof[place - 1].max(proof[place]) < 0x80) {
        assert!(check(&[&proof[..place], &proof[place + 1..]].concat()[..]).is_err(), "{place}");
    }
    assert!(check(&[&proof[..], &[0]].concat()[..]).unwrap_err().contains("goes on after"));
}

#[test]
fn a_step_cannot_lean_on_itself_or_on_one_to_come() {
    // Red's first reply would be its own reason, and then yellow's first move would have the reason of the whole step.
    for (body, moves) in [(&[0x43][..], "4"), (&[0x03, 0x43], "414"), (&[0x03, 0x53], "414")] {
        let reason = check(&[b"bestmove proof 1\n7x6 4 - win\n", body].concat()[..]).unwrap_err();
        let expected = "it names a step that has not ended, or that there is not";
        assert_eq!(reason, format!("the lower bound fails after the moves {moves}: {expected}"));
    }
}

#[test]
fn no_changed_byte_makes_the_checker_accept_something_untrue() {
    let (mut solver, mut accepted) = (solver(|_| ()), 0);
    let late =
        [((7, 6, 4), "2252576253462244111563365343671351441"), ((7, 6, 4), "5554224333234511764415115")];
    for (board, moves) in
        [((4, 4, 3), "1"), ((4, 4, 4), "2323"), ((5, 4, 4), "33241152")].into_iter().chain(late)
    {
        let proof = proof_of(board, moves);
        for (place, byte) in
            (0..proof.len().min(100)).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let mut changed = proof.clone();
            changed[place] = byte;
            accepted += usize::from(byte != proof[place] && is_accepted(&mut solver, &changed));
        }
    }
    // Other true proofs are among them, so the solver was asked.
    assert!(accepted > 50, "{accepted}");
}

/// A strategy for one position is offered for others with the same heights, which tries the lemmas.
#[test]
fn a_proof_serves_other_colours_only_where_it_is_true() {
    let (mut solver, mut verdicts) = (solver(|_| ()), [0; 2]);
    for size in BOARDS.map(size).into_iter().filter(|size| size.columns() <= 9) {
        for position in [9, 12, 15].into_iter().flat_map(|empty| positions(size, empty, 4)) {
            let proof = solver.prove(&position, Precision::Outcome).unwrap();
            let (heading, body) = parts(proof.as_bytes());
            let start = heading.match_indices(' ').nth(3).unwrap().0 + 1;
            for place in (start..start + position.stones()).skip(1) {
                let mut changed = [heading.as_bytes(), body].concat();
                changed.swap(place - 1, place);
                verdicts[usize::from(is_accepted(&mut solver, &changed))] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

#[test]
fn the_follow_up_plan_proves_only_what_is_true() {
    let (mut solver, mut accepted) = (solver(|_| ()), [0; 2]);
    for size in BOARDS.map(size) {
        for position in (6..=17).flat_map(|empty| positions(size, empty, 8)) {
            let game = Game::reaching(&position).unwrap();
            for (column, score) in
                position.legal_moves().iter().flat_map(|column| (0..6).map(move |score| (column, score)))
            {
                let heading = format!("bestmove proof 1\n{game} >={score}\n");
                let proof = [heading.as_bytes(), &[0x10 | column.index() as u8]].concat();
                accepted[usize::from(score > 0)] += usize::from(is_accepted(&mut solver, &proof));
            }
        }
    }
    assert!(accepted.iter().all(|&count| count > 200), "{accepted:?}");
}

#[test]
fn a_bad_heading_is_named() {
    for (heading, reason) in [
        ("", "two lines"),
        ("bestmove proof 2\n", "version \"2\""),
        ("445 2\n", "no proof"),
        ("bestmove proof 1\n7x6 4 445\n", "four words"),
        ("bestmove proof 1\n17x6 4 - 1\n", "no board"),
        ("bestmove proof 1\n07x6 4 - 1\n", "no board"),
        ("bestmove proof 1\n7x6 4  1\n", "no column"),
        ("bestmove proof 1\n7x6 4 448 1\n", "illegal move"),
        ("bestmove proof 1\n7x6 4 1212121 1\n", "game that is over"),
        ("bestmove proof 1\n7x6 4 121212 +18\n", "no score"),
        ("bestmove proof 1\n7x6 4 121212 18\x1b\n", "\\u{1b}"),
    ] {
        assert!(check(heading.as_bytes()).unwrap_err().contains(reason), "{heading:?}");
    }
}
