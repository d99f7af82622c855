//! Rhai's functions of lists, maps and text, for lowered code.

use std::iter::successors;

use itertools::Itertools;
use smallvec::SmallVec;

use super::Frame;
use super::api::Type;
use super::effort::ITEMS_PER_ENTRY;
use super::heap::{Literals, NOTHING, length};
use super::shape::Shape;
use crate::limits;

/// Copying so many items is charged as one operation.
const ITEMS_PER_OPERATION: usize = 16;

pub(super) type Items = SmallVec<[i64; 16]>;

/// None of these changes its arguments: `push` is lowered to `list = Push(list, item)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    /// Its argument, which must not be [`NOTHING`].
    Present,
    Length,
    Item,
    WithItem,
    /// [`NOTHING`] for an empty list.
    Last,
    WithoutLast,
    Push,
    Concat,
    Reverse,
    Sort,
    SortWords,
    /// The index of an item, or -1.
    Position,
    AreEqual,
    /// The list of the numbers from one up to another, by some step.
    Expand,
    Field,
    HasField,
    WithField,
    Keys,
    Values,
    Join,
    Decimal,
    TextLength,
    TextContains,
    TextPosition,
    /// -1, 0 or 1.
    TextOrder,
    TextReverse,
    TextSort,
}

impl Function {
    /// Whether it makes nothing, and the interpreter counts a fixed number of operations for it.
    pub fn is_free(self) -> bool {
        use Function::*;
        matches!(self, Present | Length | Item | Last | WithoutLast | Field | HasField)
    }

    /// None if the interpreter must take over.
    #[inline(always)]
    pub fn run(self, frame: &mut Frame, literals: &Literals, [a, b, c]: [i64; 3]) -> Option<i64> {
        let list = |list| frame.heap.list(literals, list);
        let word = |text| frame.heap.word(literals, frame.world(), text);
        let entry = || list(a).chunks_exact(2).position(|entry| entry[0] == b).map(|at| 2 * at + 1);
        let made = match self {
            Self::Present => return (a != NOTHING).then_some(a),
            Self::Length => return Some(length(a) as i64),
            Self::Item => return list(a).get(index(length(a), b)).copied(),
            Self::Last => return Some(list(a).last().copied().unwrap_or(NOTHING)),
            Self::WithoutLast => return Some(a - i64::from(length(a) > 0)),
            Self::Field => return Some(list(a)[entry()?]),
            Self::HasField => return Some(entry().is_some().into()),
            // The interpreter counts an operation for each item that it compares.
            Self::Position => {
                let found = list(a).iter().position(|&item| item == b);
                frame.fuel -= found.map_or(length(a), |found| found + 1) as i64;
                return Some(found.map_or(-1, |found| found as i64));
            }
            Self::AreEqual => {
                let are_equal = list(a) == list(b);
                frame.fuel -= length(a) as i64;
                return Some(are_equal.into());
            }
            Self::Expand => return expand(frame, a, b, c),
            Self::WithItem => {
                let at = Some(index(length(a), b)).filter(|&at| at < length(a))?;
                frame.heap.changed(literals, a, |items| items[at] = c)
            }
            Self::Push => frame.heap.extended(literals, a, &[b]),
            Self::Concat => {
                let more = Items::from_slice(list(b));
                frame.heap.extended(literals, a, &more)
            }
            Self::Reverse => frame.heap.changed(literals, a, <[i64]>::reverse),
            Self::Sort => frame.heap.changed(literals, a, <[i64]>::sort_unstable),
            Self::SortWords => {
                let mut sorted = Items::from_slice(list(a));
                sorted.sort_unstable_by_key(|&text| word(text));
                frame.heap.add_list(&sorted)
            }
            Self::WithField => match entry() {
                Some(at) => frame.heap.changed(literals, a, |items| items[at] = c),
                None => frame.heap.extended(literals, a, &[b, c]),
            },
            Self::Keys | Self::Values => {
                let entries = list(a).chunks_exact(2).sorted_by_key(|entry| word(entry[0]));
                let column: Items =
                    entries.map(|it| it[usize::from(self == Self::Values)]).collect();
                frame.heap.add_list(&column)
            }
            Self::TextLength => return Some(word(a).chars().count() as i64),
            Self::TextContains => return Some(word(a).contains(word(b)).into()),
            Self::TextPosition => {
                let found = word(a).find(word(b)).filter(|_| !word(a).is_empty());
                return Some(found.map_or(-1, |at| word(a)[..at].chars().count() as i64));
            }
            Self::TextOrder => return Some(word(a).cmp(word(b)) as i64),
            Self::Decimal => return text(frame, literals, a.to_string()),
            Self::Join => return text(frame, literals, [word(a), word(b)].concat()),
            Self::TextReverse | Self::TextSort => {
                let changed: String = match self {
                    Self::TextSort => word(a).chars().sorted().collect(),
                    _ => word(a).chars().rev().collect(),
                };
                frame.note_size(changed.len())?;
                return text(frame, literals, changed);
            }
        }?;
        frame.note_size(length(made)).map(|()| made)
    }
}

