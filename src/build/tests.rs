//! What stands on the laid-out page, which cannot be seen from outside without a PDF
//! reader.

use std::collections::BTreeSet;

use super::product::DocumentKind;
use super::{Builder, Options};
use crate::activity::{KINDS, Learnt, Orders, Role, Workbench};
use crate::band::Band;
use crate::compose::{Class, Vary, Version};
use crate::lesson::{self, File, Lesson, Plan};
use crate::paper::Paper;
use crate::problem::Report;
use crate::progress::Progress;
use crate::sheet::{Block, Figure, Handout};
use crate::typeset::{Document, Geometry, Pages, Share};

type Texts = Vec<(usize, [i64; 2], String)>;

/// The pupils' document and the key, for a lesson and perhaps a roster.
fn pages(yaml: &str, roster: Option<&str>, options: Options) -> [Pages; 2] {
    let report = &mut Report::default();
    let mut builder =
        Builder::new(Options { paper: Some(Paper::A4), ..options }).unwrap();
    if let Some(roster) = roster {
        builder.enrol("class.csv", roster.as_bytes()).unwrap();
    }
    let lessons = [Lesson::read(&File::new("test", yaml), report)
        .unwrap_or_else(|| panic!("{report}"))];
    let class = builder.class(&lessons, false, report).unwrap();
    let job = builder
        .choose(&lessons, None, &class, report)
        .unwrap_or_else(|| panic!("{report}"));
    [DocumentKind::Worksheet, DocumentKind::AnswerKey].map(|kind| {
        let document = job.document(kind, &builder.bench).unwrap();
        builder
            .press
            .typeset(&Document { is_fitted: false, ..document }, &Progress::default())
            .unwrap()
    })
}

/// The text of a lesson's worksheet and of its key.
fn typeset(yaml: &str) -> [Texts; 2] {
    pages(yaml, None, Options::default()).map(|pages| pages.texts())
}

fn on_page(texts: &Texts, page: usize) -> String {
    texts
        .iter()
        .filter(|(on, ..)| *on == page)
        .map(|(.., text)| text.as_str())
        .collect()
}

fn joined(texts: &Texts) -> String {
    texts.iter().map(|(.., text)| text.as_str()).collect()
}

#[test]
fn a_teachers_text_is_printed_as_typed() {
    let typed = [
        "#1 $5 {{ x }} *not bold* **nor this**",
        r#"A & B <3 "quoted" \back @ref _under_ // no comment"#,
        r#"#import "x" {% if %} ] <# c #> -- ... ~ `raw`"#,
        r#"</text><svg onload="x"> &amp; \u{41} { $title }"#,
        "= heading",
        "- 1. item",
    ];
    let quoted = |text: &str| format!("'{text}'");
    let mut yaml = format!(
        "title: {}\nschool: {}\nages: 12\nactivities:\n",
        quoted(typed[0]),
        quoted(typed[1])
    );
    yaml.extend(typed[2..].iter().map(|text| format!("  - text: {}\n", quoted(text))));
    yaml += "  - text: 1.10\n  - text: 007\n  - text: null\n";
    yaml += "  - question: {text: Is it?, answer: No}\n";
    let [sheet, key] = typeset(&yaml);
    for text in typed.into_iter().chain(["1.10", "007", "null"]) {
        assert!(joined(&sheet).contains(text), "{text} is not in {}", joined(&sheet));
    }
    assert!(key.iter().any(|(.., text)| text == "No"));
}

#[test]
fn the_key_is_the_pupils_page_with_the_answers_in_the_same_places() {
    let (rules, bench) = (lesson::game("wythoff", &[]).unwrap(), Workbench::default());
    for band in [Band::From5, Band::From13] {
        let kinds = KINDS.iter().filter(|kind| {
            kind.role == Role::Exercise && bench.suits(kind, &rules, band)
        });
        let names: Vec<&str> = kinds.map(|kind| kind.name).collect();
        let [sheet, key] = typeset(&format!(
            "ages: {}\nactivities: [rules, {}]",
            band.ages(),
            names.join(", ")
        ));
        // Only the name line and the footer differ.
        let body: Vec<_> = sheet
            .iter()
            .filter(|(page, [_, y], _)| *y < 780 && (*page > 0 || *y > 70))
            .collect();
        assert!(body.len() > 50);
        for text in body {
            assert!(key.contains(text), "{text:?} has moved at ages {}", band.ages());
        }
        let pages = key.last().unwrap().0 + 1;
        assert!((0..pages).all(|page| {
            key.iter().any(|(on, _, text)| *on == page && text == "Answer key")
        }));
    }
}

