//! The kernel of random play. It counts a throw's moves without writing them out, and makes the
//! one that is drawn in place. Whatever needs a rule to be run is handed to the general code.

use std::hint::select_unpredictable;

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Position, RawMove};
use crate::compile::{Aftermath, Lanes, Scan};
use crate::diagnostics::Result;
use crate::model::chance::{DiceSampler, below};
use crate::model::{DirtyMask, Phase, Placement, Seat, Spot, World};

/// A run of random play: where its chance comes from, and what it has come to.
pub(crate) struct Sprint<'a> {
    pub sampler: &'a DiceSampler,
    pub dice_rng: &'a mut Xoshiro256PlusPlus,
    pub choice_rng: &'a mut Xoshiro256PlusPlus,
    pub throws_left: u64,
    /// The throws that offered a choice.
    pub choices: u64,
    pub passes: u64,
}

/// Why the tight loop has stopped.
enum Handover {
    NoThrowsLeft,
    /// This roll has been thrown, and its moves must be listed for this draw to pick one.
    Roll(u16, u64),
    Move(RawMove),
}

/// A move that a scan has found: the scan's index, and above it the piece's.
type Found = u32;

impl Position<'_> {
    /// Throws and moves at random, as a policy that draws once for each would, for as long as
    /// throws are left and each is followed by one move.
    #[inline(always)]
    pub fn sprint(&mut self, sprint: &mut Sprint<'_>) -> Result<()> {
        let Some(lanes) = &self.rules.lanes else { return Ok(()) };
        let mut found = [0; Lanes::MOVES + 1];
        while self.can_sprint() {
            self.ask_guards(lanes)?;
            let (handover, has_passed) = self.run_lanes(lanes, sprint, &mut found);
            if has_passed {
                self.end_if_stuck(&mut ());
                self.raw_moves.clear();
            }
            let mv = match handover {
                Handover::NoThrowsLeft => break,
                Handover::Roll(..) if self.state().is_over() => break,
                Handover::Roll(roll, draw) => {
                    self.throw(roll, &mut ())?;
                    let mv = self.raw_moves[below(self.raw_moves.len(), draw)];
                    sprint.throws_left -= 1;
                    sprint.choices += u64::from(self.raw_moves.len() > 1);
                    sprint.passes += u64::from(mv.is_pass());
                    mv
                }
                Handover::Move(mv) => {
                    self.take_throw(mv.dice_outcome, &mut ())?;
                    mv
                }
            };
            self.play(mv, &mut ())?;
        }
        Ok(())
    }

    #[inline(always)]
    fn can_sprint(&self) -> bool {
        let state = &self.frame.state;
        state.turn.phase == Phase::Throw
            && state.pool.is_empty()
            && !state.turn.has_extra_throw
            && state.turn.to_miss == [0; _]
    }

    #[inline(always)]
    fn ask_guards(&mut self, lanes: &Lanes) -> Result<()> {
        let state = &mut self.frame.state;
        if !std::mem::take(&mut state.stale).overlaps(lanes.guarded)
            && !state.dirty.overlaps(lanes.guarded)
        {
            return Ok(());
        }
        for seat in self.world.seats() {
            self.frame.bind_seat(seat);
            self.closed_rules[seat.index()] = 0;
            for &index in &lanes.guards {
                let rule = &self.rules.moves[usize::from(index)];
                let is_closed = !self.holds(rule.id, &rule.when)?;
                self.closed_rules[seat.index()] |= u64::from(is_closed) << index;
            }
        }
        Ok(())
    }

    /// The tight loop. It also says whether its last move was a pass, which may have left the game
    /// stuck. That is put off, as the next throw nearly always shows that it has not.
    #[inline(never)]
    fn run_lanes(
        &mut self,
        lanes: &Lanes,
        sprint: &mut Sprint<'_>,
        found: &mut [Found; Lanes::MOVES + 1],
    ) -> (Handover, bool) {
        let (world, mut seat, mut has_passed) = (self.world, self.seat().index(), false);
        let mut placement = self.frame.state.placement(world);
        let handover = loop {
            if sprint.throws_left == 0 {
                break Handover::NoThrowsLeft;
            }
            let roll = sprint.sampler.sample(0, sprint.dice_rng.next_u64());
            let draw = sprint.choice_rng.next_u64();
            let Some(lane) = &lanes.lanes[usize::from(roll) * world.players + seat] else {
                break Handover::Roll(roll, draw);
            };
            let (mut moves, mut may_pass, mut is_exact) = (0u8, true, true);
            for (index, scan) in (0..).zip(&lane.scans) {
                if self.closed_rules[seat] & scan.guard == 0 {
                    let before = moves;
                    moves = find_moves(scan, index, &placement, found, moves);
                    may_pass &= scan.is_optional | (moves == before);
                    is_exact &= scan.is_exact | (moves == before);
                }
            }
            if !is_exact || has_passed & (moves == 0) {
                break Handover::Roll(roll, draw);
            }
            let count = usize::from(moves) + usize::from(may_pass);
            let pick = below(count, draw) as u8;
            sprint.throws_left -= 1;
            sprint.choices += u64::from(count > 1);
            has_passed = false;
            let aftermath = if pick == moves {
                sprint.passes += 1;
                if lane.after_a_pass == Aftermath::Unknown {
                    break Handover::Move(RawMove::pieceless(RawMove::PASS, roll));
                }
                has_passed = true;
                lane.after_a_pass
            } else {
                let found = found[usize::from(pick)] as usize;
                let (scan, piece) = (&lane.scans[found & 0xff], found >> 8);
                match make_in_place(scan, piece, &mut placement, lanes, world) {
                    Aftermath::Unknown => {
                        break Handover::Move(spell_out(scan, piece, roll, placement.spots()));
                    }
                    known => known,
                }
            };
            let next = select_unpredictable(seat + 1 == world.players, 0, seat + 1);
            seat = select_unpredictable(aftermath == Aftermath::ThrowsAgain, seat, next);
        };
        self.frame.state.turn.seat = Seat::new(seat);
        (handover, has_passed)
    }
}

