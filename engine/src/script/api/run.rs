//! What each of the game's functions does.

use std::cmp::Ordering;
use std::ops::Range;

use smallvec::SmallVec;

use super::{Op, Parameter, Selection, seat_of};
use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::places::IN_PLAY;
use crate::model::{Branch, Overshoot, Place, Seat, Spot, Symbol, WalkMode, World};
use crate::script::{Frame, Var};

#[inline]
fn count(frame: &Frame, seat: Seat, selection: Selection, place: Place) -> i64 {
    let world = frame.world();
    if let (Some(kind), None) = (selection.kind, selection.quality) {
        let group = world.owner(seat, kind).index() * frame.kinds + kind.index();
        if let Some(place) = place.count_index() {
            return frame.state.occupancy.area_count(group, place);
        }
        if let Some((space, &mask)) = place.space().zip(frame.program.lookups.masks.get(group)) {
            let here = frame.state.occupancy.on(space) & mask;
            return here.unbounded_shr(mask.trailing_zeros()).into();
        }
    }
    among(frame, world.group(seat, selection.kind), selection, place).count() as i64
}

/// Those of some pieces of the right kind that are selected, and are in a place.
#[inline]
fn among(
    frame: &Frame,
    pieces: Range<usize>,
    selection: Selection,
    place: Place,
) -> impl Iterator<Item = usize> {
    let spots = frame.state.spots[pieces.clone()].iter().zip(pieces);
    let there = spots.filter(move |&(&spot, _)| place.holds(frame.world().spot_info(spot)));
    there.map(|(_, piece)| piece).filter(move |&piece| selection.admits(frame, piece))
}

#[inline]
fn total(frame: &Frame, selection: Selection, place: Place) -> i64 {
    let world = frame.world();
    match selection.kind {
        None => among(frame, 0..frame.state.spots.len(), selection, place).count() as i64,
        Some(kind) if world.kinds[kind].is_shared() => count(frame, Seat::FIRST, selection, place),
        Some(_) => world.seats().map(|seat| count(frame, seat, selection, place)).sum(),
    }
}

impl Op {
    pub fn changes_the_game(self) -> bool {
        use Op::*;
        matches!(self, Send | Advance | Release | Divert | SetPieceCounter | Discard)
    }

    pub fn cannot_fail(self) -> bool {
        use Op::*;
        !self.changes_the_game()
            && !self.gives_a_list()
            && !matches!(self, PlayerAt | Die | Owner | TextAsKind | TextAsPlace)
    }

    pub fn gives_a_list(self) -> bool {
        matches!(self, Self::Pieces | Self::Players | Self::Prisoners | Self::Waiting)
    }

    /// Whether its value follows from its arguments alone.
    pub fn ignores_the_state(self) -> bool {
        use Op::*;
        matches!(
            self,
            PlayerAt
                | Seat
                | Side
                | Partner
                | Sole
                | PlaceOfSpot
                | TextAsKind
                | TextAsPlace
                | NumberAsPlace
        )
    }

    pub fn list(self, frame: &Frame, [seat, kind, place]: [i64; 3]) -> SmallVec<[i64; 16]> {
        let world = frame.world();
        match (self, seat as usize) {
            (Self::Players, _) => return (0..world.players as i64).collect(),
            (Self::Waiting, _) => {
                return frame.state.pool.iter().map(|&roll| world.score_of(roll)).collect();
            }
            (Self::Prisoners, holder) => {
                let under = frame.state.stacks().under(holder);
                return under.iter().map(|hold| hold.prisoner.into()).collect();
            }
            _ => {}
        }
        let place = world.places.test(Symbol(place as u32));
        let selection = Selection::of(kind);
        let pieces = world.group(seat_of(seat), selection.kind);
        among(frame, pieces, selection, place).map(|piece| piece as i64).collect()
    }