#[test]
fn no_answer_reaches_the_pupils_page() {
    let [sheet, key] = typeset(
        "ages: 15\nactivities:\n  - winning-move: {positions: [[40, 99]]}
  - question: {text: Why?, answer: Marmalade}",
    );
    // (40, 65) is a cold pair: OEIS A000201 and A001950.
    for answer in ["65", "Marmalade"] {
        assert!(joined(&key).contains(answer));
        assert!(!joined(&sheet).contains(answer));
    }
}

#[test]
fn the_key_settles_a_question_about_positions_and_accepts_any_tally() {
    let [sheet, key] = typeset(
        "ages: 12\nactivities:\n  - play: {positions: [[3, 5], [4, 5]]}
  - question: {text: Who wins?, positions: [[4, 9]]}",
    );
    // (3, 5) and (4, 7) are cold pairs: OEIS A000201 and A001950.
    for words in ["Any tally is right", "the winners are second, first", "leaving (4, 7)"]
    {
        let has = |texts| joined(texts).replace('\u{a0}', " ").contains(words);
        assert!(has(&key) && !has(&sheet), "{words}: {}", joined(&key));
    }
    assert!(!joined(&key).contains("Answers will vary"));
}

/// Every figure among some blocks, however deep.
fn figures(blocks: &[Block]) -> Vec<&Figure> {
    let mut found = Vec::new();
    for block in blocks {
        match block {
            Block::Figure(figure) => found.push(figure),
            Block::Beside(blocks, figure) => {
                found.extend(figures(blocks));
                found.push(figure);
            }
            Block::Columns(columns) => {
                found.extend(columns.iter().flat_map(|blocks| figures(blocks)));
            }
            Block::Cards(cards) => {
                found.extend(cards.cards.iter().flat_map(|card| figures(&card.blocks)));
            }
            _ => {}
        }
    }
    found
}

/// The kinds of picture in a handout that hold an answer, by the names of their variants.
fn pictures_with_answers(handout: &Handout) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for figure in handout.sections.iter().flat_map(|section| figures(&section.blocks)) {
        let picture = format!("{:?}", figure.picture);
        if picture.contains("Answer(") {
            kinds.insert(picture.chars().take_while(char::is_ascii_alphabetic).collect());
        }
    }
    kinds
}

#[test]
fn answers_leave_every_kind_of_exercise_and_picture() {
    let bench = Workbench::default();
    let class = Class::lettered(1);
    let mut kinds_made = BTreeSet::new();
    let mut in_keys = BTreeSet::new();
    let mut in_sheets = BTreeSet::new();
    let mut leaking = BTreeSet::new();

    let lessons = [
        ("wythoff", 6),
        ("wythoff", 9),
        ("wythoff", 15),
        ("nim", 9),
        ("nim", 15),
        ("chomp", 9),
    ];
    for (game, age) in lessons {
        for kind in KINDS.iter().filter(|kind| kind.role == Role::Exercise) {
            let yaml = format!("ages: {age}\ngame: {game}\nactivities: [{}]", kind.name);
            let report = &mut Report::default();
            let Some(lesson) = Lesson::read(&File::new("test", &yaml), report) else {
                continue;
            };
            let (orders, known) = (&mut Orders::default(), Learnt::default());
            let version = Version::new(
                &lesson,
                0,
                &class.audiences[0],
                orders,
                known,
                &bench,
                report,
            );
            let Some(version) = version else { continue };

            // `Debug` reaches every field, whether or not the code that strips does.
            let sheet = version.worksheet(None);
            if format!("{sheet:?}").contains("Answer(") {
                leaking.insert(kind.name);
            }
            in_sheets.extend(pictures_with_answers(&sheet));
            in_keys.extend(pictures_with_answers(&version.key()));
            kinds_made.insert(kind.name);
        }
    }
    assert!(leaking.is_empty(), "answers are left in {leaking:?}, in {in_sheets:?}");

    // That proves something only if there were answers to take out. A question needs a
    // teacher's words, and `no_answer_reaches_the_pupils_page` has one.
    for kind in KINDS.iter().filter(|kind| kind.role == Role::Exercise) {
        assert!(
            kinds_made.contains(kind.name) || kind.name == "question",
            "{}",
            kind.name
        );
    }
    for picture in [
        "Grid", "Matching", "Maze", "Plot", "Record", "Replies", "Scene", "Strip", "Tree",
    ] {
        assert!(in_keys.contains(picture), "no key has an answer in a {picture}");
    }
}

