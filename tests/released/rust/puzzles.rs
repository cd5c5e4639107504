//! Hanoi, Nim, and the two items of the C layer that Rust can name.

use bestmove::ffi::{self, Status};
use bestmove::hanoi::{
    self, Answer, CheckError, CheckpointError, IllegalMove, Move, Moves, Pegs, Place, Proof, Search,
    TooManyDiscs,
};
use bestmove::nim;
use std::ffi::CStr;
use std::fs;

#[test]
fn hanoi_moves() {
    assert_eq!([hanoi::MAX_DISCS, hanoi::MAX_PROVE_DISCS, hanoi::PROVED_DISCS], [167u32, 30, 26]);
    assert_eq!(hanoi::count(26), Ok(972_051u128));
    assert!(matches!(hanoi::count(168), Err(TooManyDiscs { discs: 168u32, limit: 167u32, .. })));
    let (mut moves, mut letters): (Moves, _) = (hanoi::solve(3).unwrap(), [0; 8]);
    assert_eq!((moves.next(), moves.fill(&mut letters)), (Some(Move::A), 4));
    assert_eq!(&letters[..4], b"ABDD");
    let all: [Move; 6] = Move::ALL;
    for step in all {
        let expected: (char, usize, usize) = match step {
            Move::A => ('A', 0, 1),
            Move::B => ('B', 0, 2),
            Move::C => ('C', 1, 0),
            Move::D => ('D', 1, 2),
            Move::E => ('E', 2, 0),
            Move::F => ('F', 2, 1),
        };
        assert_eq!((step.letter(), step.source(), step.target()), expected);
        assert_eq!(Move::from_letter(expected.0), Some(step));
    }
    let mut pegs = Pegs::new(2).unwrap();
    assert_eq!(pegs.play(Move::C), Err(IllegalMove::EmptyPeg { peg: 1 }));
    assert_eq!((pegs.play(Move::A), pegs.discs()), (Ok(2u32), [vec![1u32], vec![2], vec![]]));
    let refusal = IllegalMove::NotMedian { disc: 1, peg: 1, larger_than: 2, smaller_than: None };
    assert_eq!(pegs.play(Move::A), Err(refusal));
}

#[test]
fn hanoi_checks() {
    let mut titles: Vec<u64> = Vec::new();
    let answer = hanoi::check(&b"My moves\nABD"[..], Some(2), |line| titles.push(line));
    assert!(matches!(answer, Ok(Answer { discs: 2u32, moves: 3u64, .. })) && titles == [1]);
    let fault = |text: &str, discs| hanoi::check(text.as_bytes(), discs, |_| ()).unwrap_err();
    assert!(matches!(fault("ABD", None), CheckError::DiscsUnknown));
    assert!(matches!(fault("", Some(168)), CheckError::TooManyDiscs(TooManyDiscs { discs: 168, .. })));
    assert!(matches!(
        fault("A", Some(2)),
        CheckError::NotArrived { moves: 1u64, heights: [1usize, 1, 0], .. }
    ));
    let CheckError::Malformed { place, reason, .. } = fault("A?", Some(2)) else { panic!() };
    assert!(place == Place { line: 1u64, column: 2u64 } && String::as_str(&reason).contains('?'));
    assert!(matches!(
        fault("C", Some(2)),
        CheckError::Illegal {
            place: Place { .. },
            number: 1u64,
            step: Move::C,
            reason: IllegalMove::EmptyPeg { .. },
            ..
        }
    ));
    assert!(matches!(std::io::Error::other("cause").into(), CheckError::Io(_)));
}

#[test]
fn hanoi_proofs() {
    let Proof { optimum, states, widest_level, .. } = hanoi::prove(8).unwrap();
    assert_eq!([optimum, states, widest_level], [73u64, 362, 39]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    assert!(matches!(Search::load(&path), Err(CheckpointError::Io(_))));
    let saved: std::io::Result<()> = Search::new(8).unwrap().save(&path);
    assert_eq!(saved.map(|()| Search::load(&path).unwrap().discs()).unwrap(), 8u32);

    let refusal = |change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(crate::file("hanoi.checkpoint")).unwrap();
        change(&mut bytes);
        fs::write(&path, bytes).unwrap();
        Search::load(&path).err().unwrap()
    };
    assert!(matches!(refusal(|bytes| bytes[0] = 0), CheckpointError::Foreign));
    assert!(matches!(refusal(|bytes| bytes[8] = 200), CheckpointError::Version(200u64)));
    assert!(matches!(refusal(|bytes| bytes.truncate(800)), CheckpointError::Damaged));
}

#[test]
fn nim_plans() {
    let mut piles = [1u64, 11, 11];
    let plan: nim::Plan = nim::solve(&piles).unwrap();
    assert_eq!((plan.stones(), plan.additions().len()), (3u64, 2));
    assert_eq!(plan.additions().collect::<Vec<_>>(), [(1usize, 2u64), (2, 1)]);
    plan.apply(&mut piles);
    assert_eq!((piles, nim::solve(&piles)), ([1, 13, 12], Ok(nim::Plan::default())));
    assert_eq!(nim::solve(&[5]), Err(nim::Error::NoPlan));
    assert_eq!(
        nim::solve(&[0, nim::MAX_PILE + 1]),
        Err(nim::Error::PileTooLarge { index: 1, size: 1 << 62 })
    );
}

#[test]
fn the_c_layer() {
    use Status::*;
    let statuses = [
        Ok,
        NullPointer,
        InvalidArgument,
        BufferTooSmall,
        InvalidUtf8,
        InvalidPosition,
        GameOver,
        OutOfMemory,
        NoPlan,
        InvalidMoves,
        Internal,
        Stopped,
        IllegalMove,
    ];
    assert!(statuses.into_iter().map(|status| status as i32).eq(0..13));
    // SAFETY: the text is static and ends with a NUL.
    let version = unsafe { CStr::from_ptr(ffi::bestmove_version()) };
    assert_eq!(version.to_str().unwrap(), env!("CARGO_PKG_VERSION"));
}
