//! Turns [`Ir`] into closures.

use smallvec::SmallVec;

use super::api::Op;
use super::frame::{REGISTERS, Signal};
use super::ir::{Ir, LoopKind, Operator};
use super::{Frame, Var};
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

/// The 0 that it gives is a valid piece, player, kind and place, so code can run on unharmed.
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

impl Native {
    #[inline(always)]
    pub fn run(&self, frame: &mut Frame) -> i64 {
        match self {
            Self::Const(value) => *value,
            Self::Register(register) => frame.registers[slot(*register)],
            Self::AreaCount { kind, place } => frame
                .state
                .occupancy
                .area_count(frame.get(Var::Me) as usize * frame.kinds + usize::from(*kind), *place),
            Self::Counter(counter) => {
                frame.state.counters[frame.get(Var::Me) as usize * frame.counters + counter.index()]
            }
            Self::Call(closure) => closure(frame),
        }
    }

    /// Code that first sets how long its loops may run before the interpreter must judge them.
    pub fn fuelled(self, label: super::Label) -> Self {
        call(move |frame| {
            let fuel = frame.allowance() as i64;
            frame.fuel = fuel;
            let value = self.run(frame);
            // A run that is handed over is counted by the interpreter.
            if frame.signal == Signal::None {
                let before = frame.work();
                frame.spend_allowance((fuel - frame.fuel) as u64);
                super::profile::charge(&label, frame.work() - before);
            }
            value
        })
    }

    /// The questions about `me` that a single look answers.
    fn direct(ir: &Ir, world: &World) -> Option<Self> {
        const ME: Ir = Ir::Register(Var::Me as u8);
        match ir {
            Ir::Counter(player, counter)
                if **player == ME && !world.counters[*counter].is_shared() =>
            {
                Some(Self::Counter(*counter))
            }
            Ir::Builtin(Op::Count, args) if args[0] == ME => Some(Self::AreaCount {
                kind: (u8::try_from(args[1].constant()?).ok())
                    .filter(|&kind| !world.kinds[KindId::new(kind.into())].is_shared())?,
                place: world.places.test(Symbol(args[2].constant()? as u32)).count_index()?,
            }),
            _ => None,
        }
    }

    pub fn new(ir: &Ir, world: &World) -> Self {
        let native = |ir| Self::new(ir, world);
        if let Some(direct) = Self::direct(ir, world) {
            return direct;
        }
        match ir {
            Ir::Const(value) => Self::Const(*value),
            Ir::Register(register) => Self::Register(*register),
            Ir::Counter(player, counter) => {
                let (player, counter) = (native(player), *counter);
                call(move |frame| {
                    let seat = super::api::seat_of(player.run(frame));
                    frame.state.counters[frame.world().counter_slot(seat, counter)]
                })
            }
            Ir::Binary(operator, pair) => binary(*operator, native(&pair[0]), native(&pair[1])),
            Ir::If(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(native);
                call(move |frame| match condition.run(frame) {
                    0 => otherwise.run(frame),
                    _ => then.run(frame),
                })
            }
            Ir::Builtin(op, args) => builtin(*op, arguments(args, world)),
            Ir::Sequence(steps) => sequence(steps.iter().map(native).collect()),
            Ir::SetRegister(register, value) => {
                let (register, value) = (*register, native(value));
                call(move |frame| {
                    frame.registers[slot(register)] = value.run(frame);
                    0
                })
            }
            Ir::SetCounter { player, counter, operator, value } => {
                set_counter(native(player), *counter, *operator, native(value))
            }
            Ir::Loop { over, body, cost } => repeat(over, native(body), *cost, world),
            Ir::Break => jump(Signal::Break, Self::Const(0)),
            Ir::Continue => jump(Signal::Continue, Self::Const(0)),
            Ir::Return(value) => jump(Signal::Return, native(value)),
            Ir::Body(body) => {
                let body = native(body);
                call(move |frame| {
                    let value = body.run(frame);
                    if frame.signal != Signal::Return {
                        return value;
                    }
                    frame.signal = Signal::None;
                    frame.returned
                })
            }
        }
    }
}