#[test]
fn a_riddles_hidden_letters_are_only_in_the_key() {
    let yaml = "ages: 12\nactivities: [{riddle: {message: ZZZZ, count: 4, example: no}}]";
    let [sheet, key] = typeset(yaml).map(|texts| joined(&texts).matches('Z').count());
    // Both have the letter four times in the code, and the key spells the message too.
    assert_eq!(sheet, 4);
    assert!(key >= 8);
}

#[test]
fn an_exercise_fits_on_a_slide_a_slip_and_a_card() {
    let shapes = [
        (Geometry::slide(), [338.67, 190.5], Some(24)),
        (Geometry::slip(Paper::A4, Share::Half), [210.0, 148.5], None),
        (Geometry::slip(Paper::A4, Share::Quarter), [105.0, 148.5], Some(11)),
        (Geometry::slip(Paper::Letter, Share::Quarter), [107.95, 139.7], Some(11)),
        (Geometry::card(), [90.0, 125.0], Some(10)),
    ];
    let yaml = "title: Your move\nages: 9\nactivities: [{winning-move: {count: 1}}]";
    for (geometry, [width, height], print_size) in shapes {
        // Anything that overflowed would be a fault, which `pages` does not allow.
        let options = Options {
            geometry: Some(geometry),
            print_size,
            ..Options::default()
        };
        let [sheet, _] = pages(yaml, None, options);
        let [[found_width, found_height]] = sheet.sizes()[..] else {
            panic!("{width} by {height} mm takes {} pages", sheet.sizes().len());
        };
        assert!((found_width - width).abs() < 0.01, "{found_width} is not {width}");
        assert!((found_height - height).abs() < 0.01, "{found_height} is not {height}");

        let words = joined(&sheet.texts());
        assert!(words.contains("Your move"));
        assert_eq!(words.contains("Page 1 of 1"), geometry.footer.is_some());
    }
}

#[test]
fn a_sheet_with_no_rules_still_prints_its_ending() {
    let [sheet, _] =
        typeset("game: {name: nim, last-move: loses}\nactivities: [hot-or-cold]");
    assert!(
        joined(&sheet)
            .replace(' ', "")
            .contains("Whoevertakesthelastcounterloses")
    );
}

#[test]
fn no_pupils_book_names_a_discovery_before_the_exercise_that_makes_it() {
    let builder = Builder::new(Options::default()).unwrap();
    let mut packs = 0;
    for file in lesson::built_in() {
        let report = &mut Report::default();
        let Some(Plan::Pack(pack)) = Plan::read(&file, report) else { continue };
        let class = Class::lettered(1);
        let job = builder.choose(&pack.lessons, Some(&pack), &class, report).unwrap();
        let document = job.document(DocumentKind::PupilBook, &builder.bench).unwrap();
        let book: Vec<_> = document.copies[0]
            .handouts
            .iter()
            .map(|(handout, _)| handout)
            .collect();
        let pages = builder.press.typeset(&document, &Progress::default()).unwrap();
        let layout = &pages.layouts[0];
        let is_of_kind = |handout: usize, activity: Option<usize>, kind: &str| {
            let place = book[handout].lesson.zip(activity);
            place.is_some_and(|(lesson, activity)| {
                pack.lessons[lesson].activities[activity].request.kind.name == kind
            })
        };
        for (word, kind) in [("golden", "ratio"), ("fibonacci", "zeckendorf")] {
            let made = layout
                .edges
                .iter()
                .find(|edge| is_of_kind(edge.handout, edge.activity, kind))
                .map_or(usize::MAX, |edge| edge.page);
            let named = pages
                .texts()
                .into_iter()
                .find(|(.., text)| text.to_lowercase().contains(word));
            assert!(
                named.as_ref().is_none_or(|(page, ..)| page + 1 >= made),
                "{}: {named:?}",
                pack.name
            );
        }
        // Each lesson starts on a front, and the cut-outs have nothing behind them.
        for (index, _) in book
            .iter()
            .enumerate()
            .filter(|(_, handout)| handout.lesson.is_some())
        {
            assert_eq!(
                layout.edges.iter().find(|edge| edge.handout == index).unwrap().page % 2,
                1
            );
        }
        assert_eq!(
            layout
                .edges
                .iter()
                .find(|edge| edge.handout == book.len() - 1)
                .unwrap()
                .page,
            layout.pages
        );
        assert_eq!(layout.pages % 2, 1);
        packs += 1;
    }
    assert_eq!(packs, 5);
}

