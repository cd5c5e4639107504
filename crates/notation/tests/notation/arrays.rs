//! Boards as arrays, in every shape and symbols: gravity and the stone counts settle the rest.

use crate::{after, game, positions, positions_with, seeded, state, syntax};
use bestmove_engine::{Player, Position, Size};
use bestmove_notation::{self as notation, FirstRow};
use proptest::prelude::*;
use serde_json::{Value, json};

/// The rows from the top, in these symbols for empty, red and yellow.
pub fn rows(position: &Position, symbols: &Value) -> Vec<Vec<Value>> {
    let cell = |cell: &Option<Player>| symbols[cell.map_or(0, |player| 1 + player as usize)].clone();
    let (cells, size) = (position.rows(), position.size());
    cells[..size.cells()].chunks(size.columns()).map(|row| row.iter().map(cell).collect()).collect()
}

fn flipped<T>(mut rows: Vec<T>) -> Vec<T> {
    rows.reverse();
    rows
}

fn transposed(rows: &[Vec<Value>]) -> Vec<Vec<Value>> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].clone()).collect()).collect()
}

/// Symbols that give the side to move the first of two values.
fn for_mover(position: &Position, empty: Value, own: Value, other: Value) -> Value {
    if position.to_move() == Player::Red { json!([empty, own, other]) } else { json!([empty, other, own]) }
}

fn has_a_part_column(position: &Position) -> bool {
    position
        .size()
        .each_column()
        .any(|column| !position.height(column).is_multiple_of(position.size().rows()))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_spelling_of_a_board_is_the_same_position(moves in game(1..=42)) {
        let position = after(&moves);
        prop_assume!(has_a_part_column(&position));
        let bit = |symbols: Value| rows(&position, &symbols);
        let cells = [
            json!([0, 1, 2]), json!([0, 1, -1]), json!([0.0, 1.0, -1.0]), json!(["0", "1", "2"]), json!(["0", "1", "-1"]),
            json!([".", "x", "o"]), json!([" ", "X", "O"]), json!([null, "R", "Y"]), json!(["", "red", "yellow"]),
            json!(["-", "x", "o"]), json!([null, 1, 2]),
            for_mover(&position, json!(0), json!(1), json!(-1)),
            for_mover(&position, json!([0, 0]), json!([1, 0]), json!([0, 1])),
            json!([[0, 0], [1, 0], [0, 1]]), json!([[1, 0, 0], [0, 1, 0], [0, 0, 1]]), json!([[0], [1], [2]]),
        ];
        let own = bit(for_mover(&position, json!(0), json!(1), json!(0)));
        let other = bit(for_mover(&position, json!(0), json!(0), json!(1)));
        let mut values = vec![json!(bit(json!([0, 1, 2])).concat()), json!(bit(json!([0, 1, -1])).concat())];
        for turn in [|rows| rows, flipped] {
            values.extend(cells.iter().map(|symbols| json!(turn(rows(&position, symbols)))));
            values.push(json!([turn(own.clone()), turn(other.clone())]));
            values.push(json!([[turn(own.clone()), turn(other.clone()), bit(json!([1, 1, 1]))]]));
            values.push(json!(turn(bit(json!([".", "x", "o"]))).iter().map(|row| row.iter().flat_map(Value::as_str).collect::<String>()).collect::<Vec<_>>()));
        }
        for value in values {
            for text in [value.to_string(), json!({"Board": value, "step": 3}).to_string()] {
                let parsed = notation::parse(&text, None);
                prop_assert_eq!(parsed.map(|parsed| parsed.position), Ok(position), "{}", text);
            }
        }
    }

    #[test]
    fn columns_need_transposing_and_say_so(moves in game(1..=30)) {
        let position = after(&moves);
        prop_assume!(has_a_part_column(&position));
        let rows = rows(&position, &json!([0, 1, 2]));
        for columns in [transposed(&rows), transposed(&flipped(rows))] {
            let (nested, flat) = (json!(columns).to_string(), json!(columns.concat()).to_string());
            prop_assert!(positions(&nested)[0].starts_with("error Transpose(Some"));
            for text in [nested, flat] {
                prop_assert_eq!(positions_with(&text, syntax(|syntax| syntax.transpose = true)), [state(&moves)]);
            }
        }
    }
}

