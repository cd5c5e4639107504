//! `bestmove c4 grade`: a program's moves, set against the exact scores.

use super::agent::{self, Agent};
use super::board::Board;
use super::engine::Engine;
use super::input::Input;
use super::output::{self, Output};
use super::record::Record;
use super::sample::Wanted;
use crate::failure::Failure;
use crate::overlap;
use crate::progress::Total;
use bestmove::connect4::training::{FaultKind, Game, Grader, Labelled, LoadError, Split, StoredSample};
use bestmove::connect4::{Solver, Unsolved};
use bestmove_text::escape;
use std::io::ErrorKind;
use std::ops::ControlFlow;

const EXAMPLES: &str = "\
The positions are a sample of the test split, unless they are given. An illegal
move, a crash or silence is counted and named, and the grading goes on.

Examples:
  bestmove c4 grade --player 'python3 -u agent.py'
  bestmove c4 grade --player ./agent --count 5000 --stones 8..30 --strength 60
  bestmove c4 grade --player ./agent --input test.npz --move-time 0.5 --json";

/// The threads label this many positions, and then wait while the agent has the machine.
const RUN: usize = 256;

/// Grade a program: its shares of perfect and of good moves, and its worst mistakes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", Engine::every_core))]
#[command(mut_arg("positions", |given| given.conflicts_with("Wanted").help("Positions in any form [default: a sample]")))]
#[command(mut_arg("input", |file| file.conflicts_with("Wanted").help("Read the positions from a file, or `-` for standard input")))]
pub struct Args {
    #[command(flatten)]
    agent: agent::Flags,

    #[command(flatten)]
    wanted: Wanted,

    #[command(flatten)]
    input: Input,

    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: Engine,
}

struct Grading {
    agent: Agent,
    grader: Grader,
    has_told_of_silence: bool,
}

pub fn run(Args { agent, wanted, input, json, engine }: Args) -> Result<(), Failure> {
    let (size, agent) = (input.size()?, Agent::new(agent.player, agent.move_time));
    let mut solver = engine.solver(size)?;
    let mut grading = Grading { agent, grader: Grader::default(), has_told_of_silence: false };
    let output = if let Some(stored) = stored_sample(&input)? {
        let output = Output::new("position".to_owned(), Total::Known(stored.iter().len() as u64))?;
        (1..)
            .zip(stored.iter())
            .try_for_each(|(done, labelled)| grading.ask_in_sample(&labelled, &output, done))?;
        output
    } else if input.is_given() {
        grading.on_input(&mut solver, input)?
    } else {
        let ((mut sampler, output), mut done) = (wanted.open(size, Split::Test)?, 0);
        output.watch(solver.monitor(), false);
        while sampler.left() > 0 {
            let mut some = Vec::new();
            sampler.run(&mut solver, RUN, |labelled| {
                some.push(labelled);
                true
            })?;
            for labelled in some {
                done += 1;
                grading.ask_in_sample(&labelled, &output, done)?;
            }
        }
        output
    };
    let report = grading.grader.report();
    output.print(|out| output::add_report(out, &report, json));
    if report.faults.iter().map(|fault| fault.count).sum::<usize>() == report.all.positions {
        output.fail_input(if report.faults.is_empty() {
            "no position was graded"
        } else {
            "the agent made no legal move"
        });
    }
    output.finish()
}

/// The input, if it is a file that `sample` wrote. Its games and labels are then at hand.
fn stored_sample(input: &Input) -> Result<Option<StoredSample>, Failure> {
    // A pipe could not be read again as other positions.
    let Some(path) = input.plain_file().filter(|path| path.is_file()) else { return Ok(None) };
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::Input(format!("cannot read {}: {cause}", escape(path.display())))
    };
    overlap::check_input(Some(path)).map_err(|error| refuse(&error))?;
    let Board { size: sides, connect } = *input.board();
    match StoredSample::read(path, connect) {
        Ok(stored) if sides.is_some_and(|sides| sides != (stored.size().columns(), stored.size().rows())) => {
            Err(refuse(&LoadError::OtherBoard(stored.size())))
        }
        Ok(stored) => Ok(Some(stored)),
        Err(LoadError::NoSample(_)) => Ok(None),
        Err(LoadError::Io(error)) if error.kind() == ErrorKind::InvalidFilename => Ok(None),
        Err(error) => Err(refuse(&error)),
    }
}

impl Grading {
    fn ask_in_sample(&mut self, labelled: &Labelled, output: &Output, place: u64) -> Result<(), Failure> {
        self.ask(labelled, output, place).map(|()| output.advance(place))
    }

    fn on_input(&mut self, solver: &mut Solver, input: Input) -> Result<Output, Failure> {
        let size = input.size()?;
        let (mut records, output) = input.open(false)?;
        output.watch(solver.monitor(), false);
        output.advise(Some(
            "the report comes at the end; --time-limit SECONDS leaves out a position that takes longer",
        ));
        let label = |solver: &mut Solver, record: Record| {
            let labelled = record.parsed.as_ref().ok().map(|parsed| {
                if parsed.position.size() != size {
                    return Err(Some(format!("the position is on {}, not {size}", parsed.position.size())));
                }
                let game =
                    Game::reaching(parsed.position, parsed.moves).map_err(|error| error.to_string())?;
                solver.label(game).map_err(|error| (error == Unsolved::Stopped).then(|| error.to_string()))
            });
            (record, labelled)
        };
        loop {
            let mut some = Vec::new();
            solver.batch(records.by_ref().take(RUN), label, |result| {
                some.push(result);
                ControlFlow::Continue(())
            });
            for (record, labelled) in &some {
                match labelled {
                    Some(Ok(labelled)) => self.ask(labelled, &output, record.line)?,
                    Some(Err(Some(error))) => output.fail(record.line, error),
                    Some(Err(None)) => output.note(record.line, "skipped, as the game is over"),
                    None => {}
                }
                output.answer(record, |_| Ok(()));
            }
            if some.len() < RUN {
                return Ok(output);
            }
        }
    }

    /// The first silence is told at once, since a run of them takes long.
    fn ask(&mut self, labelled: &Labelled, output: &Output, place: u64) -> Result<(), Failure> {
        let answer = self.agent.ask(labelled.game())?;
        if let Some(fault) = answer.as_ref().err().filter(|fault| fault.kind == FaultKind::Silence)
            && !std::mem::replace(&mut self.has_told_of_silence, true)
        {
            output.note(place, &fault.message);
        }
        self.grader.add(labelled, answer);
        Ok(())
    }
}
