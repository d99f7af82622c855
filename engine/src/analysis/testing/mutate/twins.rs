//! A fast screen for a mutant that leaves the board, the pieces and the dice alone. Its states can
//! then be compared as they are, where `diff` must match every piece and move by name.

use itertools::Itertools;

use crate::compile::Ruleset;
use crate::diagnostics::Result;
use crate::model::chance::{DiceSampler, stream};
use crate::model::{Field, Next, Spot, State};
use crate::notation::position::shown;
use crate::play::{Game, GameTree, Move, Observer, Position, RandomPolicy, RawMove, play_out};

/// The work of a step and of each move that it offers, in operations of a lowered script.
const STEP_WORK: u64 = 30;
const MOVE_WORK: u64 = 10;
/// A game is dropped after so many throws, which bounds a mutant that never ends.
pub(super) const MAX_THROWS: u64 = 3_000;

/// Whether a spot, a counter or an outcome of the dice has the same index in both.
pub(super) fn are_twins(rulesets: [&Ruleset; 2]) -> bool {
    let [a, b] = rulesets.map(|rules| {
        let world = rules.world();
        let pieces = (0..world.spot_infos.len()).map(|at| rules.piece(Spot(at as u16)));
        (
            pieces.map(|piece| (piece.seat(), piece.kind().name(), piece.place())).collect_vec(),
            rules.kinds().iter().map(|kind| kind.count()).collect_vec(),
            rules.counters().iter().map(|counter| counter.name()).collect_vec(),
            world.rolls.iter().map(|it| (&it.faces, it.score, &it.spends)).collect_vec(),
        )
    });
    a == b
}

/// Random games under the first ruleset, each up to a step that the second seems to play otherwise.
/// It plays until `games` or `work` runs out.
pub(super) fn suspects(
    rulesets: [&Ruleset; 2],
    games: u64,
    mut work: u64,
) -> impl Iterator<Item = Game> {
    let world = rulesets[0].world();
    let played = (0..games).map_while(move |number| {
        let [a, b] = rulesets.map(|rules| Position::opening(rules, &mut ()).ok());
        let mut twins = Twins::new(rulesets, [a?, b?], Some(work).filter(|&work| work > 0)?);
        // Every other game makes the rare throws as common as the rest.
        let sampler = match number % 2 {
            0 => DiceSampler::new(world),
            _ => DiceSampler::weighted(world.dice_sets().map(|it| vec![1; it.outcomes.len()])),
        };
        let mut policy = RandomPolicy { sampler, rng: stream(0, number) };
        // An error in the original is for `mehen check` to report.
        let is_sound = play_out(&mut twins, &mut policy, MAX_THROWS).is_ok();
        work = work.saturating_sub(twins.work() + STEP_WORK);
        Some((is_sound && twins.have_parted).then_some(twins.actions))
    });
    played.flatten().filter_map(move |actions| {
        let mut game = Game::new(rulesets[0], 0).ok()?;
        for index in actions {
            game.take(game.nth_action(index)).ok()?;
        }
        Some(game)
    })
}

/// Both rulesets as one game, which ends where they part.
struct Twins<'r> {
    rulesets: [&'r Ruleset; 2],
    positions: [Position<'r>; 2],
    /// The second's moves in the order of the first's.
    moves: Vec<RawMove>,
    actions: Vec<usize>,
    have_parted: bool,
    engine_work: u64,
    most_work: u64,
}

impl<'r> Twins<'r> {
    fn new(rulesets: [&'r Ruleset; 2], positions: [Position<'r>; 2], most_work: u64) -> Self {
        let (moves, actions) = Default::default();
        let mut twins = Self {
            rulesets,
            positions,
            moves,
            actions,
            have_parted: false,
            engine_work: 0,
            most_work,
        };
        twins.have_parted = !twins.agree().unwrap_or(false);
        twins
    }

    fn work(&self) -> u64 {
        self.engine_work + self.positions.iter().map(Position::work).sum::<u64>()
    }

    fn agree(&mut self) -> Result<bool> {
        let [a, b] = &mut self.positions;
        if a.state() != b.state() && !look_alike(self.rulesets, [a.state(), b.state()])
            || a.scores()? != b.scores()?
        {
            return Ok(false);
        }
        if a.state().is_over() {
            let [a, b] = [a.outcome()?, b.outcome()?];
            return Ok(a
                .zip(b)
                .is_some_and(|(a, b)| (a.ranks(), a.points()) == (b.ranks(), b.points())));
        }
        let key = |mv: &RawMove| (mv.from, mv.to, mv.choice, mv.dice_outcome, mv.is_pass());
        self.moves.clear();
        if a.legal_moves().iter().map(key).eq(b.legal_moves().iter().map(key)) {
            self.moves.extend(b.legal_moves());
            return Ok(true);
        }
        let [a, b] = [a.named_moves()?, b.named_moves()?];
        let twin = |own: &Move| Some(b.iter().find(|other| other.id() == own.id())?.mv);
        self.moves.extend(a.iter().filter_map(twin));
        Ok(self.moves.len() == a.len().max(b.len()))
    }
}

/// Hidden counters are bookkeeping, and matter only through what they bring about.
fn look_alike(rulesets: [&Ruleset; 2], states: [&State; 2]) -> bool {
    let ([a, b], world) =
        ([0, 1].map(|side| shown(rulesets[side], states[side])), rulesets[0].world());
    a.fields(world).zip(b.fields(rulesets[1].world())).all(|(one, other)| match one {
        Field::Counter(_, counter, _) if world.counters[counter].label().is_none() => true,
        Field::Turn(..) => (a.next(), a.dice_set()) == (b.next(), b.dice_set()),
        _ => one == other,
    })
}

impl GameTree for Twins<'_> {
    fn next(&self) -> Next {
        match self.have_parted || self.work() > self.most_work {
            true => Next::Terminal,
            false => self.positions[0].next(),
        }
    }

    fn dice_set(&self) -> usize {
        self.positions[0].dice_set()
    }

    fn action_count(&self) -> usize {
        self.positions[0].action_count()
    }

    fn apply(&mut self, action: usize, _: &mut impl Observer) -> Result<()> {
        self.actions.push(action);
        self.engine_work += STEP_WORK + MOVE_WORK * self.moves.len() as u64;
        let [original, mutant] = &mut self.positions;
        original.apply(action, &mut ())?;
        let result = match mutant.next() {
            Next::Chance { .. } => mutant.apply(action, &mut ()),
            Next::Decision { .. } | Next::Terminal => mutant.play(self.moves[action], &mut ()),
        };
        self.have_parted = result.is_err() || !self.agree().unwrap_or(false);
        Ok(())
    }
}
