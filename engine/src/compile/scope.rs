//! Which moves a rule applies to: its `piece`, `from` and `at`.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::world::spaces::expand;
use crate::diagnostics::Result;
use crate::model::{KindId, NEVER_THERE, Spot, Symbol, World};
use crate::script::Constants;
use crate::spec::{Key, Optional, SpaceItem, Spaces, Text, Texts, key};

#[derive(Clone, Copy)]
pub(super) struct ScopeKeys<'a> {
    pub piece: &'a Optional<Texts>,
    pub from: &'a Optional<Spaces>,
    pub at: &'a Optional<Spaces>,
}

impl<'a> ScopeKeys<'a> {
    pub fn given(self) -> [Option<&'a Key>; 3] {
        [key(self.piece), key(self.from), key(self.at)]
    }

    pub fn needs_piece(self) -> bool {
        self.given().iter().any(Option::is_some)
    }
}

pub(crate) struct Scope {
    pub kinds: Vec<KindId>,
    pub from: FixedBitSet,
    pub at: FixedBitSet,
    /// Whether any of the three keys was given. If so, it applies only where a piece moves.
    pub needs_piece: bool,
    pub has_from: bool,
}

impl Scope {
    /// `usual_from` stands in for a missing `from`; with neither, any place will do.
    pub(super) fn new(
        keys: ScopeKeys<'_>,
        usual_from: Option<Symbol>,
        world: &World,
        constants: &Constants<'_>,
    ) -> Result<Self> {
        let kinds: Vec<KindId> = match keys.piece {
            Some(named) => {
                let kind =
                    |name: &Text| world.kind_named(name.trim()).map_err(|f| f.at(&name.span));
                named.items.iter().map(kind).process_results(|kinds| kinds.unique().collect())?
            }
            None => world.kind_ids().collect(),
        };
        let spots = |list: &Optional<Spaces>, usual| match list {
            Some(list) => spots_named(list, &kinds, world, constants),
            None => Ok(spots_of(usual, &kinds, world)),
        };
        Ok(Self {
            from: spots(keys.from, usual_from)?,
            at: spots(keys.at, None)?,
            has_from: keys.from.is_some(),
            needs_piece: keys.needs_piece(),
            kinds,
        })
    }

    /// Both spots are of one piece, so `at` has already told its kind.
    #[inline(always)]
    pub fn covers(&self, from: Spot, at: Spot) -> bool {
        self.at.contains(at.index()) & (!self.has_from || self.from.contains(from.index()))
    }
}

fn spots_named(
    list: &Spaces,
    kinds: &[KindId],
    world: &World,
    constants: &Constants<'_>,
) -> Result<FixedBitSet> {
    let mut all = FixedBitSet::with_capacity(world.spot_infos.len());
    let names = expand(list, constants, |name| world.place_named(name).is_ok())?;
    for (name, span) in names.iter().unique_by(|(name, _)| name) {
        let place = world.place_named(name).map_err(|fault| fault.at(span))?;
        let spots = spots_of(Some(place), kinds, world);
        // A run may well cross spaces that the piece never stands on.
        let is_in_a_run =
            |item: &SpaceItem| matches!(item, SpaceItem::Run(run) if run.span.range == span.range);
        if spots.is_clear() && !list.0.iter().any(is_in_a_run) {
            let kinds = kinds.iter().map(|&kind| world.kinds[kind].name()).join(" or ");
            let fault = span.fault(format!("no {kinds} ever stands on `{name}`"));
            return Err(fault.help(NEVER_THERE));
        }
        all.union_with(&spots);
    }
    Ok(all)
}

/// The spots of these kinds, for every seat, in a place or anywhere.
fn spots_of(place: Option<Symbol>, kinds: &[KindId], world: &World) -> FixedBitSet {
    let mut spots = FixedBitSet::with_capacity(world.spot_infos.len());
    for (seat, &kind) in world.seats().cartesian_product(kinds) {
        let route = world.route(seat, kind);
        match place {
            Some(place) => spots.extend(world.spots_in(place, route).iter().map(|it| it.index())),
            None => spots.insert_range(route.reserve.index()..route.beyond.index()),
        }
    }
    spots
}
