//! Copies are stamped from shared pages. Each must still have its own tags and links, and
//! every picture.

use crate::folder::Folder;

const LESSON: &str = "ages: 12\nactivities: [rules, hot-or-cold, riddle, maze]";
const THREE_PUPILS: &str = "name\nAna Ruiz\nSam Lee\nMia Chen\n";

/// A PDF as text. Typst compresses only its streams, so its objects can be read.
struct Pdf(String);

impl Pdf {
    fn worksheet(folder: &Folder) -> Self {
        let bytes = folder.read("output/lesson/worksheet.pdf");
        Self(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// How many structure elements it has, besides the root that stands for the document.
    fn elements(&self) -> usize {
        let count = |text: &str| self.0.matches(text).count();
        count("/Type/StructElem") - count("/Type/StructElem/S/Document")
    }

    fn object(&self, id: &str) -> &str {
        between(&self.0, &format!("\n{id} 0 obj\n"), "\nendobj")
    }

    /// Each link's page and the page that it goes to, counted from 1.
    fn links(&self) -> Vec<(usize, usize)> {
        let pages = references(between(&self.0, "/Kids[", "]"));
        let mut links = Vec::new();
        for (index, page) in pages.iter().enumerate() {
            for link in references(between(self.object(page), "/Annots[", "]")) {
                let destination = self.object(between(self.object(link), "/Dest ", " "));
                let target = between(destination, "[", " ");
                let target = pages.iter().position(|page| *page == target).unwrap();
                links.push((index + 1, target + 1));
            }
        }
        links
    }
}

/// What stands between the first `start` and the next `end`, or nothing.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).map_or("", |(_, rest)| rest);
    rest.split_once(end).map_or("", |(inside, _)| inside)
}

/// The objects that a list such as `7 0 R 8 0 R` names.
fn references(list: &str) -> Vec<&str> {
    list.split_whitespace().step_by(3).collect()
}

/// A folder with the lesson, and the built-in templates in `own` with one edit.
fn with_edit(file: &str, old: &str, new: &str) -> Folder {
    let folder = Folder::with(LESSON);
    folder.ok("templates own");
    let path = format!("own/{file}");
    let text = String::from_utf8(folder.read(&path)).unwrap();
    assert!(text.contains(old), "{file} has no {old}");
    folder.write(&path, text.replace(old, new));
    folder
}

#[test]
fn three_pupils_have_three_times_the_tags_of_one() {
    let folder = Folder::with(LESSON);
    let elements = |roster: &str| {
        folder.write("class.csv", roster);
        folder.ok("build lesson.yaml --roster class.csv");
        Pdf::worksheet(&folder).elements()
    };
    let one = elements("name\nAna Ruiz\n");
    assert!(one > 50, "{one}");
    assert_eq!(elements(THREE_PUPILS), 3 * one);
}

#[test]
fn a_link_goes_to_its_target_in_its_own_copy() {
    let folder = Folder::with("activities: [rules]");
    folder.write("class.csv", THREE_PUPILS);
    folder.write(
        "own/worksheet.typ.tera",
        "{% extends \"document.typ.tera\" %}{% block closing %}\
         #link(<here>)[Turn over] #colbreak() Here <here>{% endblock %}",
    );

    folder.ok("build lesson.yaml --templates own");
    assert_eq!(Pdf::worksheet(&folder).links(), [(1, 2)]);

    folder.ok("build lesson.yaml --templates own --roster class.csv");
    assert_eq!(Pdf::worksheet(&folder).links(), [(1, 2), (3, 4), (5, 6)]);
}

#[test]
fn a_template_that_drops_a_pictures_slot_is_an_error() {
    let folder = with_edit("text.typ", "\"slot-\"", "\"room-\"");
    let run = folder.run("build lesson.yaml --templates own");
    run.says("leaves a picture out of the worksheet")
        .says("hint: place each");
    assert_eq!(run.status, 1);
    assert!(!folder.path("output").exists());
}

#[test]
fn a_template_that_drops_the_footer_is_warned_once() {
    let folder = with_edit("document.typ.tera", "{{ sheet.footer | typst }}", "none");
    let run = folder.ok("build lesson.yaml --templates own");
    assert_eq!(run.messages.matches("warning:").count(), 1, "{}", run.messages);
    run.says("leaves out the footer");
}

#[test]
fn a_template_may_drop_the_spare_board() {
    let folder = with_edit("document.typ.tera", "{{ sheet.spare | typst }}", "none");
    folder.ok("build lesson.yaml --templates own").is_calm();
}

#[test]
fn inserts_may_have_the_label_that_the_first_release_gave_them() {
    let folder = with_edit("inserts.typ", "<insert>", "<margin>");
    folder.ok("build lesson.yaml --templates own").is_calm();
    let own = folder.read("output/lesson/worksheet.pdf");
    folder.ok("build lesson.yaml");
    assert!(own == folder.read("output/lesson/worksheet.pdf"));
}
