//! What every format shares: decoding, lines and quoting.

use bestmove_text::{Decoder, Lines, escape, excerpt};
use std::io::{self, BufRead, Read};

const STEPS: [usize; 6] = [1, 2, 3, 5, 65535, 65536];

/// Gives `step` bytes a read. If `open`, it fails at the end, where a live pipe would block.
struct Pipe<'a> {
    bytes: &'a [u8],
    step: usize,
    open: bool,
}

impl Read for Pipe<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.open && self.bytes.is_empty() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let count = self.step.min(out.len());
        self.bytes.read(&mut out[..count])
    }
}

fn assert_decodes(bytes: &[u8], expected: &str) {
    for step in STEPS {
        let decoded = io::read_to_string(Decoder::new(Pipe { bytes, step, open: false })).unwrap();
        assert!(decoded == expected, "{:?}, {step} bytes a read", &bytes[..bytes.len().min(16)]);
    }
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let encode = |text: String| {
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into_bytes()]
    };
    [text.to_owned(), format!("\u{feff}{text}")].into_iter().flat_map(encode).collect()
}

#[test]
fn every_encoding_gives_the_same_text() {
    for text in ["", "4", "4 é 돌 🔴🟡\r\n", &format!("x{}🔴", "돌".repeat(65536))] {
        for bytes in encodings(text) {
            assert_decodes(&bytes, text);
        }
    }
    assert_decodes(b"44\0", "44\0");
}

#[test]
fn broken_characters_are_marked_and_not_dropped() {
    assert_decodes(b"\xef\xbb", "\u{fffd}");
    assert_decodes(b"\xfe4", "\u{fffd}4");
    assert_decodes(&[0xff; 70_000], &"\u{fffd}".repeat(70_000));
    assert_decodes(b"\xff\xfe4\x005", "4\u{fffd}");
    assert_decodes(b"\xff\xfe4\0\x3d\xd8", "4\u{fffd}");
    assert_decodes(b"\xff\xfe\x3d\xd84\0\0\xdc", "\u{fffd}4\u{fffd}");
}

#[test]
fn a_whole_line_needs_no_further_read() {
    for text in ["\n", "\r", "4\n", "4\r\n", "4444\r"] {
        for bytes in encodings(text) {
            for step in STEPS {
                let (mut lines, mut line) =
                    (Lines::new(Pipe { bytes: &bytes, step, open: true }, 4), String::new());
                assert!(lines.read_line(&mut line).unwrap() && !lines.is_ready());
                assert_eq!(line, text.trim());
            }
        }
    }
}

#[test]
fn buffered_tells_whether_bytes_are_ready() {
    for bytes in encodings("4\n5\n") {
        let mut decoder = Decoder::new(bytes.as_slice());
        assert!(!decoder.buffered());
        decoder.skip_until(b'\n').unwrap();
        assert!(decoder.buffered());
        decoder.skip_until(b'\n').unwrap();
        assert!(!decoder.buffered());
    }
}

const FILE: &str = "1234\r\n\r\n12345\r123é🔴🔴\n\n\r12é";

#[test]
fn a_line_is_cut_only_if_it_is_over_the_limit() {
    for step in STEPS {
        let mut lines = Lines::new(Pipe { bytes: FILE.as_bytes(), step, open: false }, 4);
        let (mut line, mut found) = (String::new(), Vec::new());
        while lines.read_line(&mut line).unwrap() {
            found.push(format!("{}:{line}{}", lines.number(), if lines.in_line() { "+" } else { "" }));
        }
        assert_eq!(found, ["1:1234", "2:", "3:1234+", "4:123+", "5:", "6:", "7:12é"]);
    }
}

#[test]
fn pieces_add_up_to_the_lines() {
    for step in STEPS {
        let mut lines = Lines::new(Pipe { bytes: FILE.as_bytes(), step, open: false }, 4);
        let mut joined = String::new();
        while let Some(piece) = lines.next_piece().unwrap() {
            assert!(piece.len() <= 4);
            joined += piece;
            joined += if lines.in_line() { "" } else { "|" };
        }
        assert_eq!(joined, "1234||12345|123é🔴🔴|||12é|");
    }
}

#[test]
fn quoted_text_cannot_command_a_terminal() {
    let escaped = escape("é\x1b[2J\n\u{9b}\u{202e} \"C:\\it's\"");
    assert_eq!(escaped, r#"é\u{1b}[2J\n\u{9b}\u{202e} "C:\it's""#);
    assert_eq!(escape(&escaped), escaped);
    assert_eq!(excerpt("é".repeat(40)), "é".repeat(40));
    assert_eq!(excerpt("\n".repeat(41)), r"\n".repeat(40) + "...");
    assert_eq!(excerpt(r"\n"), r"\\n");
}
