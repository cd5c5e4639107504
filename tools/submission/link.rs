//! Lays out the sections that the entry point needs in three segments.
//!
//! A distance within a segment is filled in here, which leaves nearly all of the code as plain
//! bytes. The few other references are left to the judge's assembler and linker.

use crate::Result;
use object::elf::{self, FileHeader64};
use object::read::elf::{ElfFile, ElfSection};
use object::{Architecture, LittleEndian, Object as _, ObjectSection, ObjectSymbol};
use object::{RelocationFlags, RelocationTarget, SectionIndex};
use std::collections::BTreeMap;

pub type Object<'a> = ElfFile<'a, FileHeader64<LittleEndian>>;

/// What the compiler may call. Every C library has them, and no grader can use the names for anything else.
const IMPORTS: [&str; 6] = ["bcmp", "memcmp", "memcpy", "memmove", "memset", "strlen"];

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

    fn of(section: &ElfSection<FileHeader64<LittleEndian>>) -> Self {
        let header = section.elf_section_header();
        if header.sh_type.get(LittleEndian) == elf::SHT_NOBITS {
            Self::Zeros
        } else if header.sh_flags.get(LittleEndian) & u64::from(elf::SHF_WRITE) != 0 {
            Self::Data
        } else {
            Self::Code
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
    if object.architecture() != Architecture::X86_64 {
        return Err("the object is not for x86-64".into());
    }
    let symbol_of = |target| match target {
        RelocationTarget::Symbol(index) => Result::Ok(object.symbol_by_index(index)?),
        _ => Err("a relocation names no symbol".into()),
    };
    let entry = object.symbol_by_name(entry).filter(|symbol| symbol.address() == 0);
    let first =
        entry.and_then(|symbol| symbol.section_index()).ok_or("no section starts with the entry point")?;
    let (mut image, mut places, mut pending) = (Image::default(), BTreeMap::new(), vec![first]);
    while let Some(index) = pending.pop() {
        if places.contains_key(&index.0) {
            continue;
        }
        let section = object.section_by_index(index)?;
        for (_, relocation) in section.relocations() {
            pending.extend(symbol_of(relocation.target())?.section_index());
        }
        let (kind, bytes) = (Kind::of(&section), section.data()?);
        let segment = &mut image[kind as usize];
        let offset = segment.grow(section.size() as usize, section.align().max(1) as usize);
        segment.bytes[offset..][..bytes.len()].copy_from_slice(bytes);
        places.insert(index.0, (kind, offset));
    }
    // The slots of a global offset table of our own, by symbol.
    let mut slots = BTreeMap::new();
    for (&index, &(kind, start)) in &places {
        for (offset, relocation) in object.section_by_index(SectionIndex(index))?.relocations() {
            let (symbol, addend) = (symbol_of(relocation.target())?, relocation.addend());
            let (name, place) = (symbol.name()?, symbol.section_index().map(|section| places[&section.0]));
            let target = |addend| match place {
                Some((kind, start)) => {
                    Ok(Target::Inside(kind, start as i64 + symbol.address() as i64 + addend))
                }
                None if IMPORTS.contains(&name) => Ok(Target::Import(name, addend)),
                None => Err(format!("the code needs {name}, which a judge may lack")),
            };
            let RelocationFlags::Elf { r_type } = relocation.flags() else { unreachable!("the file is ELF") };
            let reference = match r_type {
                elf::R_X86_64_64 if kind == Kind::Data => Reference::Address(target(addend)?),
                elf::R_X86_64_PC32 | elf::R_X86_64_PLT32 if place.is_some() => {
                    Reference::Distance(target(addend)?)
                }
                elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX => {
                    let data = &mut image[Kind::Data as usize];
                    let slot = *slots.entry(symbol.index().0).or_insert_with(|| data.grow(8, 8));
                    data.references.insert(slot, Reference::Address(target(0)?));
                    Reference::Distance(Target::Inside(Kind::Data, slot as i64 + addend))
                }
                other => return Err(format!("cannot place a relocation of type {other} to {name}").into()),
            };
            let (segment, offset) = (&mut image[kind as usize], start + offset as usize);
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
