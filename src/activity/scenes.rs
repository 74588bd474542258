//! A view's pictures of positions and moves, and the blanks to write them in.

use super::{Form, View};
use crate::game::{Board, Landmark, Look, Position};
use crate::phrase::{Join, Text};
use crate::sheet::{
    Blank, Block, Cell, Figure, Fill, Line, Mark, Picture, Record, Scene,
};

impl View {
    pub fn scene(&self, position: &Position, moves: Fill<Vec<Position>>) -> Scene {
        let (board, look, frame) = (self.rules.game.board(), self.look, self.size);
        let moves = moves.map(|moves| {
            moves.iter().map(|to| self.rules.unsettled(position, to)).collect()
        });
        Scene {
            board,
            look,
            position: position.clone(),
            name: self.name(position),
            frame,
            moves,
            landmarks: self.landmarks(),
            detail: self.rules.game.detail(),
            pencil: false,
            dots: false,
        }
    }

    /// A star for each home and a black square for each trap.
    pub fn landmarks(&self) -> Vec<Cell> {
        let mark = |landmark: Landmark| {
            Fill::Given(if landmark == Landmark::Home { Mark::Star } else { Mark::Trap })
        };
        self.rules
            .game
            .landmarks()
            .into_iter()
            .map(|(at, landmark)| Cell { at, mark: mark(landmark) })
            .collect()
    }

    pub fn figure(&self, scene: Scene) -> Figure {
        let alt = self
            .say("alt-position")
            .with("position", self.name(&scene.position))
            .into();
        Figure { picture: Picture::Scene(scene), alt }
    }

    /// A position with nothing marked on it.
    pub fn picture(&self, position: &Position) -> Block {
        Block::Figure(self.figure(self.scene(position, Fill::Empty)))
    }

    /// A move as two pictures. `marked` crosses out what it takes.
    pub fn change(&self, from: &Position, to: &Position, marked: bool) -> Figure {
        let moves = if marked { Fill::Given(vec![to.clone()]) } else { Fill::Empty };
        let alt = self
            .say("alt-change")
            .with("from", self.name(from))
            .with("to", self.name(to))
            .into();
        Figure {
            picture: Picture::Change([
                self.scene(from, moves),
                self.scene(to, Fill::Empty),
            ]),
            alt,
        }
    }

    /// Positions in small, for a record, a tree or a maze.
    pub fn tokens(&self, positions: &[Position]) -> Vec<Scene> {
        positions
            .iter()
            .map(|position| self.scene(position, Fill::Empty))
            .collect()
    }

    /// A game or a move, as small positions with arrows between.
    pub fn record(
        &self,
        positions: &[Position],
        is_numbered: bool,
        circled: Fill<usize>,
    ) -> Block {
        let alt = self
            .say("alt-record")
            .with("positions", self.names(positions, Join::Comma))
            .into();
        Block::Figure(Figure {
            picture: Picture::Record(Record {
                positions: self.tokens(positions),
                is_numbered,
                circled,
            }),
            alt,
        })
    }

    /// Whether a pupil can mark a move on the picture.
    pub fn can_be_marked(&self) -> bool {
        let most = match self.form() {
            Form::Ring | Form::Diagram(Board::Edges(_) | Board::Vertices(_)) => 9,
            Form::Pile | Form::Piles | Form::Diagram(Board::Limit) => 20,
            _ => u64::MAX,
        };
        self.look.shown_as() != "numbers"
            && self.size.max <= most
            && (self.look.is_board() || !self.rules.game.grows())
    }

    /// Whether a marked move is the whole answer, with nothing to write.
    pub fn is_told_by_marks(&self) -> bool {
        let board = self.rules.game.board();
        self.look == Look::Chocolate
            || self.look == Look::Diagram
                && matches!(board, Board::Numbers | Board::Lines(_))
    }

    /// Somewhere to write a position: a box for each pile or, where that would tell, a rule.
    pub fn blank(&self, piles: usize, answer: Option<&Position>) -> Line {
        if !self.rules.game.board().keeps_its_piles() {
            let answer = Fill::answer(answer.map(|position| self.name(position)));
            return Line {
                text: self.say("answer-leave").with("blank", Text::Blank(0)).into(),
                blanks: vec![Blank::Rule(answer)],
            };
        }
        let number =
            |pile: usize| self.number_box(answer.map(|position| position.pile(pile)));
        let text = self
            .say("answer-position")
            .with("position", self.name_of((0..piles).map(Text::Blank).collect()))
            .into();
        Line { text, blanks: (0..piles).map(number).collect() }
    }

    /// A box that is wide enough for any pile of this size.
    pub fn number_box(&self, answer: Option<u64>) -> Blank {
        Blank::Box(
            self.size.max.to_string().len() + usize::from(self.rules.game.grows()),
            Fill::answer(answer.map(Text::from)),
        )
    }
}
