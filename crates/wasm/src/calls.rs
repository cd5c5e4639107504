//! The calls that take no search.

use crate::answers;
use crate::error::{Code, Error};
use crate::request::{Request, invalid, whole};
use bestmove::connect4::answers::Position;
use bestmove::connect4::notation::{Format, Moves};
use bestmove::{hanoi, nim};
use serde_json::{Value, json};

/// They take 7.5 million letters.
const MOST_DISCS_TO_SPELL: u32 = 30;

pub fn answer(request: &mut Request) -> Result<Value, Error> {
    Ok(match request.text("call")?.as_str() {
        "position" => answers::parsed(&request.position()?),
        "play" => play(request)?,
        "write" => request.position()?.write(request.named("to")?.unwrap_or(Format::Moves)).into(),
        "opponent" => request.opponent()?.seed().to_string().into(),
        "hanoi.count" => {
            hanoi::count(discs(request, hanoi::MAX_DISCS)?).expect("it is in range").to_string().into()
        }
        "hanoi.solve" => {
            let moves = hanoi::solve(discs(request, MOST_DISCS_TO_SPELL)?).expect("it is in range");
            moves.map(hanoi::Move::letter).collect::<String>().into()
        }
        "hanoi.check" => {
            let (discs, text) = (discs(request, hanoi::MAX_DISCS)?, request.text("answer")?);
            let checked = hanoi::check(text.as_bytes(), Some(discs), |_| ());
            json!(checked.map_err(|error| Code::InvalidMoves.with(error))?.moves)
        }
        "nim.plan" => nim_plan(request)?,
        other => return Err(invalid(other, "there is no such call")),
    })
}

pub fn discs(request: &mut Request, most: u32) -> Result<u32, Error> {
    whole("discs", &request.needed("discs")?, 0..=most)
}

fn play(request: &mut Request) -> Result<Value, Error> {
    let parsed = request.position()?;
    let size = parsed.position.size();
    let number = whole("column", &request.needed("column")?, 1..=size.columns())?;
    let column = size.column(number).expect("it is in range");
    let after = parsed.position.play(column)?;
    let moves = Moves::new(size, answers::moves_of(&parsed).iter().copied().chain([column]));
    Ok(answers::for_javascript(Position::new(&after, moves, true)))
}

fn nim_plan(request: &mut Request) -> Result<Value, Error> {
    let given = request.list("piles")?;
    let pile = |(index, pile)| whole(&format!("piles[{index}]"), pile, 0..=nim::MAX_PILE);
    let mut piles = given.iter().enumerate().map(pile).collect::<Result<Vec<_>, _>>()?;
    let plan = nim::solve(&piles).map_err(|error| {
        if error == nim::Error::NoPlan { Code::NoPlan } else { Code::OutOfMemory }.with(error)
    })?;
    plan.apply(&mut piles);
    let piles: Vec<_> = piles.iter().map(u64::to_string).collect();
    Ok(json!({"stones": plan.stones().to_string(), "piles": piles}))
}
