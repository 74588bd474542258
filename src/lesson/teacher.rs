//! The `teacher` part of a lesson: words that go into the guide.

use super::reader::{Reader, Spots};
use super::yaml::{Content, Node};
use crate::phrase::Own;
use crate::problem::Problem;
use crate::setting::{Setting, Settings, Shape};

pub static KEYS: [Setting; 7] = [
    Setting::new("aim", Shape::Text, "what pupils will find out"),
    Setting::new("needs", Shape::Text, "what pupils must know already"),
    Setting::new("notes", Shape::Text, "anything else for the teacher"),
    Setting::new("script", Shape::Text, "words to say"),
    Setting::new("history", Shape::Text, "where the game comes from"),
    Setting::new("proof", Shape::Nested, "the name of a typeset proof"),
    Setting::new("listen-for", Shape::Nested, "what pupils will claim, and how to reply"),
];

pub static EXCHANGE: [Setting; 2] = [
    Setting::new("claim", Shape::Text, "what a pupil says"),
    Setting::new("reply", Shape::Text, "how to answer"),
];

#[derive(Clone, Debug, Default)]
pub struct Teacher {
    pub texts: Settings,
    /// Unchecked, since which proofs exist depends on the templates.
    pub proof: Option<String>,
    /// Claims and their replies.
    pub listen_for: Vec<(Own, Own)>,
}

pub fn read(reader: &mut Reader<'_>, node: &Node, spots: &mut Spots) -> Option<Teacher> {
    let entries =
        reader.entries(node, "`teacher`", "teacher: {aim: Find the cold pairs.}")?;
    let fields = reader.fields(&entries, &KEYS.each_ref(), "`teacher`", |_| None);
    let exchanges = match fields.node("listen-for") {
        Some(Node { content: Content::List(members), .. }) => &members[..],
        Some(one) => std::slice::from_ref(one),
        None => &[],
    };
    let listen_for = exchanges.iter().filter_map(|node| exchange(reader, node)).collect();
    let name = |node: &Node| {
        node.text()
            .unwrap_or("…")
            .trim()
            .to_lowercase()
            .replace([' ', '_'], "-")
    };
    let proof = fields.node("proof").map(name);
    spots.add(&fields.spots);
    Some(Teacher { texts: fields.settings, proof, listen_for })
}

fn exchange(reader: &mut Reader<'_>, node: &Node) -> Option<(Own, Own)> {
    let example = "- {claim: Going first always wins., reply: Let them start.}";
    let entries = reader.entries(node, "each line of `listen-for`", example)?;
    let errors = reader.errors;
    let settings = reader
        .fields(&entries, &EXCHANGE.each_ref(), "`listen-for`", |_| None)
        .settings;
    let exchange = settings.text("claim").zip(settings.text("reply"));
    if exchange.is_none() && reader.errors == errors {
        reader.add(
            Problem::error("this needs both a `claim` and a `reply`")
                .hint(format!("for example, `{example}`")),
            node.spot,
        );
    }
    exchange
}
