//! What a state knows of a piece besides its spot: its counters, and who holds it.
//!
//! Holds form a forest. Each tree is a stack on one space, and its root is the piece on top.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Spot;
use super::state::Storage;

/// One piece holding another. Both are indices in a state's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hold {
    pub holder: u16,
    pub prisoner: u16,
    /// Whether the prisoner goes where its holder goes. If not, it is pinned where it is.
    pub is_carried: bool,
}

/// Some pieces, each with its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pieces<'a> {
    pub spots: &'a [Spot],
    /// By piece, then by counter.
    pub counters: &'a [i64],
}

impl<'a> Pieces<'a> {
    pub fn get(self, piece: usize) -> (Spot, &'a [i64]) {
        let each = self.counters.len() / self.spots.len();
        (self.spots[piece], &self.counters[piece * each..][..each])
    }

    pub fn iter(self) -> impl Iterator<Item = (Spot, &'a [i64])> + Clone {
        (0..self.spots.len()).map(move |piece| self.get(piece))
    }
}

/// All the pieces of a state, and which hold which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stacks<'a> {
    pub pieces: Pieces<'a>,
    /// Those of one holder are in the order in which it took them.
    pub holds: &'a [Hold],
}

impl Stacks<'_> {
    /// The hold on a piece, unless it is free.
    #[inline]
    pub fn hold_on(self, piece: usize) -> Option<Hold> {
        self.holds.iter().copied().find(|hold| usize::from(hold.prisoner) == piece)
    }

    /// The holds that a piece itself has on others.
    pub fn holds_by(self, piece: usize) -> SmallVec<[Hold; 4]> {
        let mut holds = SmallVec::new();
        self.each_hold_by(piece).for_each(|hold| holds.push(hold));
        holds
    }

    #[inline]
    fn each_hold_by(self, piece: usize) -> impl Iterator<Item = Hold> {
        self.holds.iter().copied().filter(move |hold| usize::from(hold.holder) == piece)
    }

    /// How many pieces lie under a piece.
    #[inline]
    pub fn count_under(self, piece: usize) -> usize {
        self.each_hold_by(piece).map(|hold| 1 + self.count_under(hold.prisoner.into())).sum()
    }

    /// The holds on all that lies under a piece, from the top down.
    pub fn under(self, piece: usize) -> SmallVec<[Hold; 4]> {
        let (mut under, mut open) = (SmallVec::new(), self.holds_by(piece));
        open.reverse();
        while let Some(hold) = open.pop() {
            under.push(hold);
            open.extend(self.holds_by(hold.prisoner.into()).into_iter().rev());
        }
        under
    }

    /// The piece on top of a piece's stack, which is itself if it is free.
    pub fn top_of(self, piece: usize) -> usize {
        self.hold_on(piece).map_or(piece, |hold| self.top_of(hold.holder.into()))
    }

    /// The free pieces that hold others.
    pub fn tops(self) -> impl Iterator<Item = usize> {
        let holders = self.holds.iter().map(|hold| usize::from(hold.holder));
        holders.sorted().dedup().filter(move |&piece| self.hold_on(piece).is_none())
    }

    /// Whether nothing but their indices tells two pieces apart. It may miss two equal stacks.
    #[inline]
    pub fn are_twins(self, [one, other]: [usize; 2]) -> bool {
        let is_about = |hold: &Hold| {
            [hold.holder, hold.prisoner].iter().any(|&it| [one, other].contains(&it.into()))
        };
        let Pieces { spots, counters } = self.pieces;
        spots[one] == spots[other]
            && (counters.is_empty() || self.pieces.get(one).1.iter().eq(self.pieces.get(other).1))
            && !self.holds.iter().any(is_about)
    }
}

