//! Class lists as school systems lay them out: who is read, who is left out, and what is
//! said of each doubt. `tests/rosters` has the files, whose names are all invented.

use std::fs;

use serde_json::{Value, json};

use crate::folder::{Folder, Run, list};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters");

/// What `coldpress roster` makes of a list.
struct Reading {
    run: Run,
    json: Value,
}

impl Reading {
    #[track_caller]
    fn of(roster: impl AsRef<[u8]>, flags: &str) -> Self {
        let folder = Folder::new();
        folder.write("class", roster);
        let run = folder.ok(&format!("roster class --json {flags}"));
        Self { json: serde_json::from_str(&run.out).unwrap(), run }
    }

    /// One field of every pupil.
    fn each(&self, field: &str) -> Value {
        list(&self.json["pupils"])
            .iter()
            .map(|pupil| pupil[field].clone())
            .collect()
    }

    fn left_out(&self) -> Value {
        let rows = list(&self.json["left_out"]).iter();
        rows.map(|row| json!([row["row"], row["reason"]])).collect()
    }

    /// Requires just one warning, which has all these words.
    #[track_caller]
    fn doubts(&self, words: &[&str]) -> &Self {
        assert_eq!(list(&self.json["warnings"]).len(), 1, "{}", self.run.messages);
        for words in words {
            self.run.says(words);
        }
        self
    }
}

fn file(path: &str) -> Vec<u8> {
    fs::read(format!("{FILES}/{path}")).unwrap()
}

fn book(name: &str) -> Reading {
    Reading::of(file(&format!("books/{name}")), "")
}

#[test]
fn every_export_gives_the_pupils_that_it_holds() {
    let right: Value = serde_json::from_slice(&file("exports/right.json")).unwrap();
    let right = right.as_object().unwrap();
    assert_eq!(
        right.len() + 1,
        fs::read_dir(format!("{FILES}/exports")).unwrap().count()
    );
    for (name, expected) in right {
        let reading = Reading::of(file(&format!("exports/{name}")), "");
        assert_eq!(reading.each("name"), expected["pupils"], "{name}");
        if let Some(groups) = expected.get("group") {
            assert_eq!(&reading.each("group"), groups, "{name}");
        }
    }
}

const REGISTER: &str = "Oak Class register
Name,Role,Status,ID
Ida Lund,Student,Active,1
Mr Birch,Teacher,Active,2
Joe Marsh,Student,Withdrawn,3
Ida Lund,Student,Active,1
Name,Role,Status,ID
Kit Nash,Student,Active,4
Class average,,,
";

#[test]
fn every_row_is_a_pupil_or_is_accounted_for() {
    let reading = Reading::of(REGISTER, "");
    assert_eq!(reading.each("row"), json!([3, 8]));
    assert_eq!(reading.json["heading_row"], 2);
    assert_eq!(
        reading.left_out(),
        json!([
            [1, "above the heading"],
            [4, "not a pupil"],
            [5, "has left"],
            [6, "listed already"],
            [7, "the heading again"],
            [9, "not a name"],
        ])
    );
}

#[test]
fn a_build_and_the_table_both_show_what_was_read() {
    let folder = Folder::with("activities: [play]");
    folder.write("class.csv", REGISTER);
    folder
        .ok("build lesson.yaml --roster class.csv --format json")
        .says("The first is Ida Lund, and the last is Kit Nash.")
        .says("Left out row 5 (has left): `Joe Marsh`")
        .says("Left out row 9 (not a name): `Class average`");

    let table = folder.ok("roster class.csv").out;
    let row = |number: &str| table.lines().find(|line| line.trim().starts_with(number));
    assert!(row("8").unwrap().ends_with("Kit Nash"), "{table}");
    assert!(row("4").unwrap().contains("left out, not a pupil: Mr Birch"), "{table}");
}

#[test]
fn each_doubt_gets_one_warning_whose_mend_settles_it() {
    for (roster, cause, before, mend, after) in [
        (
            "name,role\nAl Ek,pupil\nBo Fry,parent\nCy Gow,parent",
            "rows 3, 4: left out, since `role` says `parent`",
            json!(["Al Ek"]),
            "--columns role=none",
            json!(["Al Ek", "Bo Fry", "Cy Gow"]),
        ),
        (
            "name,status\nAl Ek,current\nBo Fry,pending",
            "`pending`, and each has a sheet",
            json!(["Al Ek", "Bo Fry"]),
            "--columns status=none",
            json!(["Al Ek", "Bo Fry"]),
        ),
        (
            "Name,Child\nDee Hay,Al Ek\nEve Ivy,Bo Fry",
            "name different people",
            json!(["Al Ek", "Bo Fry"]),
            "--columns name=A",
            json!(["Dee Hay", "Eve Ivy"]),
        ),
        (
            "Surname,Goes by\nEk,Al\nFry,Bo",
            "may be half of each",
            json!(["Ek", "Fry"]),
            "--columns first=B",
            json!(["Al Ek", "Bo Fry"]),
        ),
        (
            "Elev,Klass\nAl Ek,4a\nBo Fry,4a",
            "no column is headed `name`",
            json!(["Al Ek", "Bo Fry"]),
            "--columns name=A",
            json!(["Al Ek", "Bo Fry"]),
        ),
        (
            "name,level\nAl Ek,WTS\nBo Fry,EXS\nCy Gow,GDS",
            "which is no difficulty, so the column was ignored",
            json!(["Al Ek", "Bo Fry", "Cy Gow"]),
            "--columns group=B",
            json!(["Al Ek", "Bo Fry", "Cy Gow"]),
        ),
    ] {
        let doubted = Reading::of(roster, "");
        assert_eq!(doubted.doubts(&[cause, mend]).each("name"), before, "{roster}");
        let settled = Reading::of(roster, mend);
        settled.run.is_calm();
        assert_eq!(settled.each("name"), after, "{roster}");
    }
}

