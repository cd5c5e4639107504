//! `bestmove c4 play`: a game in the terminal.

use super::board;
use super::engine::Engine;
use super::hint::worded;
use super::input::{Notation, colour};
use super::status;
use super::view::{self, View};
use crate::failure::Failure;
use bestmove::connect4::notation::{Format, Moves, Syntax};
use bestmove::connect4::{Budget, Column, Ending, Level, Opponent, Player, Position, Size, Solver};
use bestmove::text::Lines;
use clap::builder::TypedValueParser;
use std::fmt::{self, Write as _};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Stdin, Write};
use std::time::Duration;

const EXAMPLES: &str = "\
Levels:
  1  any legal move
  2  takes a win, and blocks one
  3  sees every forced win and loss within six stones
  4  as 3 for the first twelve stones, then perfect
  5  perfect

On another board than 7x6, the computer has 2 s for a move unless there is a
--time-limit, and says so when that was too short to prove a best move.

Examples:
  bestmove c4 play
  bestmove c4 play --side yellow --level 5
  bestmove c4 play --from 4453 --seed 7
  bestmove c4 play --size 9x7 --level 5";

/// How long a move may take on a board that no book covers, if there is no `--time-limit`.
const MOVE_TIME: Duration = Duration::from_secs(2);

/// How long a hint may take if there is no `--time-limit`.
const HINT_TIME: Duration = Duration::from_secs(10);

/// Play a game in the terminal, with hints and undo
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Your side; red moves first [default: the side to move]
    #[arg(long, value_name = "COLOUR", value_parser = colour(), ignore_case = true)]
    side: Option<Player>,

    /// The computer's strength, from 1 (random) to 5 (perfect)
    #[arg(long, value_name = "N", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u8).try_map(|n| Level::new(n).ok_or("the levels are 1 to 5")))]
    level: Level,

    /// The same seed gives the same replies [default: a new one for each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start from this position, in any form
    #[arg(long, value_name = "POSITION", default_value = "-", hide_default_value = true)]
    from: String,

    #[command(flatten)]
    notation: Notation,

    #[command(flatten)]
    engine: Engine,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let start = args
        .notation
        .syntax()?
        .parse(&args.from)
        .map_err(|error| Failure::Input(format!("--from: {}", worded(&error))))?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let moves = start.moves.map_or_else(|| start.position.history().collect(), |moves| moves.to_vec());
    let size = start.position.size();
    let mut solver = args.engine.solver(size)?;
    if !size.is_standard() {
        solver.set_time_limit(solver.options().time_limit.or(Some(MOVE_TIME)));
    }
    let mut game = Game {
        view: View::for_stdout(),
        solver,
        human: args.side.unwrap_or(start.position.to_move()),
        now: Moment { position: start.position, moves, opponent: Opponent::new(args.level, seed) },
        earlier: Vec::new(),
    };
    if let Some(warning) = start.warning {
        crate::failure::report(format_args!("--from: warning: {}", worded(&warning)));
    }
    show(|out| {
        let (you, computer) = (game.view.side(game.human), game.view.side(game.human.opponent()));
        writeln!(
            out,
            "You are {you}. The computer is {computer}, at level {} with seed {seed}.",
            args.level
        )?;
        writeln!(out, "{}", commands(size))
    })?;
    game.play(&mut Lines::new(io::stdin(), 40))?;
    let moves = Moves::new(size, game.now.moves);
    if !moves.is_empty() {
        show(|out| match game.now.position.ending() {
            Some(_) if size.is_standard() => {
                writeln!(out, "For a verdict on each move: bestmove c4 review {moves}")
            }
            Some(_) => writeln!(
                out,
                "For a verdict on each move: {} --time-limit 1 {moves}",
                board::command("review", size)
            ),
            None => writeln!(out, "To go on later: {} --from {moves}", board::command("play", size)),
        })?;
    }
    Ok(())
}

/// All that an undo restores. With the opponent in it, the same move gets the same reply.
#[derive(Clone)]
struct Moment {
    position: Position,
    moves: Vec<Column>,
    opponent: Opponent,
}

struct Game {
    view: View,
    solver: Solver,
    human: Player,
    now: Moment,
    /// The game before each of the human's moves.
    earlier: Vec<Moment>,
}

impl Game {
    fn play(&mut self, input: &mut Lines<Stdin>) -> Result<(), Failure> {
        loop {
            if let Some(ending) = self.now.position.ending() {
                self.show_board()?;
                let verdict = match ending {
                    Ending::Won(player) if player == self.human => " You win!",
                    Ending::Won(_) => " The computer wins.",
                    Ending::Drawn => "",
                };
                return Ok(show(|out| {
                    writeln!(out, "The game is over: {}.{verdict}", self.view.ending(ending))
                })?);
            }
            if self.now.position.to_move() != self.human {
                self.reply()?;
            } else if !self.take_turn(input)? {
                return Ok(());
            }
        }
    }

