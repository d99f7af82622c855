//! What is written on each space, in whatever room there is.

use anstyle::Style;
use mehen::{Piece, Ruleset, State};
use mehen_session::outline::{Outline, piles};

use super::Viewport;
use super::canvas::Text;
use super::marks::{Marks, STRONG, seat_style};

/// Names longer than this may be cut short to make a board fit.
const KEPT_OF_A_NAME: usize = 6;

pub struct Scene<'a> {
    pub rules: &'a Ruleset,
    pub viewport: &'a Viewport,
    pub marks: &'static Marks,
    pub outline: Outline<'a>,
    pub piles: Vec<Vec<(usize, Piece<'a>)>>,
    /// The spaces that the last move left and reached.
    pub last_move: [Option<usize>; 2],
}

impl<'a> Scene<'a> {
    pub fn new(rules: &'a Ruleset, state: &'a State, viewport: &'a Viewport) -> Self {
        let spaces = |(from, to)| [from, to].map(|spot| rules.piece(spot).space());
        Self {
            rules,
            viewport,
            marks: Marks::get(viewport.ascii),
            outline: Outline::new(rules),
            piles: piles(rules, state),
            last_move: viewport.last_move.map(spaces).unwrap_or_default(),
        }
    }

    pub fn count(&self) -> usize {
        self.piles.len()
    }

    /// The widths that labels might be given, from room for a name beside a piece
    /// down to room for either.
    pub fn rooms(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let widest = |text: &dyn Fn(usize) -> Text| {
            (0..self.count()).map(|space| text(space).width()).max().unwrap_or(1)
        };
        let name = widest(&|space| self.name(space));
        let token =
            1 + self.rules.players().to_string().len() + usize::from(self.outline.has_returns);
        let tagged = widest(&|space| self.name(space) + self.tag(space));
        let full = widest(&|space| self.name(space) + self.tag(space) + self.link(space));
        (name.min(KEPT_OF_A_NAME).max(token).max(3)..=full.max(tagged + 1 + token)).rev()
    }

    pub fn name(&self, space: usize) -> Text {
        let colour = self.outline.owners[space].and_then(|seat| seat_style(seat).get_fg_color());
        Text::new(self.rules.board().spaces()[space].name(), Style::new().fg_color(colour))
    }

    fn tag(&self, space: usize) -> Text {
        self.outline.tag_of(space).map(|index| self.marks.tag(index)).unwrap_or_default()
    }

    fn link(&self, space: usize) -> Text {
        let link = self.outline.links.iter().find(|link| link.from == space);
        let name = |space: usize| self.rules.board().spaces()[space].name();
        link.map(|link| self.marks.link(link.heading, name(link.to))).unwrap_or_default()
    }

    fn tokens(&self, space: usize) -> impl Iterator<Item = Text> {
        self.piles[space].iter().map(|&(count, piece)| {
            let times = (count > 1).then(|| format!("{}{count}", self.marks.times));
            self.marks.token(self.rules, piece) + Text::new(times.unwrap_or_default(), STRONG)
        })
    }

    /// The name of a space, with its tag and where it leads if there is room.
    pub fn title(&self, space: usize, room: usize) -> Text {
        let tagged = self.name(space) + self.tag(space);
        let link = self.link(space);
        let fuller = [tagged.clone() + link.clone(), tagged.clone() + link.clipped(1), tagged];
        first_that_fits(fuller, room).unwrap_or_else(|| self.name(space).clipped(room))
    }

    /// The pieces on a space, if there is room for them all.
    pub fn pieces(&self, space: usize, room: usize) -> Option<Text> {
        first_that_fits([" ", ""].map(|gap| Text::join(self.tokens(space), gap)), room)
    }

    /// A space with its pieces, which take the place of its name if they must.
    pub fn label(&self, space: usize, room: usize) -> Option<Text> {
        if self.piles[space].is_empty() {
            return Some(self.title(space, room));
        }
        Some(self.beside_name(space, self.pieces(space, room)?, room))
    }

    /// How many pieces a space holds.
    pub fn size_of_pile(&self, space: usize) -> Text {
        let count: usize = self.piles[space].iter().map(|(count, _)| count).sum();
        Text::new(format!("{}{count}", self.marks.pile), STRONG.invert())
    }

    /// The label of a space whose pieces do not fit.
    pub fn pile(&self, space: usize, room: usize) -> Text {
        let size = self.size_of_pile(space);
        let size = if size.width() > room { size.clipped(1) } else { size };
        self.beside_name(space, size, room)
    }

    fn beside_name(&self, space: usize, pieces: Text, room: usize) -> Text {
        let titles = [self.name(space) + self.tag(space), self.name(space)];
        let both = titles.map(|title| Text::join([title, pieces.clone()], " "));
        first_that_fits(both, room).unwrap_or(pieces)
    }

    /// In brackets if the last move touched the space. They may stand outside the label's room.
    pub fn bracketed(&self, space: usize, label: Text) -> Text {
        let [open, close] = match self.last_move.map(|end| end == Some(space)) {
            [_, true] => ['[', ']'],
            [true, _] => ['(', ')'],
            _ => return label,
        };
        Text::new(open, STRONG) + label + Text::new(close, STRONG)
    }

    /// A label that stands on a line: in brackets, or else set off from it if it is less than `room`.
    pub fn framed(&self, space: usize, label: Text, room: usize) -> Text {
        if self.last_move.contains(&Some(space)) || room <= label.width() {
            return self.bracketed(space, label);
        }
        Text::plain(' ') + label + Text::plain(' ')
    }

    /// These spaces and all their pieces, as words to fill lines with.
    pub fn listing(&self, spaces: &[usize]) -> Vec<Text> {
        let entry = |&space: &usize| {
            let mut words: Vec<Text> = self.tokens(space).collect();
            let name = self.bracketed(space, self.name(space) + self.tag(space));
            match words.first_mut() {
                Some(first) => *first = name + Text::plain(": ") + first.clone(),
                None => words.push(name),
            }
            let last = words.pop().unwrap_or_default();
            let gap = if spaces.last() == Some(&space) { "" } else { "  " };
            words.into_iter().chain([last + Text::plain(gap)])
        };
        spaces.iter().flat_map(entry).collect()
    }
}

fn first_that_fits(texts: impl IntoIterator<Item = Text>, room: usize) -> Option<Text> {
    texts.into_iter().find(|text| text.width() <= room)
}
