//! A Rhai engine that can reach nothing outside the game, and always stops.

use std::sync::LazyLock;

use itertools::Itertools;
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Dynamic, Engine, ImmutableString, Module, OptimizationLevel, Shared};

use super::interpreter::{self, Outcome};
use super::{effort, order};
use crate::limits;

/// Words that reach the terminal, make code from text, or pass functions about.
const DISABLED: [&str; 8] =
    ["eval", "Fn", "curry", "call", "print", "debug", "is_def_var", "is_def_fn"];

/// The functions of Rhai's own library that scripts may call, with how many values each takes.
/// Others in the same packages can hang or exhaust memory inside a single operation.
pub(super) const LIBRARY: [(&str, &[usize]); 18] = [
    ("abs", &[1]),
    ("contains", &[2]),
    ("index_of", &[2]),
    ("is_empty", &[1]),
    ("is_even", &[1]),
    ("is_odd", &[1]),
    ("keys", &[1]),
    ("len", &[1]),
    ("max", &[2]),
    ("min", &[2]),
    ("pop", &[1]),
    ("push", &[2]),
    ("range", &[2, 3]),
    ("reverse", &[1]),
    ("sign", &[1]),
    ("sort", &[1]),
    ("to_string", &[1]),
    ("values", &[1]),
];

static PACKAGES: LazyLock<[Shared<Module>; 8]> = LazyLock::new(|| {
    [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        additions().into(),
    ]
});

/// What scripts have beyond Rhai's packages.
fn additions() -> Module {
    let mut module = Module::new();
    // Rhai has these three for lists alone.
    module.set_native_fn("push", |text: &mut ImmutableString, more: Dynamic| {
        *text += more.to_string();
        Ok(())
    });
    module.set_native_fn("reverse", |text: &mut ImmutableString| {
        effort::weigh_items(text.len());
        *text = text.chars().rev().collect();
        Ok(())
    });
    module.set_native_fn("sort", |text: &mut ImmutableString| {
        effort::weigh_items(text.len());
        *text = text.chars().sorted().collect();
        Ok(())
    });
    module
}

/// The engine for reading code, where nothing needs one of its own.
pub(super) static PARSER: LazyLock<Engine> = LazyLock::new(parser);

/// An engine that only reads code. Every limit is set, as the defaults differ by build profile.
pub(super) fn parser() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_allow_anonymous_fn(false)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(limits::CALL_DEPTH)
        // Rhai counts two levels for a statement, and two more for a function.
        .set_max_expr_depths(limits::EXPRESSION_DEPTH + 2, limits::EXPRESSION_DEPTH + 4)
        .set_max_functions(limits::FUNCTIONS)
        .set_max_variables(limits::VARIABLES)
        .set_max_string_size(limits::COLLECTION)
        // Rhai refuses to read a list that is as long as its limit.
        .set_max_array_size(limits::COLLECTION + 1)
        .set_max_map_size(limits::COLLECTION);
    for word in DISABLED {
        engine.disable_symbol(word);
    }
    engine
}

/// An engine that runs code, at load or in play, and can call a ruleset's functions. `global`
/// gives the value of a name that is not the script's own, given the engine and the call level.
pub(super) fn runner(
    functions: &super::Functions,
    global: impl Fn(&str, &Engine, usize) -> Outcome<Option<Dynamic>> + Send + Sync + 'static,
) -> Engine {
    let mut engine = parser();
    engine.set_max_array_size(limits::COLLECTION);
    for package in PACKAGES.iter().chain([&functions.module]) {
        engine.register_global_module(Shared::clone(package));
    }
    interpreter::register_comparisons(&mut engine);
    order::register(&mut engine);
    engine.on_progress(|_| (!effort::tick()).then_some(Dynamic::UNIT));
    #[expect(deprecated, reason = "Rhai marks this volatile, and its version is pinned")]
    engine.on_var(move |name, index, context| {
        if index > 0 {
            context.scope().get(name).inspect(|value| effort::weigh(value));
            return Ok(None);
        }
        // Rhai marks what it is handed here as read-only, and the mark follows the value into
        // lists and parameters. A shared cell keeps the mark off the value within it.
        Ok(global(name, context.engine(), context.call_level())?.map(Dynamic::into_shared))
    });
    engine
}

/// How many values a function of the [`LIBRARY`] takes; empty for any other name.
pub(super) fn arities(name: &str) -> &'static [usize] {
    LIBRARY.iter().find(|(offered, _)| *offered == name).map_or(&[], |(_, arities)| arities)
}

/// Whether Rhai itself has this operator, or lets scripts call this function with so many values.
pub(super) fn offers(name: &str, values: usize) -> bool {
    super::api::is_operator(name) || arities(name).contains(&values)
}
