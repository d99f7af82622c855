//! Turns [`Ir`] into closures.

mod control;
mod operators;

use std::sync::Arc;

use super::api::Op;
use super::frame::{REGISTERS, Signal};
use super::heap::Literals;
use super::ir::{Ir, Subroutine};
use super::library::{self, Function, Items};
use super::lower::LoweredCode;
use super::{Frame, Label, Var, effort, profile};
use crate::limits;
use crate::model::{CounterId, KindId, Symbol, World};

type Closure = Box<dyn Fn(&mut Frame) -> i64 + Send + Sync>;

/// Runnable code. The commonest kinds need no call.
pub(super) enum Native {
    Const(i64),
    Register(u8),
    /// How many of `me`'s pieces of a kind are in a place that the occupancy counts.
    AreaCount {
        kind: u8,
        place: u8,
    },
    /// One of `me`'s counters.
    Counter(CounterId),
    Call(Closure),
}

fn call(closure: impl Fn(&mut Frame) -> i64 + Send + Sync + 'static) -> Native {
    Native::Call(Box::new(closure))
}

#[inline(always)]
fn slot(register: u8) -> usize {
    usize::from(register) % REGISTERS
}

#[inline(always)]
fn area_count(frame: &Frame, kind: u8, place: u8) -> i64 {
    let group = frame.get(Var::Me) as usize * frame.kinds + usize::from(kind);
    frame.state.occupancy.area_count(group, place)
}

#[inline(always)]
fn own_counter(frame: &Frame, counter: CounterId) -> i64 {
    frame.state.counters[frame.get(Var::Me) as usize * frame.counters + counter.index()]
}

/// The 0 that it gives is a valid piece, player, kind, place and list, so code can run on unharmed.
#[cold]
fn bail_out(frame: &mut Frame) -> i64 {
    frame.signal = Signal::Bailout;
    0
}

/// Makes a closure of its own for each listed variant, so that the choice is made here, once.
macro_rules! for_each_variant {
    ($value:expr, $enum:ident::{$($variant:ident),*}, |$name:ident| $closure:expr) => {
        match $value {
            $($enum::$variant => {
                const $name: $enum = $enum::$variant;
                $closure
            })*
        }
    };
}
use for_each_variant;

impl Native {
    #[inline(always)]
    pub fn run(&self, frame: &mut Frame) -> i64 {
        match self {
            Self::Const(value) => *value,
            Self::Register(register) => frame.registers[slot(*register)],
            Self::AreaCount { kind, place } => area_count(frame, *kind, *place),
            Self::Counter(counter) => own_counter(frame, *counter),
            Self::Call(closure) => closure(frame),
        }
    }

    pub fn new(code: &LoweredCode, world: &World, label: &Label) -> Self {
        let mut builder = Builder {
            world,
            literals: &code.literals,
            subroutines: &code.subroutines,
            depth: 0,
            built: Vec::new(),
        };
        // A subroutine is built anew for each depth of calls, from the deepest. So no closure
        // refers to itself, and none has to count the depth.
        for depth in (1..=limits::CALL_DEPTH).rev().filter(|_| !code.subroutines.is_empty()) {
            builder.depth = depth;
            let layer =
                code.subroutines.iter().map(|it| Arc::new(builder.build(&it.body))).collect();
            builder.built.insert(0, layer);
        }
        builder.depth = 0;
        let native = builder.build(&code.ir);
        if code.is_metered { native.metered(code.weight, Arc::clone(label)) } else { native }
    }

    /// Code that first sets how long it may run before the interpreter must judge it.
    fn metered(self, weight: u64, label: Label) -> Self {
        call(move |frame| {
            let allowance = frame.allowance();
            let fuel = if weight == 1 { allowance } else { allowance / weight } as i64;
            frame.fuel = fuel;
            frame.heap.clear();
            let value = self.run(frame);
            // The interpreter weighs what follows a large list. This weighs the whole run.
            let spent = (fuel - frame.fuel) as u64 * weight.max(effort::weight(frame.heap.largest));
            // A run that is handed over is counted by the interpreter.
            if spent > allowance || frame.signal != Signal::None {
                return bail_out(frame);
            }
            let before = frame.work();
            frame.spend_allowance(spent);
            profile::charge(&label, frame.work() - before);
            value
        })
    }
}

struct Builder<'a> {
    world: &'a World,
    literals: &'a Arc<Literals>,
    subroutines: &'a [Subroutine],
    /// The calls that lead to the code being built.
    depth: usize,
    /// The subroutines' code, for each greater depth in turn.
    built: Vec<Vec<Arc<Native>>>,
}

