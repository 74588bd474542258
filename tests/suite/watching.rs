//! `--watch`, and builds that are interrupted.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use crate::folder::Folder;

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn start(folder: &Folder, line: &str) -> Self {
        let mut child = folder.command(line).stderr(Stdio::piped()).spawn().unwrap();
        let (messages, (sender, lines)) =
            (BufReader::new(child.stderr.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            messages
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// All that it says up to these words. The wait only keeps a failure from hanging.
    fn until(&self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            said += &self
                .lines
                .recv_timeout(Duration::from_secs(300))
                .unwrap_or_else(|_| panic!("no {words:?} in {said}"));
        }
        said
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn watching_survives_errors_and_renaming_and_keeps_the_last_good_files() {
    let folder = Folder::with("activities: [play]");
    folder.write("pack.yaml", "lessons: [lesson.yaml]");
    folder.write("class.txt", "Ana\n");
    folder.write("own/notes.md", "");
    let watching = Running::start(
        &folder,
        "build pack.yaml --watch --roster class.txt --templates own",
    );
    let (next, book) = (
        || watching.until("Watching for changes"),
        || folder.read("output/pack/pupil-book.pdf"),
    );
    assert!(next().contains("Wrote pack"));
    let good = book();

    folder.write("lesson.yaml", "activities: [plya]");
    assert!(next().contains("did you mean `play`?") && book() == good);
    folder.write("saving.tmp", "activities: [hot-or-cold]");
    fs::rename(folder.path("saving.tmp"), folder.path("lesson.yaml")).unwrap();
    assert!(next().contains("Wrote pack") && book() != good);
    folder.write("class.txt", "Ana\nBen\n");
    assert!(next().contains("2 pupils"));

    let good = book();
    folder.write(
        "own/pupil-book.typ.tera",
        "#for a in range(100000) { for b in range(100000) { let c = a } }",
    );
    assert!(next().contains("was stopped") && book() == good);
    fs::remove_file(folder.path("own/pupil-book.typ.tera")).unwrap();
    assert!(next().contains("Wrote pack"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_build_says_so_and_leaves_the_earlier_files() {
    let folder = Folder::with("activities: [rules, play, maze]");
    folder.ok("build lesson.yaml");
    let before =
        (folder.names("output/lesson"), folder.read("output/lesson/worksheet.pdf"));
    folder.write("class.txt", "Ana\n".repeat(2500));
    let mut building = Running::start(&folder, "build lesson.yaml --roster class.txt");
    building.until("Read 2500 pupils");
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", building.child.id())])
        .status()
        .unwrap();
    building.until("Interrupted");
    assert_eq!(building.child.wait().unwrap().code(), Some(130));
    assert!(
        before
            == (
                folder.names("output/lesson"),
                folder.read("output/lesson/worksheet.pdf")
            )
    );
}
