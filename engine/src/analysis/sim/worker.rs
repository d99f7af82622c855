//! One thread's position and bots, and the policy by which they play.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::detail::DetailObserver;
use super::tally::{Played, Tally};
use super::throws::ValueThrows;
use super::{Ended, OnGame, Simulation};
use crate::analysis::bot::BotRunner;
use crate::diagnostics::Result;
use crate::model::chance::{DiceSampler, below, stream};
use crate::model::{Seat, State};
use crate::play::{
    self, Decided, Event, Game, Observer, Policy, Position, Rejection, Sprint, play_out,
};
use crate::script::Frame;

/// After so many throws of one game, a worker asks whether to go on.
const POLL_EVERY: u64 = 4_096;

/// An observer that is also told of each action, just before it is applied.
pub(super) trait PlayoutObserver: Observer {
    const WANTS_ACTIONS: bool = true;

    #[inline(always)]
    fn action(&mut self, _index: usize, _position: &mut Position<'_>) {}
}

impl PlayoutObserver for () {
    const WANTS_ACTIONS: bool = false;
}

/// Each action's index, in the order of play.
struct Transcript(Vec<usize>);

impl Observer for Transcript {}

impl PlayoutObserver for Transcript {
    fn action(&mut self, index: usize, _position: &mut Position<'_>) {
        self.0.push(index);
    }
}

pub(super) struct Worker<'r> {
    plan: &'r Simulation,
    opening: State,
    /// What the rules did before the first throw.
    prelude: Vec<Event>,
    position: Position<'r>,
    sampler: DiceSampler,
    /// One for each bot, or none if all play at random.
    runners: Vec<BotRunner<'r>>,
}

impl<'r> Worker<'r> {
    pub fn new(plan: &'r Simulation) -> Result<Self> {
        let mut prelude = Vec::new();
        let thinkers = if plan.is_all_random() { &[] } else { &plan.bots[..] };
        let runners = thinkers.iter().map(|bot| BotRunner::new(bot, &plan.rules));
        Ok(Self {
            opening: play::opening(&plan.rules)?,
            position: Position::opening(&plan.rules, &mut prelude)?,
            sampler: DiceSampler::new(plan.rules.world()),
            runners: runners.collect::<Result<_, _>>()?,
            prelude,
            plan,
        })
    }

    /// Plays a game and adds it to the tally, unless it is called off.
    pub fn count(
        &mut self,
        number: u64,
        tally: &mut Tally,
        should_continue: &dyn Fn(u64) -> bool,
        on_game: OnGame<'_>,
    ) -> Result<()> {
        let (first, one_in) = self.plan.sampling();
        let is_sampled = number <= first || number.is_multiple_of(one_in);
        let mut observer = is_sampled.then(|| DetailObserver::new(&self.plan.rules, &self.prelude));
        let played = match &mut observer {
            Some(observer) => self.play(number, observer, should_continue)?,
            None => self.play(number, &mut (), should_continue)?,
        };
        if let Some(played) = played {
            let outcome = self.position.outcome()?;
            let (scores, state) = (&self.position.scores()?, self.position.state());
            on_game(&Ended { played: &played, state, outcome: outcome.as_ref(), scores });
            let bot_in = |seat| self.plan.bot_in(seat, number);
            tally.count(&self.plan.rules, &played, outcome.as_ref(), bot_in);
            if outcome.is_some() {
                tally.count_end(self.position.state().round(), &self.position.scores()?);
            }
            if let Some(observer) = observer {
                tally.detail.add(&observer.close(played.throws, outcome.as_ref()));
            }
        }
        Ok(())
    }

    pub fn replay(mut self, number: u64) -> Result<Game> {
        let mut transcript = Transcript(Vec::new());
        self.play(number, &mut transcript, &|_| true)?;
        let mut game = Game::new(&self.plan.rules, self.plan.seed.wrapping_add(number))?;
        for index in transcript.0 {
            game.take(game.nth_action(index))?;
        }
        Ok(game)
    }

