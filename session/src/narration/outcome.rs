//! Who won, and why.

use itertools::Itertools;
use mehen_engine::Outcome;
use mehen_engine::internal::prose;

use super::{Narrator, listed, ordinal};

impl Narrator<'_> {
    /// The result in one paragraph, and then the reasons for it, a paragraph each.
    pub fn outcome(&self, outcome: &Outcome) -> Vec<String> {
        let winners = outcome.winners();
        let result = prose::result(self.rules, outcome, self.names, prose::PRESENT);
        let stop = if winners.len() == 1 { '!' } else { '.' };
        let ending = outcome.ending().map(|rule| self.rule_text(rule));
        let ending = ending.unwrap_or("Nobody can ever move again.".to_owned());
        let mut paragraphs = vec![format!("Game over: {result}{stop}"), ending];
        // A shared win went through every count; a sole one stopped at the count that decided it.
        let is_settled = |rule| winners.len() == 1 && Some(rule) == outcome.decided_by();
        let counts = outcome.criteria().iter().take_while_inclusive(|(rule, _)| !is_settled(*rule));
        let ending_decided =
            winners.len() == 1 && outcome.ranks().len() > 1 && outcome.decided_by().is_none();
        for (rule, values) in counts.filter(|_| !ending_decided) {
            let mut paragraph = self.rule_text(*rule);
            // A count that may be a condition has no figures worth showing.
            if values.iter().any(|value| !(0..=1).contains(value)) {
                paragraph += &format!(" {}.", prose::tallies(values, self.names).join(", "));
            } else if values.iter().all_equal() && values.len() > 1 {
                paragraph += " All are level on this.";
            }
            paragraphs.push(paragraph);
        }
        let ranks = outcome.ranks();
        if ranks.iter().unique().count() > 2 {
            let shared = |&rank: &usize| {
                let seats = ranks.iter().positions(|&other| other == rank);
                format!("{}: {}.", ordinal(rank), listed(seats.map(|seat| self.player(seat))))
            };
            paragraphs.push(ranks.iter().sorted().dedup().map(shared).join(" "));
        }
        paragraphs
    }
}
