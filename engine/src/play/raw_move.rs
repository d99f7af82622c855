//! A move as the engine holds it.

use crate::compile::{EventRule, Scope};
use crate::model::Spot;
use crate::script::{Frame, Var};

/// A move as the engine holds it. It has a meaning only in the state that offered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawMove {
    /// An index in the ruleset's moves, or [`RawMove::PASS`].
    pub rule: u8,
    /// An index in the rule's strides.
    pub walk_mode: u8,
    /// An index in the state's spots, or [`RawMove::NO_PIECE`].
    pub piece: u16,
    /// The index among the world's rolls of what it spends, or [`NO_THROW`](crate::model::NO_THROW).
    pub dice_outcome: u16,
    pub from: Spot,
    /// Where the move itself puts the piece.
    pub landing: Spot,
    /// Where the piece ends up, after any jumps.
    pub to: Spot,
    pub steps: i16,
    /// How many times it wraps.
    pub laps: i16,
    pub choice: i16,
    /// The piece chosen for a meeting with `victims: one`, or [`RawMove::NO_PIECE`].
    pub victim: u16,
}

impl RawMove {
    pub const PASS: u8 = u8::MAX;
    pub const NO_PIECE: u16 = u16::MAX;

    /// A move by this rule in which no piece moves.
    pub fn pieceless(rule: u8, outcome: u16) -> Self {
        let nowhere = Spot::default();
        Self {
            rule,
            walk_mode: 0,
            piece: Self::NO_PIECE,
            dice_outcome: outcome,
            from: nowhere,
            landing: nowhere,
            to: nowhere,
            steps: 0,
            laps: 0,
            choice: 0,
            victim: Self::NO_PIECE,
        }
    }

    pub fn is_pass(&self) -> bool {
        self.rule == Self::PASS
    }

    pub fn has_piece(&self) -> bool {
        self.piece != Self::NO_PIECE
    }

    /// Lets the Rhai that runs in a frame see it.
    #[inline(always)]
    pub fn bind(&self, frame: &mut Frame) {
        frame.set(Var::Piece, self.piece.into());
        frame.set(Var::From, self.from.0.into());
        frame.set(Var::To, self.to.0.into());
        frame.set(Var::Steps, self.steps.into());
        frame.set(Var::Laps, self.laps.into());
        frame.set(Var::Choice, self.choice.into());
    }

    #[inline]
    pub fn is_within(&self, scope: &Scope) -> bool {
        !scope.needs_piece || self.has_piece() & scope.covers(self.from, self.to)
    }

    /// Whether an event `on: move` is tried after it.
    #[inline]
    pub fn triggers(&self, event: &EventRule) -> bool {
        self.is_within(&event.scope) & (event.passed != Some(!self.is_pass()))
    }
}
