//! One function's statements. Values wait on the stack as expressions, until something is about to change what they read.

use super::expression::{Constants, Expression, Source, Type};
use super::operators::{place, value};
use crate::Result;
use std::collections::BTreeSet;
use wasmparser::{BlockType, FunctionBody, MemArg, Operator};

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

impl Signature {
    pub fn head(&self, name: impl Fn(usize) -> String) -> String {
        let result = self.result.map_or("void".into(), |kind| format!("{kind:?}"));
        let parameters = self.parameters.iter().enumerate();
        let parameters: Vec<_> =
            parameters.map(|(number, kind)| format!("{kind:?}{}", name(number))).collect();
        format!("static {result} {}({})", self.name, parameters.join(","))
    }
}

/// Of a variable or a label: a to z, then a0 to z0, and so on.
fn name(number: usize) -> String {
    let letter = char::from(b'a' + (number % 26) as u8);
    if number < 26 { letter.into() } else { format!("{letter}{}", number / 26 - 1) }
}

struct Block {
    /// The empty statement that a loop has for its label. That of another block is at its end.
    start: Option<usize>,
    /// It gets one at the first jump to it.
    label: Option<String>,
}

#[derive(Default)]
pub struct Function {
    variables: Vec<Type>,
    /// The variables that the text names.
    named: BTreeSet<usize>,
    stack: Vec<Expression>,
    blocks: Vec<Block>,
    labels: usize,
    statements: Vec<String>,
}

impl Function {
    pub fn translate(
        body: &FunctionBody,
        own: &Signature,
        all: &[Signature],
        constants: &mut Constants,
    ) -> Result<Vec<String>> {
        let mut function = Self { variables: own.parameters.clone(), ..Self::default() };
        for locals in body.get_locals_reader()? {
            let (count, kind) = locals?;
            function.variables.extend(vec![Type::of(kind)?; count as usize]);
        }
        for operator in body.get_operators_reader()? {
            let operator = operator?;
            let done = function.step(&operator, all, constants);
            done.ok_or_else(|| format!("{operator:?} in the function {} has no translation", own.name))?;
        }
        let Self { variables, named, statements, .. } = function;
        let head =
            own.head(
                |number| if named.contains(&number) { format!(" {}", name(number)) } else { String::new() },
            );
        // No jump may pass a declaration, so they all come first.
        let mut text = vec![head + "{"];
        for kind in [Type::W, Type::Q] {
            let locals = named.range(own.parameters.len()..).filter(|&&number| variables[number] == kind);
            let locals: Vec<_> = locals.map(|&number| name(number) + "=0").collect();
            text.extend(locals.chunks(16).map(|some| format!("{kind:?} {};", some.join(","))));
        }
        Ok(text.into_iter().chain(statements).chain(["}".into()]).collect())
    }

    fn step(&mut self, operator: &Operator, all: &[Signature], constants: &mut Constants) -> Option<()> {
        use Operator::*;
        match *operator {
            LocalGet { local_index } => self.push_variable(local_index as usize),
            LocalSet { local_index } => self.assign(local_index as usize)?,
            LocalTee { local_index } => {
                self.assign(local_index as usize)?;
                self.push_variable(local_index as usize);
            }
            GlobalGet { global_index: 0 } => {
                self.stack.push(Expression::read("SP".into(), Type::W, Source::Memory))
            }
            GlobalSet { global_index: 0 } => self.write(|[top]| format!("SP={};", top.text))?,
            I32Store8 { memarg } | I64Store8 { memarg } => self.store(1, &memarg)?,
            I32Store16 { memarg } | I64Store16 { memarg } => self.store(2, &memarg)?,
            I32Store { memarg } | I64Store32 { memarg } => self.store(4, &memarg)?,
            I64Store { memarg } => self.store(8, &memarg)?,
            MemoryFill { .. } => self.write(|operands: [_; 3]| format!("Fill({});", list(&operands)))?,
            MemoryCopy { .. } => self.write(|operands: [_; 3]| format!("Copy({});", list(&operands)))?,
            Drop => self.write(|[unused]| format!("(void)({});", unused.text))?,
            Call { function_index } => self.call(&all[function_index as usize])?,
            Block { blockty: BlockType::Empty } => self.open(false),
            Loop { blockty: BlockType::Empty } => self.open(true),
            End => self.close(),
            Br { relative_depth } => {
                let jump = self.jump(relative_depth)?;
                self.statements.push(jump);
            }
            BrIf { relative_depth } => {
                let (test, jump) = (self.stack.pop()?, self.jump(relative_depth)?);
                self.statements.push(format!("if({}){{{jump}}}", test.condition()));
            }
            BrTable { ref targets } => {
                let mut text = format!("switch({}){{", self.stack.pop()?.cast(Type::W).text);
                for (case, depth) in targets.targets().enumerate() {
                    text += &format!("case {case}:{}", self.jump(depth.ok()?)?);
                }
                text += &format!("default:{}}}", self.jump(targets.default())?);
                self.statements.push(text);
            }
            Return => {
                let result = self.stack.pop().map_or(String::new(), |value| format!(" {}", value.text));
                self.statements.push(format!("return{result};"));
            }
            Unreachable => self.statements.push("std::abort();".into()),
            _ => {
                let result = value(operator, &mut self.stack, constants)?;
                self.stack.push(result);
            }
        }
        Some(())
    }

