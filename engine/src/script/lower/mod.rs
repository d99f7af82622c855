//! Lowers Rhai to [`Ir`], writing out the terms and functions that it calls.
//! It works out every value's type on the way, and so finds mismatches at load time.

mod calls;
mod statements;

use std::sync::Arc;

use indexmap::IndexSet;
use rhai::Position;

use super::api::{Op, Parameter, Type};
use super::frame::REGISTERS;
use super::ir::Ir;
use super::names::{Binding, PlayerField};
use super::program::Parsed;
use super::syntax::{Syntax, SyntaxKind};
use super::{Code, Expected, Frame, Program, Var};
use crate::diagnostics::Fault;
use crate::model::{State, Value};

/// Parts of syntax, with calls written out, beyond which code is left to the interpreter.
const MAX_SIZE: usize = 2_000;

pub(super) enum Stop {
    /// The interpreter must run it, for this reason.
    Unsupported(String),
    /// It could never work.
    Wrong(Fault),
}

type Lowered<T = Typed> = Result<T, Stop>;

fn unsupported<T>(what: &str) -> Lowered<T> {
    Err(Stop::Unsupported(what.to_owned()))
}

/// What is known of the type of a value.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Known {
    Is(Type),
    /// It depends on the way taken.
    Varies,
    /// There is no value, as control goes elsewhere.
    Never,
}

impl Known {
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Never, known) | (known, Self::Never) => known,
            _ if self == other => self,
            _ => Self::Varies,
        }
    }
}

#[derive(Clone)]
struct Typed {
    ir: Ir,
    known: Known,
}

impl Typed {
    fn new(ir: Ir, kind: Type) -> Self {
        Self { ir, known: Known::Is(kind) }
    }

    fn kind(&self) -> Lowered<Type> {
        match self.known {
            Known::Is(kind) => Ok(kind),
            _ => unsupported("a value whose type varies"),
        }
    }
}

pub(super) struct LoweredCode {
    pub ir: Ir,
    pub has_loop: bool,
}

/// Lowers an expression; for one outcome of the dice, if one is given.
pub(super) fn lower(
    program: &Arc<Program>,
    parsed: &Parsed,
    expected: Expected,
    dice_outcome: Option<usize>,
) -> Lowered<LoweredCode> {
    let mut lowerer = Lowerer {
        program,
        probe: Frame::new(program, State::opening(&program.world)),
        dice_outcome,
        unit: Unit::new(&parsed.code, &parsed.syntax, Ir::Register(Var::Me as u8)),
        registers: Var::COUNT,
        unknown_words: IndexSet::new(),
        depth: 0,
        size: 0,
        size_in_loops: 0,
        weight: program.weight.max(parsed.weight),
        changes: Changes::default(),
        has_loop: false,
    };
    lowerer.probe.set(Var::DiceOutcome, dice_outcome.unwrap_or(0) as i64);
    let value = lowerer.body(&parsed.syntax)?;
    let ir = match expected {
        Expected::Effect => value.ir,
        Expected::Place if matches!(value.kind()?, Type::Text | Type::Number) => {
            lowerer.argument(Parameter::Place, value, Position::NONE)?
        }
        _ if expected.accepts(value.kind()?) => value.ir,
        _ => return Err(Stop::Wrong(expected.refuse(value.kind()?.noun()).at(&parsed.code.span))),
    };
    Ok(LoweredCode { ir, has_loop: lowerer.has_loop })
}

struct Lowerer<'a> {
    program: &'a Program,
    /// For working out the built-ins that do not depend on the state.
    probe: Frame,
    dice_outcome: Option<usize>,
    unit: Unit<'a>,
    registers: usize,
    /// Text that names nothing in the game. It is numbered after the words that do.
    unknown_words: IndexSet<String>,
    depth: usize,
    size: usize,
    /// The parts that the body of some loop has been charged for.
    size_in_loops: usize,
    /// What an operation counts as.
    weight: u64,
    changes: Changes,
    has_loop: bool,
}

/// How many statements that change something have been lowered.
#[derive(Clone, Copy, Default, PartialEq)]
struct Changes {
    game: usize,
    own_variables: usize,
}

