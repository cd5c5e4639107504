//! The conversation with a player: what is shown, and what is typed.

use crate::c4::output;
use crate::failure::Failure;
use bestmove::connect4::notation::{self, Format, Syntax};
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
    // On the empty board a full column is still read, and so gets its complaint. A cell must be where the stone lands.
    let is_cell = command.contains(char::is_alphabetic) && command.contains(char::is_numeric);
    let parsed = if is_cell { notation::parse_after(position, command, None) } else { syntax.parse(command) };
    let moves = parsed.ok()?.moves?;
    match *moves {
        [column] if command != "h" => {
            Some(position.play(column).map(|_| column).map_err(|error| format!("That is no move: {error}.")))
        }
        _ => None,
    }
}
