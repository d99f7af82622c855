//! Where lowered code keeps its lists and text.
//!
//! A list is a handle: a number that packs its start and length. No list is changed once it is
//! made, so copying a handle gives Rhai's value semantics. A map is a list of keys and values in
//! turn, and a range is a list of its first value and the one that it stops short of.
//! A text is the number of a word: the game's words come first, then the code's, then the run's.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::model::{Symbol, World};

/// `()`, where a value may be missing. Code that would store this number hands over instead.
pub(super) const NOTHING: i64 = i64::MIN;

const LENGTH_BITS: u32 = 16;
const IS_LITERAL: i64 = 1 << 62;

/// A run that needs more than these is handed over.
const MAX_ITEMS: usize = 1 << 20;
const MAX_WORDS: usize = 1 << 12;

#[inline]
pub(super) fn length(list: i64) -> usize {
    (list & ((1 << LENGTH_BITS) - 1)) as usize
}

#[inline]
fn start(list: i64) -> usize {
    (list >> LENGTH_BITS) as u32 as usize
}

#[inline]
fn handle(start: usize, length: usize) -> i64 {
    (start as i64) << LENGTH_BITS | length as i64
}

#[inline]
fn slice(items: &[i64], list: i64) -> &[i64] {
    items.get(start(list)..start(list) + length(list)).unwrap_or_default()
}

/// The lists and words that are known when code is lowered.
#[derive(Default)]
pub(super) struct Literals {
    items: Vec<i64>,
    pub words: IndexSet<String>,
}

impl Literals {
    pub fn with_words(words: IndexSet<String>) -> Self {
        Self { items: Vec::new(), words }
    }

    #[inline]
    pub fn list(&self, list: i64) -> &[i64] {
        slice(&self.items, list)
    }

    pub fn add_list(&mut self, items: &[i64]) -> i64 {
        self.items.extend(items);
        IS_LITERAL | handle(self.items.len() - items.len(), items.len())
    }

    pub fn add_word(&mut self, world: &World, word: &str) -> i64 {
        let own = || world.places.word_count() + self.words.insert_full(word.to_owned()).0;
        world.places.symbol(word).map_or_else(own, |symbol| symbol.0 as usize) as i64
    }
}

/// The lists and words that one run has made.
#[derive(Default)]
pub(super) struct Heap {
    items: Vec<i64>,
    words: IndexSet<String, FxBuildHasher>,
    /// The size of the largest collection, which makes the interpreter's operations dearer.
    pub largest: usize,
}

/// Nothing on the heap outlives a run.
impl Clone for Heap {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Heap {
    #[inline]
    pub fn clear(&mut self) {
        self.items.clear();
        if !self.words.is_empty() {
            self.words.clear();
        }
        self.largest = 0;
    }

    #[inline]
    pub fn list<'a>(&'a self, literals: &'a Literals, list: i64) -> &'a [i64] {
        if list & IS_LITERAL == 0 { slice(&self.items, list) } else { literals.list(list) }
    }

    #[inline]
    pub fn add_list(&mut self, items: &[i64]) -> Option<i64> {
        self.items.extend_from_slice(items);
        self.last(items.len())
    }

    /// A list with more items after it. The newest list grows in place.
    #[inline]
    pub fn extended(&mut self, literals: &Literals, list: i64, more: &[i64]) -> Option<i64> {
        if list & IS_LITERAL != 0 || start(list) + length(list) != self.items.len() {
            self.copy(literals, list)?;
        }
        self.items.extend_from_slice(more);
        self.last(length(list) + more.len())
    }

    /// A copy of a list, with some change made to it.
    #[inline]
    pub fn changed(
        &mut self,
        literals: &Literals,
        list: i64,
        change: impl FnOnce(&mut [i64]),
    ) -> Option<i64> {
        let first = self.items.len();
        self.copy(literals, list)?;
        change(&mut self.items[first..]);
        self.last(length(list))
    }

    #[inline]
    fn copy(&mut self, literals: &Literals, list: i64) -> Option<()> {
        let range = start(list)..start(list) + length(list);
        if list & IS_LITERAL != 0 {
            self.items.extend_from_slice(literals.items.get(range)?);
        } else {
            self.items.get(range.clone())?;
            self.items.extend_from_within(range);
        }
        Some(())
    }

    /// The list of the last so many items.
    #[inline]
    fn last(&self, length: usize) -> Option<i64> {
        let fits = self.items.len() <= MAX_ITEMS && length < 1 << LENGTH_BITS;
        fits.then(|| handle(self.items.len() - length, length))
    }

    pub fn word<'a>(&'a self, literals: &'a Literals, world: &'a World, text: i64) -> &'a str {
        let Some(index) = (text as usize).checked_sub(world.places.word_count()) else {
            return world.places.word(Symbol(text as u32));
        };
        let word = match index.checked_sub(literals.words.len()) {
            Some(index) => self.words.get_index(index),
            None => literals.words.get_index(index),
        };
        word.map_or("", String::as_str)
    }

    /// Equal words get equal numbers.
    pub fn add_word(&mut self, literals: &Literals, world: &World, word: String) -> Option<i64> {
        if let Some(symbol) = world.places.symbol(&word) {
            return Some(symbol.0.into());
        }
        let index = literals
            .words
            .get_index_of(&word)
            .unwrap_or_else(|| literals.words.len() + self.words.insert_full(word).0);
        (self.words.len() <= MAX_WORDS).then_some((world.places.word_count() + index) as i64)
    }
}
