//! An image as directives that both the GNU assembler and clang's accept.
//!
//! Hex numbers of 16 bytes are the densest that both read: 2.2 characters a byte.

use crate::link::{Image, Kind, Reference, Target};

const NUMBERS_IN_A_LINE: usize = 28;

/// The section that a segment joins, and the label of its start, which stays out of the symbol table.
fn names(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Code => (".text", ".Lbm.c"),
        Kind::Data => (".data", ".Lbm.d"),
        Kind::Zeros => (".bss", ".Lbm.z"),
    }
}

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
        lines.push(".popsection\n".into());
    }
    lines.join("\n")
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
