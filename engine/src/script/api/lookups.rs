//! Tables that answer the commonest questions of scripts in one look.

use std::sync::OnceLock;

use super::run::steps_to;
use crate::model::{KindId, Spot, Symbol, World};

/// With more pairs of a place and a spot than this, distances are worked out each time.
const MAX_DISTANCES: usize = 1 << 22;

pub(in crate::script) struct Lookups {
    /// By place, from its first use: the steps to it from each spot.
    distances: Vec<OnceLock<Box<[i16]>>>,
    /// The word of each kind of piece.
    pub kind_names: Vec<i64>,
    /// By group, the bits of a space's word that count it. Empty if the groups do not fit.
    pub masks: Vec<u32>,
}

impl Lookups {
    pub fn new(world: &World) -> Self {
        let places = world.places.word_count();
        let fits = places * world.spot_infos.len() <= MAX_DISTANCES;
        let name = |kind: KindId| {
            world.places.symbol(world.kinds[kind].name()).map_or(0, |it| it.0.into())
        };
        Self {
            distances: vec![OnceLock::new(); if fits { places } else { 0 }],
            kind_names: world.kind_ids().map(name).collect(),
            masks: world.occupancy_masks().unwrap_or_default(),
        }
    }

    #[inline]
    pub fn steps_to(&self, world: &World, from: Spot, place: Symbol) -> i64 {
        let Some(known) = self.distances.get(place.0 as usize) else {
            return steps_to(world, from, place);
        };
        let spots = (0..world.spot_infos.len() as u16).map(Spot);
        let all = || spots.map(|spot| steps_to(world, spot, place) as i16).collect();
        known.get_or_init(all)[from.index()].into()
    }
}
