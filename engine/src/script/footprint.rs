//! Where an effect can take pieces from, and where it can put them.

use fixedbitset::FixedBitSet;

use super::Var;
use super::api::Op;
use super::ir::{Ir, LoopKind};
use crate::model::{Symbol, World};

pub(crate) struct Footprint {
    /// The spots on which a piece can be put, or from which one can be taken that is neither
    /// `piece` nor `other`.
    pub spots: FixedBitSet,
    /// Whether a prisoner can be set free where it stands.
    pub releases: bool,
}

impl Footprint {
    pub fn new(world: &World) -> Self {
        Self { spots: FixedBitSet::with_capacity(world.spot_infos.len()), releases: false }
    }

    pub fn cover_everything(&mut self) {
        self.spots.insert_range(..);
    }

    /// `listed` has the variable and the place of each loop over `pieces` that the code is in.
    pub(super) fn add(&mut self, ir: &Ir, listed: &[(u8, &Ir)], world: &World) {
        let mut listed = listed.to_vec();
        match ir {
            Ir::Builtin(Op::Release, _) => self.releases = true,
            Ir::Builtin(Op::Send | Op::Divert, args) => {
                self.add_subject(&args[0], &listed, world);
                self.add_place(&args[1], world);
            }
            Ir::Builtin(Op::Advance, _) => self.cover_everything(),
            Ir::Call { .. } | Ir::Bailout => {
                self.releases = true;
                self.cover_everything();
            }
            Ir::Loop { over, body, .. } => {
                if let LoopKind::Builtin(register, Op::Pieces, args) = &**over
                    && !body.sets(*register)
                {
                    listed.push((*register, &args[2]));
                }
            }
            _ => {}
        }
        ir.parts().into_iter().for_each(|part| self.add(part, &listed, world));
    }

    fn add_subject(&mut self, piece: &Ir, listed: &[(u8, &Ir)], world: &World) {
        if [Var::Piece, Var::Other].iter().any(|&var| *piece == Ir::Register(var as u8)) {
            return;
        }
        match listed.iter().rfind(|(register, _)| *piece == Ir::Register(*register)) {
            Some((_, place)) => self.add_place(place, world),
            None => self.cover_everything(),
        }
    }

    fn add_place(&mut self, place: &Ir, world: &World) {
        let Some(place) = place.constant() else { return self.cover_everything() };
        let spots = world.routes.iter().flat_map(|it| world.spots_in(Symbol(place as u32), it));
        self.spots.extend(spots.map(|spot| spot.index()));
    }
}

impl Ir {
    fn sets(&self, register: u8) -> bool {
        matches!(self, Self::SetRegister(set, _) if *set == register)
            || self.parts().into_iter().any(|part| part.sets(register))
    }
}
