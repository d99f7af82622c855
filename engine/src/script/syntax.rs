//! Rhai's syntax tree, copied into one of our own. Rhai's `internals` change without notice,
//! so nothing else reads its tree.

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, Position, Stmt};

#[derive(Clone, Debug)]
pub(crate) struct Syntax {
    pub at: Position,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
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
    And(Vec<Syntax>),
    Or(Vec<Syntax>),
    If(Box<[Syntax; 3]>),
    Block(Vec<Syntax>),
    Let(String, Box<Syntax>),
    Assign {
        target: Box<Syntax>,
        operator: Option<&'static str>,
        value: Box<Syntax>,
    },
    For {
        name: String,
        items: Box<Syntax>,
        body: Box<Syntax>,
    },
    While {
        condition: Box<Syntax>,
        body: Box<Syntax>,
    },
    Break,
    Continue,
    Return(Box<Syntax>),
    /// A map written out, and its keys.
    Map(Vec<String>, Vec<Syntax>),
    /// Something that only the interpreter runs: what it is, and its parts.
    Other(&'static str, Vec<Syntax>),
}

impl Syntax {
    pub fn parts(&self) -> Vec<&Syntax> {
        match &self.form {
            Form::List(parts)
            | Form::And(parts)
            | Form::Or(parts)
            | Form::Block(parts)
            | Form::Map(_, parts)
            | Form::Other(_, parts)
            | Form::Call { args: parts, .. } => parts.iter().collect(),
            Form::Property(part, _) | Form::Let(_, part) | Form::Return(part) => vec![part],
            Form::If(parts) => parts.iter().collect(),
            Form::Assign { target: first, value: second, .. }
            | Form::For { items: first, body: second, .. }
            | Form::While { condition: first, body: second } => vec![first, second],
            _ => Vec::new(),
        }
    }

    /// Visits this and every part within it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Syntax)) {
        visit(self);
        self.parts().into_iter().for_each(|part| part.walk(visit));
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
        let body = Syntax { at: definition.body.start_position(), form: Form::Block(statements) };
        let parameters = definition.params.iter().map(ToString::to_string).collect();
        (definition.name.to_string(), parameters, body)
    });
    let mut functions: Vec<_> = definitions.collect();
    functions.sort_by_key(|(.., body)| body.at);
    functions
}

fn block(statements: &[Stmt], at: Position) -> Syntax {
    Syntax { at, form: Form::Block(statements.iter().map(statement).collect()) }
}

fn statement(stmt: &Stmt) -> Syntax {
    let at = stmt.position();
    let body = |body: &rhai::StmtBlock| block(body.statements(), at);
    let other = |what, flow: &rhai::FlowControl| {
        Form::Other(what, vec![expression(&flow.expr), body(&flow.body), body(&flow.branch)])
    };
    let form = match stmt {
        Stmt::Noop(_) => Form::Unit,
        Stmt::Expr(inner) => return expression(inner),
        Stmt::Block(inner) => return body(inner),
        Stmt::FnCall(call, _) => function_call(call, None),
        Stmt::If(flow, _) => {
            Form::If(Box::new([expression(&flow.expr), body(&flow.body), body(&flow.branch)]))
        }
        Stmt::Var(parts, ..) => Form::Let(parts.0.name.to_string(), Box::new(expression(&parts.1))),
        Stmt::Assignment(parts) => Form::Assign {
            target: Box::new(expression(&parts.1.lhs)),
            operator: parts.0.get_op_assignment_info().map(|info| info.5),
            value: Box::new(expression(&parts.1.rhs)),
        },
        Stmt::For(parts, _) if parts.1.is_some() => other("a `for` with a counter", &parts.2),
        Stmt::For(parts, _) => Form::For {
            name: parts.0.name.to_string(),
            items: Box::new(expression(&parts.2.expr)),
            body: Box::new(body(&parts.2.body)),
        },
        Stmt::While(flow, _) => Form::While {
            condition: Box::new(match flow.expr {
                Expr::Unit(_) => Syntax { at, form: Form::Truth(true) },
                _ => expression(&flow.expr),
            }),
            body: Box::new(body(&flow.body)),
        },
        Stmt::BreakLoop(None, flags, _) if flags.contains(ASTFlags::BREAK) => Form::Break,
        Stmt::BreakLoop(None, ..) => Form::Continue,
        Stmt::BreakLoop(Some(value), ..) => {
            Form::Other("a `break` with a value", vec![expression(value)])
        }
        Stmt::Return(value, flags, _) => {
            let value = value.as_deref().map_or(Syntax { at, form: Form::Unit }, expression);
            if flags.contains(ASTFlags::BREAK) {
                Form::Other("`throw`", vec![value])
            } else {
                Form::Return(Box::new(value))
            }
        }
        Stmt::Switch(parts, _) => {
            let cases = parts.1.expressions.iter().flat_map(|case| [&case.lhs, &case.rhs]);
            Form::Other("`switch`", [&parts.0].into_iter().chain(cases).map(expression).collect())
        }
        Stmt::Do(flow, ..) => other("a `do` loop", flow),
        Stmt::TryCatch(flow, _) => Form::Other("`try`", vec![body(&flow.body), body(&flow.branch)]),
        _ => Form::Other("this kind of statement", Vec::new()),
    };
    Syntax { at, form }
}

