//! Documents as plain data: phrases, figures, and blanks with their answers.
//!
//! A sheet and its key are one value. Each blank is made with its answer, and
//! [`Section::without_answers`] takes the answers out before the pupil's copy is drawn, so the two
//! cannot disagree and no template can leak one.

mod cipher;
mod figure;
mod reasoning;

use std::sync::Arc;

pub use cipher::{Character, Cipher};
pub use figure::{
    Cell, CellSize, Emblem, Figure, Grid, Mark, Matching, Maze, Node, Picture, Plot,
    Record, Scene, Tree,
};
pub use reasoning::{Branch, Halves, Mirror, Replies};

use xxhash_rust::xxh3::xxh3_128;

use crate::phrase::Text;

/// What is written in a blank.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum Fill<T> {
    #[default]
    Empty,
    /// Printed for the pupil too.
    Given(T),
    /// Printed in the key alone.
    Answer(T),
}

impl<T> Fill<T> {
    pub fn answer(answer: Option<T>) -> Self {
        answer.map_or(Self::Empty, Self::Answer)
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Fill<U> {
        match self {
            Self::Empty => Fill::Empty,
            Self::Given(value) => Fill::Given(change(value)),
            Self::Answer(value) => Fill::Answer(change(value)),
        }
    }

    pub fn given_if(is_given: bool, value: T) -> Self {
        if is_given { Self::Given(value) } else { Self::Answer(value) }
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Empty => None,
            Self::Given(value) | Self::Answer(value) => Some(value),
        }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(_))
    }

    fn settle(&mut self, fate: Fate) {
        *self = match (std::mem::take(self), fate) {
            (Self::Answer(_), Fate::Hide) => Self::Empty,
            (Self::Answer(value), Fate::Give) => Self::Given(value),
            (other, _) => other,
        };
    }
}

/// What becomes of an answer on the pupil's page.
#[derive(Clone, Copy)]
enum Fate {
    Hide,
    Give,
}

/// One handout: a pupil's sheet, a key or a guide. A PDF holds one or more.
#[derive(Clone, Debug)]
pub struct Handout {
    pub title: Text,
    /// What tells it from the others in the same file.
    pub bookmark: Text,
    pub head: Head,
    pub school: Option<Text>,
    pub logo: Option<Logo>,
    /// The sheet code, seed and version.
    pub footer: Text,
    pub sections: Vec<Section>,
    /// A pencil board for room that is left over.
    pub spare: Option<Figure>,
    /// Whether room that is left over is filled with somewhere to work.
    pub is_filled: bool,
    /// Whether a page is added if that is needed for the next handout to start on a front.
    pub is_padded: bool,
    /// Which lesson of the build it belongs to. A book has pages that belong to none.
    pub lesson: Option<usize>,
    /// Which version it is the key to, if it is one.
    pub key_to: Option<usize>,
}

/// What stands with a handout's title.
#[derive(Clone, Debug, PartialEq)]
pub enum Head {
    Plain,
    /// A name and a date, with lines for those that are not known.
    Names(Owner),
    Stamp(Text),
    Caption(Text),
    /// The whole page is one framed and centred display, as a cover is.
    Plate,
}

/// A picture from a teacher's own file.
#[derive(Clone, Debug)]
pub struct Logo {
    /// A name that only these bytes have, ending in their format.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Logo {
    pub fn new(format: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: format!("logo-{:x}.{format}", xxh3_128(&bytes)),
            bytes: bytes.into(),
        }
    }
}

/// Whose copy a handout is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
}

impl Handout {
    pub fn new(title: Text, head: Head, sections: Vec<Section>) -> Self {
        Self {
            bookmark: title.clone(),
            title,
            head,
            school: None,
            logo: None,
            footer: "".into(),
            sections,
            spare: None,
            is_filled: true,
            is_padded: false,
            lesson: Some(0),
            key_to: None,
        }
    }
}

/// A part of a handout that stays on one page if it can.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub number: Option<usize>,
    pub heading: Option<Text>,
    pub blocks: Vec<Block>,
    pub framed: bool,
    pub start: Start,
    pub for_teacher: bool,
    /// Which of the lesson's activities made it.
    pub activity: Option<usize>,
}

/// Where a section begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Anywhere,
    NewPage,
    /// On a front with nothing behind it, as cut-outs must.
    NewSheet,
}

