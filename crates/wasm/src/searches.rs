//! The calls that search, each as something that can be asked again after a slice.

use crate::answers::for_javascript;
use crate::calls::discs;
use crate::error::{Code, Error};
use crate::request::{self, Request, invalid};
use crate::slices::{Search, Slice, Step};
use bestmove::connect4::notation::{self, Format, ParseError};
use bestmove::connect4::{Analysis, Bounds, Column, GameOver, Position, Precision, PuzzleError, Puzzles};
use bestmove::connect4::{Size, Solver, Unsolved, answers};
use bestmove::hanoi;
use serde_json::{Value, json};

/// Of so many slices of an analysis, one goes to an open column in turn, so that a hard one does not hide the easy ones.
const SLICES_FOR_A_SWEEP: u32 = 4;
/// Each comes with its board.
const MOST_PUZZLES: usize = 1000;

pub fn search(request: &mut Request) -> Result<Search, Error> {
    Ok(match request.text("call")?.as_str() {
        "nextMove" => best_move(Position::from_state(request.text("state")?).map_err(ParseError::from)?),
        "bestMove" => best_move(request.position()?.position),
        "solve" => solve(request.position()?.position, precision(request)?),
        "analyze" => analyze(request.position()?.position, precision(request)?),
        "bestLine" => {
            let position = request.position()?.position;
            until_whole(move |solver| Ok(for_javascript(answers::Line::from(&solver.best_line(&position)?))))
        }
        "explain" => explain(request.position()?.position),
        "review" => review(request)?,
        "opponent.move" => {
            let (opponent, position) = (request.opponent()?, request.position()?.position);
            let mut ask = until_whole(move |solver| {
                let mut opponent = opponent.clone();
                let column = opponent.choose_in_time(solver, &position)?.column;
                Ok(json!({"move": column.number(), "seed": opponent.seed().to_string()}))
            });
            Box::new(move |solver, slice| {
                // A bounded move looks at the slice only after a whole round, and goes on from there in the next.
                if !position.size().is_standard() {
                    slice.waive_least_polls();
                }
                ask(solver, slice)
            })
        }
        "puzzles" => puzzles(request)?,
        "hanoi.prove" => prove(discs(request, hanoi::MAX_PROVE_DISCS)?),
        other => return Err(invalid(other, "there is no such call")),
    })
}

/// Asks from the start in each slice, until one is long enough.
fn until_whole(ask: impl Fn(&mut Solver) -> Result<Value, GameOver> + 'static) -> Search {
    Box::new(move |solver, slice| Ok(Step { value: ask(solver)?, is_done: !slice.was_cut() }))
}

/// The end of a slice, for a search that has no partial answer.
fn unfinished(slice: &Slice) -> Result<Step, Error> {
    if slice.is_last {
        Err(Code::Stopped.with(Unsolved::Stopped))
    } else {
        Ok(Step { value: Value::Null, is_done: false })
    }
}

fn precision(request: &mut Request) -> Result<Precision, Error> {
    Ok(if request.flag("weak")? { Precision::Outcome } else { Precision::Exact })
}

fn best_move(position: Position) -> Search {
    until_whole(move |solver| Ok(solver.best_move(&position)?.best_move.number().into()))
}

fn solve(position: Position, wanted: Precision) -> Search {
    let weak = wanted == Precision::Outcome;
    until_whole(move |solver| {
        let found = if weak { solver.solve_weak(&position) } else { solver.solve(&position) }?;
        Ok(for_javascript(answers::Solution::new(&position, found.into(), wanted)))
    })
}

