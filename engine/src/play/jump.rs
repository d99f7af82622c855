//! Follows the jumps that send a moving piece on.

use super::{Event, Ply, Reason, Table, Watcher};
use crate::error::Fault;
use crate::limits;
use crate::rules::{Jump, Leap, MoveRule};
use crate::world::{Overshoot, Spot, Stride};

/// Where a move leads, or why it leads nowhere.
type Arrival = Result<Spot, Reason>;

impl<'r> Table<'r> {
    /// Takes the first jump that applies, again and again.
    pub(super) fn follow_jumps(
        &mut self,
        rule: &MoveRule,
        ply: &Ply,
        mut forward: bool,
        watcher: &mut impl Watcher,
    ) -> Result<Arrival, Fault> {
        let route = self.world.route_of(ply.from);
        let mut at = ply.landing;
        for taken in 0.. {
            let Some(jump) = self.jump_from(ply, at)? else { break };
            if taken == limits::CHAIN {
                let place = self.world.place_name(at);
                return Err(self
                    .endless(jump.id, &format!("sends a piece round and round by way of {place}"))
                    .help("give it `last: true`, or narrow where and when it applies"));
            }
            let to = match &jump.leap {
                Leap::Follow(links) => links[&at],
                Leap::To(place) => self.destination(jump.id, place, at)?,
                Leap::Steps(steps) => {
                    let count = self.value(jump.id, steps)?;
                    let count = self.within_bounds(jump.id, steps, count)?;
                    let stride =
                        Stride { overshoot: rule.strides[0].overshoot, ..Stride::default() };
                    let steps = if forward { count } else { -count };
                    match self.world.walk(route, at, steps, &stride) {
                        Some((to, onward)) => {
                            // Only a bounce turns the piece round. Being set back does not.
                            forward ^= onward != (steps > 0);
                            to
                        }
                        None if count == 0 || stride.overshoot == Overshoot::Stop => break,
                        None => return Ok(Err(Reason::JumpFails(jump.id))),
                    }
                }
            };
            watcher.event(Event::Jumped { rule: jump.id, from: at, to });
            at = to;
            if jump.is_last {
                break;
            }
        }
        Ok(Ok(at))
    }

    #[inline]
    fn jump_from(&mut self, ply: &Ply, at: Spot) -> Result<Option<&'r Jump>, Fault> {
        for jump in self.rules.jumps.iter().filter(|jump| jump.scope.covers(ply.from, at)) {
            self.show_move(&Ply { to: at, ..*ply });
            if self.holds(jump.id, &jump.when)? {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }
}
