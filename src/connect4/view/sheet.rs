//! Headings, notes and tables that print as text or as HTML. Whatever they hold stays text in both.

use bestmove_text::escape;
use std::fmt::{self, Write};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::connect4) enum Align {
    Left,
    Right,
}

#[derive(Default)]
pub(in crate::connect4) struct Sheet(Vec<Block>);

enum Block {
    Heading(String),
    Note(String),
    /// Its first row is the header.
    Table(Vec<Align>, Vec<Vec<String>>),
    /// A board in text. HTML leaves it out.
    Drawing(String),
    /// Pictures in SVG, each with a caption. Text leaves them out.
    Figures(Vec<(String, String)>),
}

impl Sheet {
    pub(in crate::connect4) fn heading(&mut self, text: impl fmt::Display) {
        self.0.push(Block::Heading(escape(text)));
    }

    pub(in crate::connect4) fn note(&mut self, text: impl fmt::Display) {
        self.0.push(Block::Note(escape(text)));
    }

    pub(in crate::connect4) fn table<const N: usize>(
        &mut self,
        header: [(&str, Align); N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows = [header.map(|(name, _)| name.to_owned())].into_iter().chain(rows);
        let rows = rows.map(|row| row.map(escape).to_vec()).collect();
        self.0.push(Block::Table(header.map(|(_, align)| align).to_vec(), rows));
    }

    pub(in crate::connect4) fn drawing(&mut self, lines: &str) {
        self.0.push(Block::Drawing(lines.trim_end().to_owned()));
    }

    pub(in crate::connect4) fn figures(&mut self, figures: impl IntoIterator<Item = (String, String)>) {
        self.0.push(Block::Figures(figures.into_iter().collect()));
    }

    pub(in crate::connect4) fn html(&self) -> String {
        let mut out = String::new();
        self.0.iter().try_for_each(|block| block.html(&mut out)).expect("a string takes any text");
        // These classes keep a notebook from taking dollar signs for mathematics.
        format!(r#"<div class="bestmove tex2jax_ignore mathjax_ignore">{out}</div>"#)
    }
}

impl Block {
    fn html(&self, out: &mut String) -> fmt::Result {
        match self {
            Self::Heading(text) => write!(out, "<p><b>{}</b></p>", markup(text)),
            Self::Note(text) => write!(out, r#"<p style="margin:.3em 0">{}</p>"#, markup(text)),
            Self::Table(aligns, rows) => {
                out.push_str("<table>");
                for (number, row) in rows.iter().enumerate() {
                    let tag = if number == 0 { "th" } else { "td" };
                    out.push_str("<tr>");
                    for (cell, &align) in row.iter().zip(aligns) {
                        let side = if align == Align::Left { "left" } else { "right" };
                        write!(
                            out,
                            r#"<{tag} style="text-align:{side};padding:.2em .6em">{}</{tag}>"#,
                            markup(cell)
                        )?;
                    }
                    out.push_str("</tr>");
                }
                out.write_str("</table>")
            }
            Self::Drawing(_) => Ok(()),
            Self::Figures(figures) => figures.iter().try_for_each(|(picture, caption)| {
                const STYLE: &str =
                    "display:inline-table;width:1px;margin:.5em 1em .5em 0;vertical-align:top";
                write!(
                    out,
                    r#"<figure style="{STYLE}">{picture}<figcaption>{}</figcaption></figure>"#,
                    markup(caption)
                )
            }),
        }
    }
}

fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Its lines, with no line break at the end.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().flat_map(|block| match block {
            Block::Heading(text) => vec![format!("\n{text}:")],
            Block::Note(text) | Block::Drawing(text) => vec![text.clone()],
            Block::Table(aligns, rows) => rows.iter().map(|row| line(aligns, rows, row)).collect(),
            Block::Figures(_) => Vec::new(),
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

fn line(aligns: &[Align], rows: &[Vec<String>], row: &[String]) -> String {
    let cells = row.iter().zip(aligns).enumerate().map(|(at, (cell, &align))| {
        let width = rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        if align == Align::Left { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
    });
    cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
}
