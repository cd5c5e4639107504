//! `bestmove c4 match`: a program against the strength dial, or against another.

use super::agent::{self, Agent};
use super::board::Board;
use super::engine::Engine;
use super::flags::strength;
use super::output::{self, Output};
use crate::failure::Failure;
use crate::progress::Total;
use bestmove::connect4::training::{Match, MatchError, Seat};
use bestmove::connect4::{Opponent, Strength};

const EXAMPLES: &str = "\
Each opening has 4 to 8 stones, and is played from both sides. On 7x6 and on boards
of up to 30 cells it is a draw in perfect play; on others, neither side can force a
win within 12 stones. The report says so if the board has too few such openings.
An illegal move, a crash or silence loses that game. On 7x6 the agent then plays
the strength dial, in a little more than as many games again, for its rating.

Examples:
  bestmove c4 match --player 'python3 -u agent.py' --strength 70
  bestmove c4 match --player ./new --opponent ./old --games 400 --json";

/// Play a program from balanced openings, and rate it on the strength dial
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    agent: agent::Flags,

    /// The opponent, from 0 for random to 100 for perfect
    #[arg(long, value_name = "0..100", default_value = "50", value_parser = strength)]
    strength: Strength,

    /// Another program as the opponent
    #[arg(long, value_name = "COMMAND", conflicts_with = "strength")]
    opponent: Option<String>,

    /// An even number of games, up to 20000
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: usize,

    /// The same seed gives the same openings and replies
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Leave out the rating and its games
    #[arg(long)]
    no_rating: bool,

    /// Print the report as one JSON object, with every game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    board: Board,

    #[command(flatten)]
    engine: Engine,
}

pub fn run(
    Args { agent, strength, opponent, games, seed, no_rating, json, board, engine }: Args,
) -> Result<(), Failure> {
    let (size, dial) = (board.size()?, opponent.is_none().then(|| Opponent::with_strength(strength, seed)));
    let mut solver = engine.solver(size)?;
    let (output, mut shown) = (
        Output::new("game".to_owned(), Total::Known(Match::games_in_all(size, games, !no_rating) as u64))?,
        0,
    );
    output.advise(Some(
        "the report comes at the end; pass fewer --games, or shorten each search with --time-limit SECONDS",
    ));
    let mut contest = Match::new(&mut solver, size, games, seed, dial).map_err(|error| match error {
        MatchError::Games(_) => Failure::Usage(format!("--games: {error}")),
        _ => Failure::Input(error.to_string()),
    })?;
    if no_rating {
        contest.skip_rating();
    }
    let commands = [agent.player].into_iter().chain(opponent);
    let mut agents: Vec<_> = commands.map(|command| Agent::new(command, agent.move_time)).collect();
    while let Some((seat, game)) = contest.turn(&mut solver).expect("a strength always has a move") {
        contest.answer(agents[usize::from(seat == Seat::Opponent)].ask(&game)?);
        while shown < contest.progress().0 {
            shown += 1;
            output.advance(shown as u64);
        }
    }
    output.print(|out| output::add_report(out, &contest.report().expect("the match is over"), json));
    output.finish()
}
