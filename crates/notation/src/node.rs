//! A JSON value as serde_json hands it over. It borrows its texts, and a row of cells is one small list.

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;
use std::fmt;

/// How deep a value may be nested.
pub(crate) const MOST_LEVELS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node<'a> {
    Null,
    /// `true` and `false` are 1 and 0.
    Number(f64),
    Text(Cow<'a, str>),
    /// A list of small whole numbers, as most are.
    Numbers(Vec<i16>),
    /// Any other list.
    List(Vec<Self>),
    Object(Vec<(Cow<'a, str>, Self)>),
}

impl<'a> Node<'a> {
    /// Its items, if it is a list.
    pub fn items(&self) -> Option<Cow<'_, [Self]>> {
        match self {
            Self::Numbers(numbers) => {
                Some(numbers.iter().map(|&number| Self::Number(number.into())).collect())
            }
            Self::List(items) => Some(items.into()),
            _ => None,
        }
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// As a table would have it in a field, unless it is a list or an object.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Null => Some("".into()),
            // Beyond this, digits have been lost.
            Self::Number(number) if number.abs() >= 9e15 => Some(format!("{number:E}").into()),
            Self::Number(number) => Some(number.to_string().into()),
            Self::Text(text) => Some(text.as_ref().into()),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Null | Self::Number(_) | Self::Text(_))
    }

    /// The lengths of the lists in which its first item lies, outermost first.
    pub fn shape(&self) -> Vec<usize> {
        match self {
            Self::Numbers(numbers) => vec![numbers.len()],
            Self::List(items) => {
                [vec![items.len()], items.first().map(Self::shape).unwrap_or_default()].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl<'a> Deserialize<'a> for Node<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let mut top = Sink { level: 0, numbers: Vec::new(), nodes: Vec::new() };
        (&mut top).deserialize(deserializer)?;
        Ok(top.last())
    }
}

/// Collects the items of a list: in `numbers` for as long as all fit there.
struct Sink<'a> {
    level: usize,
    numbers: Vec<i16>,
    nodes: Vec<Node<'a>>,
}

impl<'a> Sink<'a> {
    #[inline(always)]
    fn number<E>(&mut self, small: Option<i16>, number: f64) -> Result<(), E> {
        match small {
            Some(small) if self.nodes.is_empty() => self.numbers.push(small),
            _ => self.node(Node::Number(number))?,
        }
        Ok(())
    }

    #[inline(never)]
    fn node<E>(&mut self, node: Node<'a>) -> Result<(), E> {
        self.nodes.extend(self.numbers.drain(..).map(|number| Node::Number(number.into())));
        self.nodes.push(node);
        Ok(())
    }

    fn inner<E: serde::de::Error>(&self, room: usize) -> Result<Self, E> {
        if self.level == MOST_LEVELS {
            return Err(E::custom(format_args!(
                "it is nested too deeply: the limit is {MOST_LEVELS} levels"
            )));
        }
        Ok(Self { level: self.level + 1, numbers: Vec::with_capacity(room), nodes: Vec::new() })
    }

    fn last(&mut self) -> Node<'a> {
        self.nodes
            .pop()
            .or_else(|| self.numbers.pop().map(|number| Node::Number(number.into())))
            .unwrap_or(Node::Null)
    }
}

impl<'a> DeserializeSeed<'a> for &mut Sink<'a> {
    type Value = ();

    #[inline(always)]
    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for &mut Sink<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.node(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.number(Some(value.into()), u8::from(value).into())
    }

    #[inline(always)]
    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.number(value.try_into().ok(), value as f64)
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.number(value.try_into().ok(), value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.number(Some(value as i16).filter(|&small| f64::from(small) == value), value)
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<(), E> {
        self.node(Node::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.node(Node::Text(text.to_owned().into()))
    }

    #[inline(never)]
    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        let mut items = self.inner(if self.level < 2 { 48 } else { 8 })?;
        while list.next_element_seed(&mut items)?.is_some() {}
        self.node(if items.nodes.is_empty() { Node::Numbers(items.numbers) } else { Node::List(items.nodes) })
    }

    #[inline(never)]
    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        let (mut next, mut fields) = (self.inner(0)?, Vec::new());
        while object.next_key_seed(&mut next)?.is_some()
            && let Node::Text(key) = next.last()
        {
            object.next_value_seed(&mut next)?;
            fields.push((key, next.last()));
        }
        self.node(Node::Object(fields))
    }
}
