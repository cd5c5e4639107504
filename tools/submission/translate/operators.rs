//! The instructions that only compute a value.

use super::expression::Type::{self, Q, W};
use super::expression::{Constants, Expression, Source};
use wasmparser::{MemArg, Operator};

/// The arguments that name a place in memory.
pub fn place(address: &Expression, at: &MemArg) -> String {
    if at.offset == 0 { address.text.clone() } else { format!("{},{}", address.text, at.offset) }
}

fn load(bytes: u8, address: &Expression, at: &MemArg) -> Expression {
    let kind = if bytes == 8 { Q } else { W };
    let mut value = Expression::read(format!("L{bytes}({})", place(address, at)), kind, Source::Memory);
    value.sources.extend(&address.sources);
    value
}

/// The low bits as this signed type, made wider.
fn extend(value: &Expression, narrow: &str, kind: Type) -> Expression {
    value.call(narrow, kind).cast(kind)
}

/// The result of such an instruction, which takes its operands from the stack. `None` for any other.
pub fn value(
    operator: &Operator,
    stack: &mut Vec<Expression>,
    constants: &mut Constants,
) -> Option<Expression> {
    match *operator {
        Operator::I32Const { value } => {
            let number = constants.number(W, value.cast_unsigned().into());
            // The named constants have 64 bits.
            return Some(if number.text.starts_with('K') { number.cast(W) } else { number });
        }
        Operator::I64Const { value } => return Some(constants.number(Q, value.cast_unsigned())),
        _ => {}
    }
    let last = stack.pop()?;
    if let Some(result) = unary(operator, &last) {
        return Some(result);
    }
    let before = stack.pop()?;
    match operator {
        Operator::Select => Some(last.choose(&stack.pop()?, &before)),
        _ => binary(operator, &before, &last),
    }
}

fn unary(operator: &Operator, value: &Expression) -> Option<Expression> {
    use Operator::*;
    Some(match operator {
        I32Eqz | I64Eqz => value.is_zero(),
        I32Popcnt => value.call("Ones", W),
        I64Popcnt => value.call("Ones", W).cast(Q),
        I32Ctz => value.call("Trailing<W>", W),
        I64Ctz => value.call("Trailing<Q>", Q),
        I32Clz => value.call("Leading<W>", W),
        I64Clz => value.call("Leading<Q>", Q),
        I32WrapI64 => value.cast(W),
        I64ExtendI32U => value.cast(Q),
        I32Extend8S | I64Extend8S => extend(value, "SB", value.kind),
        I32Extend16S | I64Extend16S => extend(value, "SH", value.kind),
        I64ExtendI32S | I64Extend32S => extend(value, "SW", Q),
        I32Load8U { memarg } => load(1, value, memarg),
        I32Load16U { memarg } => load(2, value, memarg),
        I32Load { memarg } => load(4, value, memarg),
        I64Load8U { memarg } => load(1, value, memarg).cast(Q),
        I64Load16U { memarg } => load(2, value, memarg).cast(Q),
        I64Load32U { memarg } => load(4, value, memarg).cast(Q),
        I64Load { memarg } => load(8, value, memarg),
        I32Load8S { memarg } => extend(&load(1, value, memarg), "SB", W),
        I32Load16S { memarg } => extend(&load(2, value, memarg), "SH", W),
        I64Load8S { memarg } => extend(&load(1, value, memarg), "SB", Q),
        I64Load16S { memarg } => extend(&load(2, value, memarg), "SH", Q),
        I64Load32S { memarg } => extend(&load(4, value, memarg), "SW", Q),
        _ => return None,
    })
}

/// Rust checks a divisor first, so none is zero.
fn binary(operator: &Operator, left: &Expression, right: &Expression) -> Option<Expression> {
    use Operator::*;
    let signed = |operator| left.signed().compare(operator, &right.signed());
    Some(match operator {
        I32Add | I64Add => left.binary("+", right),
        I32Sub | I64Sub => left.binary("-", right),
        I32Mul | I64Mul => left.binary("*", right),
        I32DivU | I64DivU => left.binary("/", right),
        I32RemU | I64RemU => left.binary("%", right),
        I32And | I64And => left.binary("&", right),
        I32Or | I64Or => left.binary("|", right),
        I32Xor | I64Xor => left.binary("^", right),
        I32Shl | I64Shl => left.shift("<<", right),
        I32ShrU | I64ShrU => left.shift(">>", right),
        I32ShrS | I64ShrS => left.signed().shift(">>", right).cast(left.kind),
        I32Rotl | I64Rotl => left.rotate_left(right),
        I32Eq | I64Eq => left.compare("==", right),
        I32Ne | I64Ne => left.compare("!=", right),
        I32LtU | I64LtU => left.compare("<", right),
        I32LeU | I64LeU => left.compare("<=", right),
        I32GtU | I64GtU => left.compare(">", right),
        I32GeU | I64GeU => left.compare(">=", right),
        I32LtS | I64LtS => signed("<"),
        I32LeS | I64LeS => signed("<="),
        I32GtS | I64GtS => signed(">"),
        I32GeS | I64GeS => signed(">="),
        _ => return None,
    })
}
