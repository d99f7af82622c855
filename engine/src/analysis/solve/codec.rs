//! A position as a key of 64 bits: the rank of its pieces' spots, and then a number for the rest
//! of it. Most games have few rests. If the spots are not ranked, the rest is the whole state.

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::layering::LayerId;
use super::mirror;
use super::ranking::{self, Ranking};
use super::shortcuts::Shortcuts;
use super::store::Store;
use crate::compile::Ruleset;
use crate::model::{Spot, State};

pub(super) type Key = u64;

const NO_IMAGE: u32 = u32::MAX;
/// A memo starts afresh once it holds this many pieces and counters.
const MEMO_VALUES: usize = 50_000;

/// Where a position is filed. Of it and its mirror image, the one with the greater key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Address {
    pub layer: LayerId,
    pub key: Key,
    /// Whether the key is that of the image.
    pub is_mirrored: bool,
}

pub(super) struct Codec {
    rules: Ruleset,
    has_images: bool,
    ranking: Option<Ranking>,
    rest_bits: u32,
    /// What a piece on a spot adds to the rank and then to the layer: the state's, and its image's.
    terms: Vec<[u64; 4]>,
    /// By piece: its terms are this far from the numbers of its spots.
    offsets: Vec<usize>,
    pub rests: Store,
    /// By rest.
    pub images: Vec<u32>,
    memo_size: usize,
}

/// The rests that one thread has met lately, which spare it packing and unpacking them.
#[derive(Default)]
pub(super) struct Memo {
    numbers: HashTable<(State, [u32; 2])>,
    states: FxHashMap<u32, State>,
}

impl Codec {
    pub fn new(rules: &Ruleset, shortcuts: Shortcuts) -> Self {
        let (world, has_images) = (rules.world(), shortcuts.mirror);
        let ranking = shortcuts.ranks.then(|| Ranking::new(world, has_images));
        let term = |spot: Spot, [own, mirrored]: [u64; 2]| {
            let image = if has_images { mirror::of_spot(world, spot) } else { spot };
            let weight = |spot| shortcuts.layering.weight(world, spot);
            [own, mirrored, weight(spot), weight(image)]
        };
        let (mut terms, mut offsets) = (Vec::new(), vec![0; world.start.len()]);
        if let Some(ranking) = &ranking {
            for (offset, (first, row)) in offsets.iter_mut().zip(ranking.terms()) {
                *offset = terms.len().wrapping_sub(first.index());
                terms.extend(row.zip(first.0..).map(|(ranks, spot)| term(Spot(spot), ranks)));
            }
        } else {
            terms.extend((0..world.spot_infos.len() as u16).map(|spot| term(Spot(spot), [0; 2])));
        }
        Self {
            rules: rules.clone(),
            has_images,
            ranking,
            rest_bits: if shortcuts.ranks { Key::BITS - ranking::BITS } else { 31 },
            terms,
            offsets,
            rests: Store::new(rules),
            images: Vec::new(),
            memo_size: MEMO_VALUES / (world.value_count() + 20),
        }
    }

    /// The bytes that it takes up.
    pub fn size(&self) -> usize {
        self.rests.size() + size_of_val(&self.images[..])
    }

    /// Numbers a state's rest if it is new. It fails if the keys have no room for more.
    pub fn learn(&mut self, state: &State) -> Option<Address> {
        let rest = self.rest_of(state);
        let number = self.rests.intern(&rest);
        if number as usize == self.images.len() {
            let image = self.has_images.then(|| mirror::of_state(self.rules.world(), &rest));
            let image = image.flatten().map_or(NO_IMAGE, |image| self.rests.intern(&image));
            self.images.push(image);
            self.images.resize(self.rests.len(), number);
        }
        let numbers = [number, self.images[number as usize]];
        (self.rests.len() >> self.rest_bits == 0).then(|| self.address(state, numbers, false))
    }

