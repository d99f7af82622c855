//! A Rhai engine that can reach nothing outside the game, and always stops.

use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage,
    BasicStringPackage, LogicPackage, Package,
};
use rhai::{Engine, Module, OptimizationLevel, Shared};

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

static PACKAGES: LazyLock<[Shared<Module>; 6]> = LazyLock::new(|| {
    [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ]
});

/// An engine that only reads code. Every limit is set, as the defaults differ by build profile.
pub(super) fn parser() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_allow_anonymous_fn(false)
        .set_fail_on_invalid_map_property(true)
        .set_max_operations(limits::OPERATIONS)
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::EXPRESSION_DEPTH, limits::EXPRESSION_DEPTH)
        .set_max_functions(limits::FUNCTIONS)
        .set_max_variables(limits::VARIABLES)
        .set_max_string_size(limits::COLLECTION)
        .set_max_array_size(limits::COLLECTION)
        .set_max_map_size(limits::COLLECTION);
    for word in DISABLED {
        engine.disable_symbol(word);
    }
    engine
}

/// An engine that runs code, and can call a ruleset's functions.
pub(super) fn runner(functions: &super::Functions) -> Engine {
    let mut engine = parser();
    for package in PACKAGES.iter().chain([&functions.module]) {
        engine.register_global_module(Shared::clone(package));
    }
    engine
}

pub(super) fn offers(name: &str) -> bool {
    LIBRARY.iter().any(|(offered, _)| *offered == name)
}

pub(super) fn offers_with(name: &str, values: usize) -> bool {
    LIBRARY.iter().any(|(offered, arities)| *offered == name && arities.contains(&values))
}
