//! Legal moves as players and saved games know them: by an id that is unique in its position,
//! and depends neither on the order of the list nor on the names of rules.

use itertools::Itertools;

use super::{Ply, Table};
use crate::error::Fault;
use crate::rules::RuleId;
use crate::world::Spot;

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
        let track = |spot: Spot| {
            let track = self.world.board.areas.get(usize::from(self.world.footing(spot).track));
            track.map_or("off", |track| &track.name)
        };
        let distinctions: [&dyn Fn(&Ply) -> String; 5] = [
            &|ply| format!(" from {}", track(ply.from)),
            &|ply| format!(" to {}", track(ply.to)),
            &|ply| format!(" step {}", self.world.footing(ply.from).step),
            &|ply| format!(" by {}", ply.steps),
            &|ply| format!(" choice {}", ply.choice),
        ];
        for distinction in distinctions {
            for twins in twins(&moves) {
                if !twins.iter().map(|&index| distinction(&moves[index].ply)).all_equal() {
                    for index in twins {
                        let suffix = distinction(&moves[index].ply);
                        moves[index].id += &suffix;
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
                id: "pass".to_owned(),
                rule: None,
                roll: fall.score,
                payments: Vec::new(),
                ply,
            });
        };
        self.show_throw(ply.fall);
        self.show_move(&ply);
        let mut payments = self.payments(rule)?.into_vec();
        payments.sort_by_key(|&(counter, _)| world.counters[counter].name());

        let mut words = Vec::new();
        if ply.has_piece() {
            words.push(world.kinds[usize::from(world.footing(ply.from).kind)].name().to_owned());
            words.push(format!("{}-{}", world.place_name(ply.from), world.place_name(ply.to)));
        }
        if let Some(word) = &rule.word {
            words.push(word.clone());
            words.extend((!rule.choices.is_empty()).then(|| ply.choice.to_string()));
        }
        words.extend(
            payments.iter().map(|&(counter, amount)| {
                format!("pay {amount} {}", world.counters[counter].name())
            }),
        );
        if !self.state().pool.iter().all_equal() {
            let throw = if world.dice.faces_matter() {
                fall.faces.iter().join("+")
            } else {
                fall.score.to_string()
            };
            words.push(format!("with {throw}"));
        }
        Ok(Move { id: words.join(" "), rule: Some(rule.id), roll: fall.score, payments, ply })
    }
}

/// The indices of each set of moves that share an id, in the order of the list.
fn twins(moves: &[Move]) -> Vec<Vec<usize>> {
    let by_id = (0..moves.len()).into_group_map_by(|&index| moves[index].id());
    by_id.into_values().filter(|twins| twins.len() > 1).sorted().collect()
}