    #[inline(always)]
    pub fn run(self, frame: &mut Frame, [a, b, c]: [i64; 3]) -> Result<i64> {
        let world = frame.world();
        let place = |value: i64| world.places.test(Symbol(value as u32));
        let word = |value: i64| world.places.word(Symbol(value as u32));
        let spot = |piece: i64| frame.state.spots[piece as usize];
        let spot_info = |piece: i64| world.spot_info(spot(piece));
        Ok(match self {
            Self::Count => count(frame, seat_of(a), Selection::of(b), place(c)),
            Self::All => {
                let selection = Selection::of(b);
                let all = world.group(seat_of(a), selection.kind);
                let mut all = all.filter(|&piece| selection.admits(frame, piece));
                all.all(|piece| place(c).holds(spot_info(piece as i64))).into()
            }
            Self::Total => total(frame, Selection::of(a), place(b)),
            Self::Pieces | Self::Players | Self::Prisoners | Self::Waiting => 0,
            Self::PlayerAt if (1..=world.players as i64).contains(&a) => a - 1,
            Self::PlayerAt => return Err(Fault::new(format!("there is no player in seat {a}"))),
            Self::Die => {
                let roll = world.rolls.get(frame.get(Var::DiceOutcome) as usize);
                roll.map_or(Ok(0), |roll| die(&roll.faces, a))?
            }
            Self::Spent => {
                let roll = world.rolls.get(frame.get(Var::DiceOutcome) as usize);
                roll.map_or(0, |roll| roll.spends.len() as i64)
            }
            Self::WaitingCount => frame.state.pool.len() as i64,
            Self::IsWaiting => frame.state.pool.iter().any(|&it| world.score_of(it) == a).into(),
            Self::Discard => {
                frame.discard(a);
                0
            }
            Self::Side => world.side(seat_of(a)).index() as i64 + 1,
            Self::Partner => world.partner(seat_of(a)).index() as i64,
            Self::Behind => rivals(frame, a as usize, Ordering::Less),
            Self::Ahead => rivals(frame, a as usize, Ordering::Greater),
            Self::At => place(b).holds(spot_info(a)).into(),
            Self::StepsTo => frame.program.lookups.steps_to(world, spot(a), Symbol(b as u32)),
            Self::Send => {
                let (from, place) = (spot(a), Symbol(b as u32));
                let to =
                    world.destination(from, place).ok_or_else(|| world.off_route(place, from))?;
                frame.send(a as usize, to)?;
                0
            }
            Self::Advance => {
                let walk_mode = WalkMode { overshoot: Overshoot::Stop, ..WalkMode::default() };
                let steps = b.clamp(-limits::STEPS, limits::STEPS);
                if let Some((to, _)) =
                    world.walk(world.route_of(spot(a)), spot(a), steps, &walk_mode)
                {
                    frame.send(a as usize, to)?;
                }
                0
            }
            Self::Seat => a + 1,
            Self::Finished => frame.state.turn.finished[a as usize].into(),
            Self::Kind => frame.program.lookups.kind_names[spot_info(a).kind.index()],
            Self::Owner if spot_info(a).seat == world.nobody() => {
                let fault = Fault::new(format!("{} belongs to nobody", world.owned(spot(a))));
                return Err(fault.help("ask its `.kind` first; `me` is the player who moves it"));
            }
            Self::Owner | Self::SureOwner => spot_info(a).seat.index() as i64,
            Self::Place => spot_info(a).place.0.into(),
            Self::Step => spot_info(a).step.into(),
            Self::Friends => neighbours(frame, a as usize, true, Selection::ANY),
            Self::Enemies => neighbours(frame, a as usize, false, Selection::ANY),
            Self::FriendsOfKind => neighbours(frame, a as usize, true, Selection::of(b)),
            Self::EnemiesOfKind => neighbours(frame, a as usize, false, Selection::of(b)),
            Self::Held => frame.state.stacks().hold_on(a as usize).is_some().into(),
            Self::Holds => frame.state.stacks().count_under(a as usize) as i64,
            Self::Release => {
                frame.release(a as usize, true);
                0
            }
            Self::Divert => {
                let to = world.diverted(spot(a), Symbol(b as u32))?;
                frame.shift(a as usize, to, false);
                0
            }
            Self::Round => frame.state.get().round().into(),
            Self::PieceCounter => {
                frame.state.piece_counters[frame.piece_slot(a as usize, b as usize)]
            }
            Self::SetPieceCounter => {
                let (counter, kind) = (&world.piece_counters[b as usize], spot_info(a).kind);
                if !counter.of.contains(&kind) {
                    world.piece_counter_named(counter.name(), kind)?;
                }
                frame.write_piece_counter(frame.piece_slot(a as usize, b as usize), c);
                0
            }
            Self::Sole => world.group(seat_of(a), Selection::of(b).kind).start as i64,
            Self::PlaceOfSpot => world.spot_info(Spot(a as u16)).place.0.into(),
            Self::TextAsKind
                if let Some(kind) =
                    frame.program.lookups.kind_names.iter().position(|&it| it == a) =>
            {
                kind as i64
            }
            Self::TextAsKind => Parameter::Kind.named(world, word(a))?,
            Self::TextAsPlace if world.places.is_place(Symbol(a as u32)) => a,
            Self::TextAsPlace => Parameter::Place.named(world, word(a))?,
            Self::NumberAsPlace => world.places.numbered(a).0.into(),
        })
    }
}

