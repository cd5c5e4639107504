//! `bestmove c4 convert`: the same positions in another form.

use super::input::{Input, format_name};
use crate::failure::Failure;
use bestmove::connect4::notation::Format;
use std::fmt::Write;

const EXAMPLES: &str = "\
A board that came without its moves is given those of some game that reaches it.
A bad position becomes `?`.

Examples:
  bestmove c4 convert --to state 445
  bestmove c4 convert --to grid 0305146a032501
  bestmove c4 convert --to moves --input connect-4.data";

/// Write the same positions in another form
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The form to write
    #[arg(long, value_name = "NAME", value_parser = format_name(), ignore_case = true)]
    to: Format,

    #[command(flatten)]
    input: Input,
}

pub fn run(Args { to, input }: Args) -> Result<(), Failure> {
    let (records, output) = input.open(false)?;
    for (index, record) in records.enumerate() {
        output.answer(&record, |out| {
            if to == Format::Grid && index > 0 {
                out.push('\n');
            }
            match &record.parsed {
                Ok(parsed) => writeln!(out, "{}", parsed.write(to)),
                Err(_) => writeln!(out, "?"),
            }
        });
    }
    output.finish()
}
