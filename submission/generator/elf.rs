//! Reads the sections, symbols and relocations of a relocatable x86-64 ELF object.

use crate::Result;
use std::ffi::CStr;

const SYMBOL_TABLE: usize = 2;
const RELOCATIONS: usize = 4;
const NO_BITS: usize = 8;
const WRITABLE: usize = 1;

pub struct Object<'a> {
    pub sections: Vec<Section<'a>>,
    pub symbols: Vec<Symbol<'a>>,
}

pub struct Section<'a> {
    /// `None` if it is all zero and takes no room in the file.
    pub bytes: Option<&'a [u8]>,
    pub size: usize,
    pub alignment: usize,
    pub writable: bool,
    pub relocations: Vec<Relocation>,
}

pub struct Symbol<'a> {
    pub name: &'a str,
    /// `None` if another object must define it.
    pub section: Option<usize>,
    pub offset: usize,
}

pub struct Relocation {
    pub offset: usize,
    pub kind: usize,
    pub symbol: usize,
    pub addend: i64,
}

/// The little-endian number at this place of an entry.
fn field(entry: &[u8], offset: usize, size: usize) -> usize {
    entry[offset..offset + size].iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
}

impl<'a> Object<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        if file.len() < 64 || !file.starts_with(b"\x7fELF\x02\x01") || file[16..20] != [1, 0, 62, 0] {
            return Err("the object is not a relocatable x86-64 ELF file".into());
        }
        let part = |offset, size| file.get(offset..offset + size).ok_or("the object is cut short");
        let headers: Vec<&[u8]> = part(field(file, 40, 8), 64 * field(file, 60, 2))?.chunks(64).collect();
        let contents = |header| part(field(header, 24, 8), field(header, 32, 8));
        let mut object = Self { sections: Vec::new(), symbols: Vec::new() };
        for &header in &headers {
            object.sections.push(Section {
                bytes: (field(header, 4, 4) != NO_BITS).then(|| contents(header)).transpose()?,
                size: field(header, 32, 8),
                alignment: field(header, 48, 8).max(1),
                writable: field(header, 8, 8) & WRITABLE != 0,
                relocations: Vec::new(),
            });
        }
        for &header in &headers {
            let (link, info) = (field(header, 40, 4), field(header, 44, 4));
            match field(header, 4, 4) {
                SYMBOL_TABLE => {
                    let names = contents(headers[link])?;
                    for entry in contents(header)?.chunks(24) {
                        object.symbols.push(Symbol {
                            name: CStr::from_bytes_until_nul(&names[field(entry, 0, 4)..])?.to_str()?,
                            section: Some(field(entry, 6, 2))
                                .filter(|index| (1..headers.len()).contains(index)),
                            offset: field(entry, 8, 8),
                        });
                    }
                }
                RELOCATIONS => {
                    object.sections[info].relocations.extend(contents(header)?.chunks(24).map(|entry| {
                        Relocation {
                            offset: field(entry, 0, 8),
                            kind: field(entry, 8, 4),
                            symbol: field(entry, 12, 4),
                            addend: field(entry, 16, 8) as i64,
                        }
                    }))
                }
                _ => {}
            }
        }
        Ok(object)
    }
}
