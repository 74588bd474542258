//! The slots that a page leaves for its inserts, and what follows if a template drops
//! one.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::data::schema::Slot;
use super::inserts::Insert;
use crate::problem::{Problem, Result};

/// How much a page needs one of its inserts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The page makes no sense without it, as with a question's picture.
    Essential,
    /// A school may have left it out on purpose.
    Expected(Trimming),
    /// It is used only where there is room, as the spare board is.
    Optional,
}

/// Something that stands round the questions, and that they can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trimming {
    NameLine,
    Logo,
    Footer,
}

impl Trimming {
    /// The warning that a template has left it out.
    pub fn warning(self) -> Problem {
        let (name, loss) = match self {
            Self::NameLine => ("name line", "pupils' names and their groups' shapes"),
            Self::Logo => ("logo", "the lesson's `logo`"),
            Self::Footer => ("footer", "the code that matches a sheet to its key"),
        };
        Problem::warning(format!("a template leaves out the {name}, and with it {loss}"))
            .hint("if that is not meant, place it with `slot`, as page.typ does")
    }
}

/// The inserts of one copy, in the order of their slots.
#[derive(Default)]
pub struct Slots(RefCell<Vec<(Arc<Insert>, Need)>>);

impl Slots {
    /// Takes an insert, and returns what the page needs to leave room for it.
    pub fn add(&self, insert: Arc<Insert>, need: Need) -> Slot {
        let mut slots = self.0.borrow_mut();
        let slot = Slot {
            slot: slots.len(),
            width: insert.data.width,
            height: insert.data.height,
        };
        slots.push((insert, need));
        slot
    }

    /// Each slot's insert, and how much each is needed.
    pub fn finish(self) -> (Vec<Arc<Insert>>, Vec<Need>) {
        self.0.into_inner().into_iter().unzip()
    }
}

/// The trimmings whose slots a document's template has not `placed`. It is an error if
/// anything essential is missing.
pub fn omitted(
    document: &str,
    needs: &[Need],
    placed: &BTreeSet<usize>,
) -> Result<BTreeSet<Trimming>> {
    let mut trimmings = BTreeSet::new();
    for (slot, need) in needs.iter().enumerate() {
        if placed.contains(&slot) {
            continue;
        }
        match need {
            Need::Essential => {
                let message = format!(
                    "a template leaves a picture out of the {document}: nothing on the \
                     page has the label `<slot-{slot}>`"
                );
                return Err(Problem::error(message)
                    .hint("place each of a figure's `tiles` with `slot`, from text.typ")
                    .hint("`slot` must label its block, as the built-in one does"));
            }
            Need::Expected(trimming) => {
                trimmings.insert(*trimming);
            }
            Need::Optional => {}
        }
    }
    Ok(trimmings)
}
