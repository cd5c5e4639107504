//! The forms `moves`, `moves0` and `moves36`.

#![no_main]

use bestmove::connect4::notation::Format;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    bestmove_fuzz::one_position(data, Format::Moves);
    bestmove_fuzz::one_position(data, Format::Moves0);
    bestmove_fuzz::one_position(data, Format::Moves36);
});
