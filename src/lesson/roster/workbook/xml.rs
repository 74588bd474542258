//! The XML files inside a workbook's archive, read as a stream.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Archive, unreadable};
use crate::problem::Result;

/// Gives `take` each event in the first `limit` bytes of a file. An element with nothing in
/// it starts and ends like any other. Returns whether the file was read to its end.
pub fn stream(
    archive: &mut Archive<'_>,
    path: &str,
    limit: u64,
    mut take: impl FnMut(Event<'_>),
) -> Result<bool> {
    let file = archive.by_name(path).map_err(unreadable)?;
    let is_whole = file.size() <= limit;
    let mut reader = Reader::from_reader(BufReader::new(file.take(limit)));
    reader.config_mut().expand_empty_elements = true;

    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) => return Ok(is_whole),
            Ok(event) => take(event),
            Err(_) if !is_whole => return Ok(false),
            Err(error) => return Err(unreadable(error)),
        }
        buffer.clear();
    }
}

/// An element's name, whatever its prefix.
pub fn name<'e>(element: &'e BytesStart<'_>) -> &'e str {
    element.local_name().into_inner()
}

/// The value of an element's attribute, whatever its prefix.
pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    attributes.with_checks(false);
    let found = attributes
        .flatten()
        .find(|one| one.key.local_name().into_inner() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
