//! Measures exercises on the page, so that `quick` can choose those that fit.

use super::builder::Builder;
use super::options::{Format, Options};
use super::product::DocumentKind;
use crate::compose::{Measures, Quick};
use crate::lesson::Lesson;
use crate::phrase::{Phrase, Text};
use crate::problem::Result;
use crate::sheet::{Block, Handout, Head, Owner, Section};
use crate::typeset::{Geometry, PrintedCopy, Style};
use crate::workers;

/// A little smaller than both A4 and Letter, in millimetres.
const WIDTH: f64 = 210.0;
const HEIGHT: f64 = 278.0;

/// The length of a page that holds all that is measured at once.
const SCROLL: f64 = 5_000.0;

/// Composes a lesson that fits its sides of paper.
///
/// It is measured in English with the built-in templates, since paper, language, print
/// size and templates must never change the questions.
pub fn quick_lesson(quick: &Quick) -> Result<Lesson> {
    let builder = Builder::new(Options { format: Format::Json, ..Options::default() })?;
    let press = &builder.press;
    let warm_up = || press.warm_up();
    std::thread::scope(|scope| {
        let _meanwhile = workers::spawn(scope, &warm_up);
        quick.lesson(&builder.bench, &|sections| builder.measure(quick, sections))
    })
}

impl Builder {
    /// Sets sections one below the other, as close as a sheet would set them.
    fn measure(&self, quick: &Quick, sections: Vec<Section>) -> Option<Measures> {
        let mut sections: Vec<Section> =
            sections.into_iter().map(Section::without_answers).collect();
        // Where this one starts shows the gap after the last.
        sections.push(Section {
            blocks: vec![Block::prose("")],
            ..Section::default()
        });
        for (index, section) in sections.iter_mut().enumerate() {
            section.activity = Some(index);
        }

        let title: Text = Phrase::new(format!("{}-name", quick.rules.entry.name)).into();
        let handout = Handout {
            is_filled: false,
            ..Handout::new(title, Head::Names(Owner::default()), sections)
        };
        let scroll = Geometry::cut(WIDTH, SCROLL);
        let style = Style {
            tight: true,
            ..Style::new(scroll, quick.ages.band(), None, false)
        };
        let copy = PrintedCopy {
            handouts: vec![(handout, style)],
            words: self.languages.find("en").ok()?,
        };

        let edges = self.press.edges(DocumentKind::Worksheet.name(), &copy).ok()?;
        let depths: Vec<f64> = edges
            .iter()
            .filter(|edge| edge.activity.is_some())
            .map(|edge| edge.depth)
            .collect();
        let starts: Vec<f64> = depths.iter().copied().step_by(2).collect();
        let gap = depths[2] - depths[1];
        let page = Geometry::cut(WIDTH, HEIGHT);
        let later_side = page.body().height + gap;
        Some(Measures {
            heights: starts.windows(2).map(|pair| pair[1] - pair[0]).collect(),
            first_side: later_side - (starts[0] - page.margins.top),
            later_side,
        })
    }
}
