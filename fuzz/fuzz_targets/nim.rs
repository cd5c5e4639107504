//! SWEA's input for the stone-adding game.

#![no_main]

use bestmove::nim::{Cases, ReadError};
use bestmove_fuzz::{assert_printable, assert_read_alike};
use std::io::Read;

fn games(input: &mut dyn Read) -> Result<Vec<Vec<u64>>, ReadError> {
    let mut cases = Cases::open(input, |_, _| ())?;
    let (mut games, mut piles) = (Vec::new(), Vec::new());
    while cases.read(&mut piles)?.is_some() {
        games.push(piles.clone());
    }
    cases.doubt().into_iter().for_each(assert_printable);
    Ok(games)
}

/// What a file of nothing but numbers must read as.
fn numbers(file: &[u8]) -> Option<Vec<u64>> {
    str::from_utf8(file).ok()?.split_whitespace().map(|word| word.parse().ok()).collect()
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let games = match assert_read_alike(file, |input| games(input).map_err(|error| error.to_string())) {
        Ok(games) => games,
        Err(message) => return assert_printable(message),
    };
    let mut written = vec![games.len() as u64];
    for mut piles in games {
        written.push(piles.len() as u64);
        written.extend(&piles);
        match bestmove::nim::solve(&piles) {
            Ok(plan) => {
                plan.apply(&mut piles);
                assert_eq!(piles.iter().fold(0, |xor, pile| xor ^ pile), 0);
            }
            Err(_) => assert!(matches!(piles[..], [pile] if pile > 0)),
        }
    }
    assert!(numbers(file).is_none_or(|numbers| numbers == written));
});
