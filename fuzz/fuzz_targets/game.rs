//! Games as people write them.

#![no_main]

const GAMES: [&str; 5] = [
    "1. d1 d2 2. e1?! c1 1-0\n",
    "1.4 2.4 3.5\n4-4-5 2\n",
    "1. d1 d2\n2. d3 d4\n3. e1\n",
    "https://example.org/?a=1&pos=445\n",
    "d1d2e1\n4 - 4 - 5\n",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| bestmove_fuzz::edited_file(data, &GAMES));
