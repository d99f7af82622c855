//! Answers a query about the throws that wait, from the attempts that bear on it.

use itertools::Itertools;

use super::audit::{Attempt, Audit, Fate, Interest};
use super::page::Page;
use super::query::Query;
use crate::play::{MovePattern, Reason, Table};
use crate::rules::RuleId;
use crate::text::words::listed;
use crate::world::Spot;

/// Attempts told of under one statement.
pub(super) const MOST_TOLD: usize = 12;

impl<'a> Audit<'a> {
    /// Writes the answer, and says how near to legal the thing asked about came.
    pub fn answer(&self, query: &Query, page: &mut Page<'_>) -> Interest {
        match query {
            Query::Everything if self.must_pass() => self.pass(page),
            Query::Everything => self.every_piece(page),
            Query::Pass => self.pass(page),
            Query::Listed(id) => {
                let is_it = |a: &Attempt<'_>| self.listed(a).is_some_and(|legal| legal.id() == id);
                self.in_full(&self.select(is_it), page)
            }
            Query::Rule(rule) => self.rule(*rule, page),
            Query::Move(pattern) if pattern.is_about_a_piece() => self.pieces(pattern, page),
            Query::Move(pattern) => self.word(pattern, page),
        }
    }

    pub fn select(&self, keep: impl Fn(&Attempt<'a>) -> bool) -> Vec<&Attempt<'a>> {
        self.attempts.iter().filter(|attempt| keep(attempt)).collect()
    }

    pub fn of_piece(&self, spot: Spot) -> Vec<&Attempt<'a>> {
        self.select(|attempt| attempt.ply.has_piece() && attempt.ply.from == spot)
    }

    /// The mover's pieces, one for each spot.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.state.spots[self.world().group(self.seat(), None)].iter().copied().dedup()
    }

    /// Whether any rule is meant for a piece on this spot.
    pub fn is_in_play(&self, spot: Spot) -> bool {
        self.of_piece(spot).iter().any(|attempt| self.interest(attempt) > Interest::Irrelevant)
    }

    /// `a throw of 3`.
    pub fn throws(&self) -> String {
        format!("a throw of {}", listed(self.falls.iter().map(|&f| self.voice.fall(f)), "or"))
    }

