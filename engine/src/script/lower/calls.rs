//! Lowers operators, built-in functions and a script's own functions.

use rhai::Position;

use super::{Lowered, Lowerer, Typed, Unit, unsupported};
use crate::diagnostics::Fault;
use crate::limits;
use crate::model::{Seat, Symbol};
use crate::script::api::{Op, Parameter, Selection, Signature, Type};
use crate::script::interpreter::{mismatch, unlike};
use crate::script::ir::{Ir, Operator};
use crate::script::syntax::{Syntax, SyntaxKind};

/// Each item of an `in` nests the lowered code one deeper.
const MAX_LIST_ITEMS: usize = 48;

impl<'a> Lowerer<'a> {
    pub(super) fn call(
        &mut self,
        name: &str,
        args: &'a [Syntax],
        is_method: bool,
        at: Position,
    ) -> Lowered {
        if let ("contains", [Syntax { kind: SyntaxKind::List(items), .. }, sought]) = (name, args) {
            return self.membership(items, sought, at);
        }
        if let Some(answer) = self.question_of_a_list(name, args)? {
            return Ok(answer);
        }
        if let Some(signature) = self.program.functions.builtin(name) {
            if signature.op.gives_a_list() {
                return unsupported("a list outside `for`");
            }
            let args = self.builtin_arguments(signature, args)?;
            self.changes.game += usize::from(signature.op.changes_the_game());
            return Ok(Typed::new(self.builtin(signature.op, args), signature.gives));
        }
        let values = self.values(args)?;
        match self.program.functions.find(name, values.len()) {
            Some(_) if is_method => {
                let help = format!("write `{name}(...)` with every value inside the brackets");
                self.wrong(at, Fault::new("a script's function cannot follow a dot").help(help))
            }
            Some(index) => self.function(index, values),
            None => self.operator(name, values, at),
        }
    }

    /// The length of one of the game's lists, or whether a value waits, without making the list.
    fn question_of_a_list(&mut self, name: &str, args: &'a [Syntax]) -> Lowered<Option<Typed>> {
        let Some((Syntax { kind: SyntaxKind::Call { name: list, args: given, .. }, .. }, rest)) =
            args.split_first()
        else {
            return Ok(None);
        };
        let Some(signature) = self.program.functions.builtin(list) else { return Ok(None) };
        let op = match (name, signature.op, rest) {
            ("len", Op::Pieces, []) => Op::Count,
            ("len", Op::Prisoners, []) => Op::Holds,
            ("len", Op::Waiting, []) => Op::WaitingCount,
            ("contains", Op::Waiting, [sought]) => {
                let sought = self.value(sought)?;
                if sought.kind()? != Type::Number {
                    return unsupported("a list");
                }
                return Ok(Some(Typed::new(
                    Ir::Builtin(Op::IsWaiting, vec![sought.ir]),
                    Type::Truth,
                )));
            }
            _ => return Ok(None),
        };
        let given = self.builtin_arguments(signature, given)?;
        Ok(Some(Typed::new(Ir::Builtin(op, given), Type::Number)))
    }

    /// Arguments may be reordered or dropped once lowered, so none may affect another.
    pub(super) fn values(&mut self, args: &'a [Syntax]) -> Lowered<Vec<Typed>> {
        let changes = self.changes;
        let values: Vec<Typed> = args.iter().map(|arg| self.value(arg)).collect::<Lowered<_>>()?;
        if values.len() > 1 && self.changes != changes {
            return unsupported("a change made while working out an argument");
        }
        Ok(values)
    }

    fn operator(&mut self, name: &str, values: Vec<Typed>, at: Position) -> Lowered {
        let kinds: Vec<Type> = values.iter().map(Typed::kind).collect::<Lowered<_>>()?;
        let mut values = values.into_iter().map(|value| value.ir);
        let mut next = || values.next().unwrap_or(Ir::Const(0));
        let negated = |value| Ir::binary(Operator::Subtract, Ir::Const(0), value);
        let number = |ir| Ok(Typed::new(ir, Type::Number));
        let truth = |ir| Ok(Typed::new(ir, Type::Truth));
        match (name, Operator::named(name), &kinds[..]) {
            ("!", _, [Type::Truth]) => truth(Ir::binary(Operator::Equal, next(), Ir::Const(0))),
            ("-", _, [Type::Number]) => number(negated(next())),
            ("+", _, [Type::Number]) => number(next()),
            ("abs", _, [Type::Number]) => {
                let mut steps = Vec::new();
                let value = self.hold(next(), &mut steps)?;
                steps.push(Ir::binary(Operator::Max, negated(value.clone()), value));
                number(Ir::sequence(steps))
            }
            (_, Some(operator), [a, b]) if a != b && !operator.is_arithmetic() => {
                self.wrong(at, unlike(a.noun(), b.noun()))
            }
            ("==" | "!=", Some(operator), [_, _]) => truth(Ir::binary(operator, next(), next())),
            (_, Some(operator), [Type::Number, Type::Number]) => {
                let ir = Ir::binary(operator, next(), next());
                if operator.is_arithmetic() { number(ir) } else { truth(ir) }
            }
            ("<" | "<=" | ">" | ">=", ..) => unsupported("an order of things that are not numbers"),
            ("!", _, [kind]) => self.wrong(at, mismatch(name, "true or false", kind.noun())),
            (_, Some(_), _) if !kinds.contains(&Type::Text) => {
                let odd =
                    kinds.iter().find(|&&kind| kind != Type::Number).unwrap_or(&Type::Nothing);
                self.wrong(at, mismatch(name, "numbers", odd.noun()))
            }
            _ => unsupported(&format!("`{name}`")),
        }
    }