fn expression(expr: &Expr) -> Syntax {
    let all = |items: &[Expr]| items.iter().map(expression).collect();
    let form = match expr {
        Expr::Unit(_) => Form::Unit,
        Expr::IntegerConstant(number, _) => Form::Number(*number),
        Expr::BoolConstant(truth, _) => Form::Truth(*truth),
        Expr::StringConstant(text, _) => Form::Text(text.to_string()),
        Expr::Array(items, _) => Form::List(all(items)),
        Expr::Variable(variable, short_index, _)
            if variable.0.is_some() || short_index.is_some() =>
        {
            Form::Local(variable.1.to_string())
        }
        Expr::Variable(variable, ..) => Form::Global(variable.1.to_string()),
        Expr::FnCall(call, _) => function_call(call, None),
        Expr::And(operands, _) => Form::And(all(operands)),
        Expr::Or(operands, _) => Form::Or(all(operands)),
        Expr::Stmt(inner) => return block(inner.statements(), inner.position()),
        Expr::Dot(pair, ..) | Expr::Index(pair, ..) => return chain(expression(&pair.lhs), expr),
        Expr::Map(map, _) => Form::Map(
            map.0.iter().map(|(key, _)| key.name.to_string()).collect(),
            map.0.iter().map(|(_, value)| expression(value)).collect(),
        ),
        Expr::InterpolatedString(parts, _) => Form::Other("text with `${}`", all(parts)),
        Expr::Coalesce(parts, _) => Form::Other("`??`", all(parts)),
        Expr::CharConstant(..) => Form::Other("a character", Vec::new()),
        Expr::ThisPtr(_) => Form::Global("this".to_owned()),
        _ => Form::Other("this kind of expression", Vec::new()),
    };
    Syntax { at: expr.position(), form }
}

fn function_call(call: &FnCallExpr, receiver: Option<Syntax>) -> Form {
    let is_method = receiver.is_some();
    let args = receiver.into_iter().chain(call.args.iter().map(expression)).collect();
    if call.capture_parent_scope {
        // It would let a function see its caller's variables, so it is left an unknown name.
        return Form::Call { name: format!("{}!", call.name), args, is_method };
    }
    Form::Call { name: call.name.to_string(), args, is_method }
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
    let form = match (links, link) {
        (Expr::Dot(..), Expr::Property(property, _)) => {
            Form::Property(Box::new(receiver), property.2.to_string())
        }
        (Expr::Dot(..), Expr::MethodCall(call, _)) => function_call(call, Some(receiver)),
        _ => Form::Other("indexing", vec![receiver, expression(link)]),
    };
    let linked = Syntax { at: link.position(), form };
    match rest {
        Some(rest) => chain(linked, rest),
        None => linked,
    }
}