#[test]
fn a_doubt_about_the_rows_themselves_loses_no_pupil() {
    for (roster, cause) in [
        ("name\nAl Ek\nBo Fry\nAl Ek", "an earlier row also has `Al Ek`"),
        ("first,last\nAl,Ek\nBo,\nCy,Gow", "row 3: there is only half a name"),
        ("name,group\nAl Ek,A\nBo Fry,\nCy Gow,B", "row 3: there is no group"),
        ("name,note\nAl Ek,\"new\nBo Fry,\nCy Gow,", "row 2: a quotation mark is never"),
        ("name,group\nAl Ek,A\n,B\nBo Fry,B\nCy Gow,A", "row 3: there is no name"),
    ] {
        let reading = Reading::of(roster, "");
        assert_eq!(list(&reading.doubts(&[cause]).each("name")).len(), 3, "{roster}");
    }
}

#[test]
fn one_cell_that_cannot_be_read_never_stops_a_class() {
    for (column, cells, field, read, cause) in [
        ("language", ["es", "Polish"], "language", json!(["es", null]), "`de`, `en`"),
        ("level", ["easy", "top"], "difficulty", json!(["easy", null]), "`top`"),
        ("print size", ["24", "72"], "print_size", json!([24, 36]), "10 to 36"),
        ("print size", ["24", "big"], "print_size", json!([24, null]), "`big`"),
        ("group", ["A", "#REF!"], "group", json!(["A", null]), "error `#REF!`"),
    ] {
        let roster = format!("name,{column}\nAl Ek,{}\nBo Fry,{}", cells[0], cells[1]);
        assert_eq!(Reading::of(roster, "").doubts(&["row 3", cause]).each(field), read);
    }
}

#[test]
fn columns_are_named_by_heading_or_letter_and_a_wrong_one_is_explained() {
    let roster = "Etternavn,Fornavn,Bord\nEk,Al,1\nFry,Bo,2";
    for columns in ["first=Fornavn,last=etternavn,group=Bord", "name=Fornavn+A,group=c"] {
        let reading = Reading::of(roster, &format!("--columns {columns}"));
        assert_eq!(reading.each("name"), json!(["Al Ek", "Bo Fry"]));
        assert_eq!(reading.each("group"), json!(["1", "2"]));
    }

    let folder = Folder::with("activities: [play]");
    folder.write("class.csv", roster);
    folder
        .ok("build lesson.yaml --roster class.csv --columns name=Fornavn --format json");
    assert_eq!(folder.sheets("lesson")[1]["pupil"], "Bo");
    for (columns, status, words) in [
        ("first=Fornavn,last=Eternavn", 1, "`Etternavn`"),
        ("name=F", 1, "from A to C"),
        ("nmae=A", 2, "`name`"),
        ("Fornavn", 2, "name=Pupil"),
    ] {
        let run = folder.run(&format!("roster class.csv --columns {columns}"));
        assert_eq!(run.says(words).status, status);
    }
}

#[test]
fn merged_cells_and_hidden_rows_read_alike_in_every_kind_of_workbook() {
    for ending in ["xlsx", "xls", "ods"] {
        let reading = book(&format!("merged-and-hidden.{ending}"));
        reading.doubts(&["row 5: hidden"]);
        assert_eq!(
            reading.each("name"),
            json!(["Ada Moss", "Ben Noor", "Cy Oak", "Ed Quay"])
        );
        assert_eq!(reading.each("group"), json!(["Red", "Red", "Blue", "Blue"]));
    }
}

#[test]
fn what_a_spreadsheet_has_worked_out_is_never_taken_for_a_name() {
    for (name, pupils) in [
        ("errors-other.xlsx", json!(["Ana Ruiz"])),
        ("errors-split.xlsx", json!(["Ana", "Cy Dunn"])),
        ("linked-zeros.xlsx", json!(["Ana Ruiz", "Ben Cole"])),
        ("two-rows-a-pupil.xlsx", json!(["Ana Ruiz", "Ben Cole"])),
    ] {
        assert_eq!(book(name).each("name"), pupils, "{name}");
    }
    let french = Reading::of("Nom;Groupe\nAl Ek;A\n#VALEUR!;A\n#NOM?;B", "");
    assert_eq!(french.doubts(&["rows 3, 4", "`#NOM?`"]).each("name"), json!(["Al Ek"]));

    book("errors-level.xlsx").doubts(&["`#N/A`"]);
    let dated = book("date-group.xlsx");
    assert_eq!(dated.doubts(&["is a date"]).each("group")[0], "2026-01-07");
    assert_eq!(book("tickbox.xlsx").each("print_size"), json!([18, null]));
}

#[test]
fn a_stray_far_cell_costs_no_pupil_or_is_named() {
    for name in ["stray-CA.ods", "stray-AMJ.ods"] {
        assert_eq!(list(&book(name).each("name")).len(), 30);
    }
    for (name, cause) in [
        ("stray.xls", "a cell far outside its table"),
        ("password.xlsx", "has a password"),
        ("formula-uncached.xlsx", "come from formulas"),
    ] {
        let folder = Folder::new();
        folder.write(name, file(&format!("books/{name}")));
        assert_eq!(folder.run(&format!("roster {name}")).says(cause).status, 1);
    }
}
