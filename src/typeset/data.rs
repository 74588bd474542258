//! What the templates see: a handout with its phrases said, and slots for its pictures and names.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::Style;
use super::inserts::{Drawn, Insert, Slots, fingerprint};
use crate::draw::{self, Drawing, Room};
use crate::phrase::{Phrase, Text, letter};
use crate::problem::{Problem, Result};
use crate::sheet::{
    Blank, Block, Cards, Character, Cipher, Figure, Fill, Handout, Head, Line, Logo,
    Owner, Picture, Section, Start, Table, TableStyle,
};
use crate::templates::Templates;
use crate::words::{Run, Words};

/// The gap between cards and the padding inside one, as `blocks.typ` sets them.
const CARD_GAP: f64 = 3.0;
const CARD_PADDING: f64 = 2.4;
const FRAME_PADDING: f64 = 4.0;

/// The width and height that a logo is fitted into.
const LOGO: (f64, f64) = (45.0, 11.0);

/// All that the handouts of one copy share.
pub struct CopyData<'a> {
    pub words: &'a Words,
    pub templates: &'a Templates,
    pub drawn: &'a Drawn,
    pub slots: Slots,
}

/// Turns blocks into data, for one style and one width of column.
#[derive(Clone, Copy)]
struct Column<'a> {
    copy: &'a CopyData<'a>,
    words: &'a Words,
    style: Style,
    width: f64,
    snug: f64,
}

impl CopyData<'_> {
    fn column(&self, style: Style) -> Column<'_> {
        Column {
            copy: self,
            words: self.words,
            style,
            width: style.width(),
            snug: style.width(),
        }
    }

    /// A handout as template data. A problem comes with the activity that caused it.
    pub fn handout(
        &self,
        handout: &Handout,
        style: Style,
    ) -> Result<Json, (Problem, Option<usize>)> {
        let style = if handout.head == Head::Plate { style.for_display() } else { style };
        let (page, title) = (self.column(style), self.words.plain(&handout.title));
        let (head, label) = match &handout.head {
            Head::Names(owner) => {
                ("names", page.corner(owner).map_err(|problem| (problem, None))?)
            }
            Head::Stamp(label) => ("stamp", page.text(label)),
            Head::Caption(label) => ("caption", page.text(label)),
            Head::Plain => ("plain", Json::Null),
            Head::Plate => ("plate", Json::Null),
        };
        let section = |section: &Section| {
            page.section(section).map_err(|problem| (problem, section.activity))
        };
        let spare = handout.spare.as_ref().map(|figure| page.figure(figure)).transpose();
        let footer =
            json!({"kind": "footer", "title": title, "text": page.text(&handout.footer)});
        Ok(json!({
            "title": title,
            "style": style.to_json(),
            "teacher_style": style.for_teacher().to_json(),
            "head": head,
            "label": label,
            "padded": handout.is_padded,
            "filled": handout.is_filled,
            "school": handout.school.as_ref().map(|school| self.words.plain(school)),
            "logo": handout.logo.as_ref().map(|logo| self.slots.add(self.logo(logo, style))),
            "footer": page.slot(footer, style.footer()),
            "spare": spare.map_err(|problem| (problem, None))?,
            "sections": handout.sections.iter().map(section).collect::<Result<Vec<_>, _>>()?,
        }))
    }

    fn logo(&self, logo: &Logo, style: Style) -> Arc<Insert> {
        let alt = self.words.plain(&Text::key("page-logo"));
        self.column(style)
            .insert(json!({"kind": "logo", "file": logo.name, "alt": alt}), LOGO)
    }

    /// The words that the page design itself uses.
    pub fn page_words(&self, style: Style) -> Json {
        let page = self.column(style);
        let say = |key: &'static str| page.text(&Text::key(key));
        let number = Phrase::new("page-number")
            .with("page", Text::Blank(0))
            .with("pages", Text::Blank(1));
        json!({
            "page": page.text(&number.into()), "spare": say("page-spare"), "boards": say("page-spare-boards"),
            "notes": say("page-notes"), "overflow": say("page-see-reasons"),
        })
    }
}

