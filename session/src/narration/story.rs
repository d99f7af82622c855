//! A game's history, told in order.

use std::ops::Range;

use mehen_engine::{Action, Game, Move, Step};

use super::sequel::{LONGEST_PARAGRAPH, Sequel, Told};
use super::{Narrator, is_for_another};

impl Narrator<'_> {
    /// Tells the steps with these indices: one paragraph for each move, with the throw that
    /// led to it. A rule that applies all the time is spelt out only the first time.
    /// The result is left to [`Narrator::outcome`].
    pub fn story(self, game: &Game, steps: Range<usize>) -> impl Iterator<Item = String> {
        let mut told: Told = game.triggers_before(steps.start).collect();
        let mut steps = steps.clone().zip(game.detailed_steps(steps)).peekable();
        std::iter::from_fn(move || {
            let (mut index, mut step) = steps.next()?;
            let mut text = step.mover().map_or(String::new(), |seat| self.player(seat));
            let has_throw = matches!(step.action(), Action::Throw(_));
            if let Action::Throw(throw) = step.action() {
                text += &format!(" throws {}", self.throw(throw));
                text += if step.before().is_contested() { " for the first turn" } else { "" };
                let is_bare = is_bare_throw(&step);
                (index, step) = steps
                    .next_if(|(_, next)| is_bare && matches!(next.action(), Action::Move(_)))
                    .unwrap_or((index, step));
            }
            match step.action() {
                Action::Throw(_) => {}
                Action::Move(chosen) => {
                    text += &self.lead_in(&step, chosen, has_throw);
                    text += &self.played(&step, chosen);
                }
                _ => text = "The position is set up by hand".to_owned(),
            }
            let sequel = Sequel { narrator: self, game, index, step: &step };
            Some(abridged(sequel.after(text, &mut told)))
        })
    }

    /// What comes between the player's name, or the throw, and the move.
    fn lead_in(&self, step: &Step, chosen: &Move, has_throw: bool) -> String {
        let is_forced = step.choices().len() == 1 && chosen.rule().is_some();
        let (state, forced) = (step.before(), if is_forced { ", forced" } else { "" });
        let occasion = match (is_for_another(state) && !state.awaits_choice(), has_throw) {
            (true, true) => {
                let decider = self.player(step.mover().unwrap_or(0));
                format!(" and has no move. {decider} plays it")
            }
            (true, false) => format!(" plays {}{}", self.thrower(state), chosen.roll()),
            (false, true) if is_forced => return ". Forced: ".to_owned(),
            (false, _) => self.occasion(state),
        };
        format!("{occasion}{forced}: ")
    }

    fn played(&self, step: &Step, chosen: &Move) -> String {
        match chosen.rule() {
            Some(rule) => self.deed(chosen, rule, step.events(), step.mover()),
            None if step.before().awaits_choice() => "declines".to_owned(),
            None if step.choices().len() == 1 => "no move, so passes".to_owned(),
            None => "passes".to_owned(),
        }
    }
}

/// Whether a step is a throw with nothing to tell, which is told with the move that follows it.
pub fn is_bare_throw(step: &Step) -> bool {
    matches!(step.action(), Action::Throw(_))
        && step.events().is_empty()
        && !step.before().is_contested()
}

fn abridged(mut paragraph: String) -> String {
    if paragraph.len() > LONGEST_PARAGRAPH {
        let cut = paragraph.floor_char_boundary(LONGEST_PARAGRAPH);
        paragraph.truncate(paragraph[..cut].rfind(' ').unwrap_or(cut));
        paragraph += " ... (and more).";
    }
    paragraph
}
