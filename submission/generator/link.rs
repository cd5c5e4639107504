//! Lays out the sections that the entry point needs in three segments.
//!
//! A distance within a segment is filled in here, which leaves nearly all of the code as plain
//! bytes. The few other references are left to the judge's assembler and linker.

use crate::Result;
use crate::elf::{Object, Section};
use std::collections::BTreeMap;

/// What the compiler may call. Every C library has them, and no grader can use the names for anything else.
const IMPORTS: [&str; 6] = ["bcmp", "memcmp", "memcpy", "memmove", "memset", "strlen"];

const R_X86_64_64: usize = 1;
const R_X86_64_PC32: usize = 2;
const R_X86_64_PLT32: usize = 4;
const R_X86_64_GOTPCREL: usize = 9;
const R_X86_64_GOTPCRELX: usize = 41;
const R_X86_64_REX_GOTPCRELX: usize = 42;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Instructions and constants.
    Code,
    /// What the program or its loader writes to.
    Data,
    /// As `Data`, and zero at first.
    Zeros,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Code, Self::Data, Self::Zeros];

    fn of(section: &Section) -> Self {
        match section {
            Section { bytes: None, .. } => Self::Zeros,
            Section { writable: true, .. } => Self::Data,
            _ => Self::Code,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Target<'a> {
    Inside(Kind, i64),
    Import(&'a str, i64),
}

#[derive(Clone, Copy)]
pub enum Reference<'a> {
    /// Eight bytes: the target's address.
    Address(Target<'a>),
    /// Four bytes: how far the target is from them.
    Distance(Target<'a>),
}

#[derive(Default)]
pub struct Segment<'a> {
    pub bytes: Vec<u8>,
    pub alignment: usize,
    /// By offset.
    pub references: BTreeMap<usize, Reference<'a>>,
}

impl Segment<'_> {
    /// Makes room at the end, and gives its offset.
    fn grow(&mut self, size: usize, alignment: usize) -> usize {
        let offset = self.bytes.len().next_multiple_of(alignment);
        self.bytes.resize(offset + size, 0);
        self.alignment = self.alignment.max(alignment);
        offset
    }
}

/// A segment for each [`Kind`]. The entry point is the first byte of the code.
pub type Image<'a> = [Segment<'a>; 3];

pub fn link<'a>(object: &Object<'a>, entry: &str) -> Result<Image<'a>> {
    let entry = object.symbols.iter().find(|symbol| symbol.name == entry && symbol.offset == 0);
    let first = entry.and_then(|symbol| symbol.section).ok_or("no section starts with the entry point")?;
    let (mut image, mut places, mut pending) = (Image::default(), BTreeMap::new(), vec![first]);
    while let Some(index) = pending.pop() {
        places.entry(index).or_insert_with(|| {
            let section = &object.sections[index];
            pending.extend(section.relocations.iter().filter_map(|used| object.symbols[used.symbol].section));
            let segment = &mut image[Kind::of(section) as usize];
            let offset = segment.grow(section.size, section.alignment);
            if let Some(bytes) = section.bytes {
                segment.bytes[offset..].copy_from_slice(bytes);
            }
            (Kind::of(section), offset)
        });
    }
    // The slots of a global offset table of our own, by symbol.
    let mut slots = BTreeMap::new();
    for (&index, &(kind, start)) in &places {
        for relocation in &object.sections[index].relocations {
            let symbol = &object.symbols[relocation.symbol];
            let target = |addend| match symbol.section.map(|section| places[&section]) {
                Some((kind, start)) => Ok(Target::Inside(kind, (start + symbol.offset) as i64 + addend)),
                None if IMPORTS.contains(&symbol.name) => Ok(Target::Import(symbol.name, addend)),
                None => Err(format!("the code needs {}, which a judge may lack", symbol.name)),
            };
            let reference = match relocation.kind {
                R_X86_64_64 if kind == Kind::Data => Reference::Address(target(relocation.addend)?),
                R_X86_64_PC32 | R_X86_64_PLT32 if symbol.section.is_some() => {
                    Reference::Distance(target(relocation.addend)?)
                }
                R_X86_64_GOTPCREL | R_X86_64_GOTPCRELX | R_X86_64_REX_GOTPCRELX => {
                    let data = &mut image[Kind::Data as usize];
                    let slot = *slots.entry(relocation.symbol).or_insert_with(|| data.grow(8, 8));
                    data.references.insert(slot, Reference::Address(target(0)?));
                    Reference::Distance(Target::Inside(Kind::Data, slot as i64 + relocation.addend))
                }
                other => {
                    return Err(
                        format!("cannot place a relocation of type {other} to {}", symbol.name).into()
                    );
                }
            };
            let (segment, offset) = (&mut image[kind as usize], start + relocation.offset);
            match reference {
                Reference::Distance(Target::Inside(other, to)) if other == kind => {
                    segment.bytes[offset..offset + 4]
                        .copy_from_slice(&i32::try_from(to - offset as i64)?.to_le_bytes());
                }
                _ => drop(segment.references.insert(offset, reference)),
            }
        }
    }
    Ok(image)
}
