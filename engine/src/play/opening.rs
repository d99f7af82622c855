//! Who has the first turn. Each rule of the `opening` narrows down the candidates.

use super::{Event, Observer, Position};
use crate::compile::Criterion;
use crate::diagnostics::Result;
use crate::model::{Contest, Phase, Seat};

impl Position<'_> {
    /// Starts play, in a position that is otherwise ready for it.
    pub(super) fn open(&mut self, observer: &mut impl Observer) -> Result<()> {
        self.narrow(0, (1 << self.world.players) - 1, observer)
    }

    /// Applies the rules from this one on. Of those who are still level, the first seat starts.
    fn narrow(&mut self, first: u8, mut level: u16, observer: &mut impl Observer) -> Result<()> {
        for (rule, opening) in (0..).zip(&self.rules.opening).skip(first.into()) {
            let Criterion { id, value, .. } = &opening.criterion;
            self.frame.bind_seat(first_of(level));
            if level.is_power_of_two() || !self.holds(*id, &opening.when)? {
                continue;
            }
            let mut contest =
                Contest { rule, dice: opening.dice, waiting: level, leaders: 0, best: 0 };
            if opening.is_a_contest() {
                self.await_throw(contest);
                return Ok(());
            }
            let values = self.for_each_seat(*id, value)?;
            let values = || (0..).zip(&values).filter(|(seat, _)| level >> seat & 1 == 1);
            let best = values().map(|(_, &value)| value);
            let best = if opening.criterion.most_wins { best.max() } else { best.min() };
            for (seat, _) in values().filter(|(_, value)| Some(**value) == best) {
                contest.leaders |= 1 << seat;
            }
            let before = std::mem::replace(&mut level, contest.leaders);
            if level.is_power_of_two() {
                observer.event(Event::Starts { seat: first_of(level).index(), rule: *id });
            } else if level != before {
                observer.event(Event::Narrowed { rule: *id });
            }
        }
        self.begin_turn(first_of(level), observer)
    }

    fn await_throw(&mut self, contest: Contest) {
        let turn = &mut self.frame.state.turn;
        (turn.seat, turn.phase) = (first_of(contest.waiting), Phase::Contest(contest));
    }

    /// Takes one player's throw. Once all have thrown, those who tie for the best throw again.
    #[cold]
    pub(super) fn take_contest_throw(
        &mut self,
        mut contest: Contest,
        outcome: u16,
        observer: &mut impl Observer,
    ) -> Result<()> {
        let opening = &self.rules.opening[usize::from(contest.rule)];
        let Criterion { id, value, most_wins } = &opening.criterion;
        self.begin_throw(outcome);
        let thrown = self.value(*id, value)?;
        if opening.is_a_race {
            return self.take_race_throw(contest, (outcome, thrown != 0), observer);
        }
        if opening.is_played {
            self.frame.state.add_waiting(&self.world.rolls[usize::from(outcome)].gives);
        }
        let thrown = self.within_bounds(*id, value, thrown)? as i16;
        let (thrown, seat) = (if *most_wins { thrown } else { -thrown }, 1 << self.seat().index());
        if contest.leaders == 0 || thrown > contest.best {
            (contest.leaders, contest.best) = (0, thrown);
        }
        contest.leaders |= if thrown == contest.best { seat } else { 0 };
        contest.waiting &= !seat;
        let Contest { rule, waiting, leaders, .. } = contest;
        if waiting != 0 {
            self.await_throw(contest);
        } else if leaders.is_power_of_two() {
            observer.event(Event::Starts { seat: first_of(leaders).index(), rule: *id });
            if self.frame.state.pool.is_empty() {
                return self.narrow(rule + 1, leaders, observer);
            }
            let turn = &mut self.frame.state.turn;
            (turn.seat, turn.phase) = (first_of(leaders), Phase::Move);
        } else {
            observer.event(Event::Tied { rule: *id });
            self.frame.state.pool.clear();
            self.await_throw(Contest { waiting: leaders, leaders: 0, best: 0, ..contest });
        }
        Ok(())
    }

    /// The players throw in turn until one succeeds. Until then, all who have thrown are leaders.
    fn take_race_throw(
        &mut self,
        mut contest: Contest,
        (throw, succeeds): (u16, bool),
        observer: &mut impl Observer,
    ) -> Result<()> {
        let (opening, seat) = (&self.rules.opening[usize::from(contest.rule)], self.seat());
        if succeeds {
            observer.event(Event::Starts { seat: seat.index(), rule: opening.criterion.id });
            return match opening.is_played {
                true => self.take_own_throw(throw, observer),
                false => self.begin_turn(seat, observer),
            };
        }
        contest.waiting &= !(1 << seat.index());
        contest.leaders |= 1 << seat.index();
        if contest.waiting == 0 {
            contest.waiting = std::mem::take(&mut contest.leaders);
        }
        self.await_throw(contest);
        Ok(())
    }
}

fn first_of(seats: u16) -> Seat {
    Seat::new(seats.trailing_zeros() as usize)
}
