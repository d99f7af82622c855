//! Plays two rulesets side by side, and notices when they part.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use itertools::Itertools;

use crate::compile::{Piece, Ruleset};
use crate::diagnostics::{Fault, Result};
use crate::model::{Counter, Dice, Field, Next, Pieces, Spot, State, Throw, Value};
use crate::notation::in_lowest_terms;
use crate::play::{self, Move, Position, RawMove};

/// Which of a position's throws or moves is taken. A game is a list of these.
pub(super) type ActionIndex = usize;

/// What two rulesets share, matched by name.
pub(super) struct Correspondence<'r> {
    pub rulesets: [&'r Ruleset; 2],
    /// For each [pair of sets of dice](Self::dice_in), the throws that both can make, and how likely
    /// each is. There are none if other dice are due, and their odds differ.
    pub throws: Vec<Vec<([Throw; 2], u64)>>,
    /// The indices of each counter that both show to the players. Others are bookkeeping, and
    /// matter only through what they bring about.
    pub counters: Vec<[usize; 2]>,
    /// The same for the counters of pieces.
    piece_counters: Vec<[usize; 2]>,
    /// The indices of each score that both have.
    pub scores: Vec<[usize; 2]>,
    /// For each spot, a number that is the same in both for the same owner, kind and place.
    spots: [Vec<usize>; 2],
}

impl<'r> Correspondence<'r> {
    /// None if they cannot be played side by side at all.
    pub fn of(rulesets: [&'r Ruleset; 2]) -> Option<Self> {
        let [a, b] = rulesets;
        let mut known = IndexSet::new();
        let spots = rulesets.map(|rules| {
            let pieces = (0..rules.world().spot_infos.len()).map(|at| rules.piece(Spot(at as u16)));
            let names = pieces.map(|p| (p.seat(), p.kind().name(), p.place(), p.visit()));
            names.map(|name| known.insert_full(name).0).collect()
        });
        let shown =
            |all: &'r [Counter]| all.iter().map(|it| it.label().map(|_| it.name())).collect();
        let counters = namesakes(rulesets.map(|rules| shown(rules.counters())));
        let piece_counters = namesakes(rulesets.map(|rules| shown(rules.piece_counters())));
        let scores =
            namesakes(rulesets.map(|it| it.scores().map(|it| Some(it.0.name())).collect()));
        let pairs = a.world().dice_sets().cartesian_product(b.world().dice_sets()).enumerate();
        // The odds of the main dice are compared before any game.
        let throws =
            pairs.map(|(pair, dice)| match pair == 0 || odds_differences(dice.into()).is_empty() {
                true => common_throws(dice.into()),
                false => Vec::new(),
            });
        let throws = throws.collect_vec();
        let can_play = a.players() == b.players() && !throws[0].is_empty();
        can_play.then_some(Self { rulesets, throws, counters, piece_counters, scores, spots })
    }

    /// The index in `throws` for the dice that are due in two states.
    pub fn dice_in(&self, [a, b]: [&State; 2]) -> usize {
        a.dice_set() * self.rulesets[1].world().dice_sets().count() + b.dice_set()
    }

    /// A side's state, without the counters of pieces that are not compared.
    pub fn masked(&self, side: usize, state: &State) -> State {
        let world = self.rulesets[side].world();
        let compared = || self.piece_counters.iter().map(|ids| &world.piece_counters[ids[side]]);
        state.masked(world, |counter| compared().any(|it| it.name() == counter.name()))
    }

    /// The counters of a piece that are compared, with their values.
    pub fn counters_of<'a>(&'a self, piece: Piece<'a>) -> impl Iterator<Item = (&'a str, Value)> {
        let kind = piece.kind().name();
        let has = move |side: usize, index: usize| {
            let world = self.rulesets[side].world();
            world.piece_counters[index].of.iter().any(|&it| world.kinds[it].name() == kind)
        };
        let common = self.piece_counters.iter().filter(move |ids| has(0, ids[0]) && has(1, ids[1]));
        let names = common.map(|ids| self.rulesets[0].piece_counters()[ids[0]].name());
        names.filter_map(move |name| Some((name, piece.counter(name)?)))
    }

