//! An image as directives that both the GNU assembler and clang's accept.
//!
//! Hex numbers of 16 bytes are the densest that both read: 2.2 characters a byte.

use crate::link::{Image, Kind, Reference, Target};

const NUMBERS_IN_A_LINE: usize = 28;
/// A compiler need not take a string of more than 65,536 characters.
const BLOCK_BYTES: usize = 60_000;

/// The section that a segment joins, and the label of its start, which stays out of the symbol table.
fn names(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Code => (".text", ".Lbm.c"),
        Kind::Data => (".data", ".Lbm.d"),
        Kind::Zeros => (".bss", ".Lbm.z"),
    }
}

/// The `asm` blocks, which a compiler passes on in their order.
pub fn write(image: &Image, entry: &str) -> String {
    let mut lines = Vec::new();
    for (kind, segment) in Kind::ALL.into_iter().zip(image) {
        let (section, label) = names(kind);
        lines.push(format!(".pushsection {section}\n.balign {}\n{label}:", segment.alignment.max(1)));
        if kind == Kind::Code {
            // Global, or link-time optimisation could part it from its caller.
            lines.push(format!(".globl {entry}\n.hidden {entry}\n{entry}:"));
        }
        let mut done = 0;
        for (&offset, &reference) in &segment.references {
            write_bytes(&segment.bytes[done..offset], &mut lines);
            let (size, line) = match reference {
                Reference::Address(target) => (8, format!(".quad {}", expression(target))),
                Reference::Distance(target) => (4, format!(".long {}-.", expression(target))),
            };
            lines.push(line);
            done = offset + size;
        }
        write_bytes(&segment.bytes[done..], &mut lines);
        lines.push(".popsection".into());
    }
    let mut blocks = vec![String::new()];
    for line in lines {
        match blocks.last_mut().filter(|block| block.len() + line.len() < BLOCK_BYTES) {
            Some(block) => block.extend([&line, "\n"]),
            None => blocks.push(line + "\n"),
        }
    }
    blocks.iter().map(|block| format!("__asm__(R\"(\n{block})\");")).collect::<Vec<_>>().join("\n")
}

fn expression(target: Target) -> String {
    match target {
        Target::Inside(kind, offset) => format!("{}{offset:+}", names(kind).1),
        Target::Import(name, offset) => format!("{name}{offset:+}"),
    }
}

fn write_bytes(bytes: &[u8], lines: &mut Vec<String>) {
    if bytes.iter().all(|&byte| byte == 0) {
        return lines.extend((!bytes.is_empty()).then(|| format!(".zero {}", bytes.len())));
    }
    let mut rest = bytes;
    for (directive, size) in [(".octa", 16), (".quad", 8), (".long", 4), (".byte", 1)] {
        let whole;
        (whole, rest) = rest.split_at(rest.len() - rest.len() % size);
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |number: u128, &byte| number << 8 | u128::from(byte));
        let numbers: Vec<String> = whole.chunks(size).map(|bytes| format!("{:#x}", number(bytes))).collect();
        lines.extend(numbers.chunks(NUMBERS_IN_A_LINE).map(|line| format!("{directive} {}", line.join(","))));
    }
}
