//! The ways to save work. The compiled rules propose each one, and solving verifies it. If one
//! fails, solving starts again without it.

use super::caps::Gauge;
use super::layering::Layering;
use super::mirror;
use super::ranking::Ranking;
use crate::compile::Ruleset;
use crate::diagnostics::Fault;

/// The default is none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shortcuts {
    /// A position and its image with the seats exchanged share a node. It needs `margin`.
    pub mirror: bool,
    pub layering: Layering,
    /// The pieces' spots are [ranked](Ranking), and not packed with the rest of a state.
    pub ranks: bool,
    /// Two sides' wins are worked out from the difference between them.
    pub margin: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Shortcut {
    Mirror,
    Layering,
    Ranks,
    Margin,
}

/// Why an attempt has stopped.
pub(super) enum Stop {
    Unsound(Shortcut),
    Unbounded(Vec<Gauge>),
    Fault(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Shortcuts {
    pub fn proposed(rules: &Ruleset) -> Self {
        let world = rules.world();
        Self {
            mirror: mirror::is_plausible(rules),
            layering: Layering::proposed(rules),
            ranks: Ranking::fits(world),
            margin: world.side_count() == 2,
        }
    }

    pub fn give_up(&mut self, shortcut: Shortcut) {
        match shortcut {
            Shortcut::Mirror => self.mirror = false,
            Shortcut::Layering => self.layering = self.layering.coarser(),
            Shortcut::Ranks => self.ranks = false,
            Shortcut::Margin => (self.margin, self.mirror) = (false, false),
        }
    }
}
