//! What the names in a table's header, or the keys of an object, say about its fields.

use super::word::Form;
use crate::Syntax;
use bestmove_engine::Size;

/// A name is that of positions if it is made of these words, in any letter case, with or without gaps.
const WORDS: [(Level, &[&str]); 5] = [
    (Level::Filler, &["move", "list", "string", "str", "s", "played", "current", "hex", "of"]),
    (Level::Vague, &["game", "opening", "line", "url", "link", "input", "json", "uci"]),
    (Level::State, &["state"]),
    (Level::Any, &["position", "pos", "board", "observation", "obs", "grid", "cells", "fen"]),
    (
        Level::Moves,
        &["moves", "movelist", "movestring", "sequence", "seq", "history", "actions", "actionhistory"],
    ),
];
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
/// The names of the side to move, the clearest first.
const TURNS: [&str; 14] = [
    "tomove",
    "sidetomove",
    "playertomove",
    "toplay",
    "currentplayer",
    "nextplayer",
    "playerturn",
    "whoseturn",
    "next",
    "side",
    "player",
    "turn",
    "color",
    "colour",
];
const STARTS: [&str; 6] = ["first", "firstplayer", "firstmover", "starter", "startingplayer", "began"];
const INDICES: [&str; 4] = ["", "id", "idx", "index"];
const SIZES: [&str; 8] = ["size", "columns", "width", "rows", "height", "inarow", "xinrow", "connect"];

/// Of the words in a name, the highest decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Filler,
    /// It may as well name a number or a title, so it counts only where no other name does.
    Vague,
    State,
    Any,
    Moves,
}

/// Where a record has its position.
pub enum Place {
    Field(usize, Form),
    /// A field for each cell, in the order in which they are read.
    Cells(Vec<usize>, Order),
    /// A field for each move.
    Moves(Vec<usize>),
}

/// The order of cells, as far as their names tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// `cell0` to `cell41`.
    Flat,
    /// `r0c0` to `r5c6`.
    Rows,
    /// `a1` to `g6`.
    Chess,
    /// `a1` to `f7`, where the letters name rows or the board is another.
    Turned,
}

/// The fields of a record that matter.
pub struct Names {
    pub all: Vec<String>,
    /// Those that hold the position. They must agree.
    pub places: Vec<Place>,
    /// Whether their names may as well be those of a game's number.
    pub are_vague: bool,
    pub score: Option<usize>,
    pub turn: Option<usize>,
    pub began: Option<usize>,
    /// Kaggle's name for the observer.
    pub mark: Option<usize>,
    /// The size as a whole, and its three numbers.
    pub sizes: [Option<usize>; 4],
}

impl Place {
    pub fn fields(&self) -> &[usize] {
        match self {
            Self::Field(at, _) => std::slice::from_ref(at),
            Self::Cells(fields, _) | Self::Moves(fields) => fields,
        }
    }
}

impl Names {
    /// The position is in the `wanted` field, or else in those whose names say so.
    pub fn new(all: Vec<String>, wanted: Option<&str>, syntax: &Syntax) -> Self {
        let plain: Vec<String> = all.iter().map(|name| plain(name)).collect();
        let levels: Vec<_> = plain.iter().map(|name| level(name)).collect();
        let named = |is_named: &dyn Fn(usize) -> bool| {
            let form = |at: usize| match levels[at] {
                Some(Level::Moves) => Form::Moves,
                Some(Level::State) if !plain[at].contains("game") => Form::State,
                _ => Form::Any,
            };
            (0..all.len()).filter(|&at| is_named(at)).map(|at| Place::Field(at, form(at))).collect::<Vec<_>>()
        };
        let mut places = match wanted {
            Some(wanted) if all.iter().any(|name| name == wanted) => named(&|at| all[at] == wanted),
            Some(wanted) => named(&|at| all[at].to_lowercase() == wanted.to_lowercase()),
            None => named(&|at| levels[at] > Some(Level::Vague)),
        };
        if wanted.is_none() || places.is_empty() {
            places.extend(numbered(&all, wanted, syntax.size));
        }
        let are_vague = places.is_empty() && wanted.is_none();
        if are_vague {
            places = named(&|at| levels[at] == Some(Level::Vague));
        }
        let is_free = |at: &usize| !places.iter().any(|place| place.fields().contains(at));
        let find = |words: &[&str]| {
            words.iter().find_map(|word| plain.iter().position(|name| name == word).filter(is_free))
        };
        let sizes = [&SIZES[..1], &SIZES[1..3], &SIZES[3..5], &SIZES[5..]].map(find);
        let (score, turn, began, mark) = (find(&SCORES), find(&TURNS), find(&STARTS), find(&["mark"]));
        Self { all, places, are_vague, score, turn, began, mark, sizes }
    }

