//! How a game appears to a reader: the look that it has, and the words for its positions and moves.

use crate::band::Band;
use crate::game::{
    Board, Ending, Finish, Look, Piece, Position, Ruleset, Size, Symmetries,
};
use crate::phrase::{Context, Join, Phrase, Text, letter};
use crate::problem::{Problem, Result};
use crate::spelling::listed;

/// Larger boards and bars than these cannot be drawn in a card.
const LARGEST_BOARD: u64 = 25;
const LARGEST_BAR: u64 = 30;
const LARGEST_ROW: u64 = 24;

/// What a position is, to the reader. Rules told in one form must be told again in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Pile,
    Piles,
    /// One piece on a number track.
    Track,
    /// One piece on a board.
    Square,
    Rectangle,
    Ring,
    Bar,
    /// A board that has a diagram of its own.
    Diagram(Board),
}

impl Form {
    /// The variant of a message that suits it.
    fn name(self) -> &'static str {
        match self {
            Self::Pile => "pile",
            Self::Piles => "piles",
            Self::Track => "track",
            Self::Square => "square",
            Self::Rectangle => "rectangle",
            Self::Ring => "ring",
            Self::Bar => "bar",
            Self::Diagram(board) => board.diagram().unwrap_or("piles"),
        }
    }
}

#[derive(Clone)]
pub struct View {
    pub rules: Ruleset,
    pub look: Look,
    pub band: Band,
    /// The size that pictures leave room for.
    pub size: Size,
}

impl View {
    /// The look that `show` names, or else the usual one for this game, band and size.
    pub fn new(
        rules: &Ruleset,
        band: Band,
        size: Size,
        show: Option<&str>,
    ) -> Result<Self> {
        let looks = rules.game.looks();
        let fits = |look: &Look| match look {
            Look::Board(_) => size.piles <= 2 && size.max <= LARGEST_BOARD,
            Look::Chocolate => size.max <= LARGEST_BAR,
            Look::Diagram => match rules.game.board() {
                Board::Rows | Board::Pins | Board::Strip | Board::Steps => {
                    size.max <= LARGEST_ROW
                }
                _ => true,
            },
            _ => true,
        };
        let look = match show {
            Some(show) => looks
                .iter()
                .copied()
                .filter(fits)
                .find(|look| look.shown_as() == show)
                .ok_or_else(|| {
                    let possible: Vec<&str> = looks
                        .iter()
                        .filter(|look| fits(look))
                        .map(|look| look.shown_as())
                        .collect();
                    let problem = Problem::error(format!(
                        "these positions of {rules} cannot be shown as `{show}`"
                    ));
                    let problem = problem
                        .hint(format!("choose from {}", listed(&possible)))
                        .about(&["show", "max", "piles"]);
                    if show == "board" && looks.iter().any(|look| look.is_board()) {
                        return problem.hint(format!(
                            "a board shows one or two piles of up to {LARGEST_BOARD}"
                        ));
                    }
                    problem
                })?,
            None => {
                let has_outgrown = |look: Look| match look {
                    Look::Counters => {
                        band >= Band::From13
                            || size.max
                                > if rules.game.board().is_ring() { 9 } else { 20 }
                            || size.piles > 6
                    }
                    Look::Board(_) => size.max > 10,
                    Look::Rectangle => size.max > 100,
                    _ => !fits(&look),
                };
                if has_outgrown(looks[0]) { Look::Numbers } else { looks[0] }
            }
        };
        // Bare numbers stand for whatever the game is first of all.
        let look = match (look, looks[0]) {
            (Look::Numbers, Look::Board(piece)) => Look::Coordinates(piece),
            (Look::Numbers, Look::Rectangle) => Look::Sides,
            _ => look,
        };
        Ok(Self { rules: rules.clone(), look, band, size })
    }

    /// A message, told all that it may vary by.
    pub fn say(&self, key: impl Into<std::borrow::Cow<'static, str>>) -> Phrase {
        self.dress(Phrase::new(key))
    }

    /// Tells a message, and those inside it, all that they may vary by.
    pub fn dress(&self, mut phrase: Phrase) -> Phrase {
        self.dress_phrase(&mut phrase);
        phrase
    }

    fn dress_phrase(&self, phrase: &mut Phrase) {
        phrase
            .arguments
            .iter_mut()
            .for_each(|(_, argument)| self.dress_text(argument));
        phrase.context = Some(Box::new(Context {
            form: self.form().name(),
            piece: match self.look.piece() {
                Some(Piece::Queen | Piece::Bouncing) => "queen",
                Some(Piece::Rook) => "rook",
                Some(Piece::Maharaja) => "maharaja",
                _ if self.form() == Form::Diagram(Board::Strip) => "coin",
                _ => "counter",
            },
            reader: self.band.reader(),
            ending: if self.rules.ending == Ending::LastMoveWins {
                "wins"
            } else {
                "loses"
            },
            piles: self.size.piles,
            players: self.rules.players,
        }));
    }