    fn variable(&mut self, number: usize) -> Expression {
        self.named.insert(number);
        Expression::read(name(number), self.variables[number], Source::Variable(number))
    }

    fn push_variable(&mut self, number: usize) {
        let variable = self.variable(number);
        self.stack.push(variable);
    }

    /// Evaluates this now, into a new variable that nothing else sets.
    fn keep(&mut self, text: &str, kind: Type) -> Expression {
        self.variables.push(kind);
        let mut variable = self.variable(self.variables.len() - 1);
        self.statements.push(format!("{}={text};", variable.text));
        variable.sources.clear();
        variable
    }

    /// Evaluates each waiting value that reads what is about to change.
    fn settle(&mut self, changes: impl Fn(&Source) -> bool) {
        for (place, waiting) in self.stack.clone().iter().enumerate() {
            if waiting.sources.iter().any(&changes) {
                self.stack[place] = self.keep(&waiting.text, waiting.kind);
            }
        }
    }

    fn assign(&mut self, number: usize) -> Option<()> {
        let (value, variable) = (self.stack.pop()?, self.variable(number));
        self.settle(|source| *source == Source::Variable(number));
        self.statements.push(format!("{}={};", variable.text, value.text));
        Some(())
    }

    /// The operands of something that may change the memory.
    fn operands(&mut self, count: usize) -> Option<Vec<Expression>> {
        let operands = self.stack.split_off(self.stack.len().checked_sub(count)?);
        self.settle(|source| *source == Source::Memory);
        Some(operands)
    }

    fn write<const N: usize>(&mut self, statement: impl FnOnce([Expression; N]) -> String) -> Option<()> {
        let operands = self.operands(N)?.try_into().ok()?;
        self.statements.push(statement(operands));
        Some(())
    }

    fn store(&mut self, bytes: u8, at: &MemArg) -> Option<()> {
        self.write(|[address, value]| format!("S{bytes}({},{});", value.text, place(&address, at)))
    }

    fn call(&mut self, callee: &Signature) -> Option<()> {
        let text = format!("{}({})", callee.name, list(&self.operands(callee.parameters.len())?));
        match callee.result {
            Some(kind) => {
                let result = self.keep(&text, kind);
                self.stack.push(result);
            }
            None => self.statements.push(text + ";"),
        }
        Some(())
    }

    /// What waits outside a block is evaluated before it, because its statements may run any number of times.
    fn open(&mut self, is_loop: bool) {
        self.settle(|_| true);
        self.blocks.push(Block { start: is_loop.then_some(self.statements.len()), label: None });
        self.statements.push(String::new());
    }

    fn close(&mut self) {
        match self.blocks.pop() {
            Some(Block { start: Some(start), label: Some(label) }) => self.statements[start] = label + ":;",
            Some(Block { start: None, label }) => self.statements.extend(label.map(|label| label + ":;")),
            Some(_) => {}
            None => self.statements.extend(self.stack.pop().map(|value| format!("return {};", value.text))),
        }
    }

    fn jump(&mut self, depth: u32) -> Option<String> {
        let label = self.blocks.iter_mut().nth_back(depth as usize)?.label.get_or_insert_with(|| {
            self.labels += 1;
            name(self.labels - 1)
        });
        Some(format!("goto {label};"))
    }
}

fn list(operands: &[Expression]) -> String {
    operands.iter().map(|operand| operand.text.as_str()).collect::<Vec<_>>().join(",")
}