    pub fn holds_position(&self, at: usize) -> bool {
        self.places.iter().any(|place| place.fields().contains(&at))
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.all.iter().any(|name| words.contains(&plain(name).as_str()))
    }
}

/// Whether a column numbers the rows or holds their results.
pub fn is_known(name: &str) -> bool {
    INDICES.iter().chain(&SCORES).any(|&known| plain(name) == known)
}

/// A name in lower case, without gaps, and without a remark in parentheses.
fn plain(name: &str) -> String {
    let letters =
        name.chars().take_while(|&symbol| symbol != '(').filter(|symbol| !" _-.*#".contains(*symbol));
    letters.take(40).collect::<String>().to_ascii_lowercase()
}

fn level(mut name: &str) -> Option<Level> {
    let mut highest = None;
    while !name.is_empty() {
        let words = WORDS.into_iter().flat_map(|(level, words)| words.iter().map(move |&word| (level, word)));
        // The "s" of "sequence" does not belong to the "move" before it.
        let fits = |word: &str| {
            name.strip_prefix(word).is_some_and(|after| word != "moves" || !after.starts_with(['e', 't']))
        };
        let (level, word) = words.filter(|(_, word)| fits(word)).max_by_key(|(_, word)| word.len())?;
        (name, highest) = (&name[word.len()..], highest.max(Some(level)));
    }
    highest
}

/// The columns that have a name for each cell or move: `a1` to `g6`, or names that differ only in their numbers.
fn numbered(names: &[String], wanted: Option<&str>, size: Size) -> Option<Place> {
    let split = |(at, name): (usize, &String)| {
        let mut numbers =
            name.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let numbers: [usize; 2] =
            [numbers.next()?.parse().ok()?, numbers.next().map_or(Ok(0), str::parse).ok()?];
        Some((plain(name).replace(char::is_numeric, ""), numbers, at))
    };
    let mut all: Vec<_> = names.iter().enumerate().filter_map(split).collect();
    all.sort_unstable();
    for (length, order) in [(size.rows(), Order::Chess), (size.columns(), Order::Turned)] {
        let field = |cell: usize| {
            let name = (&[b'a' + (cell / length) as u8][..], [cell % length + 1, 0]);
            Some(
                all[all
                    .binary_search_by(|(stem, numbers, _)| (stem.as_bytes(), *numbers).cmp(&name))
                    .ok()?]
                .2,
            )
        };
        // More such names are those of a larger board.
        let count = all.iter().filter(|(stem, ..)| stem.len() == 1 && stem.as_str() < "q").count();
        if let Some(fields) = (0..size.cells())
            .map(field)
            .collect::<Option<_>>()
            .filter(|_| wanted.is_none() && count == size.cells())
        {
            return Some(Place::Cells(fields, order));
        }
    }
    let is_wanted = |stem: &str| wanted.is_none_or(|wanted| stem == plain(wanted));
    let groups = all.chunk_by(|one, next| one.0 == next.0).filter(|group| is_wanted(&group[0].0));
    groups.filter(|group| group.windows(2).all(|pair| pair[0].1 != pair[1].1)).find_map(|group| {
        if ["move", "m", "ply", "turn"].contains(&group[0].0.as_str()) {
            return (group.len() > size.columns() + 1)
                .then(|| Place::Moves(group.iter().map(|name| name.2).collect()));
        }
        // One column more is a label.
        let group = group.get(..size.cells()).filter(|_| group.len() <= size.cells() + 1)?;
        let length = group.iter().take_while(|name| name.1[0] == group[0].1[0]).count();
        let cells =
            |place: &dyn Fn(usize) -> usize| (0..size.cells()).map(|cell| group[place(cell)].2).collect();
        let is_by_columns =
            length == size.rows() && (length != size.columns() || group[0].0.starts_with('c'));
        match length {
            1 => Some(Place::Cells(cells(&|cell| cell), Order::Flat)),
            _ if is_by_columns => Some(Place::Cells(
                cells(&|cell| cell % size.columns() * length + cell / size.columns()),
                Order::Rows,
            )),
            _ if length == size.columns() => Some(Place::Cells(cells(&|cell| cell), Order::Rows)),
            _ => None,
        }
    })
}
