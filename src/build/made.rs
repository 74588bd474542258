//! A finished build, and how it differs from an earlier one.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use super::answers::{self, SheetCode};
use super::job::{Job, Recipient};
use super::options::Format;
use super::output::Output;
use super::printer::Printed;
use super::product::Product;
use super::reprint;
use crate::paper::Paper;
use crate::problem::Problem;

/// The files of a lesson or a pack, made but not yet written.
pub struct Made {
    pub name: String,
    pub outputs: Vec<Output>,
    /// One for each lesson of each version, in each language that it is printed in.
    pub sheets: Vec<SheetCode>,
    pub versions: usize,
    pub lessons: usize,
    /// How many pages each copy has, if they were laid out.
    pub copies: Vec<usize>,
    /// How many pupils the roster has, if there is one.
    pub pupils: Option<usize>,
    pub product: Product,
    pub paper: Paper,
    pub format: Format,
}

impl Made {
    /// The name of the output that says which sheets a build had.
    pub const ANSWERS: &str = answers::FILE;

    pub(super) fn new(job: &Job<'_>, printed: Vec<Printed>, answers: Output) -> Self {
        let mut sheets = Vec::new();
        let mut seen = BTreeSet::new();
        for Recipient { audience, words, .. } in &job.recipients {
            if !seen.insert((audience, &words.language)) {
                continue;
            }
            sheets.extend(job.versions[*audience].iter().map(|version| SheetCode {
                lesson: version.lesson.name.clone(),
                version: version.audience.name.clone(),
                code: version.code.clone(),
                language: words.language.clone(),
                digest: Some(version.digest(words)),
            }));
        }
        Self {
            name: job.pack.map_or(&job.lessons[0].name, |pack| &pack.name).clone(),
            copies: printed
                .iter()
                .take(1)
                .flat_map(|pupils| &pupils.layouts)
                .map(|layout| layout.pages)
                .collect(),
            outputs: printed
                .into_iter()
                .flat_map(|document| document.outputs)
                .chain([answers])
                .chain(reprint::outputs(job))
                .collect(),
            sheets,
            versions: job.versions.len(),
            lessons: job.lessons.len(),
            pupils: job.class.has_roster().then_some(job.recipients.len()),
            product: job.product,
            paper: job.paper(0),
            format: job.options.format,
        }
    }

    /// A warning if a sheet of an earlier `answers.json` has no key in this build.
    pub fn change_from(&self, earlier_answers: impl Read) -> Option<Problem> {
        let mut by_code: BTreeMap<(&str, &str), Vec<&SheetCode>> = BTreeMap::new();
        for new in &self.sheets {
            by_code.entry((&new.lesson, &new.code)).or_default().push(new);
        }
        let names: BTreeSet<(&str, &str)> = self
            .sheets
            .iter()
            .map(|new| (&new.lesson[..], &new.version[..]))
            .collect();

        let earlier = answers::sheets(earlier_answers);
        let change = |old: &SheetCode| {
            let namesakes = by_code.get(&(&old.lesson[..], &old.code[..]));
            let is_renewed = names.contains(&(&old.lesson[..], &old.version[..]));
            let mut successors = namesakes
                .into_iter()
                .flatten()
                .filter(|new| !is_renewed || new.version == old.version)
                .peekable();
            if successors.peek().is_none() {
                return Some(if is_renewed { Change::Questions } else { Change::Gone });
            }
            let is_reworded = |new: &&SheetCode| {
                new.language == old.language
                    && old.digest.is_some()
                    && new.digest != old.digest
            };
            successors.all(is_reworded).then_some(Change::NotTheCode)
        };
        let changes = earlier.iter().filter_map(|old| Some((change(old)?, old)));
        let (change, old) = changes.min_by_key(|(change, _)| *change)?;
        Some(change.warning(old))
    }

    /// Whether a file is one of this product's documents, but not of this build.
    pub fn is_left_over(&self, name: &str) -> bool {
        let Some((stem, ending)) = name.rsplit_once('.') else { return false };
        let document = match (ending, stem.rsplit_once('-')) {
            ("pdf", _) => stem,
            ("png" | "svg", Some((document, page)))
                if page.parse::<usize>().is_ok() && !page.starts_with(['0', '+']) =>
            {
                document
            }
            _ => return false,
        };
        self.product.documents().iter().any(|kind| kind.name() == document)
            && self.outputs.iter().all(|output| output.name != name)
    }
}

/// What has become of an earlier sheet, the most misleading first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// Its questions have changed, and its code has not.
    NotTheCode,
    Questions,
    /// This build has no such version.
    Gone,
}

impl Change {
    fn warning(self, SheetCode { code, lesson, .. }: &SheetCode) -> Problem {
        let differ = format!(
            "the questions differ from those of sheet {code} of {lesson}, which these files \
             replace"
        );
        let by_code =
            "copies printed earlier need the earlier key: match the codes in the footers";
        match self {
            Self::NotTheCode => Problem::warning(format!("{differ}, but the code is the same"))
                .hint(
                    "copies printed earlier need the earlier key: to tell them apart, \
                     change the `title` or the `seed`",
                ),
            Self::Questions => Problem::warning(differ).hint(by_code),
            Self::Gone => Problem::warning(format!(
                "these files replace the key to sheet {code} of {lesson}, and none of them \
                 has its questions"
            ))
            .hint(by_code),
        }
    }
}