const CLASS: &str = "name,group,difficulty,language,print size
Ana Ruiz,Strugglers,easy,es,
Sam Lee,Strugglers,easy,,24
Mia Chen,Flyers,hard,,
Tom Berg,Strugglers,easy,,
";

#[test]
fn each_copy_has_its_own_name_language_and_page_numbers_and_starts_on_a_front() {
    let [sheets, _] = pages(
        "activities: [rules, hot-or-cold]",
        Some(CLASS),
        Options { duplex: true, ..Options::default() },
    );
    let (texts, mut first) = (sheets.texts(), 0);
    let expected = [
        ("Ana Ruiz", "Página 1 de"),
        ("Sam Lee", "Page 1 of"),
        ("Mia Chen", "Page 1 of"),
        ("Tom Berg", "Page 1 of"),
    ];
    for (layout, (name, number)) in sheets.layouts.iter().zip(expected) {
        assert!(
            first % 2 == 0
                && on_page(&texts, first).contains(&format!("{number} {}", layout.pages))
        );
        for page in (first..first + layout.pages).map(|page| on_page(&texts, page)) {
            assert!(
                expected
                    .iter()
                    .all(|(other, _)| page.contains(other) == (*other == name)),
                "{page}"
            );
        }
        first += layout.pages;
    }
    assert_eq!(sheets.bookmarks(), expected.map(|(name, _)| name));
    assert!(
        ["Strugglers", "Flyers", "easy", "hard"]
            .iter()
            .all(|word| !joined(&texts).contains(word))
    );
}

#[test]
fn a_stamped_copy_is_the_page_that_its_pupil_would_get_alone() {
    let yaml = "ages: 12\nactivities: [rules, hot-or-cold, maze, \
                {winning-move: {example: yes}}]";
    let options = || Options { vary: Vary::Pupil, ..Options::default() };
    let [alone, _] =
        pages(yaml, Some("name,group,difficulty\nTom Berg,Strugglers,easy"), options());
    let [all, _] = pages(yaml, Some(CLASS), options());
    assert!(all.svgs().ends_with(&alone.svgs()));
}

#[test]
fn a_class_has_one_key_for_each_version_after_a_grid_in_the_teachers_language() {
    let [_, keys] = pages("activities: [hot-or-cold]", Some(CLASS), Options::default());
    let (bookmarks, grid) = (keys.bookmarks(), on_page(&keys.texts(), 0));
    assert!(
        bookmarks.len() == 3
            && bookmarks[0].ends_with("marking grid")
            && bookmarks[2].ends_with("answer key")
    );
    assert!(
        grid.contains("Ana Ruiz; Sam Lee; Tom Berg") && grid.contains("Flyers, hard"),
        "{grid}"
    );

    let [_, keys] = pages(
        "activities: [hot-or-cold, chart]",
        Some(CLASS),
        Options { vary: Vary::Pupil, ..Options::default() },
    );
    assert!(
        keys.layouts.len() == 1
            && joined(&keys.texts()).contains("The same for everyone")
    );
}