    /// Asks until the board changes. False if the human leaves.
    fn take_turn(&mut self, input: &mut Lines<Stdin>) -> Result<bool, Failure> {
        self.show_board()?;
        let size = self.now.position.size();
        loop {
            show(|out| write!(out, "Your move, {}: ", self.view.side(self.human)))?;
            let Some(command) = read_command(input)? else { return Ok(false) };
            let complaint = match (command.as_str(), column(&command, size)) {
                (_, Some(column)) => match self.now.position.play(column) {
                    Ok(_) => {
                        self.earlier.push(self.now.clone());
                        self.drop_stone(column);
                        return Ok(true);
                    }
                    Err(error) => format!("That is no move: {error}."),
                },
                ("u" | "undo", _) => match self.earlier.pop() {
                    Some(moment) => {
                        self.now = moment;
                        show(|out| writeln!(out, "Your last move and its reply are taken back."))?;
                        return Ok(true);
                    }
                    None => "There is no move of yours to undo.".to_owned(),
                },
                ("h" | "hint", _) => {
                    self.hint()?;
                    continue;
                }
                ("q" | "quit" | "exit", _) => return Ok(false),
                ("" | "?" | "help", _) => commands(size),
                _ => format!("{command:?} is no column and no command.\n{}", commands(size)),
            };
            show(|out| writeln!(out, "{complaint}"))?;
        }
    }

    fn drop_stone(&mut self, column: Column) {
        self.now.position = self.now.position.play(column).expect("the move is legal");
        self.now.moves.push(column);
    }

    fn reply(&mut self) -> io::Result<()> {
        show(|out| write!(out, "The computer plays "))?;
        let Moment { position, opponent, .. } = &mut self.now;
        let choice = opponent.choose_in_time(&mut self.solver, position).expect("the game goes on");
        let remark = match choice.was_stopped {
            true => format!(
                ", its best guess when the time ran out: it {}",
                view::prospect(position, choice.bounds)
            ),
            false => String::new(),
        };
        self.drop_stone(choice.column);
        show(|out| writeln!(out, "{}{remark}.", choice.column))
    }

    fn hint(&mut self) -> io::Result<()> {
        let (position, limit) = (self.now.position, self.solver.options().time_limit);
        self.show_board()?;
        let budget = Budget::default().with_time(limit.or(Some(HINT_TIME)));
        let analysis = self.solver.within(&budget).analyze(&position).expect("the game goes on");
        show(|out| {
            self.view.outcomes(out, &position, &analysis)?;
            let (moves, bounds) = (status::choice(analysis.best_moves()), analysis.bounds());
            let remark = if bounds.score().is_some() { "" } else { ", as far as the search got in its time" };
            writeln!(out, "Hint: column {moves} {}{remark}.", view::prospect(&position, bounds))
        })
    }

    fn show_board(&self) -> io::Result<()> {
        show(|out| {
            out.push('\n');
            self.view.board(out, &self.now.position, self.now.moves.last().copied())
        })
    }
}

fn show(write: impl FnOnce(&mut String) -> fmt::Result) -> io::Result<()> {
    let (mut text, mut stdout) = (String::new(), io::stdout());
    write(&mut text).expect("a string takes any text");
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// The start of the next line in lower case, or `None` at the end of the input.
fn read_command(input: &mut Lines<Stdin>) -> Result<Option<String>, Failure> {
    let cannot_read = |error| Failure::Input(format!("cannot read standard input: {error}"));
    let mut line = String::new();
    let is_line = input.read_line(&mut line).map_err(cannot_read)?;
    let command = line.trim().to_lowercase();
    // A terminal has echoed the line and its end; anything else would leave the prompt's line open.
    if !is_line || !io::stdin().is_terminal() {
        show(|out| writeln!(out, "{}", command.escape_debug()))?;
    }
    Ok(is_line.then_some(command))
}

fn commands(size: Size) -> String {
    format!(
        "Type a column from 1 to {}, h for a hint, u to undo or q to quit, and then Enter.",
        size.columns()
    )
}

/// The column with this number or letter. But `h` asks for a hint.
fn column(command: &str, size: Size) -> Option<Column> {
    let mut syntax = Syntax::default();
    (syntax.size, syntax.format) = (size, Some(Format::Moves));
    match *syntax.parse(command).ok()?.moves? {
        [column] if command != "h" => Some(column),
        _ => None,
    }
}
