//! Splits a roster that was saved as text, with whichever separator it has.

use super::chosen::Chosen;
use super::heading::Heading;
use super::looks::mostly;
use super::quotes::{self, Runaway};
use super::row::{MOST_ROWS, Row, trimmed, unquoted};

/// The separators to try. Of two that do equally well, the later is taken.
const SEPARATORS: &[u8] = b":|;\t,";

/// How many lines a separator is tried on.
const TRIAL_LINES: usize = 100;

/// The rows of a text, and the quotation marks in it that are in doubt.
pub struct Split {
    pub rows: Vec<Row>,
    pub runaways: Vec<Runaway>,
}

/// The rows, split at the separator that makes the best table, or else left whole.
pub fn rows(text: &str, chosen: &Chosen) -> Split {
    let text = without_fences(text);
    let declared = declared_separator(&text);
    let skipped = usize::from(declared.is_some());
    let opening: String = text.split_inclusive('\n').take(TRIAL_LINES).collect();
    let trial = |separator: &u8| split(&opening, *separator, skipped).rows;

    let score = |separator: &u8| Some(Heading::find(&trial(separator), chosen)?.score);
    // A colon may split a title into what looks like a heading, but not the rows under it.
    let merit = |separator: &u8| {
        let score = score(separator)?;
        Some((score.width > 1 && splits_most(&trial(separator)), score))
    };
    let best = declared.or_else(|| SEPARATORS.iter().copied().max_by_key(merit));
    let separator = match best.as_ref().and_then(score) {
        Some(score) => best.filter(|_| score.width > 1),
        None => {
            let lines =
                opening.lines().skip(skipped).filter(|line| !line.trim().is_empty());
            let is_table = chosen.needs_columns() || mostly(lines, has_columns);
            declared.or_else(|| likeliest(trial)).filter(|_| is_table)
        }
    };
    match separator {
        Some(separator) => split(&text, separator, skipped),
        None => Split {
            rows: whole_lines(&text, skipped),
            runaways: Vec::new(),
        },
    }
}

/// The separator that splits the most rows, where no heading tells. A comma may be part of
/// a name, so it comes last, and a colon part of a time.
fn likeliest(trial: impl Fn(&u8) -> Vec<Row>) -> Option<u8> {
    b"\t;|,"
        .iter()
        .copied()
        .find(|separator| splits_most(&trial(separator)))
}

fn splits_most(rows: &[Row]) -> bool {
    mostly(rows, |row| row.cells.len() > 1)
}

/// Whether a line is more than a name. "Ruiz, Ana" is a name, and "Ana,B" is not.
pub fn has_columns(line: &str) -> bool {
    let line = trimmed(line);
    if line.starts_with('"') {
        return ["\",", "\";", "\"\t", "\"|"].iter().any(|seam| line.contains(seam));
    }
    let commas = line.matches(',').count();
    line.contains(['\t', ';', '|']) || commas > 1 || commas > line.matches(", ").count()
}

/// Blanks the fences that a table keeps when it is copied out of a chat or a wiki.
fn without_fences(text: &str) -> String {
    let mut bare = String::new();
    for line in text.lines() {
        if !line.starts_with("```") {
            bare += line;
        }
        bare.push('\n');
    }
    bare
}

/// The separator that a first line such as `sep=;` gives, as Excel allows.
fn declared_separator(text: &str) -> Option<u8> {
    let first = text.lines().next()?.trim_matches('"');
    first.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// Each line as one cell, in which a comma is part of the name.
fn whole_lines(text: &str, skipped: usize) -> Vec<Row> {
    let is_open = |line: &str| line.matches('"').count() % 2 == 1;
    let mut rows = Vec::new();
    let mut lines = (1..).zip(text.lines()).skip(skipped).peekable();
    while let Some((number, line)) = lines.next()
        && rows.len() <= MOST_ROWS
    {
        let mut cell = trimmed(line).to_owned();
        if cell.starts_with('"') && is_open(&cell) {
            // A spreadsheet quotes a cell that has a line break in it.
            match lines.next_if(|(_, next)| is_open(next) && trimmed(next).ends_with('"'))
            {
                Some((_, next)) => cell += &format!(" {}", trimmed(next)),
                None => cell.push('"'),
            }
        }
        if let Some(bare) = unquoted(&cell) {
            cell = bare.replace("\"\"", "\"");
        }
        rows.extend(Row::new(number, [cell], Some(line)));
    }
    rows
}

/// The rows of a text with this separator, after the first `skipped` of them.
fn split(text: &str, separator: u8, skipped: usize) -> Split {
    let (mended, runaways) = quotes::mend(text, char::from(separator));
    let lines: Vec<&str> = text.lines().collect();

    let row = |record: csv::StringRecord| {
        // A record's position is before the blank lines that lead up to it.
        let from = usize::try_from(record.position()?.line()).ok()? - 1;
        let index = (from..lines.len()).find(|&index| !lines[index].is_empty())?;
        Row::new(index + 1, &record, Some(lines[index]))
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(mended.as_bytes());
    let records = reader.records().flatten().skip(skipped);
    Split {
        rows: records.filter_map(row).take(MOST_ROWS + 1).collect(),
        runaways,
    }
}
