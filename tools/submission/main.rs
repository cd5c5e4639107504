//! Makes the one-file submission: `generator OBJECT COMPILER-VERSION > submission.cpp`.
//!
//! OBJECT is the crate in `crates/submission/`, compiled into one x86-64 ELF object. `make submission` does both steps.

mod assembly;
mod book;
mod link;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The contest takes 512 KB.
const MAX_BYTES: usize = 500_000;

fn main() -> ExitCode {
    generate().map_or_else(
        |error| {
            eprintln!("cannot make the submission: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn generate() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [object, compiler] = &arguments[..] else {
        return Err("expected an object file and the compiler's version".into());
    };
    let bytes = std::fs::read(object).map_err(|error| format!("{object}: {error}"))?;
    let image = link::link(&link::Object::parse(&bytes)?, "answer")?;
    let book = book::pack()?;
    // The book goes in last, because its letters could spell a placeholder.
    let text = include_str!("template.cpp")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@RUSTC@", &compiler.split(' ').take(2).collect::<Vec<_>>().join(" "))
        .replace("@POSITIONS@", &book.positions.to_string())
        .replace("@ASSEMBLY@", &assembly::write(&image, "bestmove.answer"))
        .replace("@BOOK@", &book.text);
    if text.len() > MAX_BYTES {
        return Err(format!("it would have {} bytes, and the limit is {MAX_BYTES}", text.len()).into());
    }
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
