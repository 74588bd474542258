//! Excel's present formats. calamine reads the cells, but not which rows are hidden.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Cell, Data, DataRef, Dimensions, Reader, Xlsb, Xlsx};
use quick_xml::events::Event;

use super::grid::{self, Grid};
use super::xml::{self, attribute};
use super::{Archive, Visitor, unreadable};
use crate::lesson::roster::row::lettered;
use crate::problem::Result;

/// How much of a sheet's XML is searched for hidden rows and merged cells.
const MOST_BYTES: u64 = 60_000_000;

/// Reads an .xlsx file.
pub fn read(bytes: &[u8], mut archive: Archive<'_>, visit: Visitor<'_>) -> Result<()> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    // An unusual archive can still give its cells.
    let paths = sheet_paths(&mut archive).unwrap_or_default();

    for sheet in book.sheets_metadata().to_vec().into_iter().filter(grid::is_shown) {
        let mut grid = Grid::default();
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        while !grid.is_full()
            && let Some(cell) = cells.next_cell().map_err(unreadable)?
        {
            put(&mut grid, &cell);
        }
        if let Some(path) = paths.get(&sheet.name) {
            note_layout(&mut archive, path, &mut grid)?;
        }
        visit(sheet.name, grid);
    }
    Ok(())
}

/// Reads an .xlsb file, but for its hidden rows and merged cells.
pub fn read_binary(bytes: &[u8], visit: Visitor<'_>) -> Result<()> {
    let mut book = Xlsb::new(Cursor::new(bytes)).map_err(unreadable)?;
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(grid::is_shown) {
        let mut grid = Grid::default();
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        while !grid.is_full()
            && let Some(cell) = cells.next_cell().map_err(unreadable)?
        {
            put(&mut grid, &cell);
        }
        visit(sheet.name, grid);
    }
    Ok(())
}

fn put(grid: &mut Grid, cell: &Cell<DataRef<'_>>) {
    let (row, column) = cell.get_position();
    grid.put(row, column, grid::text(&Data::from(cell.get_value().clone())));
}

/// Where each sheet is in the archive, by its name.
fn sheet_paths(archive: &mut Archive<'_>) -> Result<BTreeMap<String, String>> {
    let targets =
        pairs(archive, "xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"])?;
    let mut paths = BTreeMap::new();
    for (name, id) in pairs(archive, "xl/workbook.xml", "sheet", ["name", "id"])? {
        let Some(target) = targets.get(&id) else { continue };
        let path = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
        if archive.index_for_name(&path).is_some() {
            paths.insert(name, path);
        }
    }
    Ok(paths)
}

/// Two attributes of each element of one name, as a key and its value.
fn pairs(
    archive: &mut Archive<'_>,
    path: &str,
    name: &str,
    [key, value]: [&str; 2],
) -> Result<BTreeMap<String, String>> {
    let mut pairs = BTreeMap::new();
    xml::stream(archive, path, MOST_BYTES, |event| {
        if let Event::Start(element) = &event
            && xml::name(element) == name
        {
            pairs.extend(attribute(element, key).zip(attribute(element, value)));
        }
    })?;
    Ok(pairs)
}

/// Tells a grid of its sheet's hidden rows and merged cells.
fn note_layout(archive: &mut Archive<'_>, path: &str, grid: &mut Grid) -> Result<()> {
    let mut number: u32 = 0;
    xml::stream(archive, path, MOST_BYTES, |event| {
        let Event::Start(element) = &event else { return };
        match xml::name(element) {
            "row" => {
                let stated = attribute(element, "r").and_then(|row| row.parse().ok());
                number = stated.unwrap_or(number.saturating_add(1));
                if matches!(attribute(element, "hidden").as_deref(), Some("1" | "true")) {
                    grid.hide(number.saturating_sub(1));
                }
            }
            "mergeCell" => {
                if let Some(cells) = attribute(element, "ref").as_deref().and_then(range)
                {
                    grid.merge(cells);
                }
            }
            _ => {}
        }
    })?;
    Ok(())
}

/// The cells that `B2:B5` stands for.
fn range(text: &str) -> Option<Dimensions> {
    let cell = |name: &str| {
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let column = u32::try_from(lettered(letters)?).ok()?;
        Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column))
    };
    let (start, end) = text.split_once(':')?;
    Some(Dimensions { start: cell(start)?, end: cell(end)? })
}
