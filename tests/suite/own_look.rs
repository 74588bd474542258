//! A school's own logo and templates, and what a lesson or a template may not read.

use crate::folder::Folder;

const LESSON: &str = "activities: [rules, play]";
const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="9">
    <circle cx="4" cy="4" r="4"/>
</svg>"#;

fn first_page(folder: &Folder, flags: &str) -> Vec<u8> {
    folder.ok(&format!("build lesson.yaml --format svg {flags}"));
    folder.read("output/lesson/worksheet-1.svg")
}

#[test]
fn the_templates_as_written_out_give_the_same_pages_and_never_overwrite() {
    let folder = Folder::with(LESSON);
    folder.ok("templates own");
    assert!(first_page(&folder, "--templates own") == first_page(&folder, ""));
    folder.write("own/text.typ", "mine");
    folder.ok("templates own").says("Wrote 0 files");
    assert_eq!(folder.read("own/text.typ"), b"mine");
}

#[test]
fn one_file_overrides_one_block_or_one_phrase_and_no_question() {
    let folder = Folder::with(LESSON);
    let (usual, questions) = (first_page(&folder, ""), folder.sheets("lesson"));
    folder.write(
        "block/worksheet.typ.tera",
        "\u{feff}{% extends \"document.typ.tera\" %}\r\n\
         {% block closing %}Well done!{% endblock %}",
    );
    folder.write("phrase/words/en/page.ftl", "page-name = Mathematician\n");
    for own in ["block", "phrase"] {
        assert!(
            first_page(&folder, &format!("--templates {own}")) != usual
                && folder.sheets("lesson") == questions
        );
    }
}

#[test]
fn an_error_in_a_template_names_its_file_and_line() {
    for (name, text) in [
        ("worksheet.typ.tera", "\n\n{% if %}"),
        ("worksheet.typ.tera", "\n\n{{ absent }}"),
        (
            "worksheet.typ.tera",
            "{% extends \"document.typ.tera\" %}\n{% block preamble %}\n\
             #set text(sighs: {{ 9 }}pt)\n{% endblock %}",
        ),
        ("text.typ", "\n\n#let x = absent"),
        ("words/en/page.ftl", "a = **b**\n\nc = { "),
    ] {
        let folder = Folder::with(LESSON);
        folder.write(&format!("own/{name}"), text);
        let run = folder.run("build lesson.yaml --templates own");
        assert!(
            run.says(&format!("{}:3:", name.rsplit('/').next().unwrap())).status == 1
                && !folder.path("output").exists()
        );
    }
}

#[test]
fn a_template_reads_nothing_outside_its_folder_and_fetches_nothing() {
    let folder = Folder::with(LESSON);
    folder.write("secret.json", "Marmalade");
    folder.write("own/near.json", "1");
    let build = |code: &str| {
        folder.write(
            "own/worksheet.typ.tera",
            format!(
                "{{% extends \"document.typ.tera\" %}}{{% block closing %}}\
                {code}{{% endblock %}}"
            ),
        );
        folder.run("build lesson.yaml --templates own")
    };
    assert_eq!(build("#read(\"near.json\")").status, 0);
    let absolute = format!("#read({:?})", folder.path("secret.json"));
    for code in [
        "#read(\"../secret.json\")",
        &absolute,
        "#import \"@preview/absent:0.1.0\"",
        "{% include \"../secret.json\" %}",
    ] {
        let run = build(code);
        assert!(run.status == 1 && !run.messages.contains("Marmalade"), "{code}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(
            folder.path("secret.json"),
            folder.path("own/link.json"),
        )
        .unwrap();
        assert_eq!(build("#read(\"link.json\")").says("a link out of").status, 1);
    }
}

#[test]
fn a_template_that_runs_on_is_stopped() {
    let folder = Folder::with(LESSON);
    let endless = "{% for a in range(end=99999) %}{% for b in range(end=99999) %}\
        {% endfor %}{% endfor %}";
    folder.write("own/worksheet.typ.tera", endless);
    assert_eq!(
        folder
            .run("build lesson.yaml --templates own")
            .says("was stopped")
            .says("worksheet.typ.tera")
            .status,
        1
    );
}

