//! The form `grid`.

#![no_main]

use bestmove::connect4::notation::Format;

libfuzzer_sys::fuzz_target!(|data: &[u8]| bestmove_fuzz::one_position(data, Format::Grid));