    /// Leaves the position at the game's last state.
    #[inline(never)]
    fn play(
        &mut self,
        number: u64,
        observer: &mut impl PlayoutObserver,
        should_continue: &dyn Fn(u64) -> bool,
    ) -> Result<Option<Played>> {
        let Self { plan, opening, position, sampler, runners, .. } = self;
        let mut players = Players {
            dice_rng: stream(plan.seed, number.wrapping_mul(2)),
            choice_rng: stream(plan.seed, number.wrapping_mul(2).wrapping_add(1)),
            played: Played { number, throws: 0, choices: 0, passes: 0, gave_up: false },
            values: plan.rules.has_values().then(ValueThrows::default),
            plan,
            sampler,
            runners,
            observer,
            should_continue,
        };
        position.reset(opening)?;
        let playout = play_out(position, &mut players, plan.max_throws)?;
        Ok((!playout.was_stopped).then_some(Played { throws: playout.throws, ..players.played }))
    }
}

/// The dice and the bots of one game.
struct Players<'a, 'r, O> {
    plan: &'r Simulation,
    sampler: &'a DiceSampler,
    runners: &'a mut [BotRunner<'r>],
    dice_rng: Xoshiro256PlusPlus,
    choice_rng: Xoshiro256PlusPlus,
    played: Played,
    values: Option<ValueThrows>,
    observer: &'a mut O,
    should_continue: &'a dyn Fn(u64) -> bool,
}

impl<O: Observer> Observer for Players<'_, '_, O> {
    const WANTS_EVENTS: bool = O::WANTS_EVENTS;
    const WANTS_REJECTIONS: bool = O::WANTS_REJECTIONS;

    fn event(&mut self, event: Event) {
        self.observer.event(event);
    }

    fn rejection(&mut self, rejection: Rejection, frame: &mut Frame) {
        self.observer.rejection(rejection, frame);
    }
}

impl<'r, O: PlayoutObserver> Policy<Position<'r>> for Players<'_, 'r, O> {
    #[inline(always)]
    fn sprint(&mut self, position: &mut Position<'r>, throws: u64, most: u64) -> Result<u64> {
        if O::WANTS_ACTIONS || !self.runners.is_empty() {
            return Ok(0);
        }
        let most = most.min(POLL_EVERY - 1 - throws % POLL_EVERY);
        let Self { sampler, dice_rng, choice_rng, played, .. } = self;
        let mut sprint =
            Sprint { sampler, dice_rng, choice_rng, throws_left: most, choices: 0, passes: 0 };
        position.sprint(&mut sprint)?;
        played.choices += sprint.choices;
        played.passes += sprint.passes;
        Ok(most - sprint.throws_left)
    }

    #[inline(always)]
    fn sample(&mut self, position: &mut Position<'r>, throws: u64) -> Option<usize> {
        if (throws + 1).is_multiple_of(POLL_EVERY) && !(self.should_continue)(0) {
            return None;
        }
        if let Some(values) = &mut self.values {
            values.throw(position.state(), &mut self.played);
        }
        let index =
            self.sampler.sample(position.state().dice_set(), self.dice_rng.next_u64()).into();
        self.observer.action(index, position);
        Some(index)
    }

    #[inline(always)]
    fn decide(&mut self, position: &mut Position<'r>, actor: Seat, throws: u64) -> Decided {
        let (state, moves) = (position.state(), position.legal_moves());
        let draw = self.choice_rng.next_u64();
        let index = if self.runners.is_empty() || moves.len() == 1 {
            below(moves.len(), draw)
        } else if (self.should_continue)(0) {
            let runner = &mut self.runners[self.plan.bot_in(actor.index(), self.played.number)];
            let index = runner.choose(state, moves, throws, draw)?;
            self.played.gave_up |= runner.take_gave_up();
            index
        } else {
            return Ok(None);
        };
        let is_pass = moves[index].is_pass();
        match &mut self.values {
            _ if state.awaits_choice() => {}
            Some(values) => values.play(moves.len(), is_pass, &mut self.played),
            None => {
                self.played.choices += u64::from(moves.len() > 1);
                // A pass gives up every throw that waits.
                self.played.passes += u64::from(is_pass) * state.pending().len() as u64;
            }
        }
        self.observer.action(index, position);
        Ok(Some(index))
    }
}