#[derive(Clone, Debug)]
pub enum Block {
    Prose(Text),
    /// Prose in smaller type.
    Small(Text),
    Subheading(Text),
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
#[derive(Clone, Debug)]
pub struct Line {
    pub text: Text,
    pub blanks: Vec<Blank>,
}

/// Somewhere to answer. Its size never depends on the answer.
#[derive(Clone, Debug)]
pub enum Blank {
    /// A box for a number of up to this many digits.
    Box(usize, Fill<Text>),
    /// The same, as the whole of a table's cell.
    Cell(usize, Fill<Text>),
    /// A rule that takes the rest of the line.
    Rule(Fill<Text>),
    /// Words to choose from, and the index of the one to circle.
    Choice(Vec<Text>, Fill<usize>),
}

#[derive(Clone, Debug)]
pub struct Cards {
    pub cards: Vec<Card>,
    pub most_across: usize,
    pub outline: Outline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Solid,
    /// To be cut out.
    Dashed,
    /// For pictures that have an edge of their own.
    None,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub label: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub head: Vec<Text>,
    pub rows: Vec<Vec<Line>>,
    pub style: TableStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStyle {
    /// Rows of prose between hairlines. The last column takes the spare width.
    Ruled,
    /// The same without lines.
    Plain,
    /// Two columns of prose, the second twice as wide.
    Glossary,
    /// Short answers in columns of equal width, after a first that names the row.
    Marking,
    /// The same, where the first column is only an item's number.
    Items,
    /// Boxes to fill, under the head.
    Down,
    /// Boxes to fill, turned so that the head is on the left and each row is a column.
    Across,
}

impl Section {
    pub fn without_answers(mut self) -> Self {
        self.blocks.iter_mut().for_each(|block| block.settle(Fate::Hide));
        self
    }
}

impl Block {
    pub fn prose(text: impl Into<Text>) -> Self {
        Self::Prose(text.into())
    }

    pub fn line(text: impl Into<Text>, blanks: Vec<Blank>) -> Self {
        Self::Line(Line { text: text.into(), blanks })
    }

    pub fn cards(cards: Vec<Card>, most_across: usize) -> Self {
        Self::Cards(Cards { cards, most_across, outline: Outline::Solid })
    }

    pub fn table(style: TableStyle, rows: impl IntoIterator<Item = Vec<Text>>) -> Self {
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(Line::from).collect())
            .collect();
        Self::Table(Table { head: Vec::new(), rows, style })
    }

    /// Prints this block's answers for the pupil too, as a worked example.
    pub fn give_answers(&mut self) {
        self.settle(Fate::Give);
    }

    fn settle(&mut self, fate: Fate) {
        let settle_all = |blocks: &mut Vec<Self>| {
            blocks.iter_mut().for_each(|block| block.settle(fate))
        };
        match self {
            Self::Prose(_)
            | Self::Subheading(_)
            | Self::Steps(_)
            | Self::Aside(_)
            | Self::Chips(_)
            | Self::Proof(_)
            | Self::Name(_)
            | Self::Small(_)
            | Self::Contents(_) => {}
            Self::Line(line) => line.settle(fate),
            Self::Remark(answer) | Self::Writing { answer, .. } => answer.settle(fate),
            Self::Figure(figure) => figure.settle(fate),
            Self::Beside(blocks, figure) => {
                settle_all(blocks);
                figure.settle(fate);
            }
            Self::Cipher(cipher) => cipher.solved.settle(fate),
            Self::Columns(columns) => columns.iter_mut().for_each(settle_all),
            Self::Cards(cards) => {
                cards.cards.iter_mut().for_each(|card| settle_all(&mut card.blocks))
            }
            Self::Table(table) => {
                table.rows.iter_mut().flatten().for_each(|line| line.settle(fate))
            }
        }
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

    fn settle(&mut self, fate: Fate) {
        for blank in &mut self.blanks {
            match blank {
                Blank::Box(_, answer) | Blank::Cell(_, answer) | Blank::Rule(answer) => {
                    answer.settle(fate)
                }
                Blank::Choice(_, answer) => answer.settle(fate),
            }
        }
    }
}

impl From<Text> for Line {
    fn from(text: Text) -> Self {
        Self { text, blanks: Vec::new() }
    }
}
