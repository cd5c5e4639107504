//! Scores every move of a position, given in any form: `cargo run --example analyze 445`.

use bestmove::connect4::{Options, Solver, notation};
use std::time::Duration;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or_else(|| "0305146a032501".into());
    let position = notation::parse(&text, None)?.position;
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_secs(10));

    let analysis = Solver::new(&options)?.analyze(&position)?;
    for column in position.size().each_column() {
        match analysis.column(column) {
            Some(bounds) => println!("column {column}: {bounds}"),
            None => println!("column {column}: full"),
        }
    }
    Ok(())
}
