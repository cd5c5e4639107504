//! JSON with many positions, planes, rows on a line each, and replays.

#![no_main]

use std::sync::LazyLock;

static FILES: LazyLock<[String; 14]> = LazyLock::new(|| {
    let flat = |last: &str| format!("[{}{last}]", "0,".repeat(41));
    let rows = |cell: &str, last: &str| {
        format!(
            "[{}[{last}{}]]",
            format!("[{cell}{}],", format!(",{cell}").repeat(6)).repeat(5),
            format!(",{cell}").repeat(6)
        )
    };
    let step = |last| format!(r#"[{{"observation":{{"board":{}}},"status":"ACTIVE"}}]"#, flat(last));
    [
        format!("[\n {{\"board\":{},\"score\":2}},\n {},\n \"445\"\n]\n44\n", flat("1"), rows("0", "-1")),
        format!("[{},{},{}]", rows("0", "1"), rows("0", "0"), rows("1", "0")),
        format!("({{'observation': array({}), 'action_mask': [0]}}, 0, False)", rows("[0,0]", "[1,0]")),
        format!(r#"{{"configuration":{{"rows":6}},"steps":[{},{}]}}"#, step("0"), step("1")),
        rows("' '", "'x'").replace("],", "]\n").replace("[[", "[").replace("]]", "]"),
        r#"{"moves":{"0":"445","1":"4"},"score":{"0":2,"1":-1}}"#.to_owned(),
        r#"{"columns":["score","moves"],"data":[[2,"445"],[1,44]]}"#.to_owned(),
        r#"[["moves","label"],["445","win"],[["d1","d2"],1]]"#.to_owned(),
        r#"{"data":{"a":{"moves":["44","4"]},"b":[".......","...x..."]}}"#.to_owned(),
        format!("{{\n \"board\": {},\n \"side\": 1\n}}{{\"board\":{},\"mark\":2}}", flat("2"), flat("1")),
        r#"{"": 1, "4": -1, "445": 2}"#.to_owned(),
        r#"{"game":1,"pos":"444444","score":[-1,0,1,100,1,0,-1]}"#.to_owned(),
        format!("tensor({}, device='cuda:0')", rows("[0,0]", "[255,0]")),
        rows("-1", "0"),
    ]
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| bestmove_fuzz::edited_file(data, &*FILES));
