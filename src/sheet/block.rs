//! The blocks that a section is made of: prose, blanks, cards and tables.

use serde::Serialize;

use super::cipher::Cipher;
use super::figure::Figure;
use super::fill::Fill;
use crate::phrase::Text;

/// One piece of a section. Templates know these, and nothing of activities.
#[derive(Clone, Debug, Hash)]
pub enum Block {
    Prose(Text),
    /// Prose in smaller type.
    Small(Text),
    /// Names, each with the handout whose page it points to.
    Contents(Vec<(Text, usize)>),
    /// A numbered method.
    Steps(Vec<Text>),
    /// Help that stands apart: a worked example or a hint.
    Aside(Text),
    /// Short things to be seen at a glance, each in a frame.
    Chips(Vec<Text>),
    Line(Line),
    /// Room for one small line that only the key fills.
    Remark(Fill<Text>),
    Writing {
        lines: usize,
        starter: Option<Text>,
        answer: Fill<Text>,
    },
    Figure(Figure),
    /// Blocks beside a figure.
    Beside(Vec<Block>, Figure),
    Columns(Vec<Vec<Block>>),
    Cards(Cards),
    Table(Table),
    Cipher(Cipher),
    /// The typeset proof with this name.
    Proof(String),
    /// A pupil's name on a cover or a certificate.
    Name(String),
}

/// Words with blanks among them. [`Text::Blank`] marks the place of each.
#[derive(Clone, Debug, Hash)]
pub struct Line {
    pub text: Text,
    pub blanks: Vec<Blank>,
}

/// Somewhere to answer. Its size never depends on the answer.
#[derive(Clone, Debug, Hash)]
pub enum Blank {
    /// A box for a number of up to this many digits.
    Box(usize, Fill<Text>),
    /// A whole cell of a table, for a number of up to this many digits.
    Cell(usize, Fill<Text>),
    /// A rule that takes the rest of the line.
    Rule(Fill<Text>),
    /// Words to choose from, and the index of the one to circle.
    Choice(Vec<Text>, Fill<usize>),
}

/// Cards in rows, as many across as fit.
#[derive(Clone, Debug, Hash)]
pub struct Cards {
    pub cards: Vec<Card>,
    pub most_across: usize,
    pub outline: Outline,
}

/// The line round a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outline {
    Solid,
    /// To be cut out.
    Dashed,
    /// For pictures that have an edge of their own.
    None,
}

/// Blocks in a box, with a letter in its corner.
#[derive(Clone, Debug, Hash)]
pub struct Card {
    pub label: Option<String>,
    pub blocks: Vec<Block>,
}

/// Rows of cells, under a head unless that is empty.
#[derive(Clone, Debug, Hash)]
pub struct Table {
    pub head: Vec<Text>,
    pub rows: Vec<Vec<Line>>,
    pub style: TableStyle,
}

/// How a table is ruled, and how its columns share the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TableStyle {
    /// Rows of prose between hairlines. The last column takes the spare width.
    Ruled,
    /// Rows of prose with no lines between.
    Plain,
    /// Two columns of prose, the second twice as wide.
    Glossary,
    /// Short answers in columns of equal width, after a first that names the row.
    Marking,
    /// Short answers in columns of equal width, after a narrow one of item numbers.
    Items,
    /// Boxes to fill, under the head.
    Down,
    /// Boxes to fill, turned so that the head is on the left and each row is a column.
    Across,
}

impl Block {
    /// A paragraph.
    pub fn prose(text: impl Into<Text>) -> Self {
        Self::Prose(text.into())
    }

    /// Words with these blanks among them.
    pub fn line(text: impl Into<Text>, blanks: Vec<Blank>) -> Self {
        Self::Line(Line { text: text.into(), blanks })
    }

    /// Cards with a solid outline.
    pub fn cards(cards: Vec<Card>, most_across: usize) -> Self {
        Self::Cards(Cards { cards, most_across, outline: Outline::Solid })
    }

    /// A table of words, with no head.
    pub fn table(style: TableStyle, rows: impl IntoIterator<Item = Vec<Text>>) -> Self {
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(Line::from).collect())
            .collect();
        Self::Table(Table { head: Vec::new(), rows, style })
    }
}

impl Line {
    /// A cell of a table, wide enough for this many digits.
    pub fn cell(digits: usize, fill: Fill<Text>) -> Self {
        Self {
            text: Text::Blank(0),
            blanks: vec![Blank::Cell(digits, fill)],
        }
    }
}

impl From<Text> for Line {
    fn from(text: Text) -> Self {
        Self { text, blanks: Vec::new() }
    }
}