fn binary(operator: Operator, a: Native, b: Native) -> Native {
    for_each_variant!(
        operator,
        Operator::{
            Add, Subtract, Multiply, Divide, Remainder, Min, Max, Equal, Unequal, Less, LessOrEqual,
            Greater, GreaterOrEqual
        },
        |OPERATOR| call(move |frame| {
            let (a, b) = (a.run(frame), b.run(frame));
            OPERATOR.apply(a, b).unwrap_or_else(|| bail_out(frame))
        })
    )
}

fn arguments(args: &[Ir], world: &World) -> [Native; 3] {
    std::array::from_fn(|index| {
        args.get(index).map_or(Native::Const(0), |arg| Native::new(arg, world))
    })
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
            OP.run(frame, args).unwrap_or_else(|_| bail_out(frame))
        })
    )
}

fn sequence(steps: Vec<Native>) -> Native {
    call(move |frame| {
        let mut value = 0;
        for step in &steps {
            value = step.run(frame);
            if frame.signal != Signal::None {
                return 0;
            }
        }
        value
    })
}

fn set_counter(
    player: Native,
    counter: CounterId,
    operator: Option<Operator>,
    value: Native,
) -> Native {
    call(move |frame| {
        let value = value.run(frame);
        let seat = super::api::seat_of(player.run(frame));
        let slot = frame.world().counter_slot(seat, counter);
        let old = frame.state.counters[slot];
        match operator.map_or(Some(value), |operator| operator.apply(old, value)) {
            Some(value) => frame.write_counter(slot, value),
            None => return bail_out(frame),
        }
        0
    })
}

fn jump(signal: Signal, value: Native) -> Native {
    call(move |frame| {
        frame.returned = value.run(frame);
        if frame.signal == Signal::None {
            frame.signal = signal;
        }
        0
    })
}

fn repeat(over: &LoopKind, body: Native, cost: i64, world: &World) -> Native {
    let native = |ir| Native::new(ir, world);
    // Runs one iteration, and says whether to go on.
    let iterate = move |frame: &mut Frame| {
        frame.fuel -= cost;
        if frame.fuel < 0 {
            bail_out(frame);
        }
        if frame.signal == Signal::None {
            body.run(frame);
        }
        let signal = frame.signal;
        if matches!(signal, Signal::Break | Signal::Continue) {
            frame.signal = Signal::None;
        }
        matches!(signal, Signal::None | Signal::Continue)
    };
    match over {
        LoopKind::While(condition) => {
            let condition = native(condition);
            call(move |frame| {
                while condition.run(frame) != 0 && iterate(frame) {}
                0
            })
        }
        LoopKind::Range(register, first, past) => {
            let (first, past) = (native(first), native(past));
            each(*register, move |frame| first.run(frame)..past.run(frame), iterate)
        }
        LoopKind::List(register, op, args) => {
            let (op, args) = (*op, arguments(args, world));
            let items = move |frame: &mut Frame| {
                let args = args.each_ref().map(|arg| arg.run(frame));
                op.list(frame, args)
            };
            each(*register, items, iterate)
        }
        LoopKind::Items(register, items) => {
            let items: Vec<Native> = items.iter().map(native).collect();
            let items = move |frame: &mut Frame| -> SmallVec<[i64; 16]> {
                items.iter().map(|item| item.run(frame)).collect()
            };
            each(*register, items, iterate)
        }
    }
}

fn each<I: IntoIterator<Item = i64>>(
    register: u8,
    items: impl Fn(&mut Frame) -> I + Send + Sync + 'static,
    iterate: impl Fn(&mut Frame) -> bool + Send + Sync + 'static,
) -> Native {
    call(move |frame| {
        for item in items(frame) {
            frame.registers[slot(register)] = item;
            if !iterate(frame) {
                break;
            }
        }
        0
    })
}
