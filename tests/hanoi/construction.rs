use super::naive::Towers;
use super::{OPTIMA, letters, seeded};
use bestmove::hanoi::{MAX_DISCS, Pegs, check, count, solve};
use proptest::prelude::*;

#[test]
fn every_answer_is_legal_and_as_long_as_counted() {
    for discs in 0..=26 {
        let (letters, mut towers) = (letters(discs), Towers::new(discs));
        assert!(letters.chars().all(|letter| towers.play(letter).is_some()), "{discs} discs");
        assert!(towers.arrived(), "{discs} discs");
        assert_eq!(Ok(letters.len() as u128), count(discs));
    }
}

#[test]
fn answers_beyond_the_proofs_are_legal_too() {
    for discs in 27..=30 {
        let mut buffer = vec![0; count(discs).unwrap() as usize + 1];
        assert_eq!(solve(discs).unwrap().fill(&mut buffer), buffer.len() - 1);
        buffer.pop();
        assert_eq!(check(&buffer[..], Some(discs), |_| ()).unwrap().moves, buffer.len() as u64);
    }
}

#[test]
fn the_largest_tower_starts_legally() {
    let mut pegs = Pegs::new(MAX_DISCS).unwrap();
    assert_eq!(
        solve(MAX_DISCS).unwrap().take(200_000).map_while(|step| pegs.play(step).ok()).count(),
        200_000
    );
}

#[test]
fn lengths_are_the_known_optima() {
    for (discs, optimum) in (0..).zip(OPTIMA) {
        assert_eq!(count(discs), Ok(optimum.into()));
    }
    assert_eq!(count(26), Ok(972_051));
}

#[test]
fn lengths_follow_one_recurrence_until_128_bits_run_out() {
    let predicted = |n: u32| {
        let correction = if n.is_multiple_of(2) { 14 - 2 * i128::from(n) } else { 0 };
        count(n - 1).unwrap().checked_add(2 * count(n - 3).unwrap())?.checked_add_signed(correction)
    };
    for discs in 5..=MAX_DISCS + 1 {
        assert_eq!(count(discs).ok(), predicted(discs), "{discs} discs");
    }
}

#[test]
fn too_many_discs_are_refused() {
    for discs in [MAX_DISCS + 1, 256, u32::MAX] {
        let message = format!("{discs} discs are too many: the limit is 167");
        assert_eq!(count(discs).unwrap_err().to_string(), message);
        assert_eq!(solve(discs).unwrap_err().to_string(), message);
        assert_eq!(Pegs::new(discs).unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn buffers_of_any_size_mix_with_the_iterator(discs in 0..17u32, size in 0..700usize) {
        let (mut moves, mut buffer, mut text) = (solve(discs).unwrap(), vec![0; size], Vec::new());
        loop {
            let filled = moves.fill(&mut buffer);
            text.extend(&buffer[..filled]);
            let Some(step) = moves.next() else { break };
            prop_assert_eq!(filled, size);
            text.push(step.letter() as u8);
        }
        prop_assert_eq!(text, letters(discs).into_bytes());
    }
}
