//! Lowers blocks, variables, assignments, branches and loops.

use super::{Known, Lowered, Lowerer, Typed, unsupported};
use crate::script::api::{Op, Type};
use crate::script::interpreter::wrong_for_counter;
use crate::script::ir::{Ir, LoopKind, Operator};
use crate::script::names::{Binding, PlayerField};
use crate::script::syntax::{Syntax, SyntaxKind};

/// At least the operations that the interpreter counts for one part of syntax.
const COST_OF_A_PART: usize = 3;

impl<'a> Lowerer<'a> {
    /// The whole of an expression, a term or a function.
    pub(super) fn body(&mut self, syntax: &'a Syntax) -> Lowered {
        let value = self.lower(syntax, true)?;
        Ok(match self.unit.returns {
            Some(returned) => {
                Typed { ir: Ir::Body(Box::new(value.ir)), known: value.known.or(returned) }
            }
            None => value,
        })
    }

    pub(super) fn statement(&mut self, syntax: &'a Syntax, may_jump: bool) -> Lowered {
        let done = |ir| Ok(Typed::new(ir, Type::Nothing));
        let jump = |ir| Ok(Typed { ir, known: Known::Never });
        match &syntax.kind {
            SyntaxKind::Block(statements) => self.block(statements, may_jump),
            SyntaxKind::If(parts) => {
                let condition = self.condition(&parts[0])?;
                let (then, otherwise) =
                    (self.lower(&parts[1], may_jump)?, self.lower(&parts[2], may_jump)?);
                let known = then.known.or(otherwise.known);
                Ok(Typed { ir: Ir::choose(condition, then.ir, otherwise.ir), known })
            }
            SyntaxKind::Let(name, value) => {
                let value = self.value(value)?;
                let mut steps = Vec::new();
                self.bind(name, value, &mut steps)?;
                done(Ir::sequence(steps))
            }
            SyntaxKind::Assign { target, operator, value } => {
                done(self.assignment(target, *operator, value)?)
            }
            _ if !may_jump => unsupported("a loop or a jump inside an expression"),
            SyntaxKind::For { name, items, body } => {
                let register = self.register()?;
                let (over, kind) = self.loop_kind(register, items)?;
                self.unit.locals.push((name, Typed::new(Ir::Register(register), kind)));
                let lowered = self.repeat(over, body, 0);
                self.unit.locals.pop();
                done(lowered?)
            }
            SyntaxKind::While { condition, body } => {
                let size = self.size;
                let over = LoopKind::While(self.condition(condition)?);
                done(self.repeat(over, body, self.size - size)?)
            }
            SyntaxKind::Break => jump(Ir::Break),
            SyntaxKind::Continue => jump(Ir::Continue),
            SyntaxKind::Return(value) => {
                let value = self.value(value)?;
                self.unit.returns = Some(value.known.or(self.unit.returns.unwrap_or(Known::Never)));
                jump(Ir::Return(Box::new(value.ir)))
            }
            _ => unsupported("this kind of statement"),
        }
    }

    fn block(&mut self, statements: &'a [Syntax], may_jump: bool) -> Lowered {
        let outer = self.unit.locals.len();
        let mut known = Known::Is(Type::Nothing);
        let mut steps = Vec::new();
        for statement in statements {
            let value = self.lower(statement, may_jump)?;
            known = if known == Known::Never { known } else { value.known };
            steps.push(value.ir);
        }
        self.unit.locals.truncate(outer);
        Ok(Typed { ir: Ir::sequence(steps), known })
    }

    /// Gives a variable its value. One that never changes needs no register if the value is known.
    pub(super) fn bind(&mut self, name: &'a str, value: Typed, steps: &mut Vec<Ir>) -> Lowered<()> {
        let kind = value.kind()?;
        let keep = if self.unit.reassigned.contains(&name) { Self::store } else { Self::hold };
        let ir = keep(self, value.ir, steps)?;
        self.unit.locals.push((name, Typed::new(ir, kind)));
        Ok(())
    }

