//! Legal moves as players and saved games know them: by an id that is unique in its position,
//! and depends neither on the order of the list nor on the names of rules.

use itertools::Itertools;

use super::pattern::PASS;
use super::{Ply, Table};
use crate::error::Fault;
use crate::rules::RuleId;
use crate::world::{Spot, World};

/// What is added to ids that would otherwise be the same, until they are not.
const DISTINCTIONS: [fn(&Ply, &World) -> String; 5] = [
    |ply, world| format!("from {}", track(ply.from, world)),
    |ply, world| format!("to {}", track(ply.to, world)),
    |ply, world| format!("step {}", world.footing(ply.from).step),
    |ply, _| format!("by {}", ply.steps),
    |ply, _| format!("choice {}", ply.choice),
];

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    id: String,
    rule: Option<RuleId>,
    roll: i64,
    payments: Vec<(usize, i64)>,
    pub(crate) ply: Ply,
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
        self.ply.has_piece().then_some((self.ply.from, self.ply.to))
    }

    /// What it costs: the index of each counter, and the amount.
    pub fn payments(&self) -> &[(usize, i64)] {
        &self.payments
    }
}

impl Table<'_> {
    /// The legal moves, with their ids.
    pub fn moves(&mut self) -> Result<Vec<Move>, Fault> {
        let plies = self.plies.clone();
        let mut moves: Vec<Move> = plies.into_iter().map(|ply| self.named(ply)).try_collect()?;
        for distinction in DISTINCTIONS {
            for twins in twins(&moves) {
                let of = |&index: &usize| distinction(&moves[index].ply, self.world);
                let suffixes = twins.iter().map(of).collect_vec();
                if !suffixes.iter().all_equal() {
                    for (index, suffix) in twins.into_iter().zip(suffixes) {
                        moves[index].id += &format!(" {suffix}");
                    }
                }
            }
        }
        match twins(&moves).first().map(|twins| [&moves[twins[0]], &moves[twins[1]]]) {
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

    fn named(&mut self, ply: Ply) -> Result<Move, Fault> {
        let world = self.world;
        let fall = &world.dice.falls[usize::from(ply.fall)];
        let Some(rule) = self.move_rule(&ply) else {
            return Ok(Move {
                id: PASS.to_owned(),
                rule: None,
                roll: fall.score,
                payments: Vec::new(),
                ply,
            });
        };
        let payments = self.price(&ply)?;
        let mut words = Vec::new();
        if ply.has_piece() {
            words.push(world.kinds[usize::from(world.footing(ply.from).kind)].name().to_owned());
            words.push(format!("{}-{}", world.place_name(ply.from), world.place_name(ply.to)));
        }
        if let Some(word) = &rule.word {
            words.push(word.clone());
            words.extend((!rule.choices.is_empty()).then(|| ply.choice.to_string()));
        }
        words.extend(payments.iter().map(|payment| paying(payment, world)));
        if !self.state().pool.iter().all_equal() {
            words.push(spending(&ply, world));
        }
        Ok(Move { id: words.join(" "), rule: Some(rule.id), roll: fall.score, payments, ply })
    }

    /// What a move costs, in the order of the counters' names.
    pub(super) fn price(&mut self, ply: &Ply) -> Result<Vec<(usize, i64)>, Fault> {
        let Some(rule) = self.move_rule(ply).filter(|rule| !rule.pay.is_empty()) else {
            return Ok(Vec::new());
        };
        self.show_throw(ply.fall);
        self.show_move(ply);
        let mut payments = self.payments(rule)?.into_vec();
        payments.sort_by_key(|&(counter, _)| self.world.counters[counter].name());
        Ok(payments)
    }

    /// All that a move's id could go on to say, whether or not it needs to.
    pub(super) fn details(&mut self, ply: &Ply) -> Vec<String> {
        let world = self.world;
        let score = world.dice.falls[usize::from(ply.fall)].score;
        let mut details = vec![spending(ply, world), format!("with {score}")];
        details.extend(self.price(ply).iter().flatten().map(|payment| paying(payment, world)));
        details.extend(DISTINCTIONS.map(|distinction| distinction(ply, world)));
        details
    }
}

fn track(spot: Spot, world: &World) -> &str {
    let track = world.board.areas.get(usize::from(world.footing(spot).track));
    track.map_or("off", |track| &track.name)
}

fn paying(&(counter, amount): &(usize, i64), world: &World) -> String {
    format!("pay {amount} {}", world.counters[counter].name())
}

fn spending(ply: &Ply, world: &World) -> String {
    let fall = &world.dice.falls[usize::from(ply.fall)];
    match world.dice.faces_matter() {
        true => format!("with {}", fall.faces.iter().join("+")),
        false => format!("with {}", fall.score),
    }
}

/// The indices of each set of moves that share an id, in the order of the list.
fn twins(moves: &[Move]) -> Vec<Vec<usize>> {
    let by_id = (0..moves.len()).into_group_map_by(|&index| moves[index].id());
    by_id.into_values().filter(|twins| twins.len() > 1).sorted().collect()
}
