//! What the names in a table's header, or the keys of an object, say about its fields.

use super::{Format, Syntax};
use bestmove_engine::Size;

/// A name is that of positions if it is made of these words, in any letter case, with or without gaps.
const SURE: [&str; 14] = [
    "moves",
    "movelist",
    "movestring",
    "position",
    "pos",
    "board",
    "state",
    "observation",
    "obs",
    "grid",
    "sequence",
    "seq",
    "history",
    "cells",
];
/// These alone may as well name a number or a title, so they count only where no name is sure.
const UNSURE: [&str; 8] = ["game", "opening", "line", "url", "link", "input", "json", "uci"];
const FILLERS: [&str; 9] = ["move", "list", "string", "str", "s", "played", "current", "hex", "of"];

/// The names of an expected result, the likeliest first.
const SCORES: [&str; 11] = [
    "score",
    "scores",
    "expected",
    "expectedscore",
    "eval",
    "evaluation",
    "value",
    "label",
    "class",
    "result",
    "outcome",
];
const TURNS: [&str; 4] = ["player", "currentplayer", "tomove", "side"];
const INDICES: [&str; 4] = ["", "id", "idx", "index"];

/// Where a record has its position.
pub(super) enum Source {
    Field(usize),
    /// A field for each cell, in the order in which they are read.
    Cells(Vec<usize>, Order),
}

/// The order of cells, as far as their names tell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// `cell0` to `cell41`.
    Flat,
    /// `r0c0` to `r5c6`.
    Rows,
    /// `a1` to `g6`.
    Chess,
}

/// The fields of a record that matter.
pub(super) struct Columns {
    /// One or more. They must agree.
    pub sources: Vec<Source>,
    /// Whether a name leaves no doubt that a position is meant.
    pub is_sure: bool,
    /// The expected result, if the syntax asks for one.
    pub score: Option<usize>,
    /// The side to move.
    pub turn: Option<usize>,
}

impl Source {
    /// Its only field, or its first.
    pub(super) fn first(&self) -> usize {
        match self {
            Self::Field(at) => *at,
            Self::Cells(cells, _) => cells[0],
        }
    }
}

impl Columns {
    /// The columns that hold positions: the `wanted` one, or else those whose names say so.
    pub(super) fn find(names: &[&str], wanted: Option<&str>, syntax: &Syntax) -> Option<Self> {
        let named = |is_named: &dyn Fn(&str) -> bool| {
            (0..names.len()).filter(|&at| is_named(names[at])).map(Source::Field).collect::<Vec<_>>()
        };
        let mut sources = match wanted {
            Some(wanted) => Some(named(&|name| name == wanted))
                .filter(|exact| !exact.is_empty())
                .unwrap_or_else(|| named(&|name| name.to_lowercase() == wanted.to_lowercase())),
            None => named(&|name| sureness(name) == Some(2)),
        };
        if wanted.is_none() || sources.is_empty() {
            sources.extend(cells(names, wanted, syntax.size));
        }
        let is_sure = !sources.is_empty();
        if !is_sure && wanted.is_none() {
            sources = named(&|name| sureness(name) == Some(1));
        }
        (!sources.is_empty()).then(|| Self { is_sure, ..Self::with(sources, names, syntax) })
    }

    /// As [`find`](Self::find), but Kaggle's `board` or PettingZoo's `observation` has no rival.
    pub(super) fn of_object(keys: &[&str], wanted: Option<&str>, syntax: &Syntax) -> Option<Self> {
        let usual = ["board", "observation"].iter().find_map(|name| keys.iter().position(|key| key == name));
        match usual.filter(|_| wanted.is_none() && matches!(syntax.format, None | Some(Format::Json))) {
            Some(at) => Some(Self::with(vec![Source::Field(at)], keys, syntax)),
            None => Self::find(keys, wanted, syntax),
        }
    }

    fn with(sources: Vec<Source>, names: &[&str], syntax: &Syntax) -> Self {
        let turn = names.iter().position(|name| TURNS.iter().any(|turn| is_named(name, turn)));
        Self { sources, is_sure: true, score: syntax.scored.then(|| score(names)).flatten(), turn }
    }

    pub(super) fn holds(&self, index: usize) -> bool {
        self.sources.iter().any(|source| match source {
            Source::Field(at) => *at == index,
            Source::Cells(cells, _) => cells.contains(&index),
        })
    }

    /// The columns that hold no position, and whose names say nothing.
    pub(super) fn unknown(&self, names: &[impl AsRef<str>]) -> impl Iterator<Item = usize> {
        (0..names.len()).filter(move |&at| !self.holds(at) && !is_known(names[at].as_ref()))
    }
}

