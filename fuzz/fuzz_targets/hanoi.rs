//! Answers to the median Tower of Hanoi. The last byte chooses the number of discs, or leaves it to the text.

#![no_main]

use bestmove::hanoi;
use bestmove_fuzz::{assert_printable, assert_read_alike};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&discs, file)) = data.split_last() else { return };
    let discs = (discs < 8).then_some(discs.into());
    match assert_read_alike(file, |input| {
        hanoi::check(input, discs, |_| ()).map_err(|error| error.to_string())
    }) {
        Ok(answer) => {
            assert!(discs.is_none_or(|discs| discs == answer.discs));
            assert!(u128::from(answer.moves) >= hanoi::count(answer.discs).unwrap(), "it beats the optimum");
        }
        Err(message) => assert_printable(message),
    }
});