    fn assignment(
        &mut self,
        target: &'a Syntax,
        symbol: Option<&str>,
        value: &'a Syntax,
    ) -> Lowered<Ir> {
        let changes = self.changes;
        let value = self.value(value)?;
        let (kind, after_value) = (value.kind()?, self.changes);
        let operator = match symbol.map(Operator::named) {
            Some(Some(operator)) if kind == Type::Number => Some(operator),
            Some(_) => return unsupported("this kind of assignment"),
            None => None,
        };
        let (player, name) = match &target.kind {
            SyntaxKind::Local(name) => {
                let local = self.local(name)?;
                let (Ir::Register(register), true) = (&local.ir, local.known == value.known) else {
                    return unsupported("a variable that changes its type");
                };
                let register = *register;
                let value = match operator {
                    Some(_) if self.changes != changes => {
                        return unsupported("an assignment inside another");
                    }
                    Some(operator) => Ir::binary(operator, local.ir, value.ir),
                    None => value.ir,
                };
                self.changes.own_variables += 1;
                return Ok(Ir::SetRegister(register, Box::new(value)));
            }
            SyntaxKind::Global(name) => (Typed::new(self.unit.me.clone(), Type::Player), name),
            SyntaxKind::Property(owner, name) => (self.value(owner)?, name),
            _ => return unsupported("an assignment into a list or a map"),
        };
        if let (Some(&Binding::PieceCounter(counter)), Type::Piece) =
            (self.program.names.get(name), player.kind()?)
        {
            return self.assign_to_piece((player.ir, counter), operator, value, target.at);
        }
        let (Some(&Binding::Own(PlayerField::Counter(counter))), Type::Player) =
            (self.program.names.get(name), player.kind()?)
        else {
            return unsupported("an assignment into a map");
        };
        let declared = &self.program.world.counters[counter];
        if kind != Type::of_counter(declared) {
            return self.wrong(target.at, wrong_for_counter(declared, kind.noun()));
        }
        if self.changes != after_value {
            return unsupported("a player worked out within an assignment");
        }
        self.changes.game += 1;
        let (player, value) = (Box::new(player.ir), Box::new(value.ir));
        Ok(Ir::SetCounter { player, counter, operator, value })
    }

    fn assign_to_piece(
        &mut self,
        (piece, counter): (Ir, usize),
        operator: Option<Operator>,
        value: Typed,
        at: rhai::Position,
    ) -> Lowered<Ir> {
        let declared = &self.program.world.piece_counters[counter];
        if value.kind()? != Type::of_counter(declared) {
            return self.wrong(at, wrong_for_counter(declared, value.kind()?.noun()));
        }
        let mut steps = Vec::new();
        let mut value = self.hold(value.ir, &mut steps)?;
        let slot = vec![self.hold(piece, &mut steps)?, Ir::Const(counter as i64)];
        if let Some(operator) = operator {
            value = Ir::binary(operator, Ir::Builtin(Op::PieceCounter, slot.clone()), value);
        }
        steps.push(Ir::Builtin(Op::SetPieceCounter, [slot, vec![value]].concat()));
        self.changes.game += 1;
        Ok(Ir::sequence(steps))
    }

    /// What a `for` goes over, and the type of its items.
    fn loop_kind(&mut self, register: u8, items: &'a Syntax) -> Lowered<(LoopKind, Type)> {
        let (name, args) = match &items.kind {
            SyntaxKind::Call { name, args, .. } => (name.as_str(), args),
            SyntaxKind::List(items) => ("[]", items),
            _ => return unsupported("a loop over a value"),
        };
        if let Some(signature) =
            self.program.functions.builtin(name).filter(|f| f.op.gives_a_list())
        {
            let args = self.builtin_arguments(signature, args)?;
            return Ok((LoopKind::List(register, signature.op, args), signature.gives));
        }
        let values = self.values(args)?;
        let Some(known) = values.iter().map(|value| value.known).reduce(Known::or) else {
            return unsupported("a loop over a value");
        };
        let values: Vec<Ir> = values.into_iter().map(|value| value.ir).collect();
        match (name, known, &values[..]) {
            ("[]", Known::Is(Type::Text), _) if values.len() > 8 => {
                unsupported("a long list of text")
            }
            ("[]", Known::Is(kind), _) => Ok((LoopKind::Items(register, values), kind)),
            (".." | "..=", Known::Is(Type::Number), [first, end]) => {
                let past =
                    Ir::binary(Operator::Add, end.clone(), Ir::Const((name == "..=").into()));
                Ok((LoopKind::Range(register, first.clone(), past), Type::Number))
            }
            _ => unsupported("a loop over a value"),
        }
    }

    /// `test_size` is the size of the condition that each round tests.
    fn repeat(&mut self, over: LoopKind, body: &'a Syntax, test_size: usize) -> Lowered<Ir> {
        let before = self.size - self.size_in_loops;
        let body = Box::new(self.lower(body, true)?.ir);
        let own_size = self.size - self.size_in_loops - before;
        self.size_in_loops += own_size;
        self.has_loop = true;
        let cost = ((own_size + test_size) * COST_OF_A_PART) as i64 * self.weight as i64;
        Ok(Ir::Loop { over: Box::new(over), body, cost })
    }
}
