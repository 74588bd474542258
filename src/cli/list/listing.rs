//! What every list is made of.

use serde_json::{Value as Json, json};

use crate::band::Band;
use crate::lesson::wanted;
use crate::setting::Declaration;

/// A list as JSON entries, and as rows for the terminal.
#[derive(Default)]
pub struct Listing {
    pub entries: Vec<Json>,
    pub rows: Vec<Vec<String>>,
}

impl Listing {
    /// Adds a row for the terminal.
    pub fn row(&mut self, cells: &[&str]) {
        self.rows.push(cells.iter().map(|&cell| cell.to_owned()).collect());
    }

    /// Adds a row that says more about the one above, under its description.
    pub fn detail(&mut self, detail: &str) {
        self.row(&["", "", &format!("  {detail}")]);
    }
}

/// A setting as the JSON lists give it.
pub fn setting_json(setting: &Declaration) -> Json {
    json!({
        "name": setting.name,
        "about": setting.about,
        "values": wanted(setting.shape).replace('`', ""),
    })
}

/// The ages from the first of these bands to the last, such as "5-18".
pub fn span(bands: &[Band]) -> String {
    let (Some(first), Some(last)) = (bands.first(), bands.last()) else {
        return String::new();
    };
    format!("{}-{}", first.ages().youngest, last.ages().oldest)
}
