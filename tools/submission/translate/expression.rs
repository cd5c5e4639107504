//! C++ expressions without side effects, with the casts that keep them exact and the brackets that keep compilers quiet.
//!
//! All values are unsigned, so overflow wraps as in WebAssembly and is never undefined.

use crate::Result;
use wasmparser::ValType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    W,
    Q,
}

impl Type {
    pub fn of(kind: ValType) -> Result<Self> {
        match kind {
            ValType::I32 => Ok(Self::W),
            ValType::I64 => Ok(Self::Q),
            _ => Err(format!("the type {kind} has no translation").into()),
        }
    }

    fn bits(self) -> u64 {
        if self == Self::W { 32 } else { 64 }
    }

    fn ones(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }
}

/// What an expression's value depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Variable(usize),
    /// The stack pointer counts as memory.
    Memory,
}

/// The outermost operation.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// A name, a call or a cast, which needs no brackets.
    Atom,
    /// If it fits an `int`, it is written as one, and takes its type from the other operand.
    Number(u64),
    Binary(&'static str),
    /// A `bool`.
    Test,
    Choice,
}

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub kind: Type,
    pub sources: Vec<Source>,
    form: Form,
}

/// The long numbers. Most are masks that are used many times, so they get names.
#[derive(Default)]
pub struct Constants(Vec<u64>);

const MOST_INT: u64 = i32::MAX as u64;

impl Constants {
    pub fn number(&mut self, kind: Type, value: u64) -> Expression {
        let text = if value <= MOST_INT {
            value.to_string()
        } else if kind.ones() - value <= MOST_INT {
            format!("~{kind:?}({})", kind.ones() - value)
        } else {
            if !self.0.contains(&value) {
                self.0.push(value);
            }
            format!("K{}", self.0.iter().take_while(|&&other| other != value).count())
        };
        Expression { text, kind, sources: Vec::new(), form: Form::Number(value) }
    }

    pub fn declarations(&self) -> impl Iterator<Item = String> {
        self.0.iter().enumerate().map(|(number, value)| format!("const Q K{number}={value:#x};"))
    }
}

impl Expression {
    pub fn read(text: String, kind: Type, source: Source) -> Self {
        Self { text, kind, sources: vec![source], form: Form::Atom }
    }

    fn from(operands: &[&Self], text: String, kind: Type, form: Form) -> Self {
        Self {
            text,
            kind,
            sources: operands.iter().flat_map(|operand| operand.sources.clone()).collect(),
            form,
        }
    }

    /// A call of a function of the template, or a cast.
    pub fn call(&self, function: &str, kind: Type) -> Self {
        Self::from(&[self], format!("{function}({})", self.text), kind, Form::Atom)
    }

    pub fn cast(&self, kind: Type) -> Self {
        self.call(&format!("{kind:?}"), kind)
    }

    fn is_int(&self) -> bool {
        matches!(self.form, Form::Number(..=MOST_INT))
    }

    /// The same in its own C++ type.
    fn typed(&self) -> Self {
        if self.is_int() || self.form == Form::Test { self.cast(self.kind) } else { self.clone() }
    }

    /// The two sides of an operator, of which at least one has its own type.
    fn pair(&self, right: &Self) -> [Self; 2] {
        let left = if self.is_int() && !right.is_int() { self.clone() } else { self.typed() };
        [left, if right.is_int() { right.clone() } else { right.typed() }]
    }

    fn operand(&self) -> String {
        if matches!(self.form, Form::Atom | Form::Number(_)) {
            self.text.clone()
        } else {
            format!("({})", self.text)
        }
    }

    pub fn binary(&self, operator: &'static str, right: &Self) -> Self {
        let [left, right] = self.pair(right);
        let (operator, last) = match (operator, right.form) {
            ("^", Form::Number(value)) if value == self.kind.ones() => {
                return Self::from(&[self], format!("~{}", self.typed().operand()), self.kind, Form::Atom);
            }
            ("+", Form::Number(value)) if self.kind.ones() - value < MOST_INT && !left.is_int() => {
                ("-", (self.kind.ones() - value + 1).to_string())
            }
            _ => (operator, right.operand()),
        };
        let first = if left.form == Form::Binary(operator) { left.text.clone() } else { left.operand() };
        Self::from(&[&left, &right], format!("{first}{operator}{last}"), self.kind, Form::Binary(operator))
    }

    /// The count is taken modulo the number of bits.
    pub fn shift(&self, operator: &'static str, count: &Self) -> Self {
        let last = match count.form {
            Form::Number(value) => (value % self.kind.bits()).to_string(),
            _ => format!("({}&{})", count.typed().operand(), self.kind.bits() - 1),
        };
        let text = format!("{}{operator}{last}", self.typed().operand());
        Self::from(&[self, count], text, self.kind, Form::Binary(operator))
    }

    pub fn rotate_left(&self, count: &Self) -> Self {
        let zero = Constants::default().number(self.kind, 0);
        self.shift("<<", count).binary("|", &self.shift(">>", &zero.binary("-", count)))
    }

    /// The same bits as a signed number, for an operand.
    pub fn signed(&self) -> Self {
        if self.is_int() { self.clone() } else { self.call(&format!("S{:?}", self.kind), self.kind) }
    }

    pub fn compare(&self, operator: &str, right: &Self) -> Self {
        let [left, right] = self.pair(right);
        let text = format!("{}{operator}{}", left.operand(), right.operand());
        Self::from(&[&left, &right], text, Type::W, Form::Test)
    }

    pub fn is_zero(&self) -> Self {
        match self.form {
            Form::Binary("&") | Form::Test => {
                Self::from(&[self], format!("!{}", self.operand()), Type::W, Form::Test)
            }
            _ => self.compare("==", &Constants::default().number(self.kind, 0)),
        }
    }

    /// Whether it is not zero.
    pub fn condition(&self) -> String {
        if self.form == Form::Test { self.text.clone() } else { format!("{}!=0", self.operand()) }
    }

    pub fn choose(&self, yes: &Self, no: &Self) -> Self {
        let [yes, no] = yes.pair(no);
        let text = format!("{}?{}:{}", self.condition(), yes.text, no.text);
        Self::from(&[self, &yes, &no], text, yes.kind, Form::Choice)
    }
}
