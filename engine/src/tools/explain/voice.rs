//! What pieces, players, places and values are called in an explanation.

use itertools::Itertools;

use crate::play::Ply;
use crate::rules::{RuleId, Ruleset, Section};
use crate::script::inspect::{Finding, Seen};
use crate::text::words::{counted, listed, player_name, without_article};
use crate::text::{Location, Node};
use crate::world::Spot;

#[derive(Clone, Copy)]
pub(super) struct Voice<'a> {
    pub rules: &'a Ruleset,
    pub names: &'a [String],
}

impl<'a> Voice<'a> {
    pub fn player(&self, seat: usize) -> String {
        player_name(self.names, seat)
    }

    pub fn place(&self, spot: Spot) -> &'a str {
        self.rules.label(self.rules.piece(spot).place())
    }

    /// `on 12`, `on 12 (outward)` for a piece that has been there before, or `in the reserve`.
    pub fn whereabouts(&self, spot: Spot) -> String {
        let (piece, label) = (self.rules.piece(spot), self.place(spot));
        match (piece.place(), piece.track()) {
            (_, Some(track)) if piece.is_returning() => format!("on {label} ({track})"),
            (_, Some(_)) => format!("on {label}"),
            ("reserve", _) => format!("in the {}", without_article(label)),
            _ => format!("that is {label}"),
        }
    }

    /// `pawn on 12`.
    pub fn piece(&self, spot: Spot) -> String {
        format!("{} {}", self.rules.piece(spot).kind().name(), self.whereabouts(spot))
    }

    /// `Ann's pawn on 12`.
    pub fn owned(&self, spot: Spot) -> String {
        format!("{}'s {}", self.player(self.rules.piece(spot).seat()), self.piece(spot))
    }

    /// `pawn 12-15`, as an id begins.
    pub fn way(&self, from: Spot, to: &str) -> String {
        let piece = self.rules.piece(from);
        format!("{} {}-{to}", piece.kind().name(), piece.place())
    }

    pub fn way_of(&self, ply: &Ply) -> String {
        self.way(ply.from, self.rules.piece(ply.to).place())
    }

    /// A fall of the dice: its score, or each die where the rules tell them apart.
    pub fn fall(&self, fall: u16) -> String {
        let dice = self.rules.dice();
        let fall = &dice.falls[usize::from(fall)];
        if dice.faces_matter() { fall.faces.iter().join("+") } else { fall.score.to_string() }
    }

    /// What a rule has under a key, as it was written.
    pub fn written(&self, rule: RuleId, key: &str) -> Option<&'a Node> {
        let rule = self.rules.rule(rule);
        let section = self.rules.0.document.get(rule.section().key())?;
        if rule.section() == Section::Dice { section } else { section.get(rule.name())? }.get(key)
    }

    /// The items that a rule has under a key, as alternatives.
    pub fn either(&self, rule: RuleId, key: &str) -> Option<String> {
        let items = self.written(rule, key)?.items().iter();
        Some(listed(items.map(|item| format!("`{}`", item.text().trim())), "or"))
    }

    pub fn value(&self, value: &Seen) -> String {
        match value {
            Seen::Nothing => "nothing".to_owned(),
            Seen::Piece(spot) => self.owned(*spot),
            Seen::Player(seat) => self.player(*seat),
            Seen::List(items) => format!("[{}]", items.iter().map(|v| self.value(v)).join(", ")),
            Seen::Map(entries) => {
                let entry = |(key, value): &(String, Seen)| format!("{key}: {}", self.value(value));
                format!("#{{{}}}", entries.iter().map(entry).join(", "))
            }
            Seen::Plain(text) => text.clone(),
        }
    }

    /// `roll is 3 and saved is 0`.
    pub fn values(&self, values: &[(String, Seen)]) -> String {
        listed(values.iter().map(|(code, value)| format!("{code} is {}", self.value(value))), "and")
    }

    /// `` `saved > 0` is false ``.
    pub fn verdict(Finding { code, holds, defined_at, .. }: &Finding) -> String {
        let place = defined_at.as_ref().map_or(String::new(), |at| format!(" ({})", line_of(at)));
        format!("`{code}`{place} is {holds}")
    }

    /// `` `saved > 0` is false, as saved is 0 ``.
    pub fn finding(&self, finding: &Finding) -> String {
        match &finding.values[..] {
            [] => Self::verdict(finding),
            values => format!("{}, as {}", Self::verdict(finding), self.values(values)),
        }
    }
}

pub(super) fn line_of(location: &Location) -> String {
    format!("{}:{}", location.file, location.line)
}

pub(super) fn steps(count: i64) -> String {
    counted(count.unsigned_abs(), "step")
}
