//! A whole build with no disk, as a web page would ask for it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value as Json;

use super::{Builder, Format, Made, Options};
use crate::lesson::{File, Plan};
use crate::paper::Paper;
use crate::problem::Report;
use crate::templates::Templates;

const LOGO: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<circle cx="4" cy="4" r="4" fill="#123456"/></svg>"##;

/// Ends each part of a document with a square whose colour nothing else has.
const TEMPLATE: &str = r##"{% extends "document.typ.tera" %}
{% block closing %}#pdf.artifact(square(size: 2mm, fill: rgb("#abcdef"))){% endblock %}
"##;

/// Reads a pack that lists these lessons, among some files that are on no disk.
fn read_pack(lessons: &str, report: &mut Report) -> Option<Plan> {
    let pack = format!("lessons: {lessons}");
    let files = [
        ("term/pack.yaml", pack.as_str()),
        ("term/weeks/first.yaml", "logo: ../crest.svg\nactivities: [hot-or-cold]"),
        ("term/weeks/bare.yaml", "logo: crest.svg\nactivities: [hot-or-cold]"),
        ("term/second.yml", "game: nim\nactivities: [winning-move]"),
        ("term/crest.svg", LOGO),
    ];
    let store: BTreeMap<PathBuf, Vec<u8>> = files
        .into_iter()
        .map(|(path, text)| (path.into(), text.into()))
        .collect();
    let file = File::open(Arc::new(store), Path::new("term/pack.yaml")).unwrap();
    Plan::read(&file, report)
}

#[test]
fn a_pack_builds_with_its_logo_templates_and_roster() {
    let report = &mut Report::default();
    let own = BTreeMap::from([("pupil-book.typ.tera".to_owned(), TEMPLATE.into())]);
    let mut builder = Builder::new(Options {
        templates: Templates::with_own(Path::new("our-look"), own),
        usual_paper: Paper::Letter,
        format: Format::Svg,
        ..Options::default()
    })
    .unwrap();
    builder
        .enrol("class.csv", b"name,group\nAna,red\nBen,blue\n")
        .unwrap();
    let made = read_pack("[weeks/first.yaml, ./second]", report)
        .and_then(|plan| builder.make(&plan, report))
        .unwrap_or_else(|| panic!("{report}"));

    let answers = made.outputs.iter().find(|output| output.name == Made::ANSWERS);
    let answers: Json = serde_json::from_slice(&answers.unwrap().bytes).unwrap();
    let sheets = answers["sheets"].as_array().unwrap();
    let column = |field: &str| -> Vec<&str> {
        sheets.iter().map(|sheet| sheet[field].as_str().unwrap()).collect()
    };
    assert_eq!(column("pupil"), ["Ana", "Ana", "Ben", "Ben"]);
    assert_eq!(column("lesson"), ["first", "second", "first", "second"]);

    let mut book = String::new();
    for page in made.outputs.iter().filter(|page| page.name.starts_with("pupil-book")) {
        book += str::from_utf8(&page.bytes).unwrap();
    }
    assert!(book.contains("#abcdef"), "the template left no mark");
    assert!(book.contains(r#"viewBox="0 0 612 792""#), "the paper is not Letter");
    assert!(book.contains(&BASE64_STANDARD.encode(LOGO)), "the logo is missing");
}

#[test]
fn a_file_that_is_not_in_memory_is_reported() {
    let report = &mut Report::default();
    read_pack("[secnd.yml, weeks/bare]", report);
    let report = report.to_string().replace('\\', "/");
    assert!(report.contains("did you mean `term/second.yml`?"), "{report}");
    assert!(report.contains("the logo term/weeks/crest.svg cannot be read"), "{report}");
}