    /// Each free piece with its counters and all that it holds, in an order that both sides share.
    fn stacks(&self, side: usize, state: &State) -> Vec<Vec<Layer>> {
        let layer = |piece: Piece<'_>| Layer {
            spot: self.spots[side][piece.spot().index()],
            counters: self.counters_of(piece).map(|(_, value)| value.to_string()).collect(),
            is_carried: piece.is_carried(),
            prisoners: piece.prisoners().len(),
        };
        let free = self.rulesets[side].pieces(state).filter(|piece| piece.holder().is_none());
        free.map(|top| [top].into_iter().chain(top.prisoners()).map(layer).collect())
            .sorted()
            .collect()
    }

    /// What must be equal in the two states for them to count as one position.
    fn signature(&self, side: usize, state: &State, scores: &[Vec<i64>]) -> Signature {
        let (world, mut signature) = (self.rulesets[side].world(), Signature::default());
        state.fields(world).for_each(|field| match field {
            Field::Pieces(.., Pieces { spots, .. }) => {
                signature.pieces.extend(spots.iter().map(|spot| self.spots[side][spot.index()]));
            }
            // A counter may be shared in one ruleset alone, so it is read for every seat below.
            Field::Counter(..) => {}
            // Like hidden counters, these matter only through what they bring about.
            Field::Finished(_) | Field::Misses(..) | Field::ExtraThrow(_) => {}
            // One ruleset alone may have these too, so they are read below.
            Field::Stacks(_) | Field::Round(_) => {}
            Field::Turn(..) => {
                signature.next = Some((state.next(), state.turn_of(), state.is_contested()));
            }
            Field::Pending(outcomes) => {
                signature.rolls.extend(outcomes.iter().map(|&it| world.score_of(it)));
            }
        });
        let counters = (0..world.players).cartesian_product(&self.counters);
        let value =
            |(seat, ids): (_, &[usize; 2])| self.rulesets[side].counter(state, seat, ids[side]);
        signature.counters.extend(counters.map(value));
        signature.pieces.sort_unstable();
        signature.rolls.sort_unstable();
        signature.scores.extend(self.scores.iter().flat_map(|ids| &scores[ids[side]]));
        signature.round = state.round();
        if self.rulesets.iter().any(|rules| rules.world().pieces_differ()) {
            signature.stacks = self.stacks(side, state);
        }
        signature
    }
}

#[derive(Default, PartialEq)]
struct Signature {
    pieces: Vec<usize>,
    counters: Vec<Value>,
    stacks: Vec<Vec<Layer>>,
    round: u32,
    /// With whose turn it is, and whether that is still being thrown for.
    next: Option<(Next, usize, bool)>,
    rolls: Vec<i64>,
    scores: Vec<i64>,
}

/// One piece of a stack.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Layer {
    spot: usize,
    counters: Vec<String>,
    is_carried: bool,
    prisoners: usize,
}

/// The indices of each name that is in both lists.
fn namesakes([a, b]: [Vec<Option<&str>>; 2]) -> Vec<[usize; 2]> {
    let twin = |name: Option<&str>| b.iter().position(|other| name.is_some() && *other == name);
    a.iter().enumerate().filter_map(|(index, &name)| Some([index, twin(name)?])).collect()
}

/// Each throw whose chance differs between two sets of dice, as in `9 (4 5)`, with both chances.
pub(super) fn odds_differences(sets: [&Dice; 2]) -> Vec<(String, [String; 2])> {
    let by_faces = sets.iter().all(|dice| dice.faces_matter());
    let odds = sets.map(|dice| {
        let mut odds = BTreeMap::new();
        for (throw, ways) in dice.odds() {
            let faces = if by_faces { throw.faces().to_vec() } else { Vec::new() };
            *odds.entry((throw.score(), faces)).or_insert(0) += ways;
        }
        odds
    });
    let throws = odds[0].keys().merge(odds[1].keys()).dedup().map(|throw| {
        let faces =
            if by_faces { format!(" ({})", throw.1.iter().join(" ")) } else { String::new() };
        let chance = |side: usize| match odds[side].get(throw) {
            Some(&ways) => {
                let (top, bottom) = in_lowest_terms(ways, sets[side].ways());
                format!("{top} in {bottom}")
            }
            None => "never".to_owned(),
        };
        (format!("{}{faces}", throw.0), [0, 1].map(chance))
    });
    throws.filter(|(_, [a, b])| a != b).collect()
}

/// Each throw of one set of dice with its match in the other: the same faces if they score the same,
/// and otherwise any throw with that score.
fn common_throws([a, b]: [&Dice; 2]) -> Vec<([Throw; 2], u64)> {
    let is_swapped = b.faces_matter() && !a.faces_matter();
    let (finer, coarser) = if is_swapped { (b, a) } else { (a, b) };
    let matched = finer.odds().filter_map(|(throw, weight)| {
        let scores_alike = |other: &Throw| other.score() == throw.score();
        let twin = (coarser.with_faces(throw.faces()).filter(scores_alike))
            .or_else(|| coarser.scoring(throw.score()).next())?;
        Some((if is_swapped { [twin, throw] } else { [throw, twin] }, weight))
    });
    matched.collect()
}

