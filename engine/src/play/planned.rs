//! Lists a rule's moves from its table of leads.

use super::{Ply, Table};
use crate::error::Fault;
use crate::limits;
use crate::rules::{LeadTable, MoveRule, Way};
use crate::script::Var;
use crate::world::Spot;

impl Table<'_> {
    #[inline(always)]
    pub(super) fn planned_moves(
        &mut self,
        rule: &MoveRule,
        table: &LeadTable,
        still: Ply,
    ) -> Result<(), Fault> {
        if !table.is_unconditional && !rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        let group = self.world.group(self.seat(), Some(table.kind));
        let before = self.plies.len();
        let doubts = match &table.ways[..] {
            // The usual case is spelt out, so that it compiles with no inner loop.
            [way] => self.sure_moves(group, std::slice::from_ref(way), still),
            ways => self.sure_moves(group, ways, still),
        };
        if doubts != 0 || self.plies.len() > limits::MOVES {
            self.plies.truncate(before);
            return self.doubtful_moves(rule, table, still);
        }
        Ok(())
    }

    /// Adds the moves that the census does not block, and gives the doubts that it raises.
    #[inline(always)]
    fn sure_moves(&mut self, group: std::ops::Range<usize>, ways: &[Way], still: Ply) -> u32 {
        let (mut last, mut doubts) = (Spot(u16::MAX), 0);
        for (piece, &from) in (group.start as u16..).zip(&self.frame.state.spots[group]) {
            for way in ways {
                let lead = way.leads[from.index()];
                let there = self.frame.census.on(lead.space);
                doubts |= there & lead.doubters;
                let (landing, steps, stride) = (lead.landing, way.steps, way.stride);
                let ply = Ply { piece, from, landing, to: landing, steps, stride, ..still };
                self.plies.push_if((there & lead.blockers == 0) & (from != last), ply);
            }
            last = from;
        }
        doubts
    }

    #[inline(never)]
    fn doubtful_moves(
        &mut self,
        rule: &MoveRule,
        table: &LeadTable,
        still: Ply,
    ) -> Result<(), Fault> {
        let mut last = Spot(u16::MAX);
        for piece in self.world.group(self.seat(), Some(table.kind)) {
            let from = self.state().spots[piece];
            if from == std::mem::replace(&mut last, from) {
                continue;
            }
            for way in &table.ways {
                let lead = way.leads[from.index()];
                let there = self.frame.census.on(lead.space);
                if there & lead.doubters == 0 && there & lead.blockers != 0 {
                    continue;
                }
                self.frame.set(Var::Piece, piece as i64);
                self.frame.set(Var::From, from.0.into());
                if rule.when_is_per_piece && !self.holds(rule.id, &rule.when)? {
                    continue;
                }
                let ply = Ply {
                    piece: piece as u16,
                    from,
                    landing: from,
                    to: from,
                    steps: way.steps,
                    stride: way.stride,
                    ..still
                };
                self.step(rule, ply, &mut ())?;
            }
        }
        Ok(())
    }
}