#[test]
fn a_logo_may_be_any_kind_of_picture_beside_its_lesson() {
    let folder = Folder::with(LESSON);
    let plain = first_page(&folder, "");
    folder.write("our art/crest.svg", SVG);
    folder.ok("chart nim --max 2 --out art/chart.png");
    for logo in ["our art\\crest.svg", "art/chart.png"] {
        folder
            .write("lesson.yaml", format!("school: Hill Street\nlogo: {logo}\n{LESSON}"));
        assert!(first_page(&folder, "").len() > plain.len());
        folder.ok("build lesson.yaml --versions 2");
    }
}

#[test]
fn a_lesson_or_a_pack_reads_only_lessons_and_pictures() {
    let folder = Folder::new();
    folder.write("secret.txt", "Marmalade");
    folder.write("secret.png", "Marmalade");
    folder.write("torn.png", b"\x89PNG\r\n\x1a\nMarmalade");
    folder.write(
        "nosy.svg",
        SVG.replace(
            "<circle",
            r#"<image href="secret.png" width="9" height="9"/><circle"#,
        ),
    );
    let mut lessons: Vec<(String, &str)> = [
        ("secret.txt", "not a picture"),
        ("secret.png", "not a picture"),
        ("absent.png", "cannot be read"),
        ("torn.png", "cannot be used"),
        ("nosy.svg", "cannot be used"),
    ]
    .map(|(logo, why)| (format!("logo: {logo}\n{LESSON}"), why))
    .into();
    lessons.push(("lessons: [secret.txt]".into(), "no such lesson"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(folder.path("secret.txt"), folder.path("link.yaml"))
            .unwrap();
        lessons.push(("lessons: [link.yaml]".into(), "no such lesson"));
    }
    for (lesson, why) in lessons {
        folder.write("lesson.yaml", lesson);
        let run = folder.run("build lesson.yaml");
        assert!(
            run.says(why).says("lesson.yaml:1:").status == 1
                && !run.messages.contains("Marmalade")
        );
    }
}

#[test]
fn a_typeface_must_be_among_the_templates_and_its_ending_may_be_in_capitals() {
    let folder = Folder::with("activities: [rules]");
    folder.write(
        "own/worksheet.typ.tera",
        "{% extends \"document.typ.tera\" %}\n\
         {% block closing %}#text(font: \"Ondika\")[Bye]{% endblock %}",
    );
    folder
        .ok("check lesson.yaml --templates own")
        .says("unknown font family")
        .says("worksheet.typ.tera:2:")
        .says("`fonts/`");

    // A bundled font under another name, which its tables hold in UTF-16.
    let [old, new] = ["Andika", "Ondika"]
        .map(|name| name.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let mut font = include_bytes!("../../templates/fonts/Andika-Regular.ttf").to_vec();
    for start in 0..font.len() - old.len() {
        if font[start..].starts_with(&old) {
            font[start..][..new.len()].copy_from_slice(&new);
        }
    }
    folder.write("own/fonts/ONDIKA.TTF", font);
    folder.ok("check lesson.yaml --templates own").is_calm();
}

#[test]
fn own_words_may_format_a_number_and_are_warned_of_if_not_utf_8() {
    let folder = Folder::with("activities: [rules]");
    folder.write("own/words/en/page.ftl", "page-name = Name { NUMBER(1) }\n");
    folder.ok("check lesson.yaml --templates own").is_calm();
    folder.write("own/words/en/page.ftl", b"page-name = \xC9l\xE8ve\n");
    folder
        .run("check lesson.yaml --templates own")
        .says("not UTF-8")
        .says("page.ftl:1:");
}

#[test]
fn an_svg_may_open_with_a_long_comment_and_is_warned_of_if_it_holds_text() {
    let folder = Folder::with("logo: crest.svg\nactivities: [rules]");
    let check = |inside: &str| {
        let comment = "licence ".repeat(1000);
        let svg = "svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\"";
        folder.write("crest.svg", format!("<!-- {comment} --><{svg}>{inside}</svg>"));
        folder.ok("check lesson.yaml")
    };
    check("<circle r=\"4\"/>").is_calm();
    check("<text y=\"5\">Oak</text>").says("turn them into outlines");
}
