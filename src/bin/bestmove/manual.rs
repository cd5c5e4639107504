//! `bestmove man`: manual pages, made from the same text as `--help`.

use crate::failure::Failure;
use bestmove::stored::replace_file;
use clap::Command;
use clap_mangen::Man;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Prints one page that covers every command, or writes that and a page for each command into a directory.
pub fn run(root: Command, directory: Option<&Path>) -> Result<(), Failure> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let Some(directory) = directory else { return Ok(io::stdout().write_all(&page(&root)?)?) };
    let write_all = || {
        fs::create_dir_all(directory)?;
        for command in family(&root) {
            let path =
                directory.join(format!("{}.1", command.get_display_name().unwrap_or(command.get_name())));
            replace_file(&path, &[&page(command)?])?;
        }
        Ok(())
    };
    write_all().map_err(|error: io::Error| {
        Failure::Input(format!("cannot write to {}: {error}", directory.display()))
    })
}

/// A command and all below it, each before its own subcommands.
fn family(command: &Command) -> Vec<&Command> {
    let below = command.get_subcommands().filter(|command| !command.is_hide_set()).flat_map(family);
    std::iter::once(command).chain(below).collect()
}

fn page(command: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = Man::new(command.clone()).source(concat!("bestmove ", env!("CARGO_PKG_VERSION")));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(sections(command)?.bytes());
    for below in &family(command)[1..] {
        writeln!(page, ".SH \"{}\"", below.get_bin_name().unwrap_or(below.get_name()))?;
        page.extend(sections(below)?.replace("\n.SH ", "\n.SS ").bytes());
    }
    Ok(page)
}

fn sections(command: &Command) -> io::Result<String> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    if let Some(notes) = command.get_after_long_help().or(command.get_after_help()) {
        // The notes hold tables and commands, which must not be refilled or given typographic hyphens.
        writeln!(text, ".SH NOTES\n.nf")?;
        for line in notes.to_string().lines() {
            writeln!(text, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(text, ".fi")?;
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}
