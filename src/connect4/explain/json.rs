//! Explanations as JSON, which `docs/playing.md` describes.

use super::{Account, Explanation, Refutation, Threats};
use crate::connect4::{Cell, Player};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

impl Account {
    /// Its fields, with this text.
    fn with_text(&self, text: String) -> Value {
        let reasons = self.reasons.iter().zip(self.sentences()).map(|(reason, text)| {
            let (to_move, cells) =
                (reason.position.to_move().to_string(), names(reason.cells.iter().copied()));
            json!({"kind": reason.kind, "to_move": to_move, "cells": cells, "text": text})
        });
        let line: Vec<_> = self.line.moves.iter().map(|column| column.number()).collect();
        json!({"text": text, "reasons": reasons.collect::<Vec<_>>(), "line": line})
    }
}

impl Serialize for Threats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            [Player::Red, Player::Yellow].map(|side| (side.to_string(), names(self.0.threats(side)))),
        )
    }
}

impl Serialize for Account {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(self.to_string()).serialize(serializer)
    }
}

impl Serialize for Refutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = self.account.with_text(self.to_string());
        fields["column"] = self.column.number().into();
        fields.serialize(serializer)
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = self.account.with_text(self.to_string());
        fields["refutations"] = json!(self.refutations);
        fields.serialize(serializer)
    }
}
