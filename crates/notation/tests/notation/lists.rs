//! JSON that holds many positions, and replays.

use crate::arrays::rows;
use crate::{STATE, after, checked, positions, positions_with, read, state, syntax};
use bestmove_notation::{Entry, Format, MAX_BYTES, Reader, Syntax};
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};
use std::io::{self, Read};

const GAMES: [&str; 3] = ["445", "44", "4453"];

fn board(moves: &str) -> Vec<Vec<Value>> {
    rows(&after(moves), &json!([0, 1, 2]))
}

/// A value on one line, and with indents of two spaces, a tab and nothing.
fn spellings(value: &Value) -> Vec<String> {
    let pretty = |indent: &str| {
        let mut text = Vec::new();
        value
            .serialize(&mut Serializer::with_formatter(
                &mut text,
                PrettyFormatter::with_indent(indent.as_bytes()),
            ))
            .unwrap();
        String::from_utf8(text).unwrap()
    };
    vec![value.to_string(), pretty("  "), pretty("\t"), pretty("")]
}

#[test]
fn a_list_of_any_records_gives_a_result_for_each() {
    let kinds: [&dyn Fn(&str) -> Value; 7] = [
        &|moves| json!({"board": board(moves).concat(), "step": 1}),
        &|moves| json!(board(moves)),
        &|moves| json!(board(moves).concat()),
        &|moves| json!(rows(&after(moves), &json!([0, 1, -1]))),
        &|moves| json!(state(moves)),
        &|moves| json!({"id": 7, "Position": state(moves), "note": "a ] or \" {"}),
        &|moves| json!([board(moves), [0.5, 0.5], 1]),
    ];
    for kind in kinds {
        for count in [1, 2, 3, 6, 7, 42] {
            let games: Vec<_> = GAMES.into_iter().cycle().take(count).collect();
            let (list, states) = (
                games.iter().map(|moves| kind(moves)).collect::<Vec<_>>(),
                games.iter().map(|moves| state(moves)).collect::<Vec<_>>(),
            );
            let one_a_line =
                format!("[\n{}\n]", list.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"));
            for text in
                [spellings(&json!(list)), spellings(&json!({"name": "ours", "data": list})), vec![one_a_line]]
                    .concat()
            {
                assert_eq!(positions(&text), states, "{text}");
            }
        }
    }
}

#[test]
fn a_data_frame_in_each_orientation() {
    let expected = ["445 2", "44 1", "4 -1"];
    for value in [
        json!([{"score": 2, "moves": "445"}, {"score": 1, "moves": 44}, {"score": -1.0, "moves": "4"}]),
        json!({"score": {"9": 2, "10": 1, "1": -1}, "moves": {"9": "445", "10": "44", "1": "4"}}),
        json!({"b": {"moves": "445", "score": 2}, "a": {"moves": "44", "score": 1}, "c": {"moves": "4", "score": -1}}),
        json!({"columns": ["score", "moves"], "index": [0, 1, 2], "data": [[2, "445"], [1, "44"], [-1, "4"]]}),
        json!({"schema": {"fields": [{"name": "moves"}]}, "data": [{"moves": "445", "label": 2}, {"moves": "44", "label": 1}, {"moves": "4", "label": -1}]}),
        json!({"moves": ["445", "44", "4"], "score": [2, 1, -1]}),
        json!([["score", "moves"], [2, "445"], [1, "44"], [-1, "4"]]),
        json!([["445", 2], ["44", 1], ["4", -1]]),
    ] {
        for text in spellings(&value) {
            assert_eq!(checked(&text), expected, "{text}");
        }
    }
    let from_zero = syntax(|syntax| syntax.format = Some(Format::Moves0));
    for text in [
        "[[3, 3, 4], [3]]",
        "{\"moves\": [3, 3, 4]}\n{\"moves\": [3]}",
        "[\"334\", \"3\"]",
        "[\n  [3, 3, 4],\n  [3]\n]",
    ] {
        assert_eq!(positions_with(text, from_zero), ["445", "4"], "{text}");
    }
    assert_eq!(positions("{\"moves\": [4, 4, 5]}"), ["error MoveList"]);
}

#[test]
fn a_score_is_a_field_or_follows_the_value() {
    let object = json!({"board": board("445").concat(), "move score": [1, 2], "score": 2}).to_string();
    assert_eq!(
        checked(&format!("{object}\n{object} -3\n{}", object.replace(":2}", ":null}"))),
        [format!("{STATE} 2"), format!("{STATE} -3"), "error".to_owned()]
    );
}

#[test]
fn a_bad_or_cut_item_costs_its_own_place() {
    for good in [json!({"board": board("445").concat()}).to_string(), json!(board("445")).to_string()] {
        let cuts = (2..good.len()).map(|cut| good[..cut].to_owned());
        // A list that is cut between two items makes good JSON with the lines after it.
        let cuts = cuts.filter(|cut| cut.starts_with('{') || !cut.ends_with([',', '[']));
        for bad in cuts.chain([
            "null,".to_owned(),
            "{},".to_owned(),
            good.replace('2', "7") + ",",
            good.replace('2', "2 x") + ",",
        ]) {
            let file = format!("[\n  {good},\n  {bad}\n  {good}\n]\n44");
            assert!(read(&file)[1].contains(" error: item 2: "), "{file}");
            let found = positions(&file);
            assert_eq!([&found[..1], &found[2..]].concat(), [STATE, STATE, "44"], "{file}");
        }
        for cut in 0..good.len() {
            let mut found = positions(&format!("[{good},{good},{}\n44", &good[..cut]));
            found.sort();
            assert_eq!(found, [STATE, STATE, "44", "error"], "{cut}");
        }
    }
}

#[test]
fn an_endless_list_is_read_as_it_comes() {
    struct Again(Vec<u8>, usize);
    impl Read for Again {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += count;
            Ok(count)
        }
    }
    for gap in [",", ",\n"] {
        let item = json!({"board": board("445"), "note": "é\\\"["}).to_string() + gap;
        let mut input = Again(item.clone().into_bytes(), 0);
        let entries = Reader::new(b"[".chain(&mut input), Syntax::default()).take(3000);
        let is_right = |entry: &Entry| matches!(entry, Entry::Position { parsed: Ok(parsed), .. } if parsed.position == after("445"));
        assert_eq!(entries.flatten().filter(is_right).count(), 3000);
        assert!(input.1 <= 3000 * item.len() + 4 * MAX_BYTES);
    }
}

