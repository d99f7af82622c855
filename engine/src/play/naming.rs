//! Legal moves as players and saved games know them: by an id that is unique in its position,
//! and depends neither on the order of the list nor on the names of rules.

use itertools::Itertools;

use super::{Position, RawMove};
use crate::compile::RuleId;
use crate::diagnostics::Result;
use crate::model::{CounterId, Spot, World};

pub(crate) const PASS: &str = "pass";

/// What is added to ids that would otherwise be the same, until they are not.
const DISAMBIGUATORS: [fn(&RawMove, &World) -> String; 5] = [
    |mv, world| format!("from {}", track(mv.from, world)),
    |mv, world| format!("to {}", track(mv.to, world)),
    |mv, world| format!("step {}", world.spot_info(mv.from).step),
    |mv, _| format!("by {}", mv.steps),
    |mv, _| format!("choice {}", mv.choice),
];

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    id: String,
    rule: Option<RuleId>,
    roll: i64,
    payments: Vec<(CounterId, i64)>,
    pub(crate) mv: RawMove,
}

impl Move {
    /// Its id, such as `pawn 12-15`, `pawn 60-63 pay 1 saved`, `keep` or `pass`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The rule that allows it; none for a pass.
    pub fn rule(&self) -> Option<RuleId> {
        self.rule
    }

    /// The score that it spends.
    pub fn roll(&self) -> i64 {
        self.roll
    }
}

#[doc(hidden)]
impl Move {
    /// Where the piece starts and, after any jumps, ends; none if no piece moves.
    pub fn way(&self) -> Option<(Spot, Spot)> {
        self.mv.has_piece().then_some((self.mv.from, self.mv.to))
    }

    /// What it costs: the index of each counter, and the amount.
    pub(crate) fn payments(&self) -> impl ExactSizeIterator<Item = (usize, i64)> {
        self.payments.iter().map(|&(counter, amount)| (counter.index(), amount))
    }
}

impl Position<'_> {
    /// The legal moves, with their ids.
    pub fn named_moves(&mut self) -> Result<Vec<Move>> {
        let raw_moves = self.raw_moves.clone();
        let mut moves: Vec<Move> = raw_moves.into_iter().map(|mv| self.named(mv)).try_collect()?;
        for disambiguator in DISAMBIGUATORS {
            for collisions in collisions(&moves) {
                let of = |&index: &usize| disambiguator(&moves[index].mv, self.world);
                let suffixes = collisions.iter().map(of).collect_vec();
                if !suffixes.iter().all_equal() {
                    for (index, suffix) in collisions.into_iter().zip(suffixes) {
                        moves[index].id += &format!(" {suffix}");
                    }
                }
            }
        }
        match collisions(&moves)
            .first()
            .map(|collisions| [&moves[collisions[0]], &moves[collisions[1]]])
        {
            Some([Move { rule: Some(first), id, .. }, Move { rule: Some(second), .. }]) => {
                let [first, second] = [first, second].map(|rule| &self.rules.rules[rule.index()]);
                let message = format!(
                    "`{}` and `{}` both allow `{id}`, with different results",
                    first.name, second.name
                );
                Err(second
                    .span
                    .fault(message)
                    .help("give one of them an `id` of its own, for players to choose by"))
            }
            _ => Ok(moves),
        }
    }

    fn named(&mut self, mv: RawMove) -> Result<Move> {
        let world = self.world;
        let outcome = &world.dice.outcomes[usize::from(mv.dice_outcome)];
        let Some(rule) = self.move_rule(&mv) else {
            return Ok(Move {
                id: PASS.to_owned(),
                rule: None,
                roll: outcome.score,
                payments: Vec::new(),
                mv,
            });
        };
        let payments = self.price(&mv)?;
        let mut words = Vec::new();
        if mv.has_piece() {
            words.push(world.kinds[world.spot_info(mv.from).kind].name().to_owned());
            words.push(format!("{}-{}", world.place_name(mv.from), world.place_name(mv.to)));
        }
        if let Some(word) = &rule.word {
            words.push(word.clone());
            words.extend((!rule.choices.is_empty()).then(|| mv.choice.to_string()));
        }
        words.extend(payments.iter().map(|payment| paying(payment, world)));
        if !self.frame.state.pool.iter().all_equal() {
            words.push(spending(&mv, world));
        }
        Ok(Move { id: words.join(" "), rule: Some(rule.id), roll: outcome.score, payments, mv })
    }

    /// What a move costs, in the order of the counters' names.
    pub(super) fn price(&mut self, mv: &RawMove) -> Result<Vec<(CounterId, i64)>> {
        let Some(rule) = self.move_rule(mv).filter(|rule| !rule.pay.is_empty()) else {
            return Ok(Vec::new());
        };
        self.begin_throw(mv.dice_outcome);
        mv.bind(&mut self.frame);
        let mut payments = self.payments(rule)?.into_vec();
        payments.sort_by_key(|&(counter, _)| self.world.counters[counter].name());
        Ok(payments)
    }

    /// All that a move's id could go on to say, whether or not it needs to.
    pub fn details(&mut self, mv: &RawMove) -> Vec<String> {
        let world = self.world;
        let score = world.dice.score_of(mv.dice_outcome);
        let mut details = vec![spending(mv, world), format!("with {score}")];
        details.extend(self.price(mv).iter().flatten().map(|payment| paying(payment, world)));
        details.extend(DISAMBIGUATORS.map(|disambiguator| disambiguator(mv, world)));
        details
    }
}

fn track(spot: Spot, world: &World) -> &str {
    let track = world.board.areas.get(usize::from(world.spot_info(spot).track));
    track.map_or("off", |track| &track.name)
}

fn paying(&(counter, amount): &(CounterId, i64), world: &World) -> String {
    format!("pay {amount} {}", world.counters[counter].name())
}

fn spending(mv: &RawMove, world: &World) -> String {
    let outcome = &world.dice.outcomes[usize::from(mv.dice_outcome)];
    match world.dice.faces_matter() {
        true => format!("with {}", outcome.faces.iter().join("+")),
        false => format!("with {}", outcome.score),
    }
}

/// The indices of each set of moves that share an id, in the order of the list.
fn collisions(moves: &[Move]) -> Vec<Vec<usize>> {
    let by_id = (0..moves.len()).into_group_map_by(|&index| moves[index].id());
    by_id.into_values().filter(|collisions| collisions.len() > 1).sorted().collect()
}
