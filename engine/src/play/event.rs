//! What happens in a game, and why a move was not allowed.

use super::{RawMove, RejectReason};
use crate::compile::RuleId;
use crate::model::{Spot, Value};
use crate::script::Frame;

/// Something that happened because of a throw or a move. Spots tell whose piece, and which kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// The player had no move, or chose none.
    Passed { seat: usize },
    /// The player made none of the optional moves that come before a throw.
    Declined { seat: usize },
    /// The player made a move in which no piece moves.
    Chose { seat: usize, rule: RuleId },
    /// `count` pieces moved together, to where they landed before any jump.
    Moved { rule: RuleId, from: Spot, to: Spot, count: usize },
    /// A jump sent the moving piece on.
    Jumped { rule: RuleId, from: Spot, to: Spot },
    /// The moving piece, now on `piece`, met one on `other` and left it on `now`.
    Met { rule: RuleId, piece: Spot, other: Spot, now: Spot },
    /// The meeting just told of has left one piece pinning or carrying the other.
    Held { holder: Spot, prisoner: Spot, is_carried: bool },
    /// A prisoner went along with its holder, perhaps off the board.
    Carried { from: Spot, to: Spot },
    /// A prisoner was set free on the board.
    Freed { piece: Spot },
    /// A rule of the `events` section applied. What it did comes next.
    Fired { seat: usize, rule: RuleId },
    /// A script moved a piece.
    Sent { from: Spot, to: Spot },
    /// The counter with this index changed. `seat` is none if the counter is shared.
    Counted { seat: Option<usize>, counter: usize, from: Value, to: Value },
    /// The counter with this index among those of pieces changed.
    PieceCounted { piece: Spot, counter: usize, from: Value, to: Value },
    /// The player took this place, counted from 1, in the order of finishing.
    Finished { seat: usize, place: usize },
    /// A term with a `tell` became true for the player.
    Told { seat: usize, text: String },
    /// The throw was of these `other_dice`.
    OtherDice { rule: RuleId },
    /// An event gave the player a value to play.
    Granted { value: i64 },
    /// A script threw away a value that waited.
    Discarded { value: i64 },
    /// The same player throws next.
    ThrowsAgain { seat: usize },
    /// The player missed a turn.
    MissedTurn { seat: usize },
    /// The rule leaves the player out.
    Skipped { seat: usize, rule: RuleId },
    /// This rule of the opening gave the player the first turn.
    Starts { seat: usize, rule: RuleId },
    /// This rule of the opening left out some players, and more than one is still level.
    #[doc(hidden)]
    Narrowed { rule: RuleId },
    /// The best throws for the first turn were equal, and those players throw again.
    Tied { rule: RuleId },
    /// This ending ended a round. A new one begins, or else the game ends.
    RoundEnded { rule: RuleId },
    /// The board was set up again for this round.
    RoundBegan { round: u32 },
    /// The game ended: by this rule, or with none because nobody can ever move again.
    Ended { rule: Option<RuleId> },
}

impl Event {
    /// The rule that has applied, if one has. With [`RejectReason::forbidder`] and
    /// `Outcome::applied`, this is what every tool means by "applied".
    pub(crate) fn rule(&self) -> Option<RuleId> {
        match *self {
            Self::Chose { rule, .. }
            | Self::Moved { rule, .. }
            | Self::Jumped { rule, .. }
            | Self::Met { rule, .. }
            | Self::Fired { rule, .. }
            | Self::Starts { rule, .. }
            | Self::Narrowed { rule }
            | Self::OtherDice { rule }
            | Self::Tied { rule }
            | Self::RoundEnded { rule }
            | Self::Skipped { rule, .. } => Some(rule),
            Self::Ended { rule } => rule,
            _ => None,
        }
    }

    /// The rule of the `events` section that applied, with the seat if it left a player out.
    pub fn rule_key(&self) -> Option<(RuleId, Option<usize>)> {
        match *self {
            Self::Fired { rule, .. } => Some((rule, None)),
            Self::Skipped { seat, rule } => Some((rule, Some(seat))),
            _ => None,
        }
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Told { text, .. } = self { text.len() } else { 0 }
    }
}

/// A move that was considered and is not allowed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rejection {
    /// As far as it had been worked out: `to` is `from` until the piece has somewhere to go.
    pub mv: RawMove,
    pub reason: RejectReason,
}

/// Hears what a [`Position`](super::Position) does. `()` hears nothing, and costs nothing.
pub(crate) trait Observer {
    const WANTS_EVENTS: bool = false;
    /// Rejections are told only if this is set, as every rule must then be worked through.
    const WANTS_REJECTIONS: bool = false;

    fn event(&mut self, _event: Event) {}

    /// The frame holds the values that the deciding rule saw.
    fn rejection(&mut self, _rejection: Rejection, _frame: &mut Frame) {}
}

impl Observer for () {}

impl Observer for Vec<Event> {
    const WANTS_EVENTS: bool = true;

    fn event(&mut self, event: Event) {
        self.push(event);
    }
}
