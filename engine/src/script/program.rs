//! All that a ruleset's expressions share: its world, names, terms and functions.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use rhai::{AST, Engine};

use super::check::{self, Callee, Uses};
use super::names::{self, Names};
use super::syntax::{self, Form, Syntax};
use super::{Code, Constants, Expression, Functions, check_name, interpreter, sandbox};
use crate::error::{Fault, Faults, nearest};
use crate::text::Node;
use crate::world::{World, read_section};

pub(crate) struct Program {
    pub world: World,
    pub(super) functions: Arc<Functions>,
    pub(super) terms: Vec<Term>,
    pub(super) names: Names,
    pub(super) parser: Engine,
    /// The keys of the maps that the scripts write out.
    pub(super) fields: HashSet<String>,
    function_uses: Vec<Uses>,
    term_uses: Vec<Uses>,
    /// Built on first use, as most rulesets never need it.
    interpreter: OnceLock<Engine>,
}

pub(super) struct Term {
    pub name: String,
    pub parsed: Parsed,
}

/// All that some expressions call and do.
#[derive(Default)]
pub(crate) struct Reach(Uses);

impl Reach {
    pub fn include(&mut self, expression: &Expression) {
        self.0.include(&expression.uses);
    }

    pub fn moves_pieces(&self) -> bool {
        self.0.moves_pieces
    }
}

/// An expression from a YAML file.
pub(super) struct Parsed {
    pub code: Arc<Code>,
    pub ast: AST,
    pub syntax: Syntax,
}

impl Parsed {
    pub fn new(node: &Node, parser: &Engine) -> Result<Self, Fault> {
        // YAML's `yes` and `no` are not Rhai's.
        let code = match node.truth() {
            Some(truth) => Code::new(&Node::from_text(truth.to_string(), &node.span)),
            None => Code::new(node),
        };
        let ast = code.parse(parser)?;
        if ast.has_functions() {
            return Err(node
                .fault("a function cannot be defined here")
                .help("move it to the `script`"));
        }
        Ok(Self { syntax: syntax::top_level(&ast), code, ast })
    }
}

impl Program {
    pub fn new(
        world: World,
        functions: Arc<Functions>,
        document: &Node,
        faults: &mut Faults,
    ) -> Option<Self> {
        let parser = sandbox::parser();
        let mut unreadable = Vec::new();
        let terms = read_section(document, "terms", faults, |name, entry| {
            check_name(name, "a term")?;
            let means = entry.node.get("means").unwrap_or(&entry.node);
            let parsed = Parsed::new(means, &parser).or_else(|fault| {
                unreadable.push(fault);
                // A list has no known type, so the rules that use the term can still be checked.
                Parsed::new(&Node::from_text("[]", &means.span), &parser)
            })?;
            Ok(Term { name: name.to_owned(), parsed })
        });
        unreadable.into_iter().for_each(|fault| faults.add(fault));
        let terms = terms?;
        let term_names = document.section("terms").map(|(name, entry)| (name, &entry.key));
        let bodies = functions.all.iter().map(|function| &function.body);
        let mut program = Self {
            names: names::gather(&world, term_names, faults),
            fields: check::fields(bodies.chain(terms.iter().map(|term| &term.parsed.syntax))),
            world,
            functions,
            terms,
            parser,
            function_uses: Vec::new(),
            term_uses: Vec::new(),
            interpreter: OnceLock::new(),
        };
        let functions = program.functions.all.iter();
        program.function_uses =
            functions.map(|f| check::names(&program, &f.body, &f.code, faults)).collect();
        let terms = program.terms.iter().map(|term| &term.parsed);
        program.term_uses =
            terms.map(|t| check::names(&program, &t.syntax, &t.code, faults)).collect();
        for term in 0..program.terms.len() {
            faults.keep(program.check_term(term));
        }
        Some(program)
    }

    fn check_term(&self, index: usize) -> Result<(), Fault> {
        let Term { name, parsed } = &self.terms[index];
        let uses = self.with_callees(self.term_uses[index].clone());
        if uses.callees.contains(&Callee::Term(index)) {
            return Err(parsed
                .code
                .span
                .fault(format!("the term `{name}` is defined by way of itself")));
        }
        uses.refuse_changes("a term", &parsed.code)
    }

    /// Adds what the functions and terms called use, however indirectly.
    pub(super) fn with_callees(&self, mut uses: Uses) -> Uses {
        let mut next = 0;
        while let Some(&callee) = uses.callees.get_index(next) {
            uses.include(match callee {
                Callee::Function(index) => &self.function_uses[index],
                Callee::Term(index) => &self.term_uses[index],
            });
            next += 1;
        }
        uses
    }

    /// Whether some Rhai, or anything that it calls, reads an option or the number of players.
    pub fn reads_settings(&self, node: &Node) -> bool {
        Parsed::new(node, &self.parser).is_ok_and(|Parsed { code, syntax, .. }| {
            let uses = check::names(self, &syntax, &code, &mut Faults::default());
            self.with_callees(uses).reads_settings
        })
    }

    /// Whether Rhai in this ruleset can use a name by itself.
    pub fn knows(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub(super) fn interpreter(&self) -> &Engine {
        self.interpreter.get_or_init(|| interpreter::engine(self))
    }

    /// Finds the functions that nothing calls. One that looks meant to be called is an error;
    /// the others come back as warnings.
    pub fn unused_functions(
        &self,
        reach: &Reach,
        constants: &Constants<'_>,
        faults: &mut Faults,
    ) -> Vec<Fault> {
        let all = &self.functions.all;
        let mut roots = reach.0.clone();
        let at_load =
            (0..all.len()).filter(|&at| constants.called.borrow().contains(&all[at].name));
        roots
            .callees
            .extend(at_load.map(Callee::Function).chain((0..self.terms.len()).map(Callee::Term)));
        let used = self.with_callees(roots).callees;
        let mut warnings = Vec::new();
        for (index, function) in all.iter().enumerate() {
            let name = &function.written;
            let inherited = || all.iter().filter(|f| f.layer < function.layer).map(|f| &*f.written);
            if used.contains(&Callee::Function(index)) || function.name != *name {
                continue;
            }
            let fault = function.fault(format!("no rule calls `{name}`"));
            match nearest(name, inherited()) {
                Some(meant) if meant != name => {
                    faults.add(fault.help(format!("did you mean to override `{meant}`?")));
                }
                _ if name.starts_with("on_") => faults.add(fault.help(format!(
                    "a function runs only from a named rule: add an event with `do: {name}()`"
                ))),
                _ => warnings.push(fault.warning()),
            }
        }
        warnings
    }
}

/// Whether any Rhai in a ruleset looks at single dice.
pub(crate) fn reads_faces(document: &Node, functions: &Functions) -> bool {
    fn calls_die(syntax: &Syntax) -> bool {
        matches!(&syntax.form, Form::Call { name, .. } if name == "die")
            || syntax.parts().into_iter().any(calls_die)
    }
    fn holds_call(node: &Node) -> bool {
        let parses_to_one = |text: &str| {
            sandbox::parser().compile(text).is_ok_and(|ast| calls_die(&syntax::top_level(&ast)))
        };
        node.entries().any(|(_, entry)| holds_call(&entry.node))
            || node
                .items()
                .iter()
                .any(|item| item.text().contains("die") && parses_to_one(item.text()))
    }
    functions.all.iter().any(|function| calls_die(&function.body)) || holds_call(document)
}