/// A position on which the two agree.
#[derive(Clone)]
pub(super) struct JointNode {
    pub states: [State; 2],
    /// The index in [`Correspondence::throws`] for the dice that are due.
    pub dice: usize,
    /// The legal moves, in the order of their ids.
    pub moves: Vec<[RawMove; 2]>,
}

pub(super) struct Lockstep<'c> {
    pub shared: &'c Correspondence<'c>,
    positions: [Position<'c>; 2],
    /// None if even the openings differ.
    pub opening: Option<JointNode>,
}

impl<'c> Lockstep<'c> {
    pub fn new(shared: &'c Correspondence<'c>) -> Result<Self> {
        let [a, b] = shared.rulesets.map(|rules| Position::new(rules, &play::opening(rules)?));
        let mut lockstep = Self { shared, positions: [a?, b?], opening: None };
        lockstep.opening = lockstep.joint_node([Ok(()), Ok(())])?;
        Ok(lockstep)
    }

    /// How many throws or moves there are to pick from; none at the end.
    pub fn width(&self, node: &JointNode) -> usize {
        match node.states[0].next() {
            Next::Chance { .. } => self.shared.throws[node.dice].len(),
            Next::Decision { .. } | Next::Terminal => node.moves.len(),
        }
    }

    /// The next position, or none if the two then differ. A fault in one alone is a difference.
    pub fn step(&mut self, from: &JointNode, action: ActionIndex) -> Result<Option<JointNode>> {
        let results = [0, 1].map(|side| {
            let position = &mut self.positions[side];
            position.load(&from.states[side]);
            match from.states[side].next() {
                Next::Chance { .. } => {
                    let (throws, _) = &self.shared.throws[from.dice][action];
                    position.throw(throws[side].dice_outcome, &mut ())
                }
                Next::Decision { .. } | Next::Terminal => {
                    position.play(from.moves[action][side], &mut ())
                }
            }
        });
        self.joint_node(results)
    }

    fn joint_node(&mut self, results: [Result<()>; 2]) -> Result<Option<JointNode>> {
        let shared = self.shared;
        let look = |side, result: Result<()>, position: &mut Position<'_>| {
            result?;
            let mut moves = position.named_moves()?;
            moves.sort_unstable_by(|a, b| a.id().cmp(b.id()));
            let result = position.outcome()?.map(|it| (it.ranks().to_vec(), it.points().to_vec()));
            let scores = position.scores()?;
            Ok::<_, Fault>((moves, (result, shared.signature(side, position.state(), &scores))))
        };
        let ([first, second], [a, b]) = (results, &mut self.positions);
        let ((moves_a, rest_a), (moves_b, rest_b)) = match (look(0, first, a), look(1, second, b)) {
            (Ok(a), Ok(b)) => (a, b),
            (Err(fault), Err(_)) => return Err(fault),
            _ => return Ok(None),
        };
        let dice = shared.dice_in([a.state(), b.state()]);
        let agree = moves_a.iter().map(Move::id).eq(moves_b.iter().map(Move::id))
            && rest_a == rest_b
            && !shared.throws[dice].is_empty();
        Ok(agree.then(|| JointNode {
            states: [a.state().clone(), b.state().clone()],
            dice,
            moves: moves_a.iter().zip(&moves_b).map(|(a, b)| [a.mv, b.mv]).collect(),
        }))
    }

    /// Plays actions from the opening, wrapping any that is out of range. If the two part, it gives
    /// the actions up to there, and the last position on which they agreed.
    pub fn divergence(&mut self, actions: &[ActionIndex]) -> Option<(Vec<ActionIndex>, JointNode)> {
        let mut node = self.opening.clone()?;
        let mut taken = Vec::new();
        for action in actions {
            let action = action.checked_rem(self.width(&node))?;
            taken.push(action);
            match self.step(&node, action).ok()? {
                Some(next) => node = next,
                None => return Some((taken, node)),
            }
        }
        None
    }
}

/// Games that branch from the opening, each known by the number of its last step.
#[derive(Default)]
pub(super) struct PathTree(Vec<(Option<usize>, ActionIndex)>);

impl PathTree {
    pub fn extend(&mut self, path: Option<usize>, action: ActionIndex) -> Option<usize> {
        self.0.push((path, action));
        Some(self.0.len() - 1)
    }

    /// The actions of a path, and then one more.
    pub fn actions(&self, path: Option<usize>, last: ActionIndex) -> Vec<ActionIndex> {
        let steps = std::iter::successors(path, |&step| self.0[step].0);
        let mut actions = [last].into_iter().chain(steps.map(|step| self.0[step].1)).collect_vec();
        actions.reverse();
        actions
    }
}