/// An episode as kaggle-environments saves it. The last agent times out.
fn replay(moves: &str, padding: usize) -> Value {
    let step = |stones| {
        let seen = json!({"board": board(&moves[..stones]).concat(), "mark": 1});
        json!([{"action": 0, "observation": seen, "status": "ACTIVE", "info": "x".repeat(padding)}, {"action": 0, "observation": {"mark": 2}, "status": "INACTIVE"}])
    };
    let steps: Vec<_> = (0..=moves.len()).chain([moves.len()]).map(step).collect();
    json!({"configuration": {"rows": 6, "columns": 7, "inarow": 4}, "rewards": [1, null], "steps": steps})
}

#[test]
fn a_replay_is_one_game_with_its_moves() {
    for padding in [0, 20_000] {
        let episode = replay("44531", padding);
        for text in [spellings(&episode), spellings(&episode["steps"])].concat() {
            assert_eq!(positions(&(text + "\n44")), ["44531", "44"]);
        }
        for text in spellings(&json!([episode, replay("", 0)])) {
            assert_eq!(positions(&text), ["44531", "-"]);
        }
    }
    let mut broken = replay("44531", 0);
    broken["steps"].as_array_mut().unwrap().remove(2);
    assert!(read(broken.to_string())[0].contains("step 2: the board does not follow"));
}

#[test]
fn what_is_over_the_limit_costs_its_own_place() {
    let (huge, good) = (replay("44531", 1_300_000), replay("4", 0));
    assert!(
        matches!(&read(format!("{huge}\n44"))[..], [error, next] if error.contains("4194304") && next == "2 44")
    );
    assert_eq!(positions(&format!("[\n {good},\n {huge},\n {good}\n]\n44")), ["4", "error", "4", "44"]);
    assert!(read(format!("[{good},{huge},{good}]\n44"))[1].contains("the rest of the list is not read"));
}

/// With a step for each line of all that came before it, these would never end.
#[test]
fn a_value_may_have_very_many_lines() {
    assert_eq!(positions(&format!("{{\"a\": [{}1]}}\n44", "1      ,\n ".repeat(700_000))), ["error", "44"]);
    assert_eq!(positions(&format!("[\"445\",{}\"44\"]", "\n".repeat(500_000))), ["445", "44"]);
}
