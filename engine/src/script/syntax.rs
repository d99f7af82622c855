//! Rhai's syntax tree, copied into one of our own. Rhai's `internals` change without notice,
//! so nothing else reads its tree.

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, Position, RangeCase, Stmt};

#[derive(Clone, Debug)]
pub(crate) struct Syntax {
    pub at: Position,
    pub kind: SyntaxKind,
}

#[derive(Clone, Debug)]
pub(crate) enum SyntaxKind {
    Unit,
    Number(i64),
    Truth(bool),
    Text(String),
    List(Vec<Syntax>),
    /// A variable of the script's own.
    Local(String),
    /// A name that the game must supply.
    Global(String),
    /// A function, an operator, or a method with its receiver first.
    Call {
        name: String,
        args: Vec<Syntax>,
        is_method: bool,
    },
    Property(Box<Syntax>, String),
    /// A list or a map, and an index or a key.
    Index(Box<[Syntax; 2]>),
    /// Text with `${}`.
    Interpolated(Vec<Syntax>),
    /// `??`.
    Coalesce(Vec<Syntax>),
    And(Vec<Syntax>),
    Or(Vec<Syntax>),
    If(Box<[Syntax; 3]>),
    Block(Vec<Syntax>),
    Switch(Box<Syntax>, Vec<Arm>),
    Let {
        name: String,
        value: Box<Syntax>,
        is_const: bool,
    },
    Assign {
        target: Box<Syntax>,
        operator: Option<&'static str>,
        value: Box<Syntax>,
    },
    For {
        name: String,
        /// The `i` of `for (item, i) in`.
        counter: Option<String>,
        items: Box<Syntax>,
        body: Box<Syntax>,
    },
    While {
        condition: Box<Syntax>,
        body: Box<Syntax>,
    },
    Do {
        condition: Box<Syntax>,
        body: Box<Syntax>,
        is_until: bool,
    },
    Break(Option<Box<Syntax>>),
    Continue,
    Throw(Box<Syntax>),
    Return(Box<Syntax>),
    /// A map written out, and its keys.
    Map(Vec<String>, Vec<Syntax>),
    /// Something that only the interpreter runs: what it is, and its parts.
    Other(&'static str, Vec<Syntax>),
}

/// One arm of a `switch`.
#[derive(Clone, Debug)]
pub(crate) struct Arm {
    /// The hash of each pattern, which is all that Rhai keeps of most. None for `_`.
    pub hashes: Option<Vec<u64>>,
    /// The least and the greatest number of each pattern that is a range.
    pub ranges: Vec<(i64, i64)>,
    pub guard: Syntax,
    pub body: Syntax,
}

impl SyntaxKind {
    /// A number or a text that is written out, without its quotes.
    pub fn literal(&self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(text.clone()),
            _ => None,
        }
    }
}

impl Syntax {
    pub fn parts(&self) -> Vec<&Syntax> {
        match &self.kind {
            SyntaxKind::List(parts)
            | SyntaxKind::Interpolated(parts)
            | SyntaxKind::Coalesce(parts)
            | SyntaxKind::And(parts)
            | SyntaxKind::Or(parts)
            | SyntaxKind::Block(parts)
            | SyntaxKind::Map(_, parts)
            | SyntaxKind::Other(_, parts)
            | SyntaxKind::Call { args: parts, .. } => parts.iter().collect(),
            SyntaxKind::Property(part, _)
            | SyntaxKind::Let { value: part, .. }
            | SyntaxKind::Break(Some(part))
            | SyntaxKind::Throw(part)
            | SyntaxKind::Return(part) => vec![part],
            SyntaxKind::Index(parts) => parts.iter().collect(),
            SyntaxKind::Switch(subject, arms) => {
                let arms = arms.iter().flat_map(|arm| [&arm.guard, &arm.body]);
                [&**subject].into_iter().chain(arms).collect()
            }
            SyntaxKind::If(parts) => parts.iter().collect(),
            SyntaxKind::Assign { target: first, value: second, .. }
            | SyntaxKind::For { items: first, body: second, .. }
            | SyntaxKind::Do { condition: first, body: second, .. }
            | SyntaxKind::While { condition: first, body: second } => vec![first, second],
            _ => Vec::new(),
        }
    }

    /// This and every part within it, in pre-order.
    pub fn walk(&self) -> impl Iterator<Item = &Syntax> {
        let mut stack = vec![self];
        std::iter::from_fn(move || stack.pop().inspect(|it| stack.extend(it.parts().iter().rev())))
    }

