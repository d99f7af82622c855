//! The one description of what a state holds. Packing, edits, text, comparison and the bots'
//! features each match on [`Field`], so none of them compiles until it handles a new one.

use super::state::{Storage, Turn};
use super::{CounterId, KindId, Phase, Pieces, Seat, Stacks, State, World};

/// One part of a state, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field<'a> {
    Pieces(Seat, KindId, Pieces<'a>),
    Counter(Seat, CounterId, i64),
    /// Each seat's place in the order of finishing, or 0.
    Finished(&'a [u8]),
    /// How many turns a seat has yet to miss.
    Misses(Seat, u8),
    /// Only where pieces can hold each other. It reads the pieces, and sets only the holds.
    Stacks(Stacks<'a>),
    /// Counted from 1, and only in a game with rounds.
    Round(u32),
    Turn(Seat, Phase),
    /// Whether a throw follows those that wait. Only where throws give values.
    ExtraThrow(bool),
    /// The rolls that wait to be spent.
    Pending(&'a [u16]),
}

impl Field<'_> {
    /// The seat that it belongs to; none if all seats share it.
    #[inline(always)]
    pub fn owner(self, world: &World) -> Option<Seat> {
        match self {
            Self::Counter(_, counter, _) if world.counters[counter].is_shared() => None,
            Self::Pieces(_, kind, _) if world.kinds[kind].is_shared() => None,
            Self::Pieces(seat, ..) | Self::Counter(seat, ..) | Self::Misses(seat, _) => Some(seat),
            Self::Finished(_)
            | Self::Stacks(_)
            | Self::Round(_)
            | Self::ExtraThrow(_)
            | Self::Turn(..)
            | Self::Pending(_) => None,
        }
    }
}

impl State {
    /// A seat's own fields, and those that all seats share.
    #[inline(always)]
    pub(crate) fn fields_of<'a>(
        &'a self,
        world: &'a World,
        seat: Seat,
    ) -> impl Iterator<Item = Field<'a>> {
        let Storage { spots, piece_counters, holds: _, counters, pool, turn } = &self.0;
        let Turn { seat: mover, phase, has_extra_throw, rounds_played: _, finished, to_miss } =
            turn;
        let pieces = move |kind| {
            let (group, each) = (world.group(seat, Some(kind)), world.piece_counters.len());
            let counters = &piece_counters[group.start * each..group.end * each];
            Field::Pieces(seat, kind, Pieces { spots: &spots[group], counters })
        };
        let counter = move |id| Field::Counter(seat, id, counters[world.counter_slot(seat, id)]);
        (world.kind_ids().map(pieces).chain(world.counter_ids().map(counter)))
            .chain(Some(Field::Finished(&finished[..world.players])))
            .chain(Some(Field::Misses(seat, to_miss[seat.index()])))
            .chain(world.has_holds.then(|| Field::Stacks(self.stacks())))
            .chain(world.has_rounds.then(|| Field::Round(self.round())))
            .chain(Some(Field::Turn(*mover, *phase)))
            .chain(world.has_values.then_some(Field::ExtraThrow(*has_extra_throw)))
            .chain(Some(Field::Pending(pool)))
    }

    /// Every field, once.
    #[inline(always)]
    pub(crate) fn fields<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Field<'a>> {
        world.seats().flat_map(move |seat| {
            let is_new =
                move |field: &Field<'_>| seat == Seat::FIRST || field.owner(world).is_some();
            self.fields_of(world, seat).filter(is_new)
        })
    }

    /// Holds refer to pieces by their index, so it leaves the pieces as given: see [`State::sort`].
    #[inline(always)]
    pub(crate) fn set(&mut self, world: &World, field: Field<'_>) {
        let Storage { spots, piece_counters, holds: _, counters, pool, turn } = &mut self.0;
        match field {
            Field::Pieces(seat, kind, new) => {
                let (group, each) = (world.group(seat, Some(kind)), world.piece_counters.len());
                piece_counters[group.start * each..group.end * each].copy_from_slice(new.counters);
                spots[group].copy_from_slice(new.spots);
            }
            Field::Stacks(new) => self.set_holds(new.holds),
            Field::Round(round) => turn.rounds_played = round - 1,
            Field::Counter(seat, id, value) => counters[world.counter_slot(seat, id)] = value,
            Field::Finished(places) => turn.finished[..places.len()].copy_from_slice(places),
            Field::Misses(seat, turns) => turn.to_miss[seat.index()] = turns,
            Field::Turn(seat, phase) => (turn.seat, turn.phase) = (seat, phase),
            Field::ExtraThrow(is_due) => turn.has_extra_throw = is_due,
            Field::Pending(outcomes) => *pool = outcomes.into(),
        }
    }
}
