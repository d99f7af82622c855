//! Lowers the game's names, alone and after a dot.

use rhai::Position;

use super::{Lowered, Lowerer, Typed, unsupported};
use crate::diagnostics::Fault;
use crate::script::Var;
use crate::script::api::{Op, PIECE_PROPERTIES, Type};
use crate::script::ir::Ir;
use crate::script::names::{Binding, PlayerField};
use crate::script::shape::Shape;

impl Lowerer<'_> {
    pub(super) fn global(&mut self, name: &str) -> Lowered {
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

    pub(super) fn property(&mut self, owner: Typed, name: &str, at: Position) -> Lowered {
        match owner.shape {
            Shape::Never => return Ok(Typed::NEVER),
            Shape::Map(_) => {
                let key = self.text(name);
                return self.item(owner, key);
            }
            Shape::List(_) | Shape::Tuple(_) | Shape::TEXT if name == "len" => {
                return self.length(owner);
            }
            _ => {}
        }
        let of_piece = PIECE_PROPERTIES.iter().find(|property| property.name == name);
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
            PlayerField::Term(term) => return self.term(term, player),
        };
        Ok(Typed::new(ir, kind))
    }
}