/// The expression, term or function being lowered.
struct Unit<'a> {
    code: &'a Code,
    me: Ir,
    locals: Vec<(&'a str, Typed)>,
    reassigned: Vec<&'a str>,
    returns: Option<Known>,
}

impl<'a> Unit<'a> {
    fn new(code: &'a Code, body: &'a Syntax, me: Ir) -> Self {
        let mut reassigned = Vec::new();
        for part in body.walk() {
            if let SyntaxKind::Assign { target, .. } = &part.kind
                && let SyntaxKind::Local(name) = &target.kind
            {
                reassigned.push(name.as_str());
            }
        }
        Self { code, me, locals: Vec::new(), reassigned, returns: None }
    }
}

impl<'a> Lowerer<'a> {
    fn wrong<T>(&self, at: Position, fault: Fault) -> Lowered<T> {
        Err(Stop::Wrong(self.unit.code.place(fault, at)))
    }

    fn register(&mut self) -> Lowered<u8> {
        if self.registers == REGISTERS {
            return unsupported("too many variables");
        }
        self.registers += 1;
        Ok(self.registers as u8 - 1)
    }

    /// Something to read a value by more than once, and what to run first.
    fn hold(&mut self, value: Ir, before: &mut Vec<Ir>) -> Lowered<Ir> {
        match value {
            Ir::Const(_) => Ok(value),
            Ir::Register(register) if usize::from(register) < Var::COUNT => Ok(value),
            _ => self.store(value, before),
        }
    }

    /// Keeps a value in a register of its own.
    fn store(&mut self, value: Ir, before: &mut Vec<Ir>) -> Lowered<Ir> {
        let register = self.register()?;
        before.push(Ir::SetRegister(register, Box::new(value)));
        Ok(Ir::Register(register))
    }

    /// Lowers something whose value is used, and which therefore may not jump out.
    fn value(&mut self, syntax: &'a Syntax) -> Lowered {
        self.lower(syntax, false)
    }

    fn condition(&mut self, syntax: &'a Syntax) -> Lowered<Ir> {
        let value = self.value(syntax)?;
        match value.kind()? {
            Type::Truth => Ok(value.ir),
            other => self.wrong(syntax.at, Expected::Truth.refuse(other.noun())),
        }
    }

    fn lower(&mut self, syntax: &'a Syntax, may_jump: bool) -> Lowered {
        self.size += 1;
        if self.size > MAX_SIZE || !self.program.has_lowering_budget(self.size == 1) {
            return unsupported("too much code");
        }
        let at = syntax.at;
        match &syntax.kind {
            SyntaxKind::Unit => Ok(Typed::new(Ir::Const(0), Type::Nothing)),
            SyntaxKind::Number(number) => Ok(self.constant(&Value::Number(*number))),
            SyntaxKind::Truth(truth) => Ok(self.constant(&Value::Truth(*truth))),
            SyntaxKind::Text(text) => Ok(self.constant(&Value::Word(text.clone()))),
            SyntaxKind::Local(name) => self.local(name),
            SyntaxKind::Global(name) => self.global(name),
            SyntaxKind::Property(owner, name) => self.property(owner, name, at),
            SyntaxKind::Call { name, args, is_method } => self.call(name, args, *is_method, at),
            SyntaxKind::And(operands) | SyntaxKind::Or(operands) => {
                let is_and = matches!(syntax.kind, SyntaxKind::And(_));
                let operands: Vec<Ir> =
                    operands.iter().map(|o| self.condition(o)).collect::<Lowered<_>>()?;
                let joined = operands.into_iter().rev().reduce(|rest, first| match is_and {
                    true => Ir::choose(first, rest, Ir::Const(0)),
                    false => Ir::choose(first, Ir::Const(1), rest),
                });
                Ok(Typed::new(joined.unwrap_or(Ir::Const(0)), Type::Truth))
            }
            SyntaxKind::List(_) => unsupported("a list"),
            SyntaxKind::Map(..) => unsupported("a map"),
            SyntaxKind::Other(what, _) => unsupported(what),
            _ => self.statement(syntax, may_jump),
        }
    }