/// A negative index counts from the end. One that is out of bounds stays so.
#[inline]
pub(super) fn index(length: usize, index: i64) -> usize {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).unwrap_or(usize::MAX)
}

fn text(frame: &mut Frame, literals: &Literals, word: String) -> Option<i64> {
    let is_allowed = word.len() <= limits::COLLECTION;
    frame.heap.add_word(literals, &frame.program.world, is_allowed.then_some(word)?)
}

fn expand(frame: &mut Frame, first: i64, past: i64, step: i64) -> Option<i64> {
    // Rhai drops the last value of a stepped range that would overflow.
    past.checked_add(step).and(first.checked_add(step)).filter(|_| step != 0)?;
    let numbers = successors(Some(first), |number| number.checked_add(step));
    let numbers =
        numbers.take_while(|&number| if step > 0 { number < past } else { number > past });
    let numbers: Items = numbers.take(limits::MOVES + 1).collect();
    frame.fuel -= (numbers.len() / ITEMS_PER_OPERATION) as i64;
    frame.heap.add_list(&numbers).filter(|_| numbers.len() <= limits::MOVES)
}

impl Frame {
    /// A list of these items, unless the interpreter must take over.
    #[inline]
    pub(super) fn make_list(&mut self, items: &[i64]) -> Option<i64> {
        self.note_size(items.len())?;
        self.heap.add_list(items)
    }

    /// Pays for a new collection. None if it may be past Rhai's limits.
    #[inline]
    fn note_size(&mut self, items: usize) -> Option<()> {
        self.heap.largest = self.heap.largest.max(items);
        self.fuel -= (items / ITEMS_PER_OPERATION) as i64;
        (items <= limits::COLLECTION).then_some(())
    }

    /// As [`Frame::note_size`], with all that is nested in a collection.
    pub(super) fn measure(
        &mut self,
        literals: &Literals,
        value: i64,
        shape: &Shape,
    ) -> Option<i64> {
        let mut size = Size::default();
        size.add(self, literals, value, shape);
        self.note_size(size.items).filter(|()| size.bytes <= limits::COLLECTION).map(|()| value)
    }
}

/// Items are weighted as `effort` has them, and so are no fewer than Rhai's limits count.
#[derive(Default)]
struct Size {
    items: usize,
    bytes: usize,
}

impl Size {
    fn add(&mut self, frame: &Frame, literals: &Literals, value: i64, shape: &Shape) {
        let items = || frame.heap.list(literals, value);
        match shape {
            _ if self.items > limits::COLLECTION => {}
            Shape::Is(Type::Text) => {
                self.bytes += frame.heap.word(literals, frame.world(), value).len();
            }
            Shape::Maybe(shape) if value != NOTHING => self.add(frame, literals, value, shape),
            Shape::List(_) | Shape::Tuple(_) => {
                self.items += length(value);
                for (index, &item) in items().iter().enumerate() {
                    self.add(frame, literals, item, shape.item(index));
                }
            }
            Shape::Map(fields) => {
                for entry in items().chunks_exact(2) {
                    self.items += ITEMS_PER_ENTRY;
                    self.add(frame, literals, entry[1], fields.get(entry[0]));
                }
            }
            _ => {}
        }
    }
}
