//! Settings that might make a text read as it was meant. There is one wording, with each front end's names filled in.

use bestmove_engine::{Player, Size};

/// Another way to read a text that was refused or is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// In [`Format::Moves0`](super::Format::Moves0).
    Moves0,
    /// In [`Format::State`](super::Format::State).
    State,
    /// In [`Format::Moves36`](super::Format::Moves36).
    Moves36,
    /// With [`Syntax::first_row`](super::Syntax::first_row).
    FirstRow,
    /// In either format of moves, as a list is otherwise taken for a board.
    MoveList,
    /// With this [`Syntax::first`](super::Syntax::first).
    First(Player),
    /// With [`Syntax::scored`](super::Syntax::scored).
    Scored,
    /// With another [`Syntax::size`](super::Syntax::size): this one, if the text shows which.
    Size(Option<Size>),
    /// With [`Syntax::transpose`](super::Syntax::transpose), or else on a board of this size.
    Transpose(Option<Size>),
    /// With [`Syntax::symbols`](super::Syntax::symbols).
    Symbols,
    /// With [`Reader::column`](super::Reader::column).
    Column,
}

impl Hint {
    /// When it applies.
    fn condition(self) -> &'static str {
        match self {
            Self::Moves0 => "for columns counted from 0",
            Self::State => "to read the digits as a state",
            Self::Moves36 => "if a stands for column 10",
            Self::FirstRow => "to say which way is up",
            Self::MoveList => "for a list of moves",
            Self::First(Player::Red) => "if red moved first",
            Self::First(Player::Yellow) => "if yellow moved first",
            Self::Scored => "if that is its expected score",
            Self::Size(Some(_)) => "if that is its size",
            Self::Size(None) => "for a board of another size",
            Self::Transpose(_) => "if it is given column by column",
            Self::Symbols => "to say which symbol is which",
            Self::Column => "to say which column holds the positions",
        }
    }

    /// The name of its setting, which is the same in every language but for the spelling.
    pub fn setting(self) -> &'static str {
        match self {
            Self::Moves0 | Self::State | Self::Moves36 | Self::MoveList => "format",
            Self::FirstRow => "first_row",
            Self::First(_) => "first",
            Self::Scored => "check",
            Self::Size(_) => "size",
            Self::Transpose(_) => "transpose",
            Self::Symbols => "symbols",
            Self::Column => "column",
        }
    }

    /// When it applies, and what to do then. `value` is one for its setting that the input suggests.
    pub(crate) fn advice(self, language: Language, value: Option<&str>) -> String {
        let set = |value| language.spell(self.setting(), value);
        let remedy = match (self, language) {
            (Self::State | Self::Scored | Self::Moves0, _) if value.is_some() => {
                let other = language.spell("format", Value::Word("moves"));
                return format!("{}; for moves from 1, pass {other}", self.advice(language, None));
            }
            (Self::Transpose(size), _) if value.is_some() => {
                return format!(
                    "if those name rows, pass {}; {}",
                    set(Value::Flag),
                    Self::Size(size).advice(language, None)
                );
            }
            (Self::Moves36, _) => set(Value::Word("moves36")),
            (Self::FirstRow, _) => format!("{} or {}", set(Value::Word("top")), set(Value::Word("bottom"))),
            (Self::Moves0, _) => set(Value::Word("moves0")),
            (Self::State, _) => set(Value::Word("state")),
            (Self::MoveList, _) => format!("{} or {}", set(Value::Word("moves")), set(Value::Word("moves0"))),
            (Self::First(Player::Red), _) => set(Value::Word("red")),
            (Self::First(Player::Yellow), _) => set(Value::Word("yellow")),
            (Self::Scored, Language::Command) => format!("{} to c4 solve", set(Value::Flag)),
            (Self::Scored, _) => "the position alone".to_owned(),
            (Self::Size(size), _) => language.spell_size(size),
            (Self::Transpose(None), _) => set(Value::Flag),
            (Self::Transpose(size), _) => {
                format!("{}; {}", set(Value::Flag), Self::Size(size).advice(language, None))
            }
            (Self::Symbols, _) => {
                format!("{} (empty, first side, second side)", set(Value::Text(value.unwrap_or(".XO"))))
            }
            (Self::Column, Language::Command) => set(Value::Text(value.unwrap_or("NAME"))),
            (Self::Column, _) => "that column alone".to_owned(),
        };
        format!("{}, pass {remedy}", self.condition())
    }
}