impl Builder<'_> {
    /// The questions about `me` that a single look answers.
    fn direct(&self, ir: &Ir) -> Option<Native> {
        const ME: Ir = Ir::Register(Var::Me as u8);
        let world = self.world;
        match ir {
            Ir::Counter(player, counter)
                if **player == ME && !world.counters[*counter].is_shared() =>
            {
                Some(Native::Counter(*counter))
            }
            Ir::Builtin(Op::Count, args) if args[0] == ME => Some(Native::AreaCount {
                kind: (u8::try_from(args[1].constant()?).ok())
                    .filter(|&kind| !world.kinds[KindId::new(kind.into())].is_shared())?,
                place: world.places.test(Symbol(args[2].constant()? as u32)).count_index()?,
            }),
            _ => None,
        }
    }

    fn all(&self, parts: &[Ir]) -> Vec<Native> {
        parts.iter().map(|part| self.build(part)).collect()
    }

    fn arguments(&self, args: &[Ir]) -> [Native; 3] {
        std::array::from_fn(|index| args.get(index).map_or(Native::Const(0), |arg| self.build(arg)))
    }

    fn build(&self, ir: &Ir) -> Native {
        if let Some(direct) = self.direct(ir) {
            return direct;
        }
        match ir {
            Ir::Const(value) => Native::Const(*value),
            Ir::Register(register) => Native::Register(*register),
            Ir::Counter(player, counter) => {
                let (player, counter) = (self.build(player), *counter);
                call(move |frame| {
                    let seat = super::api::seat_of(player.run(frame));
                    frame.state.counters[frame.world().counter_slot(seat, counter)]
                })
            }
            Ir::Binary(operator, pair) => self.binary(ir, *operator, pair),
            Ir::If(parts) => self.branch(parts),
            Ir::Builtin(op, args) => builtin(*op, self.arguments(args)),
            Ir::List(items) => {
                let items = self.all(items);
                call(move |frame| {
                    let items: Items = items.iter().map(|item| item.run(frame)).collect();
                    frame.make_list(&items).unwrap_or_else(|| bail_out(frame))
                })
            }
            Ir::Library(function, args) => self.library(*function, args),
            Ir::Measured(value, shape) => {
                let (value, shape) = (self.build(value), shape.clone());
                let literals = Arc::clone(self.literals);
                call(move |frame| {
                    let value = value.run(frame);
                    frame.measure(&literals, value, &shape).unwrap_or_else(|| bail_out(frame))
                })
            }
            Ir::Sequence(steps) => self.sequence(steps),
            Ir::SetRegister(register, value) => {
                let (register, value) = (*register, self.build(value));
                call(move |frame| {
                    frame.registers[slot(register)] = value.run(frame);
                    0
                })
            }
            Ir::SetCounter { player, counter, operator, value } => {
                operators::set_counter(self.build(player), *counter, *operator, self.build(value))
            }
            Ir::Loop { over, body, cost } => self.repeat(over, self.build(body), *cost),
            Ir::Unrolled(rounds) => control::unrolled(self.all(rounds)),
            Ir::Break => control::jump(Signal::Break, Native::Const(0)),
            Ir::Continue => control::jump(Signal::Continue, Native::Const(0)),
            Ir::Return(value) => control::jump(Signal::Return, self.build(value)),
            Ir::Body(body) => control::body(self.build(body)),
            Ir::Call { subroutine, depth, args } => self.subroutine(*subroutine, *depth, args),
            Ir::Bailout => call(bail_out),
        }
    }

    fn library(&self, function: Function, args: &[Ir]) -> Native {
        if let (Function::Item, &[Ir::Const(list), ref index]) = (function, args) {
            let (table, index) = (self.literals.list(list).to_vec(), self.build(index));
            return call(move |frame| {
                let item = table.get(library::index(table.len(), index.run(frame)));
                item.copied().unwrap_or_else(|| bail_out(frame))
            });
        }
        let ([a, b, c], literals) = (self.arguments(args), Arc::clone(self.literals));
        for_each_variant!(
            function,
            Function::{
                Present, Length, Item, WithItem, Last, WithoutLast, Push, Concat, Reverse, Sort,
                SortWords, Position, AreEqual, Expand, Field, HasField, WithField, Keys, Values, Join,
                Decimal, TextLength, TextContains, TextPosition, TextOrder, TextReverse, TextSort
            },
            |FUNCTION| call(move |frame| {
                let args = [a.run(frame), b.run(frame), c.run(frame)];
                FUNCTION.run(frame, &literals, args).unwrap_or_else(|| bail_out(frame))
            })
        )
    }
}

fn builtin(op: Op, [a, b, c]: [Native; 3]) -> Native {
    for_each_variant!(
        op,
        Op::{
            Count, All, Total, Pieces, Players, PlayerAt, Die, At, StepsTo, Send, Advance, Seat,
            Finished, Kind, Owner, Place, Step, Friends, Enemies, Sole, PlaceOfSpot, TextAsKind,
            TextAsPlace, NumberAsPlace, FriendsOfKind, EnemiesOfKind, Held, Holds, Prisoners, Release,
            Divert, Round, SureOwner, PieceCounter, SetPieceCounter, Side, Partner, Behind, Ahead, Spent,
            Waiting, Discard, WaitingCount, IsWaiting
        },
        |OP| call(move |frame| {
            let args = [a.run(frame), b.run(frame), c.run(frame)];
            if frame.signal == Signal::Bailout {
                return 0;
            }
            if OP.gives_a_list() {
                return frame.make_list(&OP.list(frame, args)).unwrap_or_else(|| bail_out(frame));
            }
            OP.run(frame, args).unwrap_or_else(|_| bail_out(frame))
        })
    )
}