/// Adds a scan's moves after so many, and gives the new number. It takes no branch that the processor
/// could misjudge.
#[inline(always)]
fn find_moves(
    scan: &Scan,
    mut next: Found,
    placement: &Placement<'_>,
    found: &mut [Found; Lanes::MOVES + 1],
    mut moves: u8,
) -> u8 {
    if scan.leaps.is_empty() {
        found[usize::from(moves)] = next;
        return moves + 1;
    }
    next |= (scan.pieces.start as Found) << 8;
    let mut last = Spot(u16::MAX);
    for &from in &placement.spots()[scan.pieces.clone()] {
        let leap = &scan.leaps[from.index()];
        found[usize::from(moves)] = next;
        moves += u8::from((placement.on(leap.space) & leap.block_mask == 0) & (from != last));
        (next, last) = (next + (1 << 8), from);
    }
    moves
}

/// Makes a move, unless it needs the general code, and says what follows it.
#[inline(always)]
fn make_in_place(
    scan: &Scan,
    piece: usize,
    placement: &mut Placement<'_>,
    lanes: &Lanes,
    world: &World,
) -> Aftermath {
    if scan.leaps.is_empty() {
        return Aftermath::Unknown;
    }
    let leap = &scan.leaps[placement.spots()[piece].index()];
    let is_watched = |changes: DirtyMask| changes.overlaps(lanes.watched);
    if leap.aftermath == Aftermath::Unknown || is_watched(placement.changes(piece, leap.landing)) {
        return Aftermath::Unknown;
    }
    let others = placement.on(leap.space);
    if others != 0 && scan.meets_by_landing {
        let [sent_back, captured] = lanes.hits[leap.landing.index()];
        let is_simple = others.is_power_of_two() && others & (sent_back | captured) != 0;
        let victim = world.pieces_on(leap.space, others, placement.spots()).next();
        let Some(victim) = victim.filter(|_| is_simple) else { return Aftermath::Unknown };
        let route = world.route_of(placement.spots()[victim]);
        let to = if others & sent_back != 0 { route.reserve } else { route.captured };
        if is_watched(placement.changes(victim, to)) {
            return Aftermath::Unknown;
        }
        placement.put(victim, to);
        placement.sort_piece(victim);
    }
    placement.put(piece, leap.landing);
    placement.sort_piece(piece);
    leap.aftermath
}

fn spell_out(scan: &Scan, piece: usize, roll: u16, spots: &[Spot]) -> RawMove {
    let pieceless = RawMove::pieceless(scan.rule, roll);
    if scan.leaps.is_empty() {
        return pieceless;
    }
    let (from, steps, walk_mode) = (spots[piece], scan.steps, scan.walk_mode);
    let (landing, laps) = (scan.leaps[from.index()].landing, scan.leaps[from.index()].laps);
    RawMove { piece: piece as u16, from, landing, to: landing, steps, walk_mode, laps, ..pieceless }
}