    /// `sought in [a, b]`, where the items are known.
    fn membership(&mut self, items: &'a [Syntax], sought: &'a Syntax, at: Position) -> Lowered {
        let sought = self.value(sought)?;
        let kind = sought.kind()?;
        let mut steps = Vec::new();
        let held = self.hold(sought.ir, &mut steps)?;
        let mut found = Ir::Const(0);
        if items.len() > MAX_LIST_ITEMS {
            return unsupported("a long list");
        }
        for item in self.values(items)? {
            if item.kind()? != kind {
                return self.wrong(at, unlike(kind.noun(), item.kind()?.noun()));
            }
            if item.ir.constant().is_none() {
                return unsupported("a list that changes");
            }
            found =
                Ir::choose(Ir::binary(Operator::Equal, held.clone(), item.ir), Ir::Const(1), found);
        }
        steps.push(found);
        Ok(Typed::new(Ir::sequence(steps), Type::Truth))
    }

    pub(super) fn builtin_arguments(
        &mut self,
        signature: &Signature,
        args: &'a [Syntax],
    ) -> Lowered<Vec<Ir>> {
        let Some(parameters) = signature.filled_by(args.len()) else {
            return unsupported("a wrong call");
        };
        let mut lowered = Vec::new();
        if parameters.len() < signature.parameters.len() {
            lowered.push(self.unit.me.clone());
        }
        for ((&parameter, value), arg) in parameters.iter().zip(self.values(args)?).zip(args) {
            let kind = value.kind()?;
            if !parameter.accepts(kind) {
                return self.wrong(arg.at, mismatch(signature.name, parameter.noun(), kind.noun()));
            }
            lowered.push(self.argument(parameter, value, arg.at)?);
        }
        Ok(lowered)
    }

    /// Turns text or a number into the kind or the place that it names.
    pub(super) fn argument(
        &mut self,
        parameter: Parameter,
        value: Typed,
        at: Position,
    ) -> Lowered<Ir> {
        let world = &self.program.world;
        let op = match (parameter, value.kind()?) {
            (Parameter::Kind, _) => Op::TextAsKind,
            (Parameter::Place, Type::Text) => Op::TextAsPlace,
            (Parameter::Place, _) => return Ok(self.builtin(Op::NumberAsPlace, vec![value.ir])),
            _ => return Ok(value.ir),
        };
        let Some(number) = value.ir.constant() else { return Ok(Ir::Builtin(op, vec![value.ir])) };
        let word = match (number as usize).checked_sub(world.places.word_count()) {
            Some(unknown) => &self.unknown_words[unknown],
            None => world.places.word(Symbol(number as u32)),
        };
        parameter.named(world, word).map(Ir::Const).or_else(|fault| self.wrong(at, fault))
    }

    pub(super) fn builtin(&mut self, op: Op, args: Vec<Ir>) -> Ir {
        let world = &self.program.world;
        match (op, &args[..]) {
            // Both of these are counts, which the occupancy has ready.
            (Op::All, [_, Ir::Const(kind), _]) if Selection::of(*kind).quality.is_none() => {
                let all = world.group(Seat::FIRST, Selection::of(*kind).kind).len() as i64;
                return Ir::binary(Operator::Equal, Ir::Builtin(Op::Count, args), Ir::Const(all));
            }
            (Op::At, [Ir::Builtin(Op::Sole, whose), place]) => {
                return Ir::Builtin(Op::Count, whose.iter().chain([place]).cloned().collect());
            }
            (Op::Owner, _) if !world.has_shared_pieces() => {
                return Ir::Builtin(Op::SureOwner, args);
            }
            _ => {}
        }
        let is_constant = op.ignores_the_state()
            || matches!(op, Op::Die | Op::Spent) && self.dice_outcome.is_some();
        let known = [0, 1, 2].map(|index| args.get(index).map_or(Some(0), Ir::constant));
        match known {
            [Some(a), Some(b), Some(c)] if is_constant => {
                op.run(&mut self.probe, [a, b, c]).map_or(Ir::Builtin(op, args), Ir::Const)
            }
            _ => Ir::Builtin(op, args),
        }
    }

    fn function(&mut self, index: usize, values: Vec<Typed>) -> Lowered {
        let function = &self.program.functions.all[index];
        let unit = Unit::new(&function.code, &function.body, self.unit.me.clone());
        let caller = std::mem::replace(&mut self.unit, unit);
        let mut steps = Vec::new();
        for (name, value) in function.parameters.iter().zip(values) {
            self.bind(name, value, &mut steps)?;
        }
        self.inline(caller, &function.body, steps)
    }

    /// Lowers the body of the current unit in place of a call to it, after `steps`, and goes back
    /// to the `caller`.
    pub(super) fn inline(
        &mut self,
        caller: Unit<'a>,
        body: &'a Syntax,
        mut steps: Vec<Ir>,
    ) -> Lowered {
        if self.depth >= limits::CALL_DEPTH / 2 {
            return unsupported("deep or recursive calls");
        }
        self.depth += 1;
        let callers_variables = self.changes.own_variables;
        let value = self.body(body)?;
        self.changes.own_variables = callers_variables;
        self.depth -= 1;
        self.unit = caller;
        steps.push(value.ir);
        Ok(Typed { ir: Ir::sequence(steps), known: value.known })
    }
}