impl Column<'_> {
    fn insert(self, mut data: Json, (width, height): (f64, f64)) -> Arc<Insert> {
        (data["width"], data["height"]) = (width.into(), height.into());
        data["language"] = self.words.language.as_str().into();
        Insert::new(data)
    }

    fn slot(self, data: Json, size: (f64, f64)) -> Json {
        self.copy.slots.add(self.insert(data, size))
    }

    /// A name or a line for one, a line for the date, and the shape of the pupil's group.
    fn corner(self, Owner { name, emblem }: &Owner) -> Result<Json> {
        let emblem = emblem.map(|emblem| Figure {
            picture: Picture::Emblem(emblem),
            alt: emblem.name(),
        });
        let corner = json!({
            "kind": "corner", "name": name, "size": if self.style.large { self.style.type_size } else { 11.0 },
            "labels": (["page-name", "page-date"].map(|key| self.text(&Text::key(key)))),
            "emblem": emblem.map(|emblem| self.tiles(&emblem)).transpose()?.map(|tiles| tiles[0].data.clone()),
        });
        Ok(self.slot(corner, self.style.corner()))
    }

    fn section(self, section: &Section) -> Result<Json> {
        let style =
            if section.for_teacher { self.style.for_teacher() } else { self.style };
        let inset = match (section.framed, section.number) {
            (true, _) => 2.0 * FRAME_PADDING,
            (false, Some(_)) => style.indent(),
            (false, None) => 0.0,
        };
        let column = Self { style, ..self }.narrowed(self.width - inset);
        Ok(json!({
            "number": section.number,
            "heading": section.heading.as_ref().map(|heading| self.words.plain(heading)),
            "framed": section.framed,
            "teacher": section.for_teacher,
            "activity": section.activity,
            "start": match section.start {
                Start::Anywhere => None,
                Start::NewPage => Some("page"),
                Start::NewSheet => Some("sheet"),
            },
            "blocks": section.blocks.iter().map(|block| match block {
                // A chart may use the room under the exercise's number.
                Block::Figure(_) if !section.framed => Self { style, ..self }.block(block),
                _ => column.block(block),
            }).collect::<Result<Vec<_>>>()?,
        }))
    }

    fn narrowed(self, width: f64) -> Self {
        Self { width, snug: width, ..self }
    }

    fn blocks(self, blocks: &[Block]) -> Result<Vec<Json>> {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(self, block: &Block) -> Result<Json> {
        Ok(match block {
            Block::Prose(text) => json!({"kind": "prose", "text": self.text(text)}),
            Block::Subheading(text) => {
                json!({"kind": "subheading", "text": self.text(text)})
            }
            Block::Aside(text) => json!({"kind": "aside", "text": self.text(text)}),
            Block::Steps(steps) => json!({"kind": "steps", "texts": self.texts(steps)}),
            Block::Chips(chips) => json!({"kind": "chips", "texts": self.texts(chips)}),
            Block::Line(line) => self.line(line),
            Block::Remark(fill) => json!({"kind": "remark", "fill": self.fill(fill)}),
            Block::Writing { lines, starter, answer } => json!({
                "kind": "writing", "lines": lines, "fill": self.fill(answer),
                "starter": starter.as_ref().map(|starter| self.text(starter)),
            }),
            Block::Figure(figure) => self.figure(figure)?,
            Block::Beside(blocks, figure) => {
                let snug = if self.style.large { self.width } else { self.width * 0.68 };
                json!({"kind": "beside", "blocks": self.blocks(blocks)?, "figure": Self { snug, ..self }.figure(figure)?})
            }
            Block::Columns(columns) => {
                let column = if self.style.large {
                    self
                } else {
                    self.narrowed(self.width / columns.len() as f64 - 4.0)
                };
                let columns = columns.iter().map(|blocks| column.blocks(blocks));
                json!({"kind": "columns", "columns": columns.collect::<Result<Vec<_>>>()?})
            }
            Block::Cards(cards) => self.cards(cards)?,
            Block::Table(table) => self.table(table),
            Block::Small(text) => {
                json!({"kind": "prose", "text": self.text(text), "small": true})
            }
            Block::Contents(entries) => {
                let entries: Vec<Json> = entries
                    .iter()
                    .map(|(name, handout)| json!({"name": self.text(name), "handout": handout}))
                    .collect();
                json!({"kind": "contents", "entries": entries})
            }
            Block::Proof(name) => {
                let file = |language: &str| format!("words/{language}/proofs/{name}.typ");
                let has_own =
                    self.copy.templates.bytes(&file(&self.words.language)).is_some();
                let language = if has_own { &self.words.language } else { "en" };
                json!({"kind": "proof", "file": file(language), "language": language})
            }
            Block::Name(name) => {
                let name = json!({"kind": "name", "name": name, "size": self.style.type_size * 1.2});
                json!({"kind": "figure", "tiles": [self.slot(name, (self.width * 0.7, 12.0))]})
            }
            Block::Cipher(cipher) => self.cipher(cipher),
        })
    }

    fn cards(self, Cards { cards, most_across, outline }: &Cards) -> Result<Json> {
        let most = if self.style.large { 1 } else { *most_across };
        let across = most.min(2) as f64;
        let inside = Self {
            width: self.width - 2.0 * CARD_PADDING,
            snug: (self.width - CARD_GAP * (across - 1.0)) / across
                - 2.0 * CARD_PADDING
                - 0.1,
            ..self
        };
        let cards = cards.iter().map(|card| {
            Ok(json!({"label": card.label, "blocks": inside.blocks(&card.blocks)?}))
        });
        Ok(
            json!({"kind": "cards", "most": most, "outline": format!("{outline:?}").to_lowercase(), "cards": cards.collect::<Result<Vec<_>>>()?}),
        )
    }

    fn table(self, Table { head, rows, style }: &Table) -> Json {
        let cell = |cell: &Line| match style {
            // A large class has thousands of these, and a tie is far quicker to set than a box.
            TableStyle::Marking => json!({"text": [self.words.tied(&cell.text)]}),
            _ => self.line(cell),
        };
        let rows: Vec<Vec<Json>> =
            rows.iter().map(|row| row.iter().map(cell).collect()).collect();
        let style = match style {
            TableStyle::Ruled => "ruled",
            TableStyle::Plain => "plain",
            TableStyle::Glossary => "glossary",
            TableStyle::Marking => "marking",
            TableStyle::Items => "items",
            TableStyle::Down => "down",
            TableStyle::Across => "across",
        };
        json!({"kind": "table", "style": style, "head": self.texts(head), "rows": rows})
    }

    /// The code as a table, and the message as words of slots.
    fn cipher(self, cipher: &Cipher) -> Json {
        let spelling = cipher.spell(
            &self.words.plain(&cipher.message),
            &self.words.plain(&Text::key("cipher-decoys")),
        );
        let given = |text: Text| Line::cell(2, Fill::Given(text));
        let rows = spelling
            .code
            .iter()
            .map(|&(number, sign)| {
                vec![given(number.into()), given(sign.to_string().into())]
            })
            .collect();
        let code = Table {
            head: ["cipher-number", "cipher-letter"].map(Text::key).into(),
            rows,
            style: TableStyle::Across,
        };
        let slot = |slot: &Character| {
            let shown = Text::from(slot.letter.to_string());
            let fill = match slot.puzzle {
                None => Fill::Given(shown),
                Some(0) if cipher.is_first_worked => Fill::Given(shown),
                Some(_) => Fill::answer(cipher.solved.get().map(|()| shown)),
            };
            json!({"fill": self.fill(&fill), "label": slot.puzzle.map(|puzzle| letter(puzzle).to_lowercase())})
        };
        let words: Vec<Vec<Json>> = spelling
            .words
            .iter()
            .map(|word| word.iter().map(slot).collect())
            .collect();
        json!({"kind": "cipher", "code": self.table(&code), "words": words})
    }

    fn line(self, line: &Line) -> Json {
        let blank = |blank: &Blank| match blank {
            Blank::Box(digits, fill) => {
                json!({"kind": "box", "digits": digits, "fill": self.fill(fill)})
            }
            Blank::Cell(digits, fill) => {
                json!({"kind": "cell", "digits": digits, "fill": self.fill(fill)})
            }
            Blank::Rule(fill) => json!({"kind": "rule", "fill": self.fill(fill)}),
            Blank::Choice(options, fill) => {
                json!({"kind": "choice", "options": self.texts(options), "chosen": fill.get(), "answer": fill.is_answer()})
            }
        };
        json!({"kind": "line", "text": self.text(&line.text), "blanks": line.blanks.iter().map(blank).collect::<Vec<_>>()})
    }

    fn fill(self, fill: &Fill<Text>) -> Json {
        fill.get().map_or(
            Json::Null,
            |text| json!({"text": self.text(text), "answer": fill.is_answer()}),
        )
    }

    fn figure(self, figure: &Figure) -> Result<Json> {
        let tiles: Vec<Json> = self
            .tiles(figure)?
            .into_iter()
            .map(|tile| self.copy.slots.add(tile))
            .collect();
        Ok(json!({"kind": "figure", "tiles": tiles}))
    }

    fn tiles(self, figure: &Figure) -> Result<Vec<Arc<Insert>>> {
        let Style { type_size, large, colour, .. } = self.style;
        // A figure leaves room on its page for a heading and a few lines.
        let height = self.style.height() - (type_size * 3.6).min(62.0);
        let lengths = [self.width, height, self.snug, type_size].map(f64::to_bits);
        self.copy.drawn.get_or_draw(
            fingerprint((figure, lengths, large, colour, &self.words.language)),
            || {
                let say = |text: &Text| self.words.plain(text);
                let room = Room {
                    width: self.width,
                    height,
                    snug: self.snug,
                    type_size,
                    zoom: 1.0,
                    large,
                    colour,
                    say: &say,
                };
                let tile = |Drawing { svg, width, height }| {
                    self.insert(
                        json!({"kind": "picture", "svg": svg, "alt": say(&figure.alt)}),
                        (width, height),
                    )
                };
                Ok(draw::figure(figure, &room)?.into_iter().map(tile).collect())
            },
        )
    }

    fn texts(self, texts: &[Text]) -> Vec<Json> {
        texts.iter().map(|text| self.text(text)).collect()
    }

    /// A list of runs. A plain one is a string, and the number of a blank stands for the blank.
    fn text(self, text: &Text) -> Json {
        let run = |run: Run| match run {
            Run::Words { text, bold: false, whole: false } => Json::String(text),
            Run::Words { text, bold, whole } => {
                json!({"text": text, "bold": bold, "whole": whole})
            }
            Run::Blank(index) => index.into(),
            Run::NewParagraph => Json::Null,
        };
        self.words.runs(text).into_iter().map(run).collect()
    }
}
