//! Boards: named spaces with coordinates, and the tags, tracks and links over them.

mod layout;
mod read;

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;
pub use layout::Layout;
pub(crate) use read::{BySeat, expand};

/// A board, built for the options in force. Spaces are known by their index in [`Board::spaces`].
#[derive(Debug)]
pub struct Board {
    name: String,
    about: String,
    layout: Layout,
    spaces: Vec<Space>,
    index: HashMap<String, usize>,
    pub(crate) areas: Vec<Area>,
    seating: IndexMap<usize, Vec<usize>>,
}

/// One space of a board.
#[derive(Clone, Debug)]
pub struct Space {
    name: String,
    point: (f64, f64),
}

/// A named group of spaces: a track, a tag, or the spaces that a kind of link starts from.
#[derive(Debug)]
pub(crate) struct Area {
    pub name: String,
    pub role: Role,
    pub spaces: BySeat<Vec<usize>>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Role {
    Track,
    Tag,
    /// Where each of the area's spaces leads.
    Links(Vec<usize>),
}

impl Space {
    /// The name used in rules and moves.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its middle, as (right, down). Neighbouring spaces are about 1 apart.
    pub fn point(&self) -> (f64, f64) {
        self.point
    }
}

impl Board {
    /// The board's title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the board is, in a sentence or two; perhaps nothing.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// How the spaces were laid out.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Every space. On a spiral or a ring they are in the order of their numbers.
    pub fn spaces(&self) -> &[Space] {
        &self.spaces
    }

    /// The index of the space with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.index.get(name).copied()
    }

    /// Each tag's name, and the spaces that have it for any seat when this many play.
    pub fn tags(&self, players: usize) -> impl Iterator<Item = (&str, Vec<usize>)> {
        let tags = self.areas.iter().filter(|area| area.role == Role::Tag);
        tags.map(move |tag| {
            let of_seat = |seat| tag.spaces.for_seating(self.seating_index(seat, players)).ok();
            let spaces = (0..players).filter_map(of_seat).flatten().copied().unique();
            (tag.name.as_str(), spaces.collect())
        })
    }

    /// Each track's name and its spaces in order; once for each seat, where seats differ.
    pub fn tracks(&self) -> impl Iterator<Item = (&str, &[usize])> {
        let tracks = self.areas.iter().filter(|area| area.role == Role::Track);
        tracks
            .flat_map(|track| track.spaces.all().iter().map(|run| (track.name.as_str(), &run[..])))
    }

    /// Every link: the name of its kind, the space it starts from, and the space it leads to.
    pub fn links(&self) -> impl Iterator<Item = (&str, usize, usize)> {
        self.areas.iter().flat_map(|area| {
            let ends = if let Role::Links(ends) = &area.role { &ends[..] } else { &[] };
            let starts = area.spaces.all().iter().flatten();
            starts.zip(ends).map(|(&from, &to)| (area.name.as_str(), from, to))
        })
    }

    /// Which entry of a `seats` list a seat uses when this many play.
    pub(crate) fn seating_index(&self, seat: usize, players: usize) -> usize {
        self.seating.get(&players).map_or(seat, |sides| sides[seat])
    }
}
