//! What became of one attempt, in words.

use itertools::Itertools;

use super::audit::{Attempt, Audit, Fate};
use super::page::Page;
use super::voice::steps;
use crate::play::{Event, Reason, Table};
use crate::rules::{Motion, RuleId};
use crate::script::inspect;

impl Audit<'_> {
    /// The rule that had the last word on an attempt, and a clause that says what it was.
    pub fn ruling(&self, attempt: &Attempt<'_>) -> (RuleId, String) {
        let (voice, Attempt { rule, ply, .. }) = (self.voice, attempt);
        let clause = match attempt.fate {
            Fate::Allowed => format!("it allows {}", self.name(attempt)),
            Fate::Idle => "it is not in force with these options".to_owned(),
            Fate::NotNeeded => "it is a last resort, and this throw allows another move".to_owned(),
            Fate::Refused(Reason::When) => "its condition is not met".to_owned(),
            Fate::Refused(Reason::From) => format!(
                "it moves pieces only from {}",
                voice.either(rule.id, "from").unwrap_or_else(|| "the board".to_owned())
            ),
            Fate::Refused(Reason::NoWay) => self.no_way(attempt),
            Fate::Refused(Reason::At) => format!(
                "the move would end on {}, and must end on {}",
                voice.place(ply.to),
                voice.either(rule.id, "at").unwrap_or_default()
            ),
            Fate::Refused(Reason::CannotPay(counter)) => self.price(attempt, counter),
            Fate::Refused(Reason::JumpFails(jump)) => {
                let landing = voice.place(ply.landing);
                return (jump, format!("after landing on {landing}, it would go off its route"));
            }
            Fate::Refused(Reason::Vetoed(veto)) => {
                return (veto, format!("it forbids {}", self.name(attempt)));
            }
            Fate::Refused(Reason::Blocked(meeting, other)) => {
                let (name, other) = (self.name(attempt), voice.owned(other));
                return (meeting, format!("the move {name} is blocked by {other}"));
            }
        };
        (rule.id, clause)
    }

    /// Whether the `when` of the rule that had the last word is what decided.
    pub fn turns_on_condition(attempt: &Attempt<'_>) -> bool {
        use Reason::{Blocked, Vetoed, When};
        matches!(attempt.fate, Fate::Idle | Fate::Refused(When | Vetoed(_) | Blocked(..)))
    }

    /// An attempt's id, or as much of one as is known.
    pub fn name(&self, attempt: &Attempt<'_>) -> String {
        let name = match (self.listed(attempt), &attempt.rule.word) {
            (Some(legal), _) => legal.id().to_owned(),
            (None, Some(word)) if !attempt.ply.has_piece() => word.clone(),
            _ => self.voice.way_of(&attempt.ply),
        };
        format!("`{name}`")
    }

    /// Cites the deciding rule, with the values that decided.
    pub fn tell(&self, attempt: &Attempt<'_>, page: &mut Page<'_>) {
        let (rule, mut clause) = self.ruling(attempt);
        page.cite(rule);
        let is_about_throw = !matches!(attempt.fate, Fate::Allowed | Fate::Idle);
        if is_about_throw && self.falls.len() > 1 {
            clause = format!("with the {}, {clause}", self.voice.fall(attempt.ply.fall));
        }
        match Self::turns_on_condition(attempt) {
            true => page.grounds(&clause, rule, &self.frame(attempt)),
            false => page.detail(&clause),
        }
    }

    /// Says of an allowed attempt what allows it, and which other rules it would bring into play.
    pub fn tell_in_full(&self, attempt: &Attempt<'_>, page: &mut Page<'_>) {
        let (voice, Attempt { rule, ply, .. }) = (self.voice, attempt);
        let listed = self.listed(attempt);
        page.say(match listed {
            Some(_) => format!("{} is legal.", self.name(attempt)),
            None => format!(
                "{} is allowed, and leads to the same position as a move that is listed.",
                self.name(attempt)
            ),
        });
        page.cite(rule.id);
        page.condition(rule.id, &self.frame(attempt));
        if matches!(rule.motion, Motion::Steps(_)) {
            let kind = voice.rules.piece(ply.from).kind().name();
            page.detail(&format!("the {kind} goes {}", self.stride(attempt)));
        }
        for &(counter, _) in listed.map_or(&[][..], |legal| legal.payments()) {
            page.detail(&self.price(attempt, counter));
        }
        let mut events = Vec::new();
        let played = Table::new(voice.rules, &self.state)
            .and_then(|mut table| table.play(*ply, &mut events));
        for event in events.iter().dedup() {
            if let (
                Event::Jumped { .. }
                | Event::Met { .. }
                | Event::Fired { .. }
                | Event::Ended { .. },
                Some((Some(rule), clause)),
            ) = (event, voice.event(event))
            {
                page.cite(rule);
                page.detail(&clause);
            }
        }
        if let Err(fault) = played {
            page.remark(format!("Playing it would fail: {}.", fault.message()));
        }
    }

    /// `` 4 steps back: the rule gives `-roll`, and roll is 4 ``.
    fn stride(&self, attempt: &Attempt<'_>) -> String {
        let frame = self.frame(attempt);
        let amounts = self.voice.written(attempt.rule.id, "steps").map_or(&[][..], |s| s.items());
        let values = amounts.iter().flat_map(|amount| inspect::values(amount, &frame));
        let values: Vec<_> = values.unique_by(|(code, _)| code.clone()).collect();
        let way = if attempt.ply.steps < 0 { " back" } else { "" };
        let count = steps(attempt.ply.steps.into());
        match values[..] {
            [] => format!("{count}{way}"),
            _ => format!(
                "{count}{way}: the rule gives {}, and {}",
                self.voice.either(attempt.rule.id, "steps").unwrap_or_default(),
                self.voice.values(&values)
            ),
        }
    }

    fn no_way(&self, attempt: &Attempt<'_>) -> String {
        let (voice, Attempt { rule, ply, .. }) = (self.voice, attempt);
        let way = if ply.steps < 0 { "back" } else { "forward" };
        if let Some((end, room)) = self.end_of_way(attempt) {
            return format!(
                "going {} {way} overshoots by {}: {} is only {} away",
                steps(ply.steps.into()),
                i64::from(ply.steps).abs() - room,
                voice.place(end),
                steps(room)
            );
        }
        let tracks = voice.either(rule.id, "along").or_else(|| voice.either(rule.id, "via"));
        match (ply.steps, tracks) {
            (0, _) => format!("it would go {}", self.stride(attempt)),
            (_, Some(tracks)) => format!("there is no step {way} from there along {tracks}"),
            (_, None) => format!("there is no step {way} from there"),
        }
    }

    fn price(&self, attempt: &Attempt<'_>, counter: usize) -> String {
        let rules = self.voice.rules;
        let cost = attempt.rule.pay.iter().find(|(paid, _)| *paid == counter);
        let cost = cost.and_then(|(_, cost)| cost.run(&mut self.frame(attempt)).ok());
        format!(
            "it costs {} `{}`, and {} has {}",
            cost.unwrap_or_default(),
            rules.counters()[counter].name(),
            self.voice.player(self.seat()),
            rules.counter(&self.state, self.seat(), counter)
        )
    }
}