    /// The address of a state, or of its mirror image; none if its rest is new.
    #[inline]
    pub fn encode(&self, state: &State, of_image: bool, memo: &mut Memo) -> Option<Address> {
        let hash = state.hash_but_for_spots();
        let is_same = |(known, _): &(State, _)| known.equals_but_for_spots(state);
        let numbers = match memo.numbers.find(hash, is_same) {
            Some(&(_, numbers)) => numbers,
            None => self.look_up(state, hash, memo)?,
        };
        Some(self.address(state, numbers, of_image))
    }

    #[inline(never)]
    fn look_up(&self, state: &State, hash: u64, memo: &mut Memo) -> Option<[u32; 2]> {
        if self.ranking.is_none() {
            return self.rests.find(state).map(|number| [number, self.images[number as usize]]);
        }
        let rest = self.rest_of(state);
        let number = self.rests.find(&rest)?;
        let numbers = [number, self.images[number as usize]];
        if memo.numbers.len() > self.memo_size {
            memo.numbers.clear();
        }
        let rehash = |(known, _): &(State, _)| known.hash_but_for_spots();
        memo.numbers.insert_unique(hash, (rest, numbers), rehash);
        Some(numbers)
    }

    fn rest_of(&self, state: &State) -> State {
        let (world, mut rest) = (self.rules.world(), state.clone());
        if self.ranking.is_some() {
            rest.spots_mut().iter_mut().for_each(|spot| *spot = world.route_of(*spot).reserve);
        }
        rest
    }

    #[inline(always)]
    fn address(&self, state: &State, rests: [u32; 2], of_image: bool) -> Address {
        let mut sums = [0; 4];
        for (spot, offset) in state.all_pieces().iter().zip(&self.offsets) {
            let terms = &self.terms[offset.wrapping_add(spot.index())];
            sums = [sums[0] + terms[0], sums[1] + terms[1], sums[2] + terms[2], sums[3] + terms[3]];
        }
        let layer = LayerId(sums[2].max(sums[3]));
        let [own, image] = [0, 1].map(|it| sums[it] << self.rest_bits | Key::from(rests[it]));
        if rests[1] == NO_IMAGE {
            return Address { layer, key: own, is_mirrored: of_image };
        }
        let is_mirrored = if of_image { own > image } else { image > own };
        Address { layer, key: own.max(image), is_mirrored }
    }

    pub fn has_image(&self, key: Key) -> bool {
        self.images[self.rest(key) as usize] != NO_IMAGE
    }

    /// How many positions a key stands for: two, if it has an image that differs from it.
    pub fn positions(&self, key: Key) -> usize {
        let rest = self.rest(key);
        match self.images[rest as usize] {
            NO_IMAGE => 1,
            image if image != rest => 2,
            _ => {
                let (mut state, memo) = (State::opening(self.rules.world()), &mut Memo::default());
                self.decode(key, false, &mut state, memo);
                let own = state.clone();
                self.decode(key, true, &mut state, memo);
                1 + usize::from(state != own)
            }
        }
    }

    fn rest(&self, key: Key) -> u32 {
        (key & ((1 << self.rest_bits) - 1)) as u32
    }

    /// Overwrites a state with the one that has this key, or with its mirror image.
    pub fn decode(&self, key: Key, as_image: bool, state: &mut State, memo: &mut Memo) {
        let rest = if as_image { self.images[self.rest(key) as usize] } else { self.rest(key) };
        let Some(ranking) = &self.ranking else { return self.rests.unpack(rest, state) };
        if let Some(known) = memo.states.get(&rest) {
            state.clone_from(known);
        } else {
            if memo.states.len() > self.memo_size {
                memo.states.clear();
            }
            self.rests.unpack(rest, state);
            memo.states.insert(rest, state.clone());
        }
        ranking.unrank(key >> self.rest_bits, as_image, state.spots_mut());
    }
}
