//! What is written on each space, in whatever room there is.

use anstyle::Style;
use itertools::Itertools;
use mehen::{Piece, Ruleset, State};
use mehen_session::outline::{Outline, piles, stacks};

use super::Viewport;
use super::canvas::Text;
use super::marks::{Marks, STRONG, hold_mark, listed_counters, seat_style};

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
        let stack =
            if self.rules.pins_and_carries().contains(&true) { 2 * token + 1 } else { token };
        (name.min(KEPT_OF_A_NAME).max(token).max(3)..=full.max(tagged + 1 + stack)).rev()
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

    /// A word for each free piece and all that it holds, perhaps with their counters.
    fn tokens(&self, space: usize, with_counters: bool) -> impl Iterator<Item = Text> {
        let token = move |&(count, piece): &(usize, Piece<'_>)| {
            let times = (count > 1).then(|| format!("{}{count}", self.marks.times));
            let counters = listed_counters(piece).filter(|_| with_counters);
            self.marks.token(self.rules, piece)
                + Text::new(times.unwrap_or_default(), STRONG)
                + Text::plain(counters.map_or(String::new(), |it| format!(" ({it})")))
        };
        stacks(&self.piles[space]).map(move |stack| Text::join(stack.iter().map(token), ""))
    }

    /// The spaces that are listed for the sake of their pieces' counters.
    pub fn with_counters(&self) -> impl Iterator<Item = usize> {
        let has_some = |&(_, piece): &(usize, Piece<'_>)| listed_counters(piece).is_some();
        (0..self.count()).filter(move |&space| self.piles[space].iter().any(has_some))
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
        // Run together, stacks and pieces with no number could not be told apart.
        let is_plain = |(_, it): &(_, Piece<'_>)| it.owner().is_some() && it.holder().is_none();
        let gaps = [" "].into_iter().chain(self.piles[space].iter().all(is_plain).then_some(""));
        first_that_fits(gaps.map(|gap| Text::join(self.tokens(space, false), gap)), room)
    }

    /// A space with its pieces, which take the place of its name if they must.
    pub fn label(&self, space: usize, room: usize) -> Option<Text> {
        if self.piles[space].is_empty() {
            return Some(self.title(space, room));
        }
        Some(self.beside_name(space, self.pieces(space, room)?, room))
    }

    /// For pieces that do not fit: the top piece if they are one stack, or else how many they are.
    pub fn summary(&self, space: usize, room: usize) -> Text {
        let pile = &self.piles[space];
        let top = match stacks(pile).exactly_one() {
            Ok(&[(_, top), (_, under), ..]) => {
                Some(self.marks.token(self.rules, top) + hold_mark(under))
            }
            _ => None,
        };
        let count: usize = pile.iter().map(|(count, _)| count).sum();
        first_that_fits(top, room)
            .unwrap_or_else(|| Text::new(format!("{}{count}", self.marks.pile), STRONG.invert()))
    }

    /// The label of a space whose pieces do not fit.
    pub fn pile(&self, space: usize, room: usize) -> Text {
        let size = self.summary(space, room);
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
            let mut words: Vec<Text> = self.tokens(space, true).collect();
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
