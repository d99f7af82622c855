//! The things in a state that can grow, and the caps that keep them finite.

use crate::diagnostics::{Fault, Result};
use crate::limits;
use crate::model::{CounterId, Field, State, World};

const POOL: &str = "pool";

/// Something that can grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gauge {
    /// This counter, for whichever seat has it furthest from 0.
    Counter(CounterId),
    /// The throws that wait to be spent.
    Pool,
}

impl Gauge {
    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        let numbers = world.counter_ids().filter(|&index| !world.counters[index].is_truth);
        numbers.map(Self::Counter).chain([Self::Pool])
    }

    pub fn named(name: &str, world: &World) -> Result<Self> {
        match world.counter_named(name) {
            Ok(index) if world.counters[index].is_truth => {
                Err(Fault::new(format!("`{name}` holds true or false, so it needs no cap")))
            }
            Ok(index) => Ok(Self::Counter(index)),
            Err(_) if name == POOL => Ok(Self::Pool),
            Err(fault) => Err(fault.suggest(name, Self::all(world).map(|gauge| gauge.name(world)))),
        }
    }

    pub fn name(self, world: &World) -> &str {
        match self {
            Self::Counter(index) => world.counters[index].name(),
            Self::Pool => POOL,
        }
    }

    pub fn read(self, state: &State, world: &World) -> u64 {
        match self {
            Self::Counter(index) => {
                let values = world.seats().map(|seat| state.counter(world, seat, index));
                values.map(i64::unsigned_abs).max().unwrap_or(0)
            }
            Self::Pool => state.pending().len() as u64,
        }
    }

    /// A cap that small games can afford.
    pub fn modest_cap(self, world: &World) -> u32 {
        match self {
            Self::Counter(_) => u32::try_from(self.start(world) + 8).unwrap_or(u32::MAX),
            Self::Pool => 3,
        }
    }

    pub fn start(self, world: &World) -> u64 {
        match self {
            Self::Counter(index) => world.counters[index].start.unsigned_abs(),
            Self::Pool => 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Caps(pub Vec<(Gauge, u32)>);

impl Caps {
    pub fn add(&mut self, gauge: Gauge, most: u32, world: &World) -> Result<()> {
        let (name, start) = (gauge.name(world), gauge.start(world));
        if self.covers(gauge) {
            return Err(Fault::new(format!("`{name}` is given two caps")));
        }
        if gauge == Gauge::Pool && !(1..limits::POOL).contains(&(most as usize)) {
            return Err(Fault::new(format!("the pool cannot be capped at {most}"))
                .help(format!("choose from 1 to {} throws", limits::POOL - 1)));
        }
        if u64::from(most) < start {
            return Err(Fault::new(format!("`{name}` starts beyond a cap of {most}"))
                .help(format!("choose {start} or more")));
        }
        self.0.push((gauge, most));
        Ok(())
    }

    pub fn covers(&self, gauge: Gauge) -> bool {
        self.0.iter().any(|&(capped, _)| capped == gauge)
    }

    /// Drops any excess. A finished game is left alone, since its result is read from it.
    pub fn apply(&self, state: &mut State, world: &World) {
        if state.is_over() {
            return;
        }
        for &(gauge, most) in &self.0 {
            match gauge {
                Gauge::Counter(index) => {
                    for seat in world.seats() {
                        let value = state.counter(world, seat, index);
                        let capped = value.clamp(-i64::from(most), most.into());
                        state.set(world, Field::Counter(seat, index, capped));
                    }
                }
                Gauge::Pool if state.pending().len() >= most as usize => state.stop_throwing(),
                Gauge::Pool => {}
            }
        }
    }
}