    fn constant(&mut self, value: &Value) -> Typed {
        let places = &self.program.world.places;
        let (number, kind) = match value {
            Value::Number(number) => (*number, Type::Number),
            Value::Truth(truth) => ((*truth).into(), Type::Truth),
            Value::Word(word) => match places.symbol(word) {
                Some(symbol) => (symbol.0.into(), Type::Text),
                None => {
                    let (index, _) = self.unknown_words.insert_full(word.clone());
                    ((places.word_count() + index) as i64, Type::Text)
                }
            },
        };
        Typed::new(Ir::Const(number), kind)
    }

    fn local(&self, name: &str) -> Lowered {
        match self.unit.locals.iter().rfind(|(local, _)| *local == name) {
            Some((_, value)) => Ok(value.clone()),
            None => unsupported("a variable from elsewhere"),
        }
    }

    fn global(&mut self, name: &str) -> Lowered {
        let Some(binding) = self.program.names.get(name) else {
            return unsupported("an unknown name");
        };
        let (ir, kind) = match *binding {
            Binding::Constant(ref value) => return Ok(self.constant(value)),
            Binding::Own(field) => return self.player_field(self.unit.me.clone(), field),
            Binding::Fact(op) => (self.builtin(op, Vec::new()), Type::Number),
            Binding::PieceCounter(_) => return unsupported("a counter of no piece"),
            Binding::Given(Var::Me, kind) => (self.unit.me.clone(), kind),
            Binding::Given(Var::Roll, kind) if let Some(outcome) = self.dice_outcome => {
                (Ir::Const(self.program.world.rolls[outcome].score), kind)
            }
            Binding::Given(var, kind) => (Ir::Register(var as u8), kind),
            Binding::PlaceOf(var) => {
                (Ir::Builtin(Op::PlaceOfSpot, vec![Ir::Register(var as u8)]), Type::Text)
            }
        };
        Ok(Typed::new(ir, kind))
    }

    fn property(&mut self, owner: &'a Syntax, name: &str, at: Position) -> Lowered {
        let owner = self.value(owner)?;
        let of_piece = super::api::PIECE_PROPERTIES.iter().find(|property| property.name == name);
        match (owner.kind()?, of_piece, self.program.names.get(name)) {
            (Type::Piece, _, Some(&Binding::PieceCounter(counter))) => {
                let kind = Type::of_counter(&self.program.world.piece_counters[counter]);
                let args = vec![owner.ir, Ir::Const(counter as i64)];
                Ok(Typed::new(Ir::Builtin(Op::PieceCounter, args), kind))
            }
            (Type::Piece, Some(property), _) => {
                Ok(Typed::new(self.builtin(property.op, vec![owner.ir]), property.gives))
            }
            (Type::Player, _, Some(Binding::Own(player_field))) => {
                self.player_field(owner.ir, *player_field)
            }
            (Type::Text, ..) => unsupported("a property of text"),
            (Type::Piece, _, Some(Binding::Own(_))) => {
                let fault = Fault::new(format!("a piece has no `{name}`"));
                self.wrong(at, fault.help(format!("write `.owner.{name}`")))
            }
            (kind, ..) => self.wrong(at, Fault::new(format!("{} has no `{name}`", kind.noun()))),
        }
    }

    fn player_field(&mut self, player: Ir, player_field: PlayerField) -> Lowered {
        let (ir, kind) = match player_field {
            PlayerField::Fact(op, kind) => (self.builtin(op, vec![player]), kind),
            PlayerField::Counter(counter) => {
                let kind = Type::of_counter(&self.program.world.counters[counter]);
                (Ir::Counter(Box::new(player), counter), kind)
            }
            PlayerField::Sole(kind) => {
                (self.builtin(Op::Sole, vec![player, Ir::Const(kind.index() as i64)]), Type::Piece)
            }
            PlayerField::Term(term) => {
                let Parsed { code, syntax, .. } = &self.program.terms[term].parsed;
                let mut steps = Vec::new();
                let me = self.hold(player, &mut steps)?;
                let caller = std::mem::replace(&mut self.unit, Unit::new(code, syntax, me));
                return self.inline(caller, syntax, steps);
            }
        };
        Ok(Typed::new(ir, kind))
    }
}
