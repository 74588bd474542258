//! A pack becomes two books: the pupil's, and the teacher's with each lesson's guide and
//! key.

use std::collections::BTreeMap;

use super::class::Class;
use super::guide::guide;
use super::handout::{spare_board, teacher_section, title};
use super::hints::Hints;
use super::marking::keys;
use super::version::Version;
use super::{materials, plan, standards};
use crate::activity::kinds::board::{BOARD, COUNTER_MM};
use crate::activity::settings::{MAX, SHOW};
use crate::activity::{Exercise, Ledger, Request, Role, Workbench};
use crate::game::Show;
use crate::lesson::{Pack, Pupil};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::Result;
use crate::setting::Settings;
use crate::sheet::{
    Blank, Block, Card, Cards, Fill, Handout, Head, Outline, Section, TableStyle,
};
use crate::view::View;

/// A pocket card for each of this many games fits on the last page.
const MOST_CARDS: usize = 6;

/// A book opens with this many handouts: its cover, and the one that has the contents.
const FRONT_MATTER: usize = 2;

/// A pack with one version of each of its lessons.
pub struct Course<'a> {
    pub pack: &'a Pack,
    pub lessons: &'a [Version<'a>],
    pub bench: &'a Workbench,
}

impl Course<'_> {
    /// A cover, contents, the lessons, the boards that they need, a certificate and
    /// pocket cards. The cards come last, so that nothing is printed behind them.
    pub fn pupil_book(&self, pupil: Option<&Pupil>) -> Result<Vec<Handout>> {
        let name = pupil
            .filter(|pupil| pupil.is_printable)
            .map(|pupil| pupil.name.as_str());

        let mut body = Vec::new();
        for (number, version) in self.numbered() {
            let sheet = Handout {
                bookmark: title(version.lesson),
                is_padded: true,
                ..version.worksheet(pupil)
            };
            body.push(self.bound(number, sheet));
        }
        let mut boards = self.boards()?;
        if let Some(last) = boards.last_mut() {
            last.is_padded = true;
        }
        body.extend(boards);
        body.push(self.certificate(name));
        body.push(self.pocket_cards());

        let mut book = vec![self.pupil_cover(pupil)?, self.contents(&body)];
        book.extend(body);
        Ok(book)
    }

    /// An overview, materials and standards, and then each lesson's guide and keys.
    /// `sets` holds each version of the course.
    pub fn teacher_book(
        &self,
        sets: &[Vec<Version<'_>>],
        class: &Class<'_>,
    ) -> Result<Vec<Handout>> {
        let mut body = Vec::new();
        let mut contents = Vec::new();
        for (number, version) in self.numbered() {
            let name = self.lesson_name(number, title(version.lesson));
            contents.push((name, FRONT_MATTER + body.len()));

            let versions: Vec<&Version<'_>> =
                sets.iter().map(|set| &set[number - 1]).collect();
            body.push(
                self.bound(number, guide(&versions, class, self.bench, Hints::Table)?),
            );
            for key in keys(&versions, class) {
                body.push(self.bound(number, key));
            }
        }

        let mut book = vec![
            self.cover("book-teacher")?,
            self.overview(Block::Contents(contents), class),
        ];
        book.extend(body);
        Ok(book)
    }

    /// Each lesson with its number, counted from 1.
    fn numbered(&self) -> impl Iterator<Item = (usize, &Version<'_>)> {
        (1..).zip(self.lessons)
    }

    fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.lessons
            .iter()
            .flat_map(|lesson| lesson.numbered().map(|(_, exercise)| exercise))
            .filter(|exercise| exercise.kind.role == Role::Exercise)
    }

    fn first_view(&self) -> &View {
        &self.lessons[0].exercises[0].view
    }

    fn title(&self) -> Text {
        match self.pack.title.clone() {
            Some(title) => title.into(),
            None => title(self.lessons[0].lesson),
        }
    }

    fn say(&self, key: &'static str) -> Phrase {
        let ages = self.pack.ages;
        Phrase::new(key)
            .with("title", self.title())
            .with("count", self.lessons.len())
            .with("youngest", ages.youngest)
            .with("oldest", ages.oldest)
            .with("range", ages.youngest != ages.oldest)
    }

    fn lesson_name(&self, number: usize, name: Text) -> Text {
        Phrase::new("book-lesson")
            .with("number", number)
            .with("name", name)
            .into()
    }

    /// A lesson's handout as part of a book.
    fn bound(&self, number: usize, handout: Handout) -> Handout {
        let footer = Phrase::new("book-footer")
            .with("number", number)
            .with("footer", handout.footer)
            .into();
        let bookmark = self.lesson_name(number, handout.bookmark);
        Handout {
            bookmark,
            footer,
            lesson: Some(number - 1),
            ..handout
        }
    }

    /// A page of the book's own.
    fn page(&self, key: &'static str, sections: Vec<Section>) -> Handout {
        let name: Text = self.say(key).into();
        Handout {
            lesson: None,
            footer: self.title(),
            ..Handout::new(name, Head::Plain, sections)
        }
    }

    /// The title page. `reader` is the key of the phrase that says whose book it is.
    fn cover(&self, reader: &'static str) -> Result<Handout> {
        let mut blocks =
            vec![Block::prose(self.say("book-ages")), Block::prose(self.say(reader))];
        blocks.extend(self.cover_picture()?);

        let bookmark = self.say("book-bookmark").with("reader", self.say(reader)).into();
        let cover = Handout::new(self.title(), Head::Plate, one_section(blocks));
        Ok(Handout { bookmark, lesson: None, ..cover })
    }

    /// A hot position from the first lesson, which gives nothing away.
    fn cover_picture(&self) -> Result<Option<Block>> {
        let View { rules, band, .. } = self
            .exercises()
            .next()
            .map_or(self.first_view(), |exercise| &exercise.view);
        let mut size = rules.game.size(*band);
        if !rules.game.board().is_diagram() {
            size.max = size.max.min(7);
        }
        let view = View::new(rules, *band, size, Some(rules.game.looks()[0].shown_as()))?;

        let pool = self.bench.pool(rules, view.size)?;
        let hot = pool
            .candidates
            .iter()
            .rfind(|candidate| !candidate.is_cold() && !candidate.is_trivial());
        Ok(hot.map(|candidate| Block::Figure(view.picture(&candidate.faces[0]))))
    }

    /// The cover of a pupil's book, with their name or a line for it.
    fn pupil_cover(&self, pupil: Option<&Pupil>) -> Result<Handout> {
        let mut cover = self.cover("book-pupil")?;
        let blocks = &mut cover.sections[0].blocks;
        match pupil {
            Some(pupil) if pupil.is_printable => {
                blocks.push(Block::prose(self.say("book-owner-named")));
                blocks.push(Block::Name(pupil.name.clone()));
            }
            _ => blocks.push(name_line("book-owner")),
        }

        let audience = self.lessons[0].audience;
        if let Some(pupil) = pupil {
            cover.bookmark = Text::Name(pupil.name.clone());
        } else if audience.is_one_of_many {
            cover.bookmark = Text::list(Join::Comma, [cover.bookmark, audience.title()]);
        }
        Ok(cover)
    }

    /// The page that welcomes a pupil, and lists the `body` of their book.
    fn contents(&self, body: &[Handout]) -> Handout {
        let names = body.iter().map(|handout| handout.bookmark.clone());
        let blocks = vec![
            Block::prose(self.first_view().say("book-welcome")),
            Block::Contents(names.zip(FRONT_MATTER..).collect()),
        ];
        Handout {
            is_padded: true,
            is_filled: false,
            ..self.page("book-contents", one_section(blocks))
        }
    }

    /// The whole course at a glance, for the teacher.
    fn overview(&self, contents: Block, class: &Class<'_>) -> Handout {
        let welcome = vec![
            Block::prose(self.say("book-overview")),
            Block::prose(self.first_view().say("guide-words")),
        ];
        let mut sections = vec![
            teacher_section(None, welcome),
            teacher_section(Some("book-contents"), vec![contents]),
            teacher_section(Some("book-aims"), vec![self.aims()]),
            teacher_section(
                Some("book-materials"),
                vec![Block::prose(self.materials(class))],
            ),
        ];
        let exercises = self.numbered().flat_map(|(number, lesson)| {
            lesson.exercises.iter().map(move |exercise| (number, &**exercise))
        });
        sections.extend(standards::section(exercises, "book-practised"));
        self.page("book-course", sections)
    }

    /// A table of each lesson's length and aim.
    fn aims(&self) -> Block {
        let rows = self.numbered().map(|(number, lesson)| {
            let minutes =
                Phrase::new("guide-minutes").with("minutes", plan::minutes(lesson));
            let timing = Phrase::new("book-timing")
                .with("number", number)
                .with("minutes", minutes);
            vec![timing.into(), plan::aim(lesson)]
        });
        Block::table(TableStyle::Ruled, rows)
    }

    /// A board for real counters, for each game that is played on one which its lesson
    /// does not print.
    fn boards(&self) -> Result<Vec<Handout>> {
        let mut needed: BTreeMap<&str, &View> = BTreeMap::new();
        for lesson in self.lessons {
            for exercise in &lesson.exercises {
                if !lacks_board(lesson, exercise) {
                    continue;
                }
                let view = &exercise.view;
                let largest = needed.entry(&view.rules.identity).or_insert(view);
                if view.size.max >= largest.size.max {
                    *largest = view;
                }
            }
        }
        needed.values().map(|view| self.board(view)).collect()
    }

    /// A page that has only a board for one game.
    fn board(&self, view: &View) -> Result<Handout> {
        let is_track = view.size.piles == 1;
        let max = view.size.max.clamp(5, if is_track { 20 } else { 12 });
        // Smaller counters leave room for a larger board.
        let counter = if is_track { 20 } else { (168 / (max + 1) - 3).min(20) };
        let settings = Settings::default()
            .with(&SHOW, Show::Board)
            .with(&MAX, max)
            .with(&COUNTER_MM, counter);
        let request = Request {
            settings,
            ..Request::plain(&BOARD, &view.rules, view.band)
        };

        let mut blocks = self.bench.make(&request, &mut Ledger::new(0, "A"))?.blocks();
        blocks.retain(|block| !matches!(block, Block::Prose(_)));
        Ok(Handout {
            bookmark: Phrase::new("book-board-for").with("game", view.game_name()).into(),
            spare: spare_board(view),
            ..self.page("book-board", one_section(blocks))
        })
    }

    fn certificate(&self, name: Option<&str>) -> Handout {
        let name = match name {
            Some(name) => Block::Name(name.to_owned()),
            None => name_line("certificate-name"),
        };
        let blocks = vec![
            Block::prose(self.say("certificate-opening")),
            name,
            Block::prose(self.say("certificate-text")),
            name_line("certificate-signed"),
            name_line("certificate-date"),
        ];
        Handout {
            head: Head::Plate,
            is_padded: true,
            ..self.page("certificate-title", one_section(blocks))
        }
    }

    /// The games that are worth a pocket card: those that a lesson is about.
    fn main_games(&self) -> Vec<&View> {
        let mut games: Vec<&View> = Vec::new();
        for lesson in self.lessons {
            let rules = lesson
                .exercises
                .iter()
                .find(|exercise| exercise.kind.role == Role::Rules);
            if let Some(rules) = rules
                && games
                    .iter()
                    .all(|game| game.rules.identity != rules.view.rules.identity)
            {
                games.push(&rules.view);
            }
        }
        if games.is_empty() {
            games.push(self.first_view());
        }
        games
    }

    fn pocket_cards(&self) -> Handout {
        let mut games = self.main_games();
        games.truncate(MOST_CARDS);
        let lines =
            if games.len() > 4 || games[0].band.line_pitch() > 12.0 { 2 } else { 4 };
        let cards = Cards {
            cards: games.iter().map(|view| pocket_card(view, lines)).collect(),
            most_across: 2,
            outline: Outline::Dashed,
        };
        let blocks =
            vec![Block::prose(self.first_view().say("card-intro")), Block::Cards(cards)];
        Handout {
            is_filled: false,
            ..self.page("card-title", one_section(blocks))
        }
    }

    fn materials(&self, class: &Class<'_>) -> Text {
        let counters = self
            .lessons
            .iter()
            .map(|lesson| materials::counters(&[lesson]))
            .max()
            .unwrap_or(0);
        let mut calculators = Vec::new();
        for (number, lesson) in self.numbered() {
            if lesson
                .exercises
                .iter()
                .any(|exercise| exercise.materials.needs_calculator)
            {
                calculators.push(number);
            }
        }
        let also = Phrase::new("book-tools")
            .with("count", calculators.len())
            .with("numbers", Text::list(Join::And, calculators));
        Text::paragraph([
            materials::bring(self.first_view(), counters, class),
            also.into(),
            Text::key("book-printing"),
        ])
    }
}

/// Whether an exercise moves one counter on a board that its lesson does not print.
fn lacks_board(lesson: &Version<'_>, played: &Exercise) -> bool {
    let is_printed = lesson.exercises.iter().any(|other| {
        other.materials.has_board
            && other.view.rules.identity == played.view.rules.identity
    });
    played.materials.counters == 1 && played.view.look.piece().is_some() && !is_printed
}

/// A game's rules, with so many lines for the pupil to write its secret on.
fn pocket_card(view: &View, lines: usize) -> Card {
    let blocks = vec![
        Block::prose(view.say("card-name").with("game", view.game_name())),
        Block::Small(Text::paragraph(view.move_rules())),
        Block::Small(view.say("card-prompt").into()),
        Block::Writing { lines, starter: None, answer: Fill::Empty },
    ];
    Card { label: None, blocks }
}

fn one_section(blocks: Vec<Block>) -> Vec<Section> {
    vec![Section { blocks, ..Section::default() }]
}

/// A few words, and a line to write on.
fn name_line(key: &'static str) -> Block {
    Block::line(
        Phrase::new(key).with("blank", Text::Blank(0)),
        vec![Blank::Rule(Fill::Empty)],
    )
}
