//! The conversation with a player: what is shown, and what is typed.

use crate::c4::output;
use crate::failure::Failure;
use bestmove::connect4::notation::{Format, Syntax};
use bestmove::connect4::view::View;
use bestmove::connect4::{Budget, Budgeted, Column, Position, Solver};
use bestmove_text::Lines;
use std::fmt::{self, Display, Write as _};
use std::io::{self, IsTerminal, Stdin, Write};
use std::time::Duration;

/// How long a hint or an explanation may take if there is no `--time-limit`.
const HELP_TIME: Duration = Duration::from_secs(10);
/// No command is longer.
const MOST_BYTES: usize = 40;

pub struct Console {
    pub view: View,
    input: Lines<Stdin>,
}

impl Console {
    pub fn new() -> Self {
        Self { view: output::view(), input: Lines::new(io::stdin(), MOST_BYTES) }
    }

    pub fn show(&self, write: impl FnOnce(&mut String) -> fmt::Result) -> io::Result<()> {
        let (mut text, mut stdout) = (String::new(), io::stdout());
        write(&mut text).expect("a string takes any text");
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    pub fn say(&self, text: impl Display) -> io::Result<()> {
        self.show(|out| self.view.prose(out, text))
    }

    /// The start of the next line in lower case. The end of the input is "q".
    pub fn ask(&mut self, prompt: impl Display) -> Result<String, Failure> {
        self.show(|out| write!(out, "{prompt}: "))?;
        let cannot_read = |error| Failure::Input(format!("cannot read standard input: {error}"));
        let mut line = String::new();
        let is_line = self.input.read_line(&mut line).map_err(cannot_read)?;
        let command = line.trim().to_lowercase();
        // A terminal has echoed the line and its end; anything else would leave the prompt's line open.
        if !is_line || !io::stdin().is_terminal() {
            self.show(|out| writeln!(out, "{}", command.escape_debug()))?;
        }
        Ok(if is_line { command } else { "q".to_owned() })
    }
}

/// The solver, with the time for a hint or an explanation.
pub fn for_help(solver: &mut Solver) -> Budgeted<'_> {
    let limit = solver.options().time_limit.or(Some(HELP_TIME));
    solver.within(&Budget::default().with_time(limit))
}

/// The legal move that a command names by its column or its cell, or the complaint about one that is not legal.
/// `h` asks for a hint, even on a board that has that column.
pub fn column(command: &str, position: &Position) -> Option<Result<Column, String>> {
    let mut syntax = Syntax::default();
    (syntax.size, syntax.format) = (position.size(), Some(Format::Moves));
    let (name, row) = match command.split_at_checked(1).map(|(letter, row)| (letter, row.parse::<usize>())) {
        Some((letter, Ok(row))) if letter.contains(char::is_alphabetic) => (letter, Some(row)),
        _ if command == "h" => return None,
        _ => (command, None),
    };
    // On the empty board a full column is still read, and so gets its complaint.
    let [column] = *syntax.parse(name).ok()?.moves? else { return None };
    let (next, rows) = (position.height(column) + 1, position.size().rows());
    let cause = match (row, position.play(column)) {
        (Some(row), _) if !(1..=rows).contains(&row) => format!("the rows run from 1 to {rows}"),
        (Some(row), Err(error)) => format!("{name}{row} is taken, and {error}"),
        (Some(row), _) if row < next => {
            format!("{name}{row} is taken, and a stone there lands on {name}{next}")
        }
        (Some(row), _) if row > next => format!("a stone falls past {name}{row} to {name}{next}"),
        (_, Err(error)) => error.to_string(),
        (_, Ok(_)) => return Some(Ok(column)),
    };
    Some(Err(format!("That is no move: {cause}.")))
}
