//! The text of a file: the template, filled with the translated engine and the largest book that fits.

use crate::Result;
use crate::pack::{Openings, pack, ranking};
use crate::survey::Survey;
use crate::translate::Translation;

const WORDS_IN_A_LINE: usize = 48;

/// None means anything in a C++ string or in the template. Without vowels they spell no word that a judge might forbid.
fn letters() -> Vec<char> {
    ('!'..='~').filter(|letter| !"\"\\?@aeiou".contains(*letter)).collect()
}

/// The bytes in base 85 as C++ strings, with up to three zeros after them.
fn strings(bytes: &[u8]) -> String {
    let letters = &letters();
    let spell = |word: &[u8]| {
        let number = word.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte));
        (0..5).rev().map(move |place| letters[number / 85usize.pow(place) % 85])
    };
    let line = |bytes: &[u8]| format!("\"{}\",\n", bytes.chunks(4).flat_map(spell).collect::<String>());
    bytes.chunks(4 * WORDS_IN_A_LINE).map(line).collect()
}

fn fill(engine: &Translation, book: &[u8], positions: usize) -> String {
    include_str!("template.cpp")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@POSITIONS@", &positions.to_string())
        .replace("@MEMORY_BYTES@", &engine.memory_bytes.to_string())
        .replace("@BOOK_BYTES@", &book.len().to_string())
        .replace("@STACK_TOP@", &engine.stack_top.to_string())
        .replace("@CODE@", &engine.code)
        .replace("@LETTERS@", &String::from_iter(letters()))
        .replace("@DATA_ADDRESS@", &engine.data.0.to_string())
        .replace("@DATA@", &strings(&engine.data.1))
        .replace("@BOOK@", &strings(book))
}

/// It has fewer than `limit` bytes, even if an editor gives it Windows's line ends.
pub fn source(engine: &Translation, survey: &Survey, openings: &Openings, limit: usize) -> Result<String> {
    let ranking = ranking(survey)?;
    let text = |count: usize| {
        let (book, moves) = pack(survey, &ranking[..count], openings);
        fill(engine, &book, moves)
    };
    let size = |text: &str| text.len() + text.lines().count();
    let least = size(&text(0));
    if least >= limit {
        return Err(
            format!("without the survey's moves it has {least} bytes, and the limit is {limit}").into()
        );
    }
    let whole = text(ranking.len());
    if size(&whole) < limit {
        return Ok(whole);
    }
    // The counts are round, so that a small change of the engine mostly leaves the book as it is.
    let counts: Vec<usize> = (0..ranking.len()).step_by(1000).collect();
    Ok(text(counts[counts[1..].partition_point(|&count| size(&text(count)) < limit)]))
}