    pub fn must_pass(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.fate != Fate::Allowed)
    }

    fn in_full(&self, allowed: &[&Attempt<'a>], page: &mut Page<'_>) -> Interest {
        let is_any_listed = allowed.iter().any(|attempt| self.listed(attempt).is_some());
        let told = allowed.iter().filter(|a| !is_any_listed || self.listed(a).is_some());
        told.take(MOST_TOLD).for_each(|attempt| self.tell_in_full(attempt, page));
        Interest::Allowed
    }

    /// Tells of the attempts that have most to tell, and leaves out those that would bury them.
    pub fn most_telling(&self, attempts: &[&Attempt<'a>], page: &mut Page<'_>) -> Interest {
        let rated = attempts.iter().map(|&attempt| (self.interest(attempt), attempt)).collect_vec();
        let best =
            rated.iter().map(|&(interest, _)| interest).max().unwrap_or(Interest::Irrelevant);
        let has_allowed =
            |rule| attempts.iter().any(|a| a.fate == Fate::Allowed && a.rule.id == rule);
        let is_told = |&(interest, attempt): &(Interest, &Attempt<'_>)| match best {
            Interest::Allowed if attempt.fate == Fate::Refused(Reason::NoWay) => {
                interest == Interest::Stopped && has_allowed(attempt.rule.id)
            }
            Interest::Allowed => interest >= Interest::Stopped,
            Interest::Stopped => interest >= Interest::Near,
            Interest::Idle => interest >= Interest::Remote,
            _ => interest == best,
        };
        let told = rated.into_iter().filter(is_told);
        let told = told.sorted_by_key(|&(interest, a)| (std::cmp::Reverse(interest), a.rule.id));
        self.tell_each(told.map(|(_, attempt)| attempt), page);
        best
    }

    pub fn tell_each<'s>(
        &self,
        attempts: impl Iterator<Item = &'s Attempt<'s>>,
        page: &mut Page<'_>,
    ) {
        let fall = |attempt: &Attempt<'_>| (attempt.fate != Fate::Idle).then_some(attempt.ply.fall);
        let mut distinct = attempts.unique_by(|attempt| (fall(attempt), self.ruling(attempt)));
        distinct.by_ref().take(MOST_TOLD).for_each(|attempt| self.tell(attempt, page));
        match distinct.count() {
            0 => {}
            more => page.remark(format!("And {more} more like these.")),
        }
    }

    fn pass(&self, page: &mut Page<'_>) -> Interest {
        let player = self.voice.player(self.seat());
        if self.must_pass() {
            page.say(format!("{player} has no move with {}, and must pass.", self.throws()));
            self.every_piece(page);
            return Interest::Allowed;
        }
        let binding = self.select(|a| self.listed(a).is_some() && !a.rule.is_optional);
        if binding.is_empty() {
            page.say("`pass` is legal: every move that is possible is optional.");
            self.tell_each(self.select(|a| a.fate == Fate::Allowed).into_iter(), page);
            return Interest::Allowed;
        }
        page.say(format!("`pass` is not allowed: {player} can move, and so must."));
        self.tell_each(binding.into_iter(), page);
        Interest::Stopped
    }

    fn every_piece(&self, page: &mut Page<'_>) -> Interest {
        let mut best = Interest::Irrelevant;
        for spot in self.spots().filter(|&spot| self.is_in_play(spot)) {
            best = best.max(self.piece(spot, page));
        }
        let still = self.select(|a| !a.ply.has_piece() && a.fate != Fate::Idle);
        for word in still.iter().filter_map(|attempt| attempt.rule.word.as_ref()).unique() {
            best = best.max(self.word(&MovePattern::of_word(word), page));
        }
        if best == Interest::Irrelevant {
            page.remark("No rule moves any of their pieces from where they are.");
        }
        best
    }

    /// The allowed attempts that a pattern is true of.
    fn allowed_with<'s>(
        &self,
        all: &[&'s Attempt<'a>],
        pattern: &MovePattern,
    ) -> Vec<&'s Attempt<'a>> {
        let mut table = Table::bare(&self.voice.rules.0, self.state.clone());
        let fits = |it: &&Attempt<'_>| {
            it.fate == Fate::Allowed && pattern.fits(&it.ply, self.listed(it), &mut table)
        };
        all.iter().copied().filter(fits).collect()
    }

    /// Answers for attempts that are all the move asked about, but perhaps for its further words.
    /// Gives none, and writes nothing, if no rule in force came near to it.
    pub fn one_move(
        &self,
        way: Option<String>,
        attempts: &[&Attempt<'a>],
        pattern: &MovePattern,
        page: &mut Page<'_>,
    ) -> Option<Interest> {
        let exact = self.allowed_with(attempts, pattern);
        if !exact.is_empty() {
            return Some(self.in_full(&exact, page));
        }
        let name = way.into_iter().chain(pattern.tail()).join(" ");
        let alike = self.allowed_with(attempts, &MovePattern::default());
        let is_meant = |attempt: &&Attempt<'_>| {
            let pays = !attempt.rule.pay.is_empty();
            attempt.fate != Fate::Allowed && (pays || !pattern.pays())
        };
        let refused = attempts.iter().copied().filter(is_meant).collect_vec();
        if alike.is_empty() && refused.iter().all(|attempt| attempt.fate == Fate::Idle) {
            return None;
        }
        page.say(format!("`{name}` is not allowed with {}.", self.throws()));
        let best = self.most_telling(&refused, page);
        if !alike.is_empty() {
            let ids = alike.iter().map(|attempt| self.name(attempt)).unique().take(MOST_TOLD);
            page.remark(format!("What is legal is {}.", listed(ids, "or")));
        }
        Some(best.max(Interest::Near))
    }

    fn word(&self, pattern: &MovePattern, page: &mut Page<'_>) -> Interest {
        let attempts = self.select(|it| pattern.word.is_none() || it.rule.word == pattern.word);
        self.one_move(None, &attempts, pattern, page).unwrap_or_else(|| {
            page.say(format!("`{}` is not allowed.", pattern.tail().join(" ")));
            self.most_telling(&attempts, page)
        })
    }

    fn rule(&self, rule: RuleId, page: &mut Page<'_>) -> Interest {
        let name = self.voice.rules.rule(rule).name();
        let attempts = self.select(|attempt| attempt.rule.id == rule);
        let allows = attempts.iter().any(|attempt| attempt.fate == Fate::Allowed);
        let what = if allows { "a" } else { "no" };
        page.say(format!("`{name}` allows {what} move with {}.", self.throws()));
        page.cite(rule);
        if attempts.is_empty() {
            page.detail("no piece stands where it applies");
        }
        self.most_telling(&attempts, page)
    }
}
