//! Where positions come from: arguments, a file or standard input.

use super::board::Board;
use super::output::Output;
use super::record::Record;
use crate::failure::{END_OF_INPUT, Failure};
use crate::progress::Total;
use crate::source::Source;
use bestmove::connect4::notation::{
    self, Entry, FirstRow, Format, Hinted, Language, Parsed, Reader, Symbols, Syntax,
};
use bestmove::connect4::proof::Game;
use bestmove::connect4::{Player, Position, Size, Solver};
use bestmove_text::{escape, excerpt};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The flags that say how to read a position.
#[derive(clap::Args)]
pub struct Notation {
    /// The form of the positions [default: detected for each]
    #[arg(long, value_name = "NAME", value_parser = format_name(), ignore_case = true)]
    format: Option<Format>,

    /// The colour that moved first, on a board with as many stones of each [default: as the input says, else x, red or 1]
    #[arg(long, value_name = "COLOUR", value_parser = colour(), ignore_case = true)]
    first: Option<Player>,

    /// Which row of a board comes first: top or bottom [default: the way in which no stone floats]
    #[arg(long, value_name = "ROW")]
    first_row: Option<FirstRow>,

    /// A board's lists or lines are its columns
    #[arg(long)]
    transpose: bool,

    /// A board's own symbols for an empty cell, the first side and the second, such as eRB or -1,0,1
    #[arg(long, value_name = "EFS", allow_hyphen_values = true)]
    symbols: Option<Symbols>,

    #[command(flatten)]
    board: Board,
}

impl Notation {
    pub fn syntax(&self) -> Result<Syntax, Failure> {
        let mut syntax = Syntax::default();
        syntax.format = self.format;
        (syntax.first, syntax.first_row) = (self.first, self.first_row);
        (syntax.transpose, syntax.symbols) = (self.transpose, self.symbols);
        syntax.size = self.board.size()?;
        Ok(syntax)
    }

    /// Reads the value of `--from`.
    pub fn start(&self, text: &str) -> Result<Parsed, Failure> {
        let refusal = |error: notation::ParseError| {
            Failure::Input(format!("--from: {}", error.worded(Language::Command)))
        };
        self.syntax()?.parse(text).map_err(refusal)
    }
}

pub fn format_name() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

pub fn colour() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(colour_names()).map(|name| colour_named(&name))
}

pub fn colour_names() -> [PossibleValue; 2] {
    [
        PossibleValue::new("red").aliases(["x", "r", "1", "first"]),
        PossibleValue::new("yellow").aliases(["o", "y", "2", "second"]),
    ]
}

/// The side with one of the [`colour_names`].
pub fn colour_named(name: &str) -> Player {
    if colour_names()[0].matches(name, true) { Player::Red } else { Player::Yellow }
}

#[derive(clap::Args)]
pub struct Input {
    /// Moves such as 445, `-` for the empty board, or any other form [default: standard input]
    #[arg(value_name = "POSITION")]
    pub positions: Vec<OsString>,

    /// Read the positions from a file
    #[arg(long, value_name = "FILE", conflicts_with = "positions")]
    input: Option<PathBuf>,

    /// The column of a table, or the field of JSON objects, that holds the positions [default: found by its name]
    #[arg(long, value_name = "NAME", conflicts_with = "positions")]
    column: Option<String>,

    #[command(flatten)]
    pub notation: Notation,
}

impl Input {
    /// Whether there are arguments or a file.
    pub fn is_given(&self) -> bool {
        !self.positions.is_empty() || self.input.is_some()
    }

    pub fn size(&self) -> Result<Size, Failure> {
        self.notation.board.size()
    }

    pub fn board(&self) -> &Board {
        &self.notation.board
    }

    /// The file, unless a flag says what to read in it.
    pub fn plain_file(&self) -> Option<&Path> {
        self.input.as_deref().filter(|_| self.column.is_none() && self.notation.format.is_none())
    }

    /// The positions, and the output that goes with them. If `scored`, each has its expected score.
    pub fn open(self, scored: bool) -> Result<(Records, Output), Failure> {
        self.open_after(None, scored)
    }

    /// The one unfinished game that the input must hold, with the moves that it was given as, if it was.
    pub fn one_game(self) -> Result<(Parsed, Game, Output), Failure> {
        let (mut records, output) = self.open(false)?;
        let record =
            records.next().ok_or(Failure::Input("the input holds no position, such as 445".into()))?;
        let refuse = |line, reason: &dyn std::fmt::Display| {
            output.fail(line, reason);
            Failure::Reported
        };
        let parsed = record.parsed.map_err(|reason| refuse(record.line, &reason))?;
        if let Some(second) = records.next() {
            return Err(refuse(second.line, &"this command takes only one position"));
        }
        let game = match &parsed.moves {
            Some(moves) => Game::new(parsed.position.size(), moves),
            None => Game::reaching(&parsed.position),
        };
        Ok((parsed, game.map_err(|reason| refuse(record.line, &reason))?, output))
    }

