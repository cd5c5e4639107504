use super::{OPTIMA, naive};
use bestmove::hanoi::{CheckpointError, MAX_PROVE_DISCS, Proof, Search, count, prove};
use std::fs;

fn finish(mut search: Search) -> Proof {
    std::iter::repeat_with(|| search.advance().unwrap()).flatten().next().unwrap()
}

#[test]
fn the_search_confirms_the_construction_up_to_16_discs() {
    for (discs, optimum) in (0..=16).zip(OPTIMA) {
        assert_eq!(prove(discs).unwrap().optimum, optimum);
        assert_eq!(count(discs), Ok(optimum.into()));
    }
}

#[test]
fn a_plain_search_of_the_whole_puzzle_agrees() {
    for discs in 0..=11 {
        assert_eq!(prove(discs).unwrap().optimum, naive::fewest_moves(discs));
    }
}

#[test]
fn every_position_is_visited_exactly_once() {
    for discs in 2..=12 {
        let proof = prove(discs).unwrap();
        let sizes = naive::level_sizes(discs, (proof.optimum / 2).div_ceil(2));
        assert_eq!((proof.states, proof.widest_level), (sizes.iter().sum(), *sizes.iter().max().unwrap()));
    }
}

#[test]
fn the_largest_tower_fits_the_packed_states() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    let mut search = Search::new(MAX_PROVE_DISCS).unwrap();
    assert!((0..100).all(|_| search.advance().unwrap().is_none()));
    search.save(&path).unwrap();
    // A checkpoint has a word for each state of the level, and eight more.
    let level = fs::metadata(&path).unwrap().len() / 8 - 8;
    assert_eq!(level, naive::level_sizes(MAX_PROVE_DISCS, 100)[100]);
    assert_eq!(prove(MAX_PROVE_DISCS + 1).unwrap_err().limit, MAX_PROVE_DISCS);
}

#[test]
fn a_search_resumes_from_any_level() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    for discs in [0, 1, 2, 9] {
        let (expected, mut search) = (prove(discs).unwrap(), Search::new(discs).unwrap());
        let mut over = false;
        loop {
            search.save(&path).unwrap();
            let resumed = Search::load(&path).unwrap();
            assert_eq!((resumed.discs(), resumed.lower_bound()), (discs, search.lower_bound()));
            assert!(resumed.lower_bound() <= expected.optimum);
            assert_eq!(finish(resumed), expected);
            if over {
                break;
            }
            over = search.advance().unwrap().is_some();
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a draft was left behind");
}

#[test]
fn any_damage_to_a_checkpoint_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    let mut search = Search::new(8).unwrap();
    assert!((0..6).all(|_| search.advance().unwrap().is_none()));
    search.save(&path).unwrap();
    let whole = fs::read(&path).unwrap();
    let error_of = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        Search::load(&path).err().expect("the damage went unnoticed")
    };
    for index in 0..whole.len() {
        let mut changed = whole.clone();
        changed[index] ^= 0x10;
        match (index, error_of(&changed), error_of(&whole[..index])) {
            (..8, CheckpointError::Foreign, CheckpointError::Foreign)
            | (8..16, CheckpointError::Version(_), CheckpointError::Damaged)
            | (16.., CheckpointError::Damaged, CheckpointError::Damaged) => {}
            other => panic!("{other:?}"),
        }
    }
    assert!(matches!(error_of(&[&whole[..], b"\n"].concat()), CheckpointError::Damaged));
}