fn analyze(position: Position, wanted: Precision) -> Search {
    let weak = wanted == Precision::Outcome;
    let widest = position.size().widest_bounds();
    let mut known = Analysis::from_fn(&position, |_| widest);
    let open = move |known: &Analysis| -> Vec<Column> {
        known.moves().filter(|&(_, bounds)| !wanted.is_met_by(bounds)).map(|(column, _)| column).collect()
    };
    Box::new(move |solver, slice| {
        let found = if !weak && slice.number % SLICES_FOR_A_SWEEP == 1 && !slice.is_last {
            let open = open(&known);
            let chosen = open[(slice.number / SLICES_FOR_A_SWEEP) as usize % open.len()];
            let bounds = -solver.score(&position.play(chosen)?)?;
            Analysis::from_fn(&position, |column| if column == chosen { bounds } else { widest })
        } else if weak {
            solver.analyze_weak(&position)?
        } else {
            solver.analyze(&position)?
        };
        known = Analysis::from_fn(&position, |column| {
            let [old, new] = [known, found].map(|analysis| analysis.column(column).unwrap_or(widest));
            Bounds { lower: old.lower.max(new.lower), upper: old.upper.min(new.upper) }
        });
        let answer = answers::Analysis::new(&position, &known, wanted);
        Ok(Step { is_done: !answer.stopped, value: for_javascript(answer) })
    })
}

fn explain(position: Position) -> Search {
    until_whole(move |solver| Ok(for_javascript(answers::Explanation::from(&solver.explain(&position)?))))
}

/// It works from the end, so that the late moves have their verdicts first.
fn review(request: &mut Request) -> Result<Search, Error> {
    let (mut syntax, given) = (request.syntax()?, request.needed("moves")?);
    let (start, parsed) = match request.take("start") {
        Some(start) => {
            let start = request::position(start, syntax)?.position;
            (Some(start), notation::parse_after(&start, &request::text_of(given)?, syntax.format)?)
        }
        None => {
            syntax.format = syntax.format.or(given.is_array().then_some(Format::Moves));
            (None, request::position(given, syntax)?)
        }
    };
    let (start, moves) = (parsed.game(start).map(|(start, moves)| (start, moves.to_vec())))
        .ok_or_else(|| Code::InvalidPosition.with("a review takes the moves of a game, not a board"))?;
    let (mut game, mut left) = (vec![Value::Null; moves.len()], moves.len());
    Ok(Box::new(move |solver, slice| {
        for index in (0..left).rev() {
            // After the cut, each earlier move gets only its place in the list.
            if slice.number == 0 || slice.is_last || !slice.was_cut() {
                let before = start.play_all(&moves[..index]).expect("the moves were read as legal");
                game[index] = for_javascript(answers::PlayedMove::from(&solver.review_played(
                    &before,
                    moves[index],
                    true,
                )));
                left = if slice.was_cut() { left } else { index };
            }
        }
        Ok(Step { value: game.clone().into(), is_done: left == 0 })
    }))
}

fn puzzles(request: &mut Request) -> Result<Search, Error> {
    let count = request.whole("count", 0..=MOST_PUZZLES)?.unwrap_or(1);
    let wins_in = request.range("winsIn")?.unwrap_or(Puzzles::USUAL_DEPTHS);
    let source = Puzzles::new(request.size(Size::STANDARD)?, wins_in, request.seed()?);
    let (mut source, mut made) = (source.map_err(|error| invalid("winsIn", error))?, Vec::new());
    Ok(Box::new(move |solver, slice| {
        while made.len() < count {
            match source.next(solver) {
                Ok(puzzle) => made.push(answers::Puzzle::from(&puzzle)),
                Err(PuzzleError::Stopped) => return unfinished(slice),
                Err(error) => return Err(Code::InvalidArgument.with(error)),
            }
        }
        Ok(Step { value: for_javascript(&made), is_done: true })
    }))
}

fn prove(discs: u32) -> Search {
    let mut search = hanoi::Search::new(discs).expect("it is in range");
    Box::new(move |_, slice| {
        while !slice.is_over() {
            if let Some(proof) = search.advance().map_err(|error| Code::OutOfMemory.with(error))? {
                return Ok(Step { value: proof.optimum.into(), is_done: true });
            }
        }
        unfinished(slice)
    })
}