    /// The same, where each argument is the moves that follow `start`, if there is one.
    pub fn open_after(self, start: Option<Position>, scored: bool) -> Result<(Records, Output), Failure> {
        let mut syntax = self.notation.syntax()?;
        syntax.scored = scored;
        if !self.positions.is_empty() {
            let output = Output::new("argument".to_owned(), Total::Known(self.positions.len() as u64))?;
            return Ok((Records::Arguments(arguments(&self.positions, syntax, start).into_iter()), output));
        }
        let path = self.input.filter(|path| path != Path::new("-"));
        let name = path.as_ref().map_or("standard input".to_owned(), |path| escape(path.display()));
        let cannot_read = |error| Failure::Input(format!("cannot read {name}: {error}"));
        let source = Source::open(path.as_deref()).map_err(cannot_read)?;
        let (total, is_live) = match &source {
            Source::Stored(file) => (Total::LinesOf(file.clone()), false),
            Source::Live(..) => (Total::Unknown, true),
        };
        let output =
            Output::new(if path.is_some() { format!("{name}: line") } else { "line".to_owned() }, total)?;
        if let Source::Live(_, true) = source {
            output.say("waiting for positions, one a line, such as 445");
            output.say(format_args!("follow a grid with a blank line; {END_OF_INPUT} ends the input"));
        }
        let reader = Reader::new(Feed { source, output: output.clone() }, syntax).live(is_live);
        let reader = self.column.into_iter().fold(reader, Reader::column);
        let stream =
            Stream { reader, name, output: output.clone(), wants_position: scored, has_answered: false };
        Ok((Records::Stream(Box::new(stream)), output))
    }
}

fn arguments(texts: &[OsString], syntax: Syntax, start: Option<Position>) -> Vec<Record> {
    let all: Vec<_> = match &start {
        Some(start) => texts
            .iter()
            .map(|text| notation::parse_after(start, &text.to_string_lossy(), syntax.format))
            .collect(),
        None => syntax
            .parse_each(texts.iter().map(|text| ((), text.as_encoded_bytes())))
            .map(|((), parsed)| parsed)
            .collect(),
    };
    let record = |(line, (text, parsed)): (u64, (&OsString, Result<Parsed, notation::ParseError>))| {
        let hint = || if Path::new(text).is_file() { "; to read that file, pass --input" } else { "" };
        Record { line, parsed: parsed.map_err(|error| error.worded(Language::Command) + hint()) }
    };
    (1..).zip(texts.iter().zip(all)).map(record).collect()
}

/// Input that hands over the answers so far before it waits, as the writer may be waiting for them.
pub struct Feed {
    source: Source,
    output: Output,
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.while_waiting(|| self.source.read(buffer))
    }
}

pub enum Records {
    Arguments(std::vec::IntoIter<Record>),
    Stream(Box<Stream>),
}

pub struct Stream {
    reader: Reader<Feed>,
    name: String,
    output: Output,
    /// Whether to end with no position is a failure: a check would be void, or all lines were taken for titles.
    wants_position: bool,
    has_answered: bool,
}

impl Stream {
    fn next(&mut self) -> Option<Record> {
        let Self { reader, name, output, wants_position, has_answered } = self;
        for entry in reader {
            match entry {
                Ok(Entry::Position { line, parsed }) => {
                    *has_answered = true;
                    return Some(Record {
                        line,
                        parsed: parsed.map_err(|error| error.worded(Language::Command)),
                    });
                }
                Ok(Entry::Title { line, text }) => {
                    *wants_position = true;
                    output.note(line, format_args!("skipped as a title or header: \"{}\"", excerpt(text)));
                }
                Ok(_) => {}
                Err(error) => {
                    *has_answered = true;
                    output.fail_input(format_args!("cannot read {name}: {error}"));
                }
            }
        }
        if !*has_answered && std::mem::take(wants_position) {
            output.fail_input(format_args!(
                "{name} holds no position: no moves such as 445, board, link or table of them"
            ));
        }
        None
    }
}

impl Records {
    /// Whether more input has already come.
    pub fn is_ready(&mut self) -> bool {
        match self {
            Self::Arguments(arguments) => arguments.len() > 0,
            Self::Stream(stream) => stream.reader.is_ready(),
        }
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        match self {
            Self::Arguments(arguments) => arguments.next(),
            Self::Stream(stream) => stream.next(),
        }
    }
}

/// Runs `work` on each position and gives the results to `emit`, in order.
///
/// Positions that have come together get a thread each. One that is alone gets all the threads, and so
/// does each if `one_by_one`.
pub fn each_position<R: Send>(
    solver: &mut Solver,
    mut records: Records,
    one_by_one: bool,
    work: impl Fn(&mut Solver, &Record) -> R + Sync,
    mut emit: impl FnMut(&Record, R) + Send,
) {
    let one_by_one = one_by_one || solver.options().threads == 1;
    while let Some(record) = records.next() {
        if one_by_one || !records.is_ready() {
            emit(&record, work(solver, &record));
            continue;
        }
        let others = std::iter::from_fn(|| records.is_ready().then(|| records.next()).flatten());
        solver.batch(
            std::iter::once(record).chain(others),
            |solver, record| (work(solver, &record), record),
            |(result, record)| {
                emit(&record, result);
                std::ops::ControlFlow::Continue(())
            },
        );
    }
}
