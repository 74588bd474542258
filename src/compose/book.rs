//! A pack becomes two books: the pupil's, and the teacher's with each lesson's guide and key.

use std::collections::BTreeMap;

use super::guide::{self, Hints};
use super::{Class, Version, keys, spare_board, title};
use crate::activity::kinds::board::{BOARD, COUNTER_MM};
use crate::activity::settings::{MAX, SHOW};
use crate::activity::{Exercise, Ledger, Request, Role, Workbench};
use crate::game::{Show, Size};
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

/// A pack with one version of each of its lessons.
pub struct Course<'a> {
    pub pack: &'a Pack,
    pub lessons: &'a [Version<'a>],
    pub bench: &'a Workbench,
}

impl Course<'_> {
    /// A cover, contents, the lessons, the boards that they need, a certificate and pocket cards.
    /// The cards come last, so that nothing is printed behind them.
    pub fn pupil_book(&self, pupil: Option<&Pupil>) -> Result<Vec<Handout>> {
        let name = pupil
            .filter(|pupil| pupil.is_printable)
            .map(|pupil| pupil.name.as_str());
        let mut body: Vec<Handout> = self
            .numbered()
            .map(|(number, lesson)| Handout {
                is_padded: true,
                ..self.bound(
                    number,
                    Handout {
                        bookmark: title(lesson.lesson),
                        ..lesson.worksheet(pupil)
                    },
                )
            })
            .collect();
        let boards = self.boards()?;
        let last_board = boards.len();
        body.extend(
            boards.into_iter().zip(1..).map(|(board, place)| Handout {
                is_padded: place == last_board,
                ..board
            }),
        );
        body.extend([self.certificate(name), self.pocket_cards()]);

        let entry =
            |(index, handout): (usize, &Handout)| (handout.bookmark.clone(), index + 2);
        let blocks = vec![
            Block::prose(self.first_view().say("book-welcome")),
            Block::Contents(body.iter().enumerate().map(entry).collect()),
        ];
        let contents =
            self.page("book-contents", vec![Section { blocks, ..Section::default() }]);
        let mut cover = self.cover("book-pupil")?;
        cover.sections[0].blocks.extend(match name {
            Some(name) => vec![
                Block::prose(self.say("book-owner-named")),
                Block::Name(name.to_owned()),
            ],
            None => vec![name_line("book-owner")],
        });
        cover.bookmark = match (pupil, self.lessons[0].audience) {
            (Some(pupil), _) => Text::Name(pupil.name.clone()),
            (None, audience) if audience.is_one_of_many => {
                Text::list(Join::Comma, [cover.bookmark, audience.title()])
            }
            _ => cover.bookmark,
        };
        Ok([cover, Handout { is_padded: true, is_filled: false, ..contents }]
            .into_iter()
            .chain(body)
            .collect())
    }

    /// An overview, materials and standards, and then each lesson's guide and keys. `sets` holds
    /// each version of the course.
    pub fn teacher_book(
        &self,
        sets: &[Vec<Version<'_>>],
        class: &Class<'_>,
    ) -> Result<Vec<Handout>> {
        let (mut body, mut entries) = (Vec::new(), Vec::new());
        for (number, lesson) in self.numbered() {
            let versions: Vec<&Version<'_>> =
                sets.iter().map(|set| &set[number - 1]).collect();
            entries
                .push((self.lesson_name(number, title(lesson.lesson)), body.len() + 2));
            let guide = guide::guide(&versions, self.bench, Hints::Table)?;
            body.extend(
                [guide]
                    .into_iter()
                    .chain(keys(&versions, class))
                    .map(|handout| self.bound(number, handout)),
            );
        }
        let aim = |(number, lesson): (usize, &Version<'_>)| {
            let minutes = Phrase::new("guide-minutes")
                .with("minutes", guide::timings(lesson).iter().sum::<u64>());
            vec![
                Phrase::new("book-timing")
                    .with("number", number)
                    .with("minutes", minutes)
                    .into(),
                guide::aim(lesson),
            ]
        };
        let sections = vec![
            guide::section(
                None,
                vec![
                    Block::prose(self.say("book-overview")),
                    Block::prose(self.first_view().say("guide-words")),
                ],
            ),
            guide::section(Some("book-contents"), vec![Block::Contents(entries)]),
            guide::section(
                Some("book-aims"),
                vec![Block::table(TableStyle::Ruled, self.numbered().map(aim))],
            ),
            guide::section(Some("book-materials"), vec![Block::prose(self.materials())]),
        ];
        let places = self.numbered().flat_map(|(number, lesson)| {
            lesson.exercises.iter().map(move |exercise| (number, &**exercise))
        });
        let overview = self.page(
            "book-course",
            sections
                .into_iter()
                .chain(guide::standards(places, "book-practised"))
                .collect(),
        );
        Ok([self.cover("book-teacher")?, overview]
            .into_iter()
            .chain(body)
            .collect())
    }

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
        self.pack
            .title
            .clone()
            .map_or_else(|| title(self.lessons[0].lesson), Text::from)
    }

    fn say(&self, key: &'static str) -> Phrase {
        let ages = self.pack.ages;
        let phrase = Phrase::new(key)
            .with("title", self.title())
            .with("count", self.lessons.len());
        phrase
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

    fn cover(&self, reader: &'static str) -> Result<Handout> {
        // A hot position from the first lesson, which gives nothing away.
        let view = self
            .exercises()
            .next()
            .map_or(self.first_view(), |exercise| &exercise.view);
        let size = view.rules.game.size(view.band);
        let view = View::new(
            &view.rules,
            view.band,
            if view.rules.game.board().is_diagram() {
                size
            } else {
                Size { max: size.max.min(7), ..size }
            },
            Some(view.rules.game.looks()[0].shown_as()),
        )?;
        let pool = self.bench.pool(&view.rules, view.size)?;
        let hot = pool
            .candidates
            .iter()
            .rfind(|candidate| !candidate.is_cold() && !candidate.is_trivial());
        let mut blocks =
            vec![Block::prose(self.say("book-ages")), Block::prose(self.say(reader))];
        blocks.extend(
            hot.map(|candidate| Block::Figure(view.picture(&candidate.faces[0]))),
        );

        let bookmark = self.say("book-bookmark").with("reader", self.say(reader)).into();
        let cover = Handout::new(
            self.title(),
            Head::Plate,
            vec![Section { blocks, ..Section::default() }],
        );
        Ok(Handout { bookmark, lesson: None, ..cover })
    }

    /// A board for real counters, for each game that is played on one which its lesson does not print.
    fn boards(&self) -> Result<Vec<Handout>> {
        let mut needed: BTreeMap<&str, &Exercise> = BTreeMap::new();
        for lesson in self.lessons {
            let has_own = |played: &Exercise| {
                lesson.exercises.iter().any(|other| {
                    other.materials.has_board
                        && other.view.rules.identity == played.view.rules.identity
                })
            };
            for played in lesson.exercises.iter().filter(|exercise| {
                exercise.materials.counters == 1
                    && exercise.view.look.piece().is_some()
                    && !has_own(exercise)
            }) {
                let largest = needed.entry(&played.view.rules.identity).or_insert(played);
                *largest = std::cmp::max_by_key(*largest, &**played, |exercise| {
                    exercise.view.size.max
                });
            }
        }
        let board = |view: &View| -> Result<Handout> {
            // Smaller counters leave room for a larger board.
            let max = view.size.max.clamp(5, if view.size.piles == 1 { 20 } else { 12 });
            let counter =
                if view.size.piles == 1 { 20 } else { (168 / (max + 1) - 3).min(20) };
            let settings = Settings::default()
                .with(&SHOW, Show::Board)
                .with(&MAX, max)
                .with(&COUNTER_MM, counter);
            let request = Request {
                settings,
                ..Request::plain(&BOARD, &view.rules, view.band)
            };
            let mut blocks =
                self.bench.make(&request, &mut Ledger::new(0, "A"))?.blocks();
            blocks.retain(|block| !matches!(block, Block::Prose(_)));
            let page =
                self.page("book-board", vec![Section { blocks, ..Section::default() }]);
            Ok(Handout {
                bookmark: Phrase::new("book-board-for")
                    .with("game", view.game_name())
                    .into(),
                spare: spare_board(view),
                ..page
            })
        };
        needed.values().map(|exercise| board(&exercise.view)).collect()
    }

    fn certificate(&self, name: Option<&str>) -> Handout {
        let blocks = vec![
            Block::prose(self.say("certificate-opening")),
            name.map_or_else(
                || name_line("certificate-name"),
                |name| Block::Name(name.to_owned()),
            ),
            Block::prose(self.say("certificate-text")),
            name_line("certificate-signed"),
            name_line("certificate-date"),
        ];
        Handout {
            head: Head::Plate,
            is_padded: true,
            ..self
                .page("certificate-title", vec![Section { blocks, ..Section::default() }])
        }
    }

    fn pocket_cards(&self) -> Handout {
        let mut games: Vec<&View> = Vec::new();
        // A game is worth a card if a lesson is about it.
        for view in self
            .lessons
            .iter()
            .filter_map(|lesson| {
                lesson
                    .exercises
                    .iter()
                    .find(|exercise| exercise.kind.role == Role::Rules)
            })
            .map(|rules| &rules.view)
        {
            if games.iter().all(|other| other.rules.identity != view.rules.identity) {
                games.push(view);
            }
        }
        games.extend(games.is_empty().then(|| self.first_view()));
        games.truncate(MOST_CARDS);
        let lines =
            if games.len() > 4 || games[0].band.line_pitch() > 12.0 { 2 } else { 4 };
        let card = |view: &&View| {
            let name = view.say("card-name").with("game", view.game_name());
            let rules = Text::paragraph(view.move_rules());
            let blocks = vec![
                Block::prose(name),
                Block::Small(rules),
                Block::Small(view.say("card-prompt").into()),
                Block::Writing { lines, starter: None, answer: Fill::Empty },
            ];
            Card { label: None, blocks }
        };
        let cards = Cards {
            cards: games.iter().map(card).collect(),
            most_across: 2,
            outline: Outline::Dashed,
        };
        let blocks =
            vec![Block::prose(self.first_view().say("card-intro")), Block::Cards(cards)];
        Handout {
            is_filled: false,
            ..self.page("card-title", vec![Section { blocks, ..Section::default() }])
        }
    }

    fn materials(&self) -> Text {
        let counters = self
            .lessons
            .iter()
            .map(|lesson| guide::counters(&[lesson]))
            .max()
            .unwrap_or(0);
        let needs_calculator = |(_, lesson): &(usize, &Version<'_>)| {
            lesson
                .exercises
                .iter()
                .any(|exercise| exercise.materials.needs_calculator)
        };
        let calculators: Vec<usize> = self
            .numbered()
            .filter(needs_calculator)
            .map(|(number, _)| number)
            .collect();
        let also = Phrase::new("book-tools")
            .with("count", calculators.len())
            .with("numbers", Text::list(Join::And, calculators));
        Text::paragraph([
            guide::bring(self.first_view(), counters),
            also.into(),
            Text::key("book-printing"),
        ])
    }
}

fn name_line(key: &'static str) -> Block {
    Block::line(
        Phrase::new(key).with("blank", Text::Blank(0)),
        vec![Blank::Rule(Fill::Empty)],
    )
}
