//! Which moves a rule applies to: its `piece`, `from` and `at`.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use crate::diagnostics::Fault;
use crate::model::{KindId, NEVER_THERE, Spot, Symbol, World, expand};
use crate::script::Constants;
use crate::syntax::Node;

pub(crate) struct Scope {
    pub kinds: Vec<KindId>,
    pub from: FixedBitSet,
    pub at: FixedBitSet,
    /// Whether any of the three keys was given. If so, it applies only where a piece moves.
    pub needs_piece: bool,
    pub has_from: bool,
}

impl Scope {
    pub const KEYS: [&str; 3] = ["piece", "from", "at"];

    /// `usual_from` stands in for a missing `from`; with neither, any place will do.
    pub fn read(
        rule: &Node,
        usual_from: Option<Symbol>,
        world: &World,
        constants: &Constants<'_>,
    ) -> Result<Self, Fault> {
        let kinds: Vec<KindId> = match rule.get("piece") {
            Some(named) => {
                let kind = |node: &Node| {
                    world.kind_named(node.text().trim()).map_err(|f| f.at(&node.span))
                };
                named.items().iter().map(kind).process_results(|kinds| kinds.unique().collect())?
            }
            None => world.kind_ids().collect(),
        };
        let spots = |key, usual| match rule.get(key) {
            Some(list) => spots_named(list, &kinds, world, constants),
            None => Ok(spots_of(usual, &kinds, world)),
        };
        Ok(Self {
            from: spots("from", usual_from)?,
            at: spots("at", None)?,
            has_from: rule.get("from").is_some(),
            needs_piece: Self::KEYS.iter().any(|key| rule.get(key).is_some()),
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
    list: &Node,
    kinds: &[KindId],
    world: &World,
    constants: &Constants<'_>,
) -> Result<FixedBitSet, Fault> {
    let mut all = FixedBitSet::with_capacity(world.spot_infos.len());
    let names = expand(list, constants, |name| world.place_named(name).is_ok())?;
    for (name, span) in names.iter().unique_by(|(name, _)| name) {
        let place = world.place_named(name).map_err(|fault| fault.at(span))?;
        let spots = spots_of(Some(place), kinds, world);
        // A run may well cross spaces that the piece never stands on.
        let is_in_a_run = |item: &Node| item.map().is_some() && item.span.range == span.range;
        if spots.is_clear() && !list.items().iter().any(is_in_a_run) {
            let kinds = kinds.iter().map(|&kind| world.kinds[kind].name()).join(" or ");
            return Err(span
                .fault(format!("no {kinds} ever stands on `{name}`"))
                .help(NEVER_THERE));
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
            Some(place) => {
                spots.extend(world.spots_in(place, route).iter().map(|spot| spot.index()))
            }
            None => spots.insert_range(route.reserve.index()..route.beyond.index()),
        }
    }
    spots
}
