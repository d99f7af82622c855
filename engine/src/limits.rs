//! The bounds that make other people's files safe to load and run.

/// Bytes in one file.
pub(crate) const FILE_BYTES: u64 = 1 << 20;
/// Levels of nesting in a YAML file.
pub(crate) const YAML_DEPTH: usize = 32;
/// Values in a YAML file with aliases written out, and in all the files of one ruleset.
pub(crate) const YAML_VALUES: usize = 50_000;
/// Bytes of text, counted likewise.
pub(crate) const YAML_TEXT: usize = 4 << 20;
/// Files in a chain of `extends`, and scripts in a ruleset.
pub(crate) const ANCESTORS: usize = 16;
/// Bytes in a saved game.
pub(crate) const RECORD_BYTES: u64 = 16 << 20;
/// Throws, moves and set-ups in a saved game.
pub(crate) const RECORD_STEPS: usize = 250_000;
/// Pieces and counters in a saved game, added up over its steps.
pub(crate) const RECORD_VALUES: usize = 1_000_000_000;
/// Work in a saved game, in operations of a lowered script.
pub(crate) const RECORD_WORK: u64 = 4_000_000_000;
/// A saved game is refused early if one part in this many of its steps takes that part of the work.
pub(crate) const RECORD_SAMPLE: usize = 10;
/// Faults shown for one load.
pub(crate) const FAULTS: usize = 50;

pub(crate) const PLAYERS: usize = 12;
pub(crate) const SPACES: usize = 2_000;
/// Tags, tracks and kinds of link on one board. Each takes a bit of a `u64`.
pub(crate) const AREAS: usize = 56;
/// Spaces in one list or route.
pub(crate) const ROUTE: usize = 4_000;
/// Steps on the routes of all seats and kinds together.
pub(crate) const SPOTS: usize = 60_000;
pub(crate) const KINDS: usize = 16;
/// Pieces of one kind for one player.
pub(crate) const PIECES: usize = 100;
/// Options, counters, terms or rules in one section, or choices of one option.
pub(crate) const ENTRIES: usize = 200;
pub(crate) const DICE: usize = 12;
pub(crate) const FACES: usize = 100;
/// Distinct ways for the dice to fall.
pub(crate) const DICE_OUTCOMES: usize = 2_000;

/// Steps in one move, and the size of a number that a player chooses.
pub(crate) const STEPS: i64 = 10_000;
/// Moves considered for one throw.
pub(crate) const MOVES: usize = 1_000;
/// Jumps, events or skipped turns that follow from one move.
pub(crate) const CHAIN: usize = 1_000;
/// Throws that wait to be spent.
pub(crate) const POOL: usize = 100;
/// Positions tried in finding the moves that start a best turn.
pub(crate) const LOOK_AHEAD: usize = 100_000;
/// Points that one game is worth.
pub(crate) const POINTS: i64 = 1_000_000_000;

/// Bytes of Rhai in one expression, or in all the scripts of a ruleset.
pub(crate) const SCRIPT_BYTES: usize = 128 << 10;
/// Values in the rules and terms of a ruleset, and bytes of text in them.
pub(crate) const RULE_VALUES: usize = 10_000;
pub(crate) const RULE_TEXT: usize = 256 << 10;
/// Operations in one run of an expression, with all that it calls.
pub(crate) const OPERATIONS: u64 = 1_000_000;
/// Operations for all the values that are settled before play.
pub(crate) const LOADING: u64 = 6 * OPERATIONS;
/// Operations in all that follows from one throw or move.
pub(crate) const EFFORT: u64 = 3_000_000;
/// Functions and terms calling each other. With the depths below, it bounds the stack.
pub(crate) const CALL_DEPTH: usize = 16;
/// Brackets of any kind within each other.
pub(crate) const BRACKETS: usize = 32;
/// Operators in a row. The brackets around them take their share.
pub(crate) const EXPRESSION_DEPTH: usize = 100;
/// Levels of a syntax tree, in which a chain that starts with a bracket adds to the chain within it.
pub(crate) const TREE_DEPTH: usize = 600;
pub(crate) const FUNCTIONS: usize = 200;
/// Variables that one expression or function has at once.
pub(crate) const VARIABLES: usize = 1_000;
/// Items in a script's list or map, or bytes in its string.
pub(crate) const COLLECTION: usize = 500;

/// The stack of a thread that plays. Rules nested to their limits take a small part of it.
pub const STACK_BYTES: usize = 16 << 20;