    /// The name and the arguments, if it is a call.
    pub fn call(&self) -> Option<(&str, &[Syntax])> {
        let SyntaxKind::Call { name, args, .. } = &self.kind else { return None };
        Some((name, args))
    }

    /// Where it last calls `die`, which looks at single dice.
    pub fn call_of_die(&self) -> Option<Position> {
        Some(self.walk().filter(|part| matches!(part.call(), Some(("die", _)))).last()?.at)
    }
}

/// Whether its tree is too deep to walk or run safely.
pub(super) fn is_too_deep(ast: &AST) -> bool {
    !ast.walk(&mut |path| path.len() <= crate::limits::TREE_DEPTH)
}

/// The statements outside any function.
pub(super) fn top_level(ast: &AST) -> Syntax {
    block(ast.statements(), Position::START)
}

/// Each function's name, parameters and body, in the order written.
pub(super) fn functions(ast: &AST) -> Vec<(String, Vec<String>, Syntax)> {
    let definitions = ast.shared_lib().iter_script_fn_info().map(|(.., definition)| {
        // Rhai shows a body only to a walk, so walk a tree that holds just this function.
        let mut alone = ast.clone_functions_only();
        alone.retain_functions(|_, _, name, arity| {
            name == definition.name && arity == definition.params.len()
        });
        let mut statements = Vec::new();
        alone.walk(&mut |path| {
            if let [ASTNode::Stmt(outermost)] = path {
                statements.push(statement(outermost));
            }
            true
        });
        let body =
            Syntax { at: definition.body.start_position(), kind: SyntaxKind::Block(statements) };
        let parameters = definition.params.iter().map(ToString::to_string).collect();
        (definition.name.to_string(), parameters, body)
    });
    let mut functions: Vec<_> = definitions.collect();
    functions.sort_by_key(|(.., body)| body.at);
    functions
}

fn block(statements: &[Stmt], at: Position) -> Syntax {
    Syntax { at, kind: SyntaxKind::Block(statements.iter().map(statement).collect()) }
}

fn statement(stmt: &Stmt) -> Syntax {
    let at = stmt.position();
    let body = |body: &rhai::StmtBlock| block(body.statements(), at);
    let kind = match stmt {
        Stmt::Noop(_) => SyntaxKind::Unit,
        Stmt::Expr(inner) => return expression(inner),
        Stmt::Block(inner) => return body(inner),
        Stmt::FnCall(call, _) => function_call(call, None),
        Stmt::If(flow, _) => {
            SyntaxKind::If(Box::new([expression(&flow.expr), body(&flow.body), body(&flow.branch)]))
        }
        Stmt::Var(parts, flags, _) => SyntaxKind::Let {
            name: parts.0.name.to_string(),
            value: Box::new(expression(&parts.1)),
            is_const: flags.contains(ASTFlags::CONSTANT),
        },
        Stmt::Assignment(parts) => SyntaxKind::Assign {
            target: Box::new(expression(&parts.1.lhs)),
            operator: parts.0.get_op_assignment_info().map(|info| info.5),
            value: Box::new(expression(&parts.1.rhs)),
        },
        Stmt::For(parts, _) => SyntaxKind::For {
            name: parts.0.name.to_string(),
            counter: parts.1.as_ref().map(|counter| counter.name.to_string()),
            items: Box::new(expression(&parts.2.expr)),
            body: Box::new(body(&parts.2.body)),
        },
        Stmt::While(flow, _) => SyntaxKind::While {
            condition: Box::new(match flow.expr {
                Expr::Unit(_) => Syntax { at, kind: SyntaxKind::Truth(true) },
                _ => expression(&flow.expr),
            }),
            body: Box::new(body(&flow.body)),
        },
        Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
            SyntaxKind::Break(value.as_deref().map(expression).map(Box::new))
        }
        Stmt::BreakLoop(..) => SyntaxKind::Continue,
        Stmt::Return(value, flags, _) => {
            let value = value.as_deref().map_or(Syntax { at, kind: SyntaxKind::Unit }, expression);
            if flags.contains(ASTFlags::BREAK) {
                SyntaxKind::Throw(Box::new(value))
            } else {
                SyntaxKind::Return(Box::new(value))
            }
        }
        Stmt::Switch(parts, _) => {
            let cases = &parts.1;
            let arms = cases.expressions.iter().enumerate().map(|(index, arm)| Arm {
                hashes: (cases.def_case != Some(index)).then(Vec::new),
                ranges: Vec::new(),
                guard: expression(&arm.lhs),
                body: expression(&arm.rhs),
            });
            let mut arms: Vec<Arm> = arms.collect();
            for (hash, case) in &cases.cases {
                for &index in &case.blocks {
                    arms[index].hashes.get_or_insert_default().push(*hash);
                }
            }
            for case in &cases.ranges {
                arms[case.index()].ranges.push(match case {
                    RangeCase::ExclusiveInt(range, _) => (range.start, range.end.saturating_sub(1)),
                    RangeCase::InclusiveInt(range, _) => (*range.start(), *range.end()),
                });
            }
            SyntaxKind::Switch(Box::new(expression(&parts.0)), arms)
        }
        Stmt::Do(flow, flags, _) => SyntaxKind::Do {
            condition: Box::new(expression(&flow.expr)),
            body: Box::new(body(&flow.body)),
            is_until: flags.contains(ASTFlags::NEGATED),
        },
        Stmt::TryCatch(flow, _) => {
            SyntaxKind::Other("`try`", vec![body(&flow.body), body(&flow.branch)])
        }
        _ => SyntaxKind::Other("this kind of statement", Vec::new()),
    };
    Syntax { at, kind }
}