/// The column of expected results.
fn score(names: &[&str]) -> Option<usize> {
    SCORES.iter().find_map(|score| names.iter().position(|name| is_named(name, score)))
}

/// Whether a column numbers the rows or holds their results.
pub(super) fn is_known(name: &str) -> bool {
    INDICES.iter().chain(&SCORES).any(|known| is_named(name, known))
}

fn is_named(name: &str, word: &str) -> bool {
    let first = name.bytes().next().filter(u8::is_ascii_alphabetic);
    first.is_none_or(|first| word.as_bytes().first() == Some(&first.to_ascii_lowercase()))
        && letters(name).eq(word.chars())
}

/// A name in lower case, without gaps, and without a remark in parentheses.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .take_while(|&symbol| symbol != '(')
        .filter(|&symbol| !matches!(symbol, ' ' | '_' | '-' | '.' | '*' | '#'))
        .map(|letter| letter.to_ascii_lowercase())
}

fn plain(name: &str) -> String {
    letters(name).take(40).collect()
}

/// 2 if a name is made of known words with a sure one among them, 1 with an unsure one, and 0 with only fillers.
fn sureness(name: &str) -> Option<u8> {
    (!name.ends_with(|last: char| last.is_ascii_digit())).then_some(())?;
    let name = plain(name);
    let (mut rest, mut most) = (name.as_str(), 0);
    while !rest.is_empty() {
        let words = [(2, &SURE[..]), (1, &UNSURE), (0, &FILLERS)].into_iter();
        let words = words.flat_map(|(level, words)| words.iter().map(move |word| (level, *word)));
        // The "s" of "sequence" does not belong to the "move" before it.
        let fits = |word: &str| {
            rest.strip_prefix(word).is_some_and(|after| word != "moves" || !after.starts_with(['e', 't']))
        };
        let (level, word) = words.filter(|(_, word)| fits(word)).max_by_key(|(_, word)| word.len())?;
        (rest, most) = (&rest[word.len()..], most.max(level));
    }
    Some(most)
}

/// A name without its one or two numbers, those numbers, and its place among the names.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Numbered {
    stem: String,
    numbers: [usize; 2],
    at: usize,
}

impl Numbered {
    fn of(name: &str, at: usize) -> Option<Self> {
        let mut numbers =
            name.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let numbers = [numbers.next()?.parse().ok()?, numbers.next().map_or(Ok(0), str::parse).ok()?];
        Some(Self { stem: letters(name).filter(|symbol| !symbol.is_ascii_digit()).collect(), numbers, at })
    }
}

/// The columns that have a name for each cell: `a1` to `g6`, or names that differ only in their numbers.
fn cells(names: &[&str], wanted: Option<&str>, size: Size) -> Option<Source> {
    (names.len() >= size.cells()).then_some(())?;
    let mut all: Vec<_> = names.iter().enumerate().filter_map(|(at, name)| Numbered::of(name, at)).collect();
    all.sort_unstable();
    let place = |cell: usize| {
        let (letter, row) = (b'a' + (cell / size.rows()) as u8, cell % size.rows() + 1);
        let found =
            all.binary_search_by(|name| (name.stem.as_bytes(), name.numbers).cmp(&(&[letter], [row, 0])));
        Some(all[found.ok()?].at)
    };
    if let Some(indices) = (0..size.cells()).map(place).collect::<Option<_>>().filter(|_| wanted.is_none()) {
        return Some(Source::Cells(indices, Order::Chess));
    }
    // One column more is a label.
    let is_board = |group: &&[Numbered]| {
        let stem = group[0].stem.as_str();
        (size.cells()..=size.cells() + 1).contains(&group.len())
            && wanted.map_or(!["move", "m", "ply", "turn"].contains(&stem), |wanted| stem == plain(wanted))
            && group.windows(2).all(|pair| pair[0].numbers != pair[1].numbers)
    };
    let group = &all.chunk_by(|one, next| one.stem == next.stem).find(is_board)?[..size.cells()];
    let length = group.iter().take_while(|name| name.numbers[0] == group[0].numbers[0]).count();
    let in_order =
        |place: &dyn Fn(usize) -> usize| (0..size.cells()).map(|cell| group[place(cell)].at).collect();
    match length {
        1 => Some(Source::Cells(in_order(&|cell| cell), Order::Flat)),
        _ if length == size.columns() => Some(Source::Cells(in_order(&|cell| cell), Order::Rows)),
        _ if length == size.rows() => Some(Source::Cells(
            in_order(&|cell| cell % size.columns() * length + cell / size.columns()),
            Order::Rows,
        )),
        _ => None,
    }
}
