//! The labels by which the templates tell Rust what is on a page. `docs/templates.md`
//! lists them for those who write templates.

use typst::foundations::Label;

/// What a label says of the thing that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// `slot-N`: room for the copy's insert of this number.
    Slot(usize),
    /// `title-N`: the title of the copy's handout of this number.
    Title(usize),
    /// `fence`: nothing inside may stick out.
    Fence,
    /// `margin`: a fence that may stand outside the body of the page, as the footer does.
    Margin,
    /// `insert`: one insert, in the document that sets them.
    Insert,
}

/// What a label means, unless it is a template's own.
pub fn meaning(label: Option<Label>) -> Option<Meaning> {
    let name = label?.resolve();
    match name.as_str() {
        "fence" => Some(Meaning::Fence),
        "margin" => Some(Meaning::Margin),
        "insert" => Some(Meaning::Insert),
        name => match name.split_once('-')? {
            ("slot", number) => number.parse().ok().map(Meaning::Slot),
            ("title", number) => number.parse().ok().map(Meaning::Title),
            _ => None,
        },
    }
}