/// A front end, whose names for the settings a message uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// The fields of [`Syntax`](super::Syntax).
    Rust,
    /// The command's flags.
    Command,
    /// The fields of a `bestmove_syntax`.
    C,
    /// The keywords of `Position` and of the batches.
    Python,
    /// The options of a call.
    JavaScript,
}

enum Value<'a> {
    Flag,
    /// The name of a format or of a side.
    Word(&'static str),
    /// It may come from the input.
    Text(&'a str),
}

impl Language {
    fn spell(self, name: &str, value: Value) -> String {
        match (self, value) {
            (Self::Rust, Value::Flag) => format!("{name} in the Syntax"),
            (Self::Rust, Value::Word(word) | Value::Text(word)) => format!("{word} as the Syntax's {name}"),
            (Self::Command, Value::Flag) => format!("--{name}"),
            (Self::Command, Value::Word(word) | Value::Text(word)) => {
                let is_safe =
                    word.chars().all(|symbol| symbol.is_alphanumeric() || ".,:_-+".contains(symbol));
                let quoted =
                    if is_safe { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) };
                format!("--{} {quoted}", name.replace('_', "-"))
            }
            (Self::C, Value::Flag) => format!("{name} in a bestmove_syntax"),
            (Self::C, Value::Word(word)) => {
                let kind = if name == "first" { "SIDE".to_owned() } else { name.to_uppercase() };
                format!("BESTMOVE_{kind}_{} as {name}", word.to_uppercase())
            }
            (Self::C, Value::Text(text)) => format!("{name} such as \"{text}\" in a bestmove_syntax"),
            (Self::Python, Value::Flag) => format!("Position(..., {name}=True)"),
            (Self::Python, Value::Word(side)) if name == "first" => {
                format!("Position(..., first=Side.{})", side.to_uppercase())
            }
            (Self::Python, Value::Word(word) | Value::Text(word)) => {
                format!("Position(..., {name}=\"{word}\")")
            }
            (Self::JavaScript, Value::Flag) => format!("{{ {name}: true }}"),
            (Self::JavaScript, Value::Word(word) | Value::Text(word)) => {
                format!("{{ {}: \"{word}\" }}", name.replace("_r", "R"))
            }
        }
    }

    /// The settings that choose this board, or any, such as `--size 9x7 --connect 5`.
    pub fn spell_size(self, size: Option<Size>) -> String {
        let (columns, rows) = match size {
            Some(size) => (size.columns().to_string(), size.rows().to_string()),
            None if self == Self::Command => ("COLUMNS".to_owned(), "ROWS".to_owned()),
            None => ("columns".to_owned(), "rows".to_owned()),
        };
        let connect = size.unwrap_or_default().connect();
        let line = |name| {
            if connect == Size::STANDARD.connect() { String::new() } else { format!("{name}{connect}") }
        };
        match self {
            Self::Rust => format!("Size::new({columns}, {rows}, {connect}) as the Syntax's size"),
            Self::Command => format!("--size {columns}x{rows}{}", line(" --connect ")),
            Self::C => format!("the bestmove_size {{{columns}, {rows}, {connect}}} to bestmove_any_parse"),
            Self::Python => format!("size=({columns}, {rows}){}", line(", connect=")),
            Self::JavaScript => format!("{{ size: [{columns}, {rows}]{} }}", line(", connect: ")),
        }
    }
}

/// An error that may come with a [`Hint`].
///
/// ```
/// use bestmove_notation::{self as notation, Hinted, Language};
///
/// let error = notation::parse("330", None).unwrap_err();
/// let message = error.worded(Language::Command);
/// assert_eq!(message, "move 3: there is no column 0; for columns counted from 0, pass --format moves0");
/// ```
pub trait Hinted {
    /// The message without the hint.
    fn reason(&self) -> &str;

    /// The setting that might help, if any.
    fn hint(&self) -> Option<Hint>;

    /// The whole message, with the hint in terms of a front end.
    fn worded(&self, language: Language) -> String;
}