#[test]
fn the_grid_gives_the_answers_that_the_theorem_does() {
    // (3, 5) is one of Wythoff's pairs, and from (4, 5) only (3, 5) and (1, 2) are within
    // reach.
    let yaml = "ages: 12\nactivities:\n  - hot-or-cold: {positions: [[3, 5], [4, 5]]}
  - winning-move: {positions: [[4, 5]]}";
    let [_, keys] =
        pages(yaml, None, Options { versions: Some(2), ..Options::default() });
    let grid = on_page(&keys.texts(), 0).replace(' ', "");
    assert!(
        grid.contains("1asecondsecond1bfirstfirst2a(1,2)or(3,5)(1,2)or(3,5)"),
        "{grid}"
    );
}

#[test]
fn every_exercise_whose_questions_vary_has_its_answers_in_the_grid() {
    let (bench, audiences) = (Workbench::default(), Class::lettered(6).audiences);
    for kind in KINDS
        .iter()
        .filter(|kind| kind.role == Role::Exercise && kind.name != "board")
    {
        let game = match kind.name {
            "nim-sum" => "nim",
            "mirror" => "kayles",
            _ => "wythoff",
        };
        let report = &mut Report::default();
        let lesson = Lesson::read(
            &File::new(
                "test",
                &format!("ages: 15\ngame: {game}\nactivities: [{}]", kind.name),
            ),
            report,
        )
        .unwrap();
        let version = |audience| {
            Version::new(
                &lesson,
                0,
                audience,
                &mut Orders::default(),
                Default::default(),
                &bench,
                report,
            )
            .unwrap()
        };
        let versions: Vec<Version<'_>> = audiences.iter().map(version).collect();
        let exercise = &versions[0].exercises[0];
        let varies = versions.iter().any(|version| version.code != versions[0].code);
        assert_eq!(
            exercise.briefs().len(),
            exercise.labels().count().max((varies || kind.name == "trap").into()),
            "{}",
            kind.name
        );
    }
}

#[test]
fn a_greek_name_has_one_typeface() {
    let name = "Ελένη Γεωργίου";
    let [sheet, _] = pages("activities: [play]", Some(name), Options::default());
    let runs = sheet.typefaces();
    let (_, family, _) = runs.iter().find(|(words, ..)| words == name).unwrap();
    assert_eq!(family, "Libertinus Serif");
}

#[test]
fn the_font_for_mathematics_never_sets_a_name() {
    // It has these letters, but cannot join them. These options offer no other font.
    let mut builder = Builder::new(Options::default()).unwrap();
    let roster = builder.enrol("class.csv", "प्रिया शर्मा\nAna Ruiz".as_bytes()).unwrap();
    assert!(!roster.pupils[0].is_printable && roster.pupils[1].is_printable);
    assert!(roster.doubts[0].message.contains("no font"));
}

#[test]
fn a_footer_grows_in_large_print() {
    for (print_size, least, most) in [(14, 9.0, 9.0), (24, 17.0, 18.0)] {
        let lesson = format!("print-size: {print_size}\nactivities: [question: Why?]");
        let [sheet, _] = pages(&lesson, None, Options::default());
        let mut footer = sheet.typefaces();
        footer.retain(|(words, ..)| words.contains("Page") || words.contains("heet"));
        assert_eq!(footer.len(), 2, "{footer:?}");
        assert!(
            footer.iter().all(|(.., size)| (least..=most).contains(size)),
            "{footer:?}"
        );
    }
}

#[test]
fn a_title_with_nothing_to_see_prints() {
    let [sheet, _] = typeset("title: \"\\u200b\"\nactivities: [question: Why?]");
    assert!(joined(&sheet).contains("Why?"));
}

#[test]
fn a_charts_alt_text_gives_its_marks_in_the_key_alone() {
    let lesson = "ages: 12\nactivities:\n- chart: {max: 5}";
    let [sheet, key] = pages(lesson, None, Options::default())
        .map(|pages| String::from_utf8_lossy(&pages.pdf().unwrap()).into_owned());
    assert!(key.contains("(3, 5)") && key.contains("Marked cold"));
    assert!(!sheet.contains("(3, 5)"));
}