    fn dress_text(&self, text: &mut Text) {
        match text {
            Text::Phrase(phrase) => self.dress_phrase(phrase),
            Text::List(_, members) => {
                members.iter_mut().for_each(|member| self.dress_text(member))
            }
            Text::Whole(inner) => self.dress_text(inner),
            _ => {}
        }
    }

    /// " (either way round)", or the like, if positions stand for their mirror images too.
    pub fn mirror_note(&self, is_mirrored: bool) -> Text {
        let order = match self.form() {
            _ if !is_mirrored => return "".into(),
            Form::Ring | Form::Bar => self.form().name(),
            Form::Diagram(Board::Lines(_)) => "ring",
            _ if self.rules.game.is_unordered() && self.form() != Form::Piles => "any",
            _ if self.size.piles <= 2 => "pair",
            _ => self.reordering(),
        };
        Phrase::new("mirror-note").with("order", order).into()
    }

    /// The ways in which three or more piles can change places and leave the game as it was.
    fn reordering(&self) -> &'static str {
        let (game, piles) = (&self.rules.game, self.size.piles);
        let probe: Position = (1..=piles as u64).collect();
        let is_same = |other: Position| game.canonical(&other) == game.canonical(&probe);
        let same = Symmetries::find(piles, |order| {
            is_same(order.iter().map(|&pile| probe[pile]).collect())
                .then(|| order.to_vec())
        });
        let can_turn =
            is_same(probe.iter().copied().cycle().skip(1).take(piles).collect());
        match (can_turn, is_same(probe.reversed())) {
            (true, _) if is_same(probe.with(0, 2).with(1, 1)) => "any",
            (true, true) if same.count() == 2 * piles => "ring",
            (false, true) if same.count() == 2 => "reversed",
            _ => "some",
        }
    }

    pub fn form(&self) -> Form {
        match (self.look, self.rules.game.board()) {
            (Look::Board(_) | Look::Coordinates(_), _) if self.size.piles == 1 => {
                Form::Track
            }
            (Look::Board(_) | Look::Coordinates(_), _) => Form::Square,
            (Look::Rectangle | Look::Sides, _) => Form::Rectangle,
            (_, board) if board.is_diagram() => Form::Diagram(board),
            (_, Board::Bar) => Form::Bar,
            (_, Board::Ring | Board::ShrinkingRing) => Form::Ring,
            (_, Board::Row) => Form::Piles,
            _ if self.size.piles == 1 => Form::Pile,
            _ => Form::Piles,
        }
    }

    pub fn game_name(&self) -> Text {
        Phrase::new(format!("{}-name", self.rules.entry.name)).into()
    }

    /// "3 and 5", "3 across, 5 up" or "(3, 5)".
    pub fn name(&self, position: &Position) -> Text {
        if let Some(own) = self.rules.game.name(position) {
            return Text::Whole(Box::new(self.dress(own).into()));
        }
        if position.is_empty() || self.form() == Form::Rectangle && position.contains(&0)
        {
            return self.say("position-nothing").into();
        }
        Text::Whole(Box::new(
            self.name_of(position.iter().map(|&pile| pile.into()).collect()),
        ))
    }

    /// The same for numbers that may be blanks.
    pub fn name_of(&self, parts: Vec<Text>) -> Text {
        let part = |index: usize| parts.get(index).cloned().unwrap_or_else(|| "".into());
        self.say("position")
            .with("x", part(0))
            .with("y", part(1))
            .with("z", part(2))
            .with("count", parts.len())
            .with("commas", Text::List(Join::Comma, parts.clone()))
            .with("list", Text::List(Join::And, parts))
            .into()
    }

    /// Several positions in a list. Names with "and" or commas in them need semicolons between.
    pub fn names(&self, positions: &[Position], join: Join) -> Text {
        let is_bare = match self.form() {
            Form::Pile | Form::Track => true,
            Form::Bar | Form::Diagram(Board::Lines(_) | Board::Bins) => false,
            _ => self.band >= Band::From11,
        };
        let join = match join {
            _ if is_bare => join,
            Join::Or => Join::OrElse,
            _ => Join::Semicolon,
        };
        Text::list(join, positions.iter().map(|position| self.name(position)))
    }

    /// Winning moves as a marking grid gives them.
    pub fn brief(&self, moves: &[Position]) -> Text {
        if moves.is_empty() {
            Text::key("brief-none")
        } else {
            self.names(moves, Join::Or)
        }
    }

    /// "take 2 from both piles" or "move 3 left".
    pub fn action(&self, from: &Position, to: &Position) -> Text {
        if let Some(own) = self.rules.game.action(from, to) {
            return self.dress(own).into();
        }
        let to = &self.rules.unsettled(from, to);
        let taken = from.taken(to);
        let first = taken.iter().position(|&amount| amount > 0).unwrap_or(0);
        match self.form() {
            Form::Bar => self
                .say("action-bite")
                .with("row", first + 1)
                .with("column", to.pile(first) + 1),
            Form::Rectangle
                if taken.contains(&0)
                    && taken[first].checked_rem(from[1 - first]) == Some(0) =>
            {
                self.say("action-cut")
                    .with("count", taken[first] / from[1 - first])
                    .with("side", from[1 - first])
            }
            Form::Piles | Form::Pile | Form::Ring
                if to.iter().zip(from.iter()).any(|(after, before)| after > before) =>
            {
                let lowered: Position = from
                    .iter()
                    .zip(to.iter())
                    .map(|(before, after)| *before.min(after))
                    .collect();
                let taking = (lowered != *from).then(|| {
                    self.say("action").with("parts", self.parts(from, &lowered)).into()
                });
                return Text::list(
                    Join::And,
                    taking.into_iter().chain([self.parts(&lowered, to)]),
                );
            }
            _ => self.say("action").with("parts", self.parts(from, to)),
        }
        .into()
    }

    /// The same without its verb: "2 from both piles".
    pub fn taken(&self, from: &Position, to: &Position) -> Text {
        self.parts(from, &self.rules.unsettled(from, to))
    }

    fn parts(&self, from: &Position, to: &Position) -> Text {
        if let [first @ (1..), second] = from.taken(to)[..]
            && first == second
        {
            return self.say("action-both").with("amount", first).into();
        }
        let part = |pile: usize| {
            let key =
                if to.pile(pile) > from[pile] { "action-more" } else { "action-less" };
            self.say(key)
                .with("pile", pile + 1)
                .with("amount", from[pile].abs_diff(to.pile(pile)))
        };
        Text::list(
            Join::And,
            (0..from.len()).filter(|&pile| from[pile] != to.pile(pile)).map(part),
        )
    }

    /// "take 2 from both piles, leaving 1 and 2".
    pub fn step(&self, from: &Position, to: &Position) -> Text {
        self.say("step")
            .with("action", self.action(from, to))
            .with("to", self.name(to))
            .into()
    }

    pub fn steps(&self, from: &Position, moves: &[Position]) -> Text {
        let mut steps: Vec<Text> = moves.iter().map(|to| self.step(from, to)).collect();
        // Either side of a square is cut off in the same words.
        steps.dedup();
        Text::list(Join::OrElse, steps)
    }

    /// The player who sits this many seats after the first.
    pub fn player(&self, seat: usize) -> Text {
        if self.rules.players == 2 {
            self.say("player").with("seat", seat).into()
        } else {
            letter(seat).into()
        }
    }

    /// How many play, and in what order.
    pub fn turns(&self) -> Text {
        let order = Text::list(Join::Comma, (0..self.rules.players).map(letter));
        self.say("rules-turns").with("order", order).into()
    }

    /// One sentence for each kind of move.
    pub fn move_rules(&self) -> Vec<Text> {
        self.rules
            .game
            .rules()
            .into_iter()
            .map(|rule| self.dress(rule).into())
            .collect()
    }

    /// What else the rules say about moving.
    pub fn notes(&self) -> Vec<Text> {
        self.rules
            .game
            .notes()
            .into_iter()
            .map(|note| self.dress(note).into())
            .collect()
    }

    /// Who wins, and with more than two players whom each would rather see win.
    pub fn ending(&self) -> Text {
        let key = match self.rules.game.finish() {
            Finish::Cleared => "ending-cleared",
            Finish::Emptied => "ending-emptied",
            Finish::Equal => "ending-equal",
            Finish::Poison => "ending-poison",
            Finish::Stuck => "ending-stuck",
        };
        let many = (self.rules.players > 2).then(|| self.say("ending-many"));
        Text::paragraph([self.say(key)].into_iter().chain(many))
    }

    /// The whole of the rules, in one paragraph.
    pub fn rules_in_brief(&self) -> Text {
        Text::paragraph(
            [self.turns()]
                .into_iter()
                .chain(self.move_rules())
                .chain(self.notes())
                .chain([self.ending()]),
        )
    }

    /// The same, after the name of the game.
    pub fn named_rules(&self) -> Text {
        Text::paragraph([
            self.say("rules-name").with("game", self.game_name()).into(),
            self.rules_in_brief(),
        ])
    }
}
