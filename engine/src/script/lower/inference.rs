//! Types that show only later in the code: what an empty list will hold, or what a recursive
//! function gives. A pass that finds a type too narrow widens it and starts again, up to a fixed point.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::{Lowered, Lowerer, Stop, Typed, unsupported};
use crate::script::heap::NOTHING;
use crate::script::ir::Ir;
use crate::script::shape::Shape;

/// What the earlier passes over an expression have found.
#[derive(Default)]
pub(in crate::script) struct Inference {
    shapes: HashMap<Slot, Shape>,
    pub(super) recursive: HashSet<usize>,
    /// Set once writing out loops has been tried, and has failed.
    pub(super) keeps_loops: bool,
    /// The shapes of maps know their keys by number.
    pub(super) words: IndexSet<String>,
}

/// A variable, or a function's result, as one chain of calls reaches it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    pub path: u64,
    /// The address of the variable's name where it is declared; 0 for the result.
    pub name: usize,
}

impl Lowerer<'_> {
    pub(super) fn inferred(&self, slot: Slot) -> Shape {
        self.inference.shapes.get(&slot).cloned().unwrap_or_default()
    }

    pub(super) fn start_again<T>(&mut self, slot: Slot, shape: Shape) -> Lowered<T> {
        self.inference.shapes.insert(slot, shape);
        Err(Stop::Again)
    }

    /// A value, ready to be kept in a variable that is so far known to have some shape.
    pub(super) fn fitted(&mut self, value: Typed, slot: Slot, shape: &Shape) -> Lowered<Ir> {
        match shape.join(&value.shape) {
            joined if joined == *shape => self.convert(value, shape),
            joined if joined.is_definite() => self.start_again(slot, joined),
            _ => unsupported("a variable that changes its type"),
        }
    }

    /// A value as one of a wider shape.
    pub(super) fn convert(&mut self, value: Typed, shape: &Shape) -> Lowered<Ir> {
        Ok(match (&value.shape, shape) {
            (_, Shape::Maybe(_)) => value.stored(),
            (&Shape::NUMBER, Shape::Numbers) => self.make_list(vec![value.ir]),
            (Shape::Range, Shape::Numbers) => self.expand(value.ir)?,
            _ => value.ir,
        })
    }

    /// An `if`.
    pub(super) fn either(&mut self, condition: Ir, then: Typed, otherwise: Typed) -> Lowered {
        let shape = then.shape.either(&otherwise.shape);
        let (then, otherwise) = (self.convert(then, &shape)?, self.convert(otherwise, &shape)?);
        Ok(Typed { ir: Ir::choose(condition, then, otherwise), shape })
    }

    /// Takes a value that may be `()` not to be. If it is, the interpreter takes over.
    pub(super) fn present(&mut self, value: Typed) -> Typed {
        let Shape::Maybe(shape) = value.shape else { return value };
        self.is_lenient = true;
        Typed { ir: value.ir.present(), shape: Shape::clone(&shape) }
    }
}

impl Typed {
    /// The value as it is kept where there might also be `()`.
    pub(super) fn stored(self) -> Ir {
        match self.shape {
            Shape::NOTHING => Ir::Const(NOTHING).after(vec![self.ir]),
            Shape::NUMBER => self.ir.present(),
            _ => self.ir,
        }
    }
}
