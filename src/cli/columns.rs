//! Tables for the terminal.

use unicode_width::UnicodeWidthStr;

/// Rows of text with their columns lined up.
pub fn columns(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        // A row's last cell may run on, so it widens no column.
        let Some((_, cells)) = row.split_last() else { continue };
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }

    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (cell, &width) in row.iter().zip(&widths) {
            line += cell;
            line += &" ".repeat(width.saturating_sub(cell.width()) + 2);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
