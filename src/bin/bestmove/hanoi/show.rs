//! `bestmove hanoi show`: a table of the pegs after each move.

use crate::failure::Failure;
use bestmove::hanoi::{self, Pegs};
use std::io::{self, BufWriter, Write};

pub fn run(discs: u32) -> Result<(), Failure> {
    let mut pegs = Pegs::new(discs)?;
    let width = cells(&pegs)[0].len().max("peg 0".len());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut row = |number: &str, step: &str, disc: &str, [first, second, third]: [String; 3]| {
        writeln!(out, "{number:>4}  {step:<6}  {disc:>4} | {first:<width$} | {second:<width$} | {third}")
    };
    row("move", "letter", "disc", [0, 1, 2].map(|peg| format!("peg {peg}")))?;
    row("0", "", "", cells(&pegs))?;
    for (number, step) in (1u32..).zip(hanoi::solve(discs)?) {
        let disc = pegs.play(step).expect("the construction makes only legal moves");
        let step = format!("{} {}>{}", step.letter(), step.source(), step.target());
        row(&number.to_string(), &step, &disc.to_string(), cells(&pegs))?;
    }
    Ok(out.flush()?)
}

fn cells(pegs: &Pegs) -> [String; 3] {
    pegs.discs().map(|peg| match peg[..] {
        [] => "-".into(),
        _ => peg.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
    })
}
