//! A chart of cold squares whose method is drawn on it: rays, or hops along a strip.

use super::{Chart, leads_off};
use crate::activity::exercise::Exercise;
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::{Ending, Extra, Position, Size};
use crate::phrase::{Phrase, Text};
use crate::sheet::{Block, Cell, Fill, Mark};
use crate::view::trace::Trace;

/// The method to draw on a chart of cold squares. It works outwards from the corner, so it
/// needs every move to lead nearer.
pub fn trace<'v>(task: &'v Task<'_>, squares: &[(Position, u64)]) -> Option<Trace<'v>> {
    let leads_in =
        |at: &Position| task.rules.options(at).all(|to| to.total() < at.total());
    if task.rules.game.grows() && !squares.iter().all(|(at, _)| leads_in(at)) {
        return None;
    }
    let squares: Vec<(Position, bool)> = squares
        .iter()
        .map(|(at, winner)| (at.clone(), *winner == 1))
        .collect();
    Some(Trace::new(&task.view, &squares, |at| leads_off(task, at)))
}

/// One of the messages of the method that is drawn on a chart of this size.
pub fn of_method(task: &Task<'_>, part: &str) -> Phrase {
    let method = if task.view.size.piles == 1 { "strip" } else { "rays" };
    task.say(&format!("{method}-{part}"))
}

impl Chart<'_> {
    /// Adds the title, the steps and the hints of the method that `cells` draw.
    pub(super) fn instruct_in_method(
        &self,
        task: &Task<'_>,
        exercise: &mut Exercise,
        cells: &[Cell],
    ) {
        let is_strip = task.view.size.piles == 1;
        let mut prompt = Vec::new();
        // A board needs no explaining, and the youngest read a strip without it.
        if task.view.look.piece().is_none() && (task.band > Band::From5 || !is_strip) {
            prompt.push(task.say("squares"));
        }
        if !task.account.knows_cold {
            prompt.push(self.say(task, "meaning"));
        }
        if task.rules.ending == Ending::LastMoveLoses {
            prompt.push(of_method(task, "end"));
        }
        let Size { max, piles } = task.view.size;
        if (self.squares.len() as u64) < (max + 1).pow(piles as u32) {
            prompt.push(task.say("grey"));
        }
        if self.squares.iter().any(|(at, _)| leads_off(task, at)) {
            prompt.push(task.say("edge"));
        }
        if !prompt.is_empty() {
            exercise.prompt(Text::paragraph(prompt));
        }

        let crosses = || {
            let is_cross = |cell: &&Cell| cell.mark.get() == Some(&Mark::Cross);
            cells
                .iter()
                .filter(is_cross)
                .filter(|cell| !task.rules.is_over(&cell.at))
        };
        let is_shown = crosses().any(|cell| matches!(cell.mark, Fill::Given(_)));
        let mut steps = vec![
            of_method(task, "step-1").with("crosses", is_shown),
            of_method(task, "step-2"),
        ];
        if !is_strip {
            steps.push(match task.idea().extra(Extra::Rays) {
                Some(own) => task.view.in_context(own),
                None => {
                    of_method(task, "step-3").with("crosses", crosses().next().is_some())
                }
            });
        }
        exercise.push(Block::Steps(steps.into_iter().map(Text::from).collect()));

        exercise.title = Some(self.say(task, "title").into());
        exercise.teaching = Some(of_method(task, "teaching"));
        exercise.hints =
            (1..=3).map(|rung| of_method(task, &format!("hint-{rung}"))).collect();
        exercise.defines_cold = true;
    }
}
