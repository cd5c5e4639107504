//! `bestmove c4 play`: a game or puzzles in the terminal.

mod console;
mod game;
mod quiz;

use super::board;
use super::engine::Engine;
use super::flags::strength;
use super::input::{Notation, colour_named, colour_names};
use super::puzzles::Depth;
use crate::failure::Failure;
use bestmove::connect4::notation::{self, Moves};
use bestmove::connect4::{Level, Opponent, Player, Position, Strength};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use console::Console;
use game::{Game, Moment};
use std::hash::{BuildHasher, RandomState};

const EXAMPLES: &str = "\
Levels:
  1  any legal move
  2  takes a win, and blocks one
  3  sees every forced win and loss within six stones
  4  as 3 for the first twelve stones, then perfect
  5  perfect
--strength is finer: each step of 10 wins about two games in three against the
step below.

On another board than 7x6, the computer's search for a move is bounded, and it
says so when that was too short to prove a best move. A perfect player spends
a --time-limit in place of that bound.

Examples:
  bestmove c4 play --strength 50
  bestmove c4 play --side yellow --level 5
  bestmove c4 play --side both --hints --from 4453
  bestmove c4 play --puzzles --wins-in 3
  bestmove c4 play --size 9x7 --level 5";

/// Play a game in the terminal, with hints, reasons and undo, or solve puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("wins_in", |depth| depth.requires("puzzles")))]
pub struct Args {
    /// Your side, or both for two people or one who explores; red moves first [default: the side to move]
    #[arg(long, value_name = "COLOUR", value_parser = sides(), ignore_case = true)]
    side: Option<Sides>,

    /// The computer's level, from 1 (random) to 5 (perfect)
    #[arg(long, value_name = "N", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u8).try_map(|n| Level::new(n).ok_or("the levels are 1 to 5")))]
    level: Level,

    /// In place of a level, the computer's strength, from 0 (random) to 100 (perfect)
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = strength, allow_negative_numbers = true)]
    strength: Option<Strength>,

    /// The same seed gives the same replies, or puzzles [default: a new one for each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start from this position, in any form
    #[arg(long, value_name = "POSITION", default_value = "-", hide_default_value = true)]
    from: String,

    /// Show every column's outcome before each of your moves
    #[arg(long)]
    hints: bool,

    /// Solve puzzles, in each of which exactly one move wins
    #[arg(long, conflicts_with_all = ["side", "level", "strength", "from", "hints"])]
    puzzles: bool,

    #[command(flatten)]
    depth: Depth,

    #[command(flatten)]
    notation: Notation,

    #[command(flatten)]
    engine: Engine,
}

#[derive(Clone, Copy)]
enum Sides {
    One(Player),
    Both,
}

fn sides() -> impl TypedValueParser<Value = Sides> {
    let names = colour_names().into_iter().chain([PossibleValue::new("both")]);
    PossibleValuesParser::new(names).map(|name| {
        if name.eq_ignore_ascii_case("both") { Sides::Both } else { Sides::One(colour_named(&name)) }
    })
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (start, console) = (args.notation.start(&args.from)?, Console::new());
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let size = start.position.size();
    let solver = args.engine.solver(size)?;
    crate::overlap::reads(None)?;
    if args.puzzles {
        let puzzles = args.depth.puzzles(size, seed)?;
        console.say(format_args!("These are the puzzles of seed {seed}."))?;
        return quiz::run(console, solver, puzzles);
    }
    let (skill, number, opponent) = match args.strength {
        Some(strength) => ("strength", strength.get(), Opponent::with_strength(strength, seed)),
        None => ("level", args.level.get(), Opponent::new(args.level, seed)),
    };
    let (view, mut flags) = (console.view, String::new());
    let computer = match args.side.unwrap_or(Sides::One(start.position.to_move())) {
        Sides::One(human) => {
            let (you, computer) = (view.side(human), view.side(human.opponent()));
            console.say(format_args!(
                "You are {you}. The computer is {computer}, at {skill} {number} with seed {seed}."
            ))?;
            flags += &format!(" --{skill} {number} --seed {seed}");
            Some(human.opponent())
        }
        Sides::Both => {
            console.say(format_args!(
                "You play both {} and {}.",
                view.side(Player::Red),
                view.side(Player::Yellow)
            ))?;
            flags += " --side both";
            None
        }
    };
    if let Some(limit) = solver.options().time_limit {
        flags += &format!(" --time-limit {}", limit.as_secs_f64());
    }
    let mut position = if start.moves.is_some() { Position::empty(size) } else { start.position };
    let played = start.moves.as_deref().unwrap_or_default().iter().map(|&column| {
        let next = position.play(column).expect("the moves were played when they were read");
        (std::mem::replace(&mut position, next), column)
    });
    let now = Moment { played: played.collect(), position, opponent };
    Game { console, solver, computer, has_hints: args.hints, now, earlier: Vec::new() }
        .play(|now| parting(now, &flags))
}

/// The command that reviews a finished game, or resumes another with these flags.
fn parting(now: &Moment, flags: &str) -> Option<String> {
    let (&(first, _), size) = (now.played.first()?, now.position.size());
    let moves = Moves::new(size, now.played.iter().map(|&(_, column)| column));
    if now.position.ending().is_none() {
        let from = if first.stones() == 0 { moves.to_string() } else { board_flag(&now.position) };
        return Some(format!("To go on later: {} --from {from}{flags}", board::command("play", size)));
    }
    let limit = if size.is_standard() { "" } else { " --time-limit 1" };
    let from = if first.stones() == 0 { String::new() } else { format!(" --from {}", board_flag(&first)) };
    Some(format!("For a verdict on each move: {}{limit}{from} {moves}", board::command("review", size)))
}

/// A board as the value of `--from`, which is not taken for moves.
fn board_flag(position: &Position) -> String {
    let state = position.state();
    let reads_back = notation::parse(state.as_str(), None)
        .is_ok_and(|parsed| parsed.position == *position && parsed.moves.is_none());
    if reads_back { state.to_string() } else { format!("{state} --format state") }
}
