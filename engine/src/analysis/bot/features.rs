//! The numbers that are learnt. A cell's weight is a sum of broad and fine features that it
//! shares with its neighbours and with the other seats, so a few games teach a whole board.

use rustc_hash::FxHashMap;

use super::heuristic::Heuristic;
use super::model::{FeatureLayout, LEVELS};
use crate::model::{Field, KindId, Seat, Spot, State, World};
use crate::play::Position;

/// The scale of features that tell a spot from its neighbours. Learnt any faster, their noise
/// makes dips along a route that a bot is loath to cross.
const FINE: f32 = 0.1;
/// What a piece's whole route is first taken to be worth, in units of the ranking's first count.
const FOR_THE_WAY: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    /// How far along its route a piece is.
    Way { kind: KindId, is_hindmost: bool },
    /// A stretch of a route, or a zone off the board.
    Leg { kind: KindId, is_hindmost: bool, leg: u16, zone: Option<u32> },
    /// A run of `width` spots on a route.
    Run { kind: KindId, is_hindmost: bool, width: u16, index: u16 },
    /// The size of a number.
    Size { number: usize },
    /// Whether a number has reached a small value.
    Reaches { number: usize, value: i64 },
}

/// One feature's part in one cell.
struct Link {
    cell: u32,
    feature: u32,
    scale: f32,
}

/// A feature's value, and the running size of its gradient.
#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    gradient: f32,
    squares: f32,
}

pub(super) struct Features {
    links: Vec<Link>,
    parameters: Vec<Parameter>,
    /// By cell: its weight before anything is learnt.
    prior: Vec<f32>,
}

impl Features {
    pub fn new(layout: FeatureLayout<'_>, prior: Vec<f32>) -> Self {
        let world = layout.0;
        let (mut links, mut known) = (Vec::new(), FxHashMap::default());
        let mut link = |cell: usize, feature: Feature, scale: f32| {
            let next = known.len() as u32;
            let feature = *known.entry(feature).or_insert(next);
            links.push(Link { cell: cell as u32, feature, scale });
        };
        for (spot, spot_info) in (0..).map(Spot).zip(&world.spot_infos) {
            let (kind, route) = (spot_info.kind, world.route_of(spot));
            let zone = [route.reserve, route.home, route.captured].contains(&spot);
            let (leg, zone) = (spot_info.leg, zone.then_some(spot_info.place.0));
            for (cell, is_hindmost) in [(spot.index(), false), (layout.hindmost(spot), true)] {
                link(cell, Feature::Way { kind, is_hindmost }, way(world, spot));
                link(cell, Feature::Leg { kind, is_hindmost, leg, zone }, FINE);
                for width in [1, 4, 16].into_iter().filter(|_| zone.is_none()) {
                    let index = (spot.0 - route.reserve.0) / width;
                    let scale = if is_hindmost { FINE / 2.0 } else { FINE };
                    link(cell, Feature::Run { kind, is_hindmost, width, index }, scale);
                }
            }
        }
        for number in 0..layout.numbers() {
            let zero = layout.number(number, 0);
            for level in -(LEVELS as i64 / 2)..=LEVELS as i64 / 2 {
                let cell = zero.saturating_add_signed(level as isize);
                link(cell, Feature::Size { number }, 0.25 * level as f32);
                for value in 1..=level.min(4) {
                    link(cell, Feature::Reaches { number, value }, 0.5);
                }
            }
        }
        Self { links, parameters: vec![Parameter::default(); known.len()], prior }
    }

    /// The weight of each cell.
    pub fn weigh(&self, weights: &mut Vec<f32>) {
        weights.clone_from(&self.prior);
        for link in &self.links {
            weights[link.cell as usize] +=
                link.scale * self.parameters[link.feature as usize].value;
        }
    }

    /// Takes a step up the gradient by cell. Each feature's step is scaled by its own past
    /// gradients, as in AdaGrad, so one rate serves every game.
    pub fn learn(&mut self, gradient: &[f32], rate: f32) {
        for link in &self.links {
            self.parameters[link.feature as usize].gradient +=
                link.scale * gradient[link.cell as usize];
        }
        for parameters in &mut self.parameters {
            let gradient = std::mem::take(&mut parameters.gradient);
            parameters.squares += gradient * gradient;
            parameters.value += rate * gradient / (parameters.squares + 1.0).sqrt();
        }
    }
}

fn way(world: &World, spot: Spot) -> f32 {
    let step = |spot| f32::from(world.spot_info(spot).step);
    step(spot) / step(world.route_of(spot).home)
}

/// What the rules suggest before any game is played: that it is good to get on, and to have
/// what the ranking counts. The second is found by changing one thing at a time in the opening,
/// where `position` must stand.
pub(super) fn prior(heuristic: &Heuristic<'_>, position: &mut Position<'_>) -> Vec<f32> {
    let (world, opening) = (position.world, position.state().clone());
    let layout = FeatureLayout(world);
    let mut ranked = |change: &dyn Fn(&mut State)| {
        let mut state = opening.clone();
        change(&mut state);
        position.load(&state);
        (heuristic.of(position)[0] - heuristic.progress(&state, Seat::FIRST)) as f32
    };
    let base = ranked(&|_| {});
    let mut prior = vec![0.0; layout.count()];
    let mut largest = f32::MIN_POSITIVE;
    for counter in world.counter_ids() {
        let more = opening.counter(world, Seat::FIRST, counter).saturating_add(1);
        let gain =
            ranked(&|state| state.set(world, Field::Counter(Seat::FIRST, counter, more))) - base;
        largest = largest.max(gain.abs());
        let first = layout.number(counter.index(), 0) - LEVELS / 2;
        for (level, weight) in prior[first..][..LEVELS].iter_mut().enumerate() {
            *weight = gain * (level as f32 - (LEVELS / 2) as f32);
        }
    }
    let is_owned = |&kind: &KindId| world.kinds[kind].count() > 0 && !world.kinds[kind].is_shared();
    for kind in world.kind_ids().filter(is_owned) {
        let piece = world.group(Seat::FIRST, Some(kind)).start;
        for zone in [0, 1] {
            let spot =
                |seat| [world.route(seat, kind).home, world.route(seat, kind).captured][zone];
            let gain = ranked(&|state| state.relocate(piece, spot(Seat::FIRST))) - base;
            largest = largest.max(gain.abs());
            world.seats().for_each(|seat| prior[spot(seat).index()] = gain);
        }
    }
    // Rounding leaves a trace where the ranking sees no change.
    let scale = if largest > 0.5 { 1.0 / largest } else { 0.0 };
    prior.iter_mut().for_each(|weight| *weight *= scale);
    for spot in (0..world.spot_infos.len() as u16).map(Spot) {
        let route = world.route_of(spot);
        prior[spot.index()] +=
            if route.end == route.home { FOR_THE_WAY * way(world, spot) } else { 0.0 };
        if world.has_holds && spot == route.captured {
            prior[spot.index()] -= FOR_THE_WAY;
        }
    }
    prior
}
