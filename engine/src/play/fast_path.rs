//! Lists a rule's moves from its move tables, which are built at load time.

use super::{Position, RawMove};
use crate::compile::{Check, Column, FastPath, Hand, MoveEntry, MoveRule, MoveTable, RulePlan};
use crate::diagnostics::Result;
use crate::limits;
use crate::model::Spot;
use crate::script::Var;

impl Position<'_> {
    /// Adds the moves that one throw allows, by the plan for it.
    #[inline(never)]
    pub(super) fn planned_moves(&mut self, roll: u16) -> Result<()> {
        let (plan, before) = (&self.rules.plans[usize::from(roll)], self.raw_moves.len());
        let mut plans = &plan.usual;
        loop {
            for plan in plans {
                self.add_by_plan(plan, roll)?;
            }
            let is_last = plan.fallbacks.is_empty() || std::ptr::eq(plans, &plan.fallbacks);
            if is_last || self.raw_moves.len() > before {
                return Ok(());
            }
            plans = &plan.fallbacks;
        }
    }

    #[inline(always)]
    fn add_by_plan(&mut self, plan: &RulePlan, roll: u16) -> Result<()> {
        let rule = || &self.rules.moves[usize::from(plan.rule)];
        let hand = &plan.hands[self.seat().index()];
        let spots = || &self.frame.state.spots[hand.pieces.clone()];
        let pieceless = || RawMove::pieceless(plan.rule, roll);
        match &plan.fast_path {
            FastPath::Table(table) => match spots() {
                [first, ..] if *first >= hand.starts.end => Ok(()),
                [.., last] if *last < hand.starts.start => Ok(()),
                _ => self.table_moves(rule(), table, hand, pieceless()),
            },
            FastPath::Always => {
                self.raw_moves.push(pieceless());
                Ok(())
            }
            FastPath::When => {
                let rule = rule();
                if self.holds(rule.id, &rule.when)? {
                    self.raw_moves.push(pieceless());
                }
                Ok(())
            }
            FastPath::Starts if !spots().iter().any(|spot| hand.starts.contains(spot)) => Ok(()),
            FastPath::Starts | FastPath::None => {
                self.generate_by_rule(rule(), pieceless(), &mut ())
            }
        }
    }

    #[inline(always)]
    fn table_moves(
        &mut self,
        rule: &MoveRule,
        table: &MoveTable,
        hand: &Hand,
        pieceless: RawMove,
    ) -> Result<()> {
        if table.asks_when && !self.holds(rule.id, &rule.when)? {
            return Ok(());
        }
        let mut open = 0;
        for (index, column) in table.columns.iter().enumerate() {
            open |= self.open_moves(column, hand, table.columns.len() as u32) << index;
        }
        while open != 0 {
            let (slot, column) = table.slot_and_column[open.trailing_zeros() as usize % 64];
            open &= open - 1;
            let piece = hand.pieces.start + usize::from(slot);
            let from = self.frame.state.spots[piece];
            let Column { steps, walk_mode, ref entries, .. } = table.columns[usize::from(column)];
            let entry @ &MoveEntry { landing, laps, .. } = &entries[from.index()];
            let (piece, to) = (piece as u16, landing);
            let mv = RawMove { piece, from, landing, to, steps, walk_mode, laps, ..pieceless };
            if table.is_exact && self.raw_moves.len() < limits::MOVES {
                self.raw_moves.push(mv);
            } else {
                self.add_if_legal(rule, mv, entry)?;
            }
        }
        Ok(())
    }

    /// A bit, `stride` from the last, for each piece that is not surely blocked. It takes no branch
    /// that the processor could misjudge.
    #[inline(always)]
    fn open_moves(&self, column: &Column, hand: &Hand, stride: u32) -> u64 {
        let (mut spots, mut bit) = (&self.frame.state.spots[hand.pieces.clone()], 1u64);
        if let Some(starts) = column.starts.get(self.seat().index()) {
            let first = spots.partition_point(|&it| it < starts.start);
            spots = &spots[first..spots.partition_point(|&it| it < starts.end)];
            bit = bit.rotate_left(first as u32 * stride);
        }
        // Of the pieces on one spot the first stands for all, unless they can differ.
        let forget = if self.frame.state.has_plain_pieces() { 0 } else { u16::MAX };
        let (mut open, mut last) = (0, Spot(u16::MAX));
        for &from in spots {
            let entry = &column.entries[from.index()];
            let is_blocked = self.frame.state.occupancy.on(entry.space) & entry.block_mask != 0;
            open |= std::hint::select_unpredictable(is_blocked | (from == last), 0, bit);
            (bit, last) = (bit.rotate_left(stride), Spot(from.0 | forget));
        }
        open
    }

    /// Settles what a table has left open.
    #[inline(always)]
    fn add_if_legal(&mut self, rule: &MoveRule, mv: RawMove, entry: &MoveEntry) -> Result<()> {
        let (piece, state) = (usize::from(mv.piece), &self.frame.state);
        if !state.has_plain_pieces() {
            let is_twin = piece > 0
                && state.spots[piece - 1] == mv.from
                && state.stacks().are_twins([piece - 1, piece]);
            if is_twin || self.is_held(piece) {
                return Ok(());
            }
        }
        if entry.asks_when {
            self.frame.set(Var::Piece, mv.piece.into());
            self.frame.set(Var::From, mv.from.0.into());
            if !self.holds(rule.id, &rule.when)? {
                return Ok(());
            }
        }
        let is_legal = entry.check == Check::Nothing
            && self.frame.state.occupancy.on(entry.space) & entry.slow_path_mask == 0
            && !(rule.meets_by_passing && self.may_pass_anyone(rule, &mv))
            && self.raw_moves.len() < limits::MOVES;
        if is_legal {
            self.raw_moves.push(mv);
            return Ok(());
        }
        self.generate_slowly(rule, mv, entry.check)
    }

    #[inline(never)]
    fn generate_slowly(&mut self, rule: &MoveRule, mv: RawMove, check: Check) -> Result<()> {
        match check {
            Check::Everything => self.step(rule, mv, &mut ()),
            Check::Nothing | Check::Rules => self.consider(rule, mv, &mut ()),
        }
    }
}
