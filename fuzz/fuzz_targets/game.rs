//! Games as people and other programs write them.

#![no_main]

const GAMES: [&str; 10] = [
    "1. d1 d2 2. e1?! c1 1-0\n",
    "1.4 2.4 3.5\n4-4-5 2\n",
    "1. d1 d2\n2. d3 d4\n3. e1\n",
    "https://example.org/?a=1&pos=445\n",
    "d1d2e1\n4 - 4 - 5\n",
    "https://example.org/?pos=554764&size=9x7&connect=5&at=4&from=2\n",
    "121212\n010101\n26351613261565\n",
    " 1\n444444 -1 0 1 -1000 1 0 -1\n",
    "7/7/7/7/3p3/3PP2[PPpp] b - - 0 2\n",
    ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .  ply: 2\n. . . o x . .  next: o\n",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| bestmove_fuzz::edited_file(data, &GAMES));
