//! Mends the quotation marks of a text that was edited by hand, before it is split.
//!
//! To a CSV reader a quote runs on until the next, so one stray mark would swallow every
//! pupil after it.

/// A quotation mark that opens a cell and is not closed on its line.
pub struct Runaway {
    /// The line that it is on, from 1.
    pub line: usize,
    /// The line on which it closes, unless it was dropped as a stray.
    pub closes_on: Option<usize>,
}

/// A text that a CSV reader will split as it was meant, and the quotes that are in doubt.
pub fn mend(text: &str, separator: char) -> (String, Vec<Runaway>) {
    let mut mended = String::with_capacity(text.len());
    let mut runaways = Vec::new();
    let mut rest = text;
    let mut line = 1;
    let mut earlier_cells = 0;

    // Each turn starts at the start of a cell.
    while !rest.is_empty() {
        // A quote that follows the separator after a space is still meant as a quote.
        if let Some(inside) = rest.strip_prefix(" \"").or(rest.strip_prefix('"')) {
            rest = inside;
            match opening(inside, separator) {
                Opening::Ditto => mended += "\"\"\"\"",
                Opening::Stray => runaways.push(Runaway { line, closes_on: None }),
                Opening::Cell(cell) => {
                    let breaks = cell.matches('\n').count();
                    if holds_rows(cell, separator, earlier_cells) {
                        runaways.push(Runaway { line, closes_on: Some(line + breaks) });
                    }
                    mended += &format!("\"{cell}\"");
                    rest = &inside[cell.len() + 1..];
                    line += breaks;
                }
            }
        }

        let end = rest.find([separator, '\n']).map_or(rest.len(), |end| end + 1);
        let (tail, later) = rest.split_at(end);
        mended += tail;
        rest = later;
        earlier_cells += 1;
        if tail.ends_with('\n') {
            line += 1;
            earlier_cells = 0;
        }
    }
    (mended, runaways)
}

/// What a quotation mark at the start of a cell turns out to be.
enum Opening<'t> {
    /// It opens a cell, which holds this.
    Cell(&'t str),
    /// It stands alone, for "the same as above".
    Ditto,
    /// Nothing closes it.
    Stray,
}

/// Judges a quotation mark by the text that follows it.
fn opening(inside: &str, separator: char) -> Opening<'_> {
    let ends = [separator, '\n'];
    let stands_alone = inside.starts_with(ends);
    let Some(close) = closing(inside) else {
        return if stands_alone { Opening::Ditto } else { Opening::Stray };
    };

    let (cell, after) = (&inside[..close], &inside[close + 1..]);
    let spans_lines = cell.contains('\n');
    let closes_well = after.trim_start_matches(' ').starts_with(ends) || after.is_empty();
    let closes_alone = cell.ends_with(separator) && (spans_lines || separator == '\t');
    if stands_alone && (closes_alone || spans_lines && !closes_well) {
        Opening::Ditto
    } else if spans_lines && !closes_well {
        Opening::Stray
    } else {
        Opening::Cell(cell)
    }
}

/// Where the first quotation mark is that is not doubled.
fn closing(inside: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let mark = from + inside[from..].find('"')?;
        if !inside[mark + 1..].starts_with('"') {
            return Some(mark);
        }
        from = mark + 2;
    }
}

/// Whether the later lines of a cell have enough separators to be rows, as a note's or an
/// address's seldom do.
fn holds_rows(cell: &str, separator: char, earlier_cells: usize) -> bool {
    let mut later_lines = cell.split('\n').skip(1);
    later_lines.any(|line| line.matches(separator).count() >= earlier_cells.max(1))
}
