//! A lesson becomes its sheets, their keys and the teacher's guide.

mod book;
mod class;
mod guide;
mod how_to_win;
mod leaks;
mod likeness;
mod listen_for;
mod marking;
mod prior;
mod quick;
mod version;

pub use book::Course;
pub use class::{Audience, Class, Member, Vary};
pub use guide::{Hints, guide};
pub use leaks::leaks;
pub use likeness::likeness;
pub use marking::keys;
pub use quick::Quick;
pub use version::Version;

use crate::game::Size;
use crate::lesson::Lesson;
use crate::lesson::keys::{SCHOOL, TITLE};
use crate::phrase::{Phrase, Text};
use crate::sheet::{Figure, Handout, Head, Section};
use crate::view::chart::pencil_board;
use crate::view::{Form, View};

/// A small board for spare room, if this is a game on a board.
fn spare_board(view: &View) -> Option<Figure> {
    let size = Size { max: view.band.pick([4, 5, 5, 5, 5]), piles: 2 };
    (view.form() == Form::Square).then(|| pencil_board(&View { size, ..view.clone() }))
}

/// A handout under the lesson's title, school and logo.
fn headed(lesson: &Lesson, head: Head, sections: Vec<Section>) -> Handout {
    let (school, logo) =
        (lesson.settings.get(&SCHOOL).map(Text::from), lesson.logo.clone());
    Handout {
        school,
        logo,
        ..Handout::new(title(lesson), head, sections)
    }
}

/// The lesson's title, or else the name of its game.
fn title(lesson: &Lesson) -> Text {
    let own = lesson.settings.get(&TITLE).map(Text::from);
    own.unwrap_or_else(|| Phrase::new(format!("{}-name", lesson.rules.entry.name)).into())
}
