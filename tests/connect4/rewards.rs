//! The column that a reply in words names.

use bestmove::connect4::training::column_in;
use bestmove::connect4::{Column, Size};

fn named(text: &str) -> Option<u8> {
    column_in(text, Size::STANDARD).map(Column::number)
}

#[test]
fn one_column_is_found_however_it_is_put() {
    for text in [
        "4",
        " 4.\r\n",
        "4.0",
        "**4**",
        "D",
        "d1",
        "four",
        "I play column 4",
        "I'll play Column 4!",
        "column: 4",
        "The column I choose is 4",
        "Col4",
        "column four, as one threat is enough",
        "the fourth column",
        "the 4th column",
        "Column d is a good move",
        "Column 4 makes 3 in a row on row 2. So: 4",
        "In Connect 4, player 1 does best with column 4 and a three-in-a-row",
        "Column 4 and a win",
        r#"{"column": 4}"#,
        "<think>3 loses, and so does 5</think>I play 4",
        "3 or 5? No. <answer>4</answer> beats 6",
        r"Not 3, but $\boxed{4}$",
        "Columns 1 and 2 lose.\n**Final answer:** column 4\nIt beats 5.",
    ] {
        assert_eq!(named(text), Some(4), "{text}");
    }
    assert_eq!(column_in("column 12", Size::new(12, 4, 4).unwrap()).map(Column::number), Some(12));
}

#[test]
fn none_several_or_one_off_the_board_is_no_column() {
    for text in [
        "",
        "I resign",
        "a good move",
        "0",
        "8",
        "-4",
        "\u{2212}4",
        "44",
        "4.5",
        "3-4",
        "99999999999999999999999",
        "column 3 or 4",
        "column 4 or 9",
        "column d or e",
        "column three or four",
        "1 2 3 4 5 6 7",
        "Column 3 loses, so column 4",
        "d1, then e1",
        "row 4",
        "Connect 4 is fun",
        "<think>column 4",
        "<answer>3</answer><answer>4</answer>",
        "column 4 <answer></answer>",
    ] {
        assert_eq!(named(text), None, "{text}");
    }
}
