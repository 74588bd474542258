//! What a screen reader says for a figure.

use super::figure::{Cell, Figure, Grid, Mark, Picture};
use crate::phrase::{Join, Phrase, Text};

impl Figure {
    /// Its alt text and, for a chart, the marks that it shows. Those are read from the
    /// picture, so a pupil's copy names none of the key's.
    pub fn description(&self) -> Text {
        let Picture::Grid(grid) = &self.picture else { return self.alt.clone() };
        Text::paragraph([vec![self.alt.clone()], marks(grid)].concat())
    }
}

/// A sentence for each kind of mark that a chart has.
fn marks(grid: &Grid) -> Vec<Text> {
    let (mut rings, mut crosses, mut traps, mut labels) =
        (vec![], vec![], vec![], vec![]);
    for Cell { at, mark } in &grid.cells {
        let square = match &at[..] {
            [column, row] => format!("({column}, {row})"),
            _ => at.pile(0).to_string(),
        };
        match mark.get() {
            Some(Mark::Ring | Mark::Shade) => rings.push(square),
            Some(Mark::Cross) => crosses.push(square),
            Some(Mark::Trap) => traps.push(square),
            Some(Mark::Label(label)) => labels.push(format!("{square}: {label}")),
            _ => {}
        }
    }

    let say = |key: &'static str, squares: Vec<String>| -> Option<Text> {
        let squares =
            (!squares.is_empty()).then(|| Text::list(Join::Semicolon, squares))?;
        Some(Phrase::new(key).with("squares", squares).into())
    };
    let all = (grid.size.max as usize + 1).pow(grid.size.piles as u32);
    let hot = if !crosses.is_empty() && rings.len() + crosses.len() + traps.len() == all {
        Some(Text::key("chart-alt-rest-hot"))
    } else {
        say("chart-alt-hot", crosses)
    };
    let sentences = [
        say("chart-alt-cold", rings),
        say("chart-alt-traps", traps),
        hot,
        say("chart-alt-labels", labels),
    ];
    sentences.into_iter().flatten().collect()
}