impl Storage {
    #[inline]
    pub fn stacks(&self) -> Stacks<'_> {
        Stacks {
            pieces: Pieces { spots: &self.spots, counters: &self.piece_counters },
            holds: &self.holds,
        }
    }

    /// Whether any two pieces of one group and spot are alike, for now.
    #[inline(always)]
    pub fn has_plain_pieces(&self) -> bool {
        self.holds.is_empty() && self.piece_counters.is_empty()
    }

    /// Puts the pieces in a canonical order, as those of one kind and owner are alike: by spot, by
    /// counters, and then the free before those on top of a stack, and those before the held.
    pub fn sort(&mut self) {
        if self.has_plain_pieces() {
            // Nearly all are in order already, which suits an insertion sort.
            let spots = &mut self.spots[..];
            for mut piece in 1..spots.len() {
                while piece > 0 && spots[piece] < spots[piece - 1] {
                    spots.swap(piece, piece - 1);
                    piece -= 1;
                }
            }
        } else if self.sort_by_counters() {
            self.sort_stacks();
        }
    }

    /// Sorts by spot and counters alone, and says whether that leaves a tie for stacks to break.
    fn sort_by_counters(&mut self) -> bool {
        let each = self.piece_counters.len() / self.spots.len().max(1);
        let compare = |this: &Self, one: usize, other: usize| {
            let counters = |piece: usize| &this.piece_counters[piece * each..][..each];
            let by_spot = this.spots[one].cmp(&this.spots[other]);
            by_spot.then_with(|| counters(one).cmp(counters(other)))
        };
        for mut piece in 1..self.spots.len() {
            if self.spots[piece] > self.spots[piece - 1] {
                continue;
            }
            while piece > 0 && compare(self, piece, piece - 1).is_lt() {
                self.spots.swap(piece, piece - 1);
                let (before, after) = self.piece_counters.split_at_mut(piece * each);
                before[(piece - 1) * each..].swap_with_slice(&mut after[..each]);
                let ends = self.holds.iter_mut().flat_map(|it| [&mut it.holder, &mut it.prisoner]);
                for end in ends.filter(|end| (piece - 1..=piece).contains(&usize::from(**end))) {
                    *end = (2 * piece - 1) as u16 - *end;
                }
                piece -= 1;
            }
        }
        self.holds.sort_by_key(|hold| hold.holder);
        let is_tied = |piece: usize| {
            piece > 0 && piece < self.spots.len() && compare(self, piece, piece - 1).is_eq()
        };
        let has_a_tie = |piece: u16| is_tied(piece.into()) || is_tied(usize::from(piece) + 1);
        self.holds.iter().any(|hold| has_a_tie(hold.holder) || has_a_tie(hold.prisoner))
    }

    fn sort_stacks(&mut self) {
        let stacks @ Stacks { pieces, .. } = self.stacks();
        let contents = |&top: &usize| {
            let describe = |Hold { prisoner, is_carried, .. }| {
                let prisoner = usize::from(prisoner);
                (pieces.get(prisoner), is_carried, stacks.holds_by(prisoner).len())
            };
            (pieces.get(top), stacks.under(top).into_iter().map(describe).collect_vec())
        };
        let tops = stacks.tops().sorted_by_cached_key(contents).collect_vec();
        let held = tops.iter().flat_map(|&top| stacks.under(top)).map(|it| it.prisoner.into());
        let mut ranks = vec![0; self.spots.len()];
        for (rank, piece) in (1..).zip(tops.iter().copied().chain(held)) {
            ranks[piece] = rank;
        }
        let order = (0..ranks.len()).sorted_by_key(|&it| (pieces.get(it), ranks[it])).collect_vec();
        let counters = order.iter().flat_map(|&piece| pieces.get(piece).1).copied().collect();
        let spots = order.iter().map(|&piece| pieces.spots[piece]).collect();
        (self.spots, self.piece_counters) = (spots, counters);
        let mut new_index = ranks;
        (0..).zip(order).for_each(|(new, old)| new_index[old] = new);
        for Hold { holder, prisoner, .. } in &mut self.holds {
            (*holder, *prisoner) = (new_index[*holder as usize], new_index[*prisoner as usize]);
        }
        self.holds.sort_by_key(|hold| hold.holder);
    }
}
