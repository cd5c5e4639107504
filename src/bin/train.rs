//! Makes the weights of the move-ordering network. `docs/search.md` says how to run it.

use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [samples, weights] = &arguments[..] else {
        eprintln!("usage: train FOLDER_FOR_SAMPLES WEIGHTS_FILE");
        return ExitCode::from(2);
    };
    match bestmove::connect4::train::train(samples, weights, &|line| eprintln!("{line}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("train: {error}");
            ExitCode::FAILURE
        }
    }
}
