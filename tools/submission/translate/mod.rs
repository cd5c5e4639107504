//! WebAssembly as standard C++11, for the integer instructions that rustc gives the engine. Any other is an error.
//!
//! The names that the code leans on, such as `W`, `L8` and `M`, are in `template.cpp`.

mod expression;
mod function;
mod operators;

use crate::Result;
use expression::{Constants, Type};
use function::{Function, Signature};
use wasmparser::{ConstExpr, DataKind, ExternalKind, Operator, Parser, Payload};

const PAGE_BYTES: u64 = 1 << 16;
const LINE_LENGTH: usize = 240;

#[derive(Debug, Default)]
pub struct Translation {
    /// The constants, and the functions. That of the export is called `answer`.
    pub code: String,
    pub memory_bytes: u64,
    pub stack_top: u32,
    /// All of the memory that does not start as zeros, and its address.
    pub data: (u32, Vec<u8>),
}

pub fn translate(module: &[u8]) -> Result<Translation> {
    let (mut types, mut signatures, mut bodies) = (Vec::new(), Vec::new(), Vec::new());
    let mut translation = Translation::default();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::TypeSection(section) => {
                types = section.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::FunctionSection(section) => {
                let convert = |list: &[_]| list.iter().copied().map(Type::of).collect::<Result<Vec<_>>>();
                for (number, index) in section.into_iter().enumerate() {
                    let kind = &types[index? as usize];
                    let (parameters, result) = (convert(kind.params())?, convert(kind.results())?.pop());
                    signatures.push(Signature { name: format!("F{number}"), parameters, result });
                }
            }
            Payload::ImportSection(_) => return Err("the module has imports".into()),
            Payload::MemorySection(section) => {
                translation.memory_bytes =
                    PAGE_BYTES * section.into_iter().next().ok_or("no memory")??.initial;
            }
            // The linker puts the stack pointer first.
            Payload::GlobalSection(section) => {
                translation.stack_top = address(&section.into_iter().next().ok_or("no stack")??.init_expr)?;
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        signatures[export.index as usize].name = export.name.into();
                    }
                }
            }
            Payload::DataSection(section) => {
                let segments = section.into_iter().collect::<Result<Vec<_>, _>>()?;
                let [wasmparser::Data { kind: DataKind::Active { offset_expr, .. }, data, .. }] =
                    &segments[..]
                else {
                    return Err("the module has more data than its constants".into());
                };
                translation.data = (address(offset_expr)?, data.to_vec());
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            _ => {}
        }
    }
    let (mut constants, mut definitions) = (Constants::default(), String::new());
    for (body, signature) in bodies.iter().zip(&signatures) {
        definitions += &lines(Function::translate(body, signature, &signatures, &mut constants)?);
    }
    let declarations = signatures.iter().map(|signature| signature.head(|_| String::new()) + ";");
    translation.code = lines(constants.declarations()) + &lines(declarations) + &definitions;
    Ok(translation)
}

fn address(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => Err(format!("{other:?} is no address").into()),
    }
}

/// As many whole statements in each line as fit.
fn lines(statements: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for statement in statements {
        if text.len() > line_start && text.len() - line_start + statement.len() > LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        text += &statement;
    }
    text + "\n"
}
