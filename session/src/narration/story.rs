//! A game's history, told in order.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use mehen_engine::internal::{Event, prose};
use mehen_engine::{Action, Game, Move, RuleId, Step};

use super::{Narrator, one_line, ordinal, without_article};

/// The rules whose text has been told, each with the seat that it was told of, if that matters.
type Told = HashSet<(RuleId, Option<usize>)>;

/// In bytes. One move can set off thousands of effects, which nobody would read.
const LONGEST_PARAGRAPH: usize = 2_000;

impl Narrator<'_> {
    /// Tells the steps with these indices: one paragraph for each move, with the throw that
    /// led to it. A rule that applies all the time is spelt out only the first time.
    /// The result is left to [`Narrator::outcome`].
    pub fn story(self, game: &Game, steps: Range<usize>) -> impl Iterator<Item = String> {
        let mut told: Told = game.triggers_before(steps.start).collect();
        let mut steps = game.detailed_steps(steps).peekable();
        std::iter::from_fn(move || {
            let mut step = steps.next()?;
            let mut text = step.mover().map_or(String::new(), |seat| self.player(seat));
            let has_throw = matches!(step.action(), Action::Throw(_));
            if let Action::Throw(throw) = step.action() {
                text += &format!(" throws {}", self.throw(throw));
                let is_bare = is_bare_throw(&step);
                step = steps
                    .next_if(|next| is_bare && matches!(next.action(), Action::Move(_)))
                    .unwrap_or(step);
            }
            match step.action() {
                Action::Throw(_) => {}
                Action::Move(chosen) => {
                    let is_forced = step.choices().len() == 1 && chosen.rule().is_some();
                    text += match (is_forced, has_throw) {
                        (false, _) => ": ",
                        (true, true) => ". Forced: ",
                        (true, false) => ", forced: ",
                    };
                    text += &self.played(&step, chosen);
                }
                _ => text = "The position is set up by hand".to_owned(),
            }
            Some(abridged(self.with_sequel(text, &step, &mut told)))
        })
    }

    fn played(&self, step: &Step, chosen: &Move) -> String {
        if chosen.rule().is_none() {
            let is_forced = step.choices().len() == 1;
            return if is_forced { "no move, so passes" } else { "passes" }.to_owned();
        }
        self.deed(chosen, step.events()) + &*self.contacts(step.events(), step.mover())
    }

    /// Ends the opening sentence, and adds one for each thing that followed.
    fn with_sequel(&self, opening: String, step: &Step, told: &mut Told) -> String {
        let mut length = opening.len();
        let mut sentences = vec![(opening, Vec::new())];
        for (index, event) in step.events().iter().enumerate() {
            let is_new = event.rule_key().is_some_and(|trigger| told.insert(trigger));
            if length > LONGEST_PARAGRAPH {
                continue;
            }
            if let Some(sentence) = self.sentence(step, index, is_new) {
                length += sentence.len();
                sentences.push((sentence, Vec::new()));
            } else if let (Some(count), Some((_, counts))) =
                (self.count(event, step), sentences.last_mut())
            {
                // Only the last value of each counter is news.
                let before = counts.len();
                counts.retain(|(label, _)| *label != count.0);
                length += if counts.len() == before { count.0.len() } else { 0 };
                counts.push(count);
            }
        }
        let finish = |(sentence, counts): &(String, Vec<(String, String)>)| {
            let counts = counts.iter().map(|(label, value)| format!("{label}: {value}")).join(", ");
            match (sentence.strip_suffix('.').unwrap_or(sentence), counts.is_empty()) {
                (bare, true) if bare.ends_with(['!', '?']) => bare.to_owned(),
                (bare, true) => format!("{bare}."),
                (bare, false) => match bare.strip_suffix(')') {
                    Some(open) => format!("{open}; {counts})."),
                    None => format!("{bare} ({counts})."),
                },
            }
        };
        sentences.iter().map(finish).join(" ")
    }

    fn sentence(&self, step: &Step, index: usize, is_new: bool) -> Option<String> {
        Some(match &step.events()[index] {
            Event::Fired { rule, .. } if self.is_worth_telling(step, index, is_new) => {
                self.rule_text(*rule)
            }
            Event::Sent { from, to } => {
                let piece = self.owned(self.rules.piece(*from), 1, None);
                match self.rules.piece(*from).space() {
                    Some(_) => {
                        format!("{piece} goes from {} {}", self.place(*from), self.toward(*to))
                    }
                    None => format!("{piece} goes {}", self.toward(*to)),
                }
            }
            Event::Finished { seat, place } => {
                format!("{} is {}", self.player(*seat), ordinal(*place))
            }
            Event::Told { seat, text } => format!("{}: {}", self.player(*seat), one_line(text)),
            event @ Event::Skipped { rule, .. } => {
                let clause = prose::turn_order(event, self.names).filter(|_| is_new)?;
                format!("{clause}. {}", self.rule_text(*rule))
            }
            event => prose::turn_order(event, self.names)?,
        })
    }

    /// Bookkeeping is never told, and the reason for another throw is told once.
    fn is_worth_telling(&self, step: &Step, index: usize, is_new: bool) -> bool {
        let is_effect = |event: &&Event| {
            matches!(event, Event::Sent { .. } | Event::Counted { .. } | Event::Finished { .. })
        };
        let effects = step.events()[index + 1..].iter().take_while(is_effect).collect_vec();
        if effects.is_empty() {
            let is_routine = matches!(step.action(), Action::Throw(_))
                || step.events().iter().any(|event| matches!(event, Event::ThrowsAgain { .. }));
            return is_new || !is_routine;
        }
        let shows = |event: &&Event| {
            !matches!(event, Event::Counted { .. }) || self.count(event, step).is_some()
        };
        effects.iter().any(shows)
    }

    /// The label and new value of a counter that players see.
    fn count(&self, event: &Event, step: &Step) -> Option<(String, String)> {
        let Event::Counted { seat, counter, to, .. } = event else { return None };
        let label = one_line(self.rules.counters()[*counter].label()?);
        let whose = seat.filter(|&seat| Some(seat) != step.mover());
        let owned =
            whose.map(|seat| format!("{}'s {}", self.player(seat), without_article(&label)));
        Some((owned.unwrap_or(label), to.to_string()))
    }
}

/// Whether a step is a throw with nothing to tell, which is told with the move that follows it.
pub fn is_bare_throw(step: &Step) -> bool {
    matches!(step.action(), Action::Throw(_)) && step.events().is_empty()
}

fn abridged(mut paragraph: String) -> String {
    if paragraph.len() > LONGEST_PARAGRAPH {
        let cut = paragraph.floor_char_boundary(LONGEST_PARAGRAPH);
        paragraph.truncate(paragraph[..cut].rfind(' ').unwrap_or(cut));
        paragraph += " ... (and more).";
    }
    paragraph
}