#[test]
fn a_flat_or_square_board_by_columns_names_the_setting() {
    let columns = transposed(&flipped(rows(&after("44453"), &json!([0, 1, 2]))));
    assert_eq!(positions(&json!(columns.concat()).to_string()), ["error Transpose(None)"]);
    let mut square = syntax(|syntax| syntax.size = Size::new(7, 7, 4).unwrap());
    let position = square.parse("44453").unwrap().position;
    let text = json!(transposed(&rows(&position, &json!([0, 1, 2])))).to_string();
    assert_eq!(positions_with(&text, square), ["error Transpose(None)"]);
    square.transpose = true;
    assert_eq!(square.parse(text).unwrap().position, position);
    let corner = json!(flipped(rows(&after("6"), &json!([0, 1, 2]))).concat()).to_string();
    assert_eq!(positions(&corner), ["error FirstRow"]);
}

/// OpenSpiel's tensor: a plane for each side and one for empty cells, from the bottom row.
fn tensor(moves: &str, order: [[u8; 3]; 3]) -> Value {
    json!(order.map(|plane| flipped(rows(&after(moves), &json!(plane)))))
}

#[test]
fn open_spiel_has_had_its_planes_in_either_order() {
    let (x_first, o_first) = ([[0, 1, 0], [0, 0, 1], [1, 0, 0]], [[0, 0, 1], [0, 1, 0], [1, 0, 0]]);
    for order in [x_first, o_first] {
        assert_eq!(positions(&tensor("445", order).to_string()), [state("445")]);
        assert_eq!(positions(&tensor("44", order).to_string()), [state("44")]);
        assert_eq!(positions(&tensor("444444", order).to_string()).len(), 1);
    }
    let text = tensor("45", x_first).to_string();
    assert_eq!(positions(&text), ["error First(Red)"]);
    for (first, moves) in [(Player::Red, "45"), (Player::Yellow, "54")] {
        let known = syntax(|syntax| syntax.first = Some(first));
        assert_eq!(positions_with(&text, known), [state(moves)]);
    }
    let flat = tensor("445", x_first).to_string().replace(['[', ']'], "");
    assert_eq!(positions(&format!("[{flat}]")), [state("445")]);
}

#[test]
fn full_columns_are_read_the_way_up_that_the_form_has() {
    let (moves, letters) = ("111111", json!([".", "x", "o"]));
    let bottom_first = flipped(rows(&after(moves), &letters));
    let text = json!({"board": bottom_first, "current_player": "x", "is_terminal": false}).to_string();
    assert_eq!(positions(&text), [state(moves)]);
    assert_eq!(
        positions(&json!(flipped(rows(&after(moves), &json!([0, 1, -1])))).to_string()),
        [state(moves)]
    );
    let moves = "122112211221";
    assert_eq!(positions(&json!(rows(&after(moves), &json!([0, 1, 2]))).to_string()), [state(moves)]);
    let signed = json!(rows(&after(moves), &json!([0, 1, -1]))).to_string();
    assert_eq!(positions(&signed), ["error FirstRow"]);
    for (first_row, moves) in [(FirstRow::Top, moves), (FirstRow::Bottom, "211221122112")] {
        assert_eq!(
            positions_with(&signed, syntax(|syntax| syntax.first_row = Some(first_row))),
            [state(moves)]
        );
    }
}

#[test]
fn pettingzoo_is_read_for_either_observer() {
    for moves in ["4", "45", "4455", "1212121", "71212121"] {
        let position = after(moves);
        for observer in [Player::Red, Player::Yellow] {
            let pairs = if observer == Player::Red {
                json!([[0, 0], [1, 0], [0, 1]])
            } else {
                json!([[0, 0], [0, 1], [1, 0]])
            };
            let mask = [u8::from(observer == position.to_move()); 7];
            let observation = json!({"observation": rows(&position, &pairs), "action_mask": mask});
            let last = format!("({}, 1, True, False, {{}})", observation.to_string().replace('"', "'"));
            for text in [observation.to_string(), last] {
                assert_eq!(positions(&text), [state(moves)], "{text}");
            }
        }
    }
}

#[test]
fn a_list_of_uci_letters_runs_by_columns() {
    let row = notation::write(&after("445"), notation::Format::Uci);
    for text in [row.clone(), row + ",win"] {
        assert_eq!(positions(&json!(text.split(',').collect::<Vec<_>>()).to_string()), [state("445")]);
    }
}
