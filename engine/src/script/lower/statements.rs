//! Lowers blocks, branches and jumps.

use super::{Jumps, Lowered, Lowerer, Typed, unsupported};
use crate::script::api::Type;
use crate::script::ir::Ir;
use crate::script::shape::Shape;
use crate::script::syntax::{Syntax, SyntaxKind};

impl<'a> Lowerer<'a> {
    pub(super) fn statement(&mut self, syntax: &'a Syntax, jumps: Jumps) -> Lowered {
        let jump = |ir| Ok(Typed { ir, shape: Shape::Never });
        match &syntax.kind {
            SyntaxKind::Block(statements) => self.block(statements, jumps),
            SyntaxKind::If(parts) => {
                let condition = self.condition(&parts[0])?;
                let (then, otherwise) =
                    (self.lower(&parts[1], jumps)?, self.lower(&parts[2], jumps)?);
                self.either(condition, then, otherwise)
            }
            SyntaxKind::Switch(subject, arms) => self.switch(subject, arms, jumps),
            SyntaxKind::Assign { target, operator, value } => {
                Ok(Typed::new(self.assignment(target, *operator, value)?, Type::Nothing))
            }
            SyntaxKind::For { .. } | SyntaxKind::While { .. } | SyntaxKind::Do { .. } => {
                self.any_loop(syntax, jumps)
            }
            SyntaxKind::Throw(_) => {
                self.is_lenient = true;
                Ok(Typed::NEVER)
            }
            SyntaxKind::Break(value) if jumps.of_loop => jump(self.leave_loop(value.as_deref())?),
            SyntaxKind::Continue if jumps.of_loop => jump(self.next_round()),
            SyntaxKind::Return(value) if jumps.of_function => {
                let value = self.value(value)?;
                jump(Ir::Return(Box::new(self.result(value)?)))
            }
            SyntaxKind::Let { .. } => self.block(std::slice::from_ref(syntax), jumps),
            _ => unsupported("a jump out of an expression"),
        }
    }

    /// Each statement's registers are free for the next. To the code around it, the block takes all.
    fn block(&mut self, statements: &'a [Syntax], jumps: Jumps) -> Lowered {
        let (outer, mut peak) = (self.unit.variables.len(), self.registers.next);
        let mut shape = Shape::NOTHING;
        let mut steps = Vec::new();
        for statement in statements {
            let free = self.registers.next;
            let value = match &statement.kind {
                SyntaxKind::Let { value, .. } => {
                    self.count_part()?;
                    self.lower(value, jumps)?
                }
                _ => self.lower(statement, jumps)?,
            };
            peak = peak.max(std::mem::replace(&mut self.registers.next, free));
            let own = if let SyntaxKind::Let { name, is_const, .. } = &statement.kind {
                self.bind(name, value, *is_const, &mut steps)?;
                steps.push(Ir::Const(0));
                Shape::NOTHING
            } else {
                steps.push(value.ir);
                value.shape
            };
            if shape != Shape::Never {
                shape = own;
            }
        }
        self.registers.next = peak.max(self.registers.next);
        self.end_scope(outer);
        Ok(Typed { ir: Ir::sequence(steps), shape })
    }
}