pub(in crate::script) fn die(faces: &[i64], number: i64) -> Result<i64> {
    let face = number.checked_sub(1).and_then(|index| faces.get(usize::try_from(index).ok()?));
    face.copied().ok_or_else(|| {
        Fault::new(format!("there is no die {number}: they count from 1 to {}", faces.len()))
    })
}

/// How many pieces in play, of a piece's owner and kind, have come less far or further.
fn rivals(frame: &Frame, piece: usize, side: Ordering) -> i64 {
    let (world, spots) = (frame.world(), &frame.state.spots);
    let own = world.spot_info(spots[piece]);
    let group = spots[world.group(own.seat, Some(own.kind))].iter().map(|&it| world.spot_info(it));
    group.filter(|it| it.marks & IN_PLAY != 0 && it.step.cmp(&own.step) == side).count() as i64
}

/// Steps to the nearest spot of a place that is here or ahead, taking no new branch; or -1.
pub(super) fn steps_to(world: &World, from: Spot, place: Symbol) -> i64 {
    let route = world.route_of(from);
    let here = world.spot_info(from);
    if world.places.test(place).holds(here) {
        return 0;
    }
    if from < route.end {
        let next = world.next_in(place, from).filter(|&spot| spot <= route.end);
        return next.map_or(-1, |spot| (spot.0 - from.0).into());
    }
    let on_branch = |branch: &Branch| Some(branch.spots.iter().position(|&spot| spot == from)? + 1);
    let branch = route.branches.iter().find(|branch| branch.track == here.track);
    let ahead = branch.and_then(|branch| branch.spots.get(on_branch(branch)?..)).unwrap_or(&[]);
    let test = world.places.test(place);
    if let Some(passed) = ahead.iter().position(|&spot| test.holds(world.spot_info(spot))) {
        return passed as i64 + 1;
    }
    match ahead.last().map(|&junction| steps_to(world, junction, place)) {
        Some(further @ 0..) => ahead.len() as i64 + further,
        _ => -1,
    }
}

/// How many other pieces, of the same side or of others, stand on a piece's space.
fn neighbours(frame: &Frame, piece: usize, same_side: bool, selection: Selection) -> i64 {
    let (world, spots) = (frame.world(), &frame.state.spots);
    let own = world.spot_info(spots[piece]);
    let word = frame.state.occupancy.on(own.space);
    if word == world.occupancy_deltas[spots[piece].index()].unit {
        return 0;
    }
    let there = world.pieces_on(own.space, word, spots);
    let others = there.filter(|&other| other != piece && selection.admits(frame, other));
    let here = others.map(|other| world.spot_info(spots[other]));
    let fitting = here.filter(|other| selection.kind.is_none_or(|kind| kind == other.kind));
    fitting.filter(|other| (other.side == own.side) == same_side).count() as i64
}