fn expression(expr: &Expr) -> Syntax {
    let all = |items: &[Expr]| items.iter().map(expression).collect();
    let kind = match expr {
        Expr::Unit(_) => SyntaxKind::Unit,
        Expr::IntegerConstant(number, _) => SyntaxKind::Number(*number),
        Expr::BoolConstant(truth, _) => SyntaxKind::Truth(*truth),
        Expr::StringConstant(text, _) => SyntaxKind::Text(text.to_string()),
        Expr::Array(items, _) => SyntaxKind::List(all(items)),
        Expr::Variable(variable, index, _) if variable.0.is_some() || index.is_some() => {
            SyntaxKind::Local(variable.1.to_string())
        }
        Expr::Variable(variable, ..) => SyntaxKind::Global(variable.1.to_string()),
        Expr::FnCall(call, _) => function_call(call, None),
        Expr::And(operands, _) => SyntaxKind::And(all(operands)),
        Expr::Or(operands, _) => SyntaxKind::Or(all(operands)),
        Expr::Stmt(inner) => return block(inner.statements(), inner.position()),
        Expr::Dot(pair, ..) | Expr::Index(pair, ..) => {
            let mut first = expression(&pair.lhs);
            // `(map.list).push(1)` changes a copy, as if it were in a block.
            if matches!(pair.lhs, Expr::Dot(..) | Expr::Index(..)) {
                first = Syntax { at: first.at, kind: SyntaxKind::Block(vec![first]) };
            }
            return chain(first, expr);
        }
        Expr::Map(map, _) => SyntaxKind::Map(
            map.0.iter().map(|(key, _)| key.name.to_string()).collect(),
            map.0.iter().map(|(_, value)| expression(value)).collect(),
        ),
        Expr::InterpolatedString(parts, _) => SyntaxKind::Interpolated(all(parts)),
        Expr::Coalesce(parts, _) => SyntaxKind::Coalesce(all(parts)),
        Expr::CharConstant(..) => SyntaxKind::Other("a character", Vec::new()),
        Expr::ThisPtr(_) => SyntaxKind::Global("this".to_owned()),
        _ => SyntaxKind::Other("this kind of expression", Vec::new()),
    };
    Syntax { at: expr.position(), kind }
}

fn function_call(call: &FnCallExpr, receiver: Option<Syntax>) -> SyntaxKind {
    let is_method = receiver.is_some();
    let args = receiver.into_iter().chain(call.args.iter().map(expression)).collect();
    // `f!()` would let a function see its caller's variables, so it is left an unknown name.
    let mark = if call.capture_parent_scope { "!" } else { "" };
    SyntaxKind::Call { name: format!("{}{mark}", call.name), args, is_method }
}

/// Rhai nests `a.b[i].c()` to the right. This applies each link of `links` to `receiver` in turn.
fn chain(receiver: Syntax, links: &Expr) -> Syntax {
    let (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _)) = links else { return receiver };
    let (link, rest) = match &pair.rhs {
        Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => {
            (&next.lhs, Some(&pair.rhs))
        }
        last => (last, None),
    };
    let kind = match (links, link) {
        (Expr::Dot(..), Expr::Property(property, _)) => {
            SyntaxKind::Property(Box::new(receiver), property.2.to_string())
        }
        (Expr::Dot(..), Expr::MethodCall(call, _)) => function_call(call, Some(receiver)),
        _ => SyntaxKind::Index(Box::new([receiver, expression(link)])),
    };
    let linked = Syntax { at: link.position(), kind };
    match rest {
        Some(rest) => chain(linked, rest),
        None => linked,
    }
}
