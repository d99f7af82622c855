//! Moving pieces that hold others, or are held. Play and scripts both come here.

use smallvec::{SmallVec, smallvec};

use super::{Change, Frame};
use crate::diagnostics::{Fault, Result};
use crate::model::{DirtyMask, Hold, OFF_BOARD, Spot};

impl Frame {
    /// Moves a piece for a script. It is set free, and takes along what it carries.
    pub(super) fn send(&mut self, piece: usize, to: Spot) -> Result<()> {
        self.state.stacks().hold_on(piece).into_iter().for_each(|hold| self.free(hold));
        self.shift(piece, to, false);
        self.bring_along(piece)
    }

    pub fn hold(&mut self, hold: Hold) {
        self.state.holds.push(hold);
        self.state.dirty |= DirtyMask::PIECES;
        self.journal.push(Change::Held);
    }

    /// Sets free the pieces that one holds: all of them, or only those that it carries.
    pub fn release(&mut self, holder: usize, pins_too: bool) {
        let holds = self.state.stacks().holds_by(holder).into_iter();
        holds.filter(|hold| hold.is_carried || pins_too).for_each(|hold| self.free(hold));
    }

    /// Deals with the prisoners of a piece that may have moved.
    #[inline]
    pub fn bring_along(&mut self, holder: usize) -> Result<()> {
        let holds_any = self.state.holds.iter().any(|hold| usize::from(hold.holder) == holder);
        if holds_any { self.settle_stack(holder) } else { Ok(()) }
    }

    fn settle_stack(&mut self, top: usize) -> Result<()> {
        let program = std::sync::Arc::clone(&self.program);
        let world = &program.world;
        let leader = *world.spot_info(self.state.spots[top]);
        let mut holders: SmallVec<[usize; 8]> = smallvec![top];
        while let Some(holder) = holders.pop() {
            for hold in self.state.stacks().holds_by(holder) {
                let prisoner = usize::from(hold.prisoner);
                let from = self.state.spots[prisoner];
                let own = world.spot_info(from);
                if own.space == leader.space && own.space != OFF_BOARD {
                    continue;
                }
                if !hold.is_carried {
                    self.hand_over(hold);
                    continue;
                }
                let to = match leader.space == OFF_BOARD && own.side != leader.side {
                    true => Some(world.route_of(from).captured),
                    false => world.destination(from, leader.place),
                };
                let to = to.ok_or_else(|| self.cannot_carry(top, from))?;
                self.shift(prisoner, to, true);
                if world.spot_info(to).space == OFF_BOARD {
                    self.free(hold);
                }
                holders.push(prisoner);
            }
        }
        Ok(())
    }

    /// A pinned piece stays pinned while any free piece of the same side is on its space.
    fn hand_over(&mut self, hold: Hold) {
        let (world, stacks) = (self.world(), self.state.stacks());
        let at = |piece: usize| world.spot_info(self.state.spots[piece]);
        let (left, pinned) = (at(hold.holder.into()), at(hold.prisoner.into()));
        let heir = (0..self.state.spots.len()).find(|&piece| {
            (at(piece).side, at(piece).space) == (left.side, pinned.space)
                && pinned.space != OFF_BOARD
                && stacks.hold_on(piece).is_none()
        });
        match heir {
            Some(heir) => {
                self.remove(hold, None);
                self.hold(Hold { holder: heir as u16, ..hold });
            }
            None => self.free(hold),
        }
    }

    fn free(&mut self, hold: Hold) {
        let spot = self.state.spots[usize::from(hold.prisoner)];
        self.remove(hold, Some(spot).filter(|&it| self.world().spot_info(it).space != OFF_BOARD));
    }

    fn remove(&mut self, hold: Hold, freed_on: Option<Spot>) {
        if let Some(index) = self.state.holds.iter().position(|known| *known == hold) {
            self.state.holds.remove(index);
            self.state.dirty |= DirtyMask::PIECES;
            self.journal.push(Change::Released { index, hold, freed_on });
        }
    }

    #[cold]
    fn cannot_carry(&self, top: usize, prisoner: Spot) -> Fault {
        let (world, top) = (self.world(), self.state.spots[top]);
        let (carrier, place) = (world.owned(top), world.place_name(top));
        let prisoner = world.owned(prisoner);
        Fault::new(format!("{carrier} cannot carry {prisoner} to {place}, which is off its route"))
            .help("add a track through that place to the prisoner's `diversions`, or `release` it first")
    }
}
