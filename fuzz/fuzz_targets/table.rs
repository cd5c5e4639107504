//! Tables with a header.

#![no_main]

use std::sync::LazyLock;

static TABLES: LazyLock<[String; 8]> = LazyLock::new(|| {
    let names = |name: fn(u8) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    let (cells, squares) =
        (names(|at| format!("c{at}")), names(|at| format!("{}{}", char::from(b'a' + at / 6), at % 6 + 1)));
    [
        "Openings\nid,Moves,score,note\n1,445,2,\"a,\nb\"\n#2,\"4,4\",1,\n".to_owned(),
        "| score | position |\n|---|---|\n| 2 | 445 |\n".to_owned(),
        "board;moves;player\n\"{\"\"moves\"\": 44}\";44;1\n".to_owned(),
        "% a set\n@relation r\n@attribute moves string\n@attribute class real\n@data\n'445',2\n".to_owned(),
        format!("{cells},label\n{}1,-1,0,0,0,1\n", "0,".repeat(37)),
        format!("class,{squares}\nwin,x,o{}\n", ",b".repeat(40)),
        format!("{cells},player_turn\n{}X,O,.,.,.,O\n", ".,".repeat(37)),
        "game,state,value\n1,13552512137365,1\n".to_owned(),
    ]
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| bestmove_fuzz::edited_file(data, &*TABLES));
