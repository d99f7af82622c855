//! Closures for sequences, loops, jumps and calls.

use std::sync::Arc;

use super::{Builder, Native, bail_out, call, slot};
use crate::limits;
use crate::script::frame::{Signal, UNUSED};
use crate::script::ir::{Ir, LoopKind};
use crate::script::library::Items;
use crate::script::{Frame, Var};

/// Pays for a round or a call, and says whether to make it.
#[inline(always)]
fn pay(frame: &mut Frame, cost: i64) -> bool {
    frame.fuel -= cost;
    if frame.fuel < 0 {
        bail_out(frame);
    }
    frame.signal == Signal::None
}

/// Runs one round of a loop, and says whether to go on.
#[inline(always)]
fn round(frame: &mut Frame, body: &Native) -> bool {
    body.run(frame);
    let signal = frame.signal;
    if matches!(signal, Signal::Break | Signal::Continue) {
        frame.signal = Signal::None;
    }
    matches!(signal, Signal::None | Signal::Continue)
}

impl Builder<'_> {
    pub(super) fn sequence(&self, steps: &[Ir]) -> Native {
        // Every step sets a register, which saves a call. Most set one that nothing reads.
        let step = |step: &Ir| match step {
            Ir::SetRegister(register, value) => (*register, self.build(value)),
            _ => (UNUSED, self.build(step)),
        };
        let steps: Vec<(u8, Native)> = steps.iter().map(step).collect();
        call(move |frame| {
            let mut value = 0;
            for (register, step) in &steps {
                value = step.run(frame);
                if frame.signal != Signal::None {
                    return 0;
                }
                frame.registers[slot(*register)] = value;
            }
            value
        })
    }

    pub(super) fn repeat(&self, over: &LoopKind, body: Native, cost: i64) -> Native {
        let iterate = move |frame: &mut Frame| pay(frame, cost) && round(frame, &body);
        match over {
            LoopKind::While(condition) => {
                let condition = self.build(condition);
                call(move |frame| {
                    while condition.run(frame) != 0 && iterate(frame) {}
                    0
                })
            }
            LoopKind::Range(register, first, past) => {
                let (first, past) = (self.build(first), self.build(past));
                each(*register, move |frame| first.run(frame)..past.run(frame), iterate)
            }
            LoopKind::Builtin(register, op, args) => {
                let (op, args) = (*op, self.arguments(args));
                let items = move |frame: &mut Frame| {
                    let args = args.each_ref().map(|arg| arg.run(frame));
                    op.list(frame, args)
                };
                each(*register, items, iterate)
            }
            LoopKind::List(register, list) => {
                let (list, literals) = (self.build(list), Arc::clone(self.literals));
                let items = move |frame: &mut Frame| {
                    let list = list.run(frame);
                    Items::from_slice(frame.heap.list(&literals, list))
                };
                each(*register, items, iterate)
            }
        }
    }

    pub(super) fn subroutine(&self, index: usize, depth: usize, args: &[Ir]) -> Native {
        let subroutine = &self.subroutines[index];
        if self.depth + depth + subroutine.depth > limits::CALL_DEPTH {
            return call(bail_out);
        }
        let (body, cost) = (Arc::clone(&self.built[depth - 1][index]), subroutine.cost);
        let (me, args) = (self.build(&args[0]), self.all(&args[1..]));
        let own = Var::COUNT..subroutine.registers;
        call(move |frame| {
            let me = me.run(frame);
            let args: Items = args.iter().map(|arg| arg.run(frame)).collect();
            if !pay(frame, cost) {
                return 0;
            }
            let saved = Items::from_slice(&frame.registers[own.clone()]);
            let caller = std::mem::replace(&mut frame.registers[Var::Me as usize], me);
            frame.registers[own.start..][..args.len()].copy_from_slice(&args);
            let value = body.run(frame);
            frame.registers[own.clone()].copy_from_slice(&saved);
            frame.set(Var::Me, caller);
            value
        })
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

pub(super) fn unrolled(rounds: Vec<Native>) -> Native {
    call(move |frame| {
        _ = rounds.iter().all(|body| round(frame, body));
        0
    })
}

pub(super) fn jump(signal: Signal, value: Native) -> Native {
    call(move |frame| {
        frame.returned = value.run(frame);
        if frame.signal == Signal::None {
            frame.signal = signal;
        }
        0
    })
}

pub(super) fn body(body: Native) -> Native {
    call(move |frame| {
        let value = body.run(frame);
        if frame.signal != Signal::Return {
            return value;
        }
        frame.signal = Signal::None;
        frame.returned
    })
}
