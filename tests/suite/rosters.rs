//! Rosters, however they were saved.

use serde_json::Value;

use crate::folder::{Folder, Run};

const CLEAN: &str = "name,group,difficulty,language,print size
Iñaki Ruiz,B,easy,es,
Søren O'Neil,A,medium,,24
Zoë Müller,C,hard,de,
";

fn read(name: &str, roster: impl AsRef<[u8]>) -> (Run, Folder) {
    let folder = Folder::with("ages: 12\nactivities: [hot-or-cold]");
    folder.write(name, roster);
    (folder.run(&format!("build lesson.yaml --format json --roster {name}")), folder)
}

fn sheets(name: &str, roster: impl AsRef<[u8]>) -> Vec<Value> {
    let (run, folder) = read(name, roster);
    assert_eq!(run.status, 0, "{}", run.messages);
    folder.sheets("lesson")
}

fn names(roster: impl AsRef<[u8]>) -> Vec<String> {
    sheets("class.txt", roster)
        .iter()
        .map(|sheet| sheet["pupil"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_class() {
    let utf_16 = |text: &str| {
        [0xFEFF]
            .into_iter()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let quoted: String = CLEAN
        .lines()
        .map(|line| format!("\"{}\"\r", line.replace(',', "\", \"")))
        .collect();
    let semicolons = format!("sep=;\n{};;;;\n", CLEAN.replace(',', ";"));
    let heading = CLEAN.lines().next().unwrap();
    let ways: [Vec<u8>; 9] = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        encoding_rs::WINDOWS_1252.encode(&semicolons).0.into(),
        encoding_rs::MACINTOSH.encode(CLEAN).0.into(),
        utf_16(&CLEAN.replace(',', "\t")),
        CLEAN.replace(',', " | ").into(),
        quoted.into(),
        format!("Class 4B, Mrs Hall\n\n{CLEAN}\n{heading}\nTotal: 3\n").into(),
        "ID,Surname,Forename,Level,Group,Print Size,Language\n\
         1,Ruiz,Iñaki,Easy,B,,Spanish\n2,O'Neil,Søren,M,A,24 pt,-\n\
         3,Müller,Zoë,HARD,C,,Deutsch\n"
            .into(),
        "Name;Vorname;Gruppe;Niveau;Sprache;Schriftgröße\nRuiz;Iñaki;B;leicht;es-ES;\n\
         O'Neil;Søren;A;mittel;;24,0\nMüller;Zoë;C;schwer;de;\n"
            .into(),
    ];
    for way in ways {
        assert_eq!(
            sheets("class.csv", &way),
            sheets("class.csv", CLEAN),
            "{}",
            String::from_utf8_lossy(&way)
        );
    }
}

/// It has a hidden sheet, a sheet of notes, title rows, numbers, a merged group and a
/// stray cell at XFD900000.
#[test]
fn a_workbook_gives_the_same_class() {
    let expected = sheets("class.csv", format!("{CLEAN}Theo Park,C,hard,,\n"));
    assert_eq!(
        sheets("class.xlsx", include_bytes!("../rosters/books/class.xlsx")),
        expected
    );
    read("class.xlsx", include_bytes!("../rosters/books/class.xlsx"))
        .0
        .says("only `4B` was read")
        .says("Left out row 1 (above the heading)");
}

#[test]
fn a_bare_list_has_no_heading_and_no_columns() {
    assert_eq!(
        names("Ruiz, Ana\nNo\n\nSam Lee\nSam Lee\nA & B <3 #1\n../x"),
        ["Ruiz, Ana", "No", "Sam Lee", "Sam Lee", "A & B <3 #1", "../x"]
    );
    assert_eq!(
        names("Name\nRuiz, Ana\n\"Lee, Sam\"\nMia,,"),
        ["Ruiz, Ana", "Lee, Sam", "Mia"]
    );
}

#[test]
fn older_encodings_of_other_alphabets_are_guessed_and_mentioned() {
    for (encoding, class) in [
        (encoding_rs::WINDOWS_1250, ["Łucja Żak", "Michał Wróbel"]),
        (encoding_rs::WINDOWS_1251, ["Ольга Иванова", "Дмитрий Соколов"]),
    ] {
        let bytes = encoding.encode(&class.join("\n")).0.into_owned();
        assert_eq!(names(&bytes), class);
        read("class.txt", &bytes).0.says(encoding.name());
    }
}

#[test]
fn a_list_that_cannot_be_read_is_explained_and_nothing_is_written() {
    for (roster, words) in [
        ("name,group\n,A", &["no pupils"][..]),
        ("name,group\nRuiz, Ana,A", &["row 2", "put it in quotes"]),
        ("name,group,Group\nAna,A,B", &["two columns called `group`"]),
        ("Ana,A,easy\nBen,B,hard", &["none is headed `name`"]),
        ("name,group\n", &["no pupils"]),
        ("PK\x03\x04 damaged", &["not a workbook"]),
        (&"Ana\n".repeat(5001), &["5,000 pupils", "class.csv:5001:"]),
    ] {
        let (run, folder) = read("class.csv", roster);
        for words in words {
            run.says(words);
        }
        assert!(run.status == 1 && !folder.path("output").exists());
    }
}

#[test]
fn a_name_that_no_font_has_leaves_its_line_blank_with_a_warning() {
    let folder = Folder::with("activities: [play]");
    // U+0378 is assigned to no character.
    folder.write("class.csv", "name\nNguyễn Thị Hoa\nОльга\nAb\u{378}");
    let run = folder.ok("build lesson.yaml --roster class.csv --vary pupil");
    assert_eq!(
        run.says("row 4")
            .says("U+0378")
            .says("3 pages")
            .messages
            .matches("no font")
            .count(),
        1
    );
}
