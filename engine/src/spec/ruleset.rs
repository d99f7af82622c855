//! The keys of a ruleset file.

use super::board::{BOARD, SEAT_SPACES, SPACES};
use crate::spec::{ABOUT, EXTENDS, FORMAT, NAME, OPTIONS, PROSE, SOURCES, TEXTS};
use crate::syntax::Shape::{Either, Form as Keys, List, Named, Number, Text, Truth, Word};
use crate::syntax::{Form, Key, Shape, optional, required};

/// The sections that hold named rules.
pub(crate) const RULE_SECTIONS: [&str; 7] =
    ["moves", "jumps", "meetings", "vetoes", "events", "endings", "ranking"];

pub(crate) const RULESET: Form = Form {
    noun: "a ruleset",
    keys: &[
        FORMAT,
        NAME,
        EXTENDS,
        ABOUT,
        required("board", Either(&[Text, Keys(&BOARD)]), "A bundled name, a path, or a board."),
        optional("script", TEXTS, "The path of a .rhai file, or Rhai functions written here."),
        required("players", Either(&[Number, Keys(&PLAYERS)]), "How many can play."),
        OPTIONS,
        required("pieces", Named(&Keys(&PIECE)), "The kinds of piece that each player has."),
        optional("counters", Named(&Either(&[Text, Keys(&COUNTER)])), "Values kept in a game."),
        optional("labels", Keys(&LABELS), "What players call the places off the board."),
        optional("terms", Named(&Either(&[Text, Keys(&TERM)])), "Names for Rhai expressions."),
        required("dice", Keys(&DICE), "What is thrown, and how it scores."),
        required("moves", Named(&Keys(&MOVE)), "What a player may do with a throw."),
        optional("jumps", Named(&Keys(&JUMP)), "Spaces that send a piece on."),
        optional("meetings", Named(&Keys(&MEETING)), "What happens when pieces meet."),
        optional("vetoes", Named(&Keys(&VETO)), "Moves that are forbidden after all."),
        optional("events", Named(&Keys(&EVENT)), "What follows from a turn, a throw or a move."),
        required("endings", Named(&Keys(&ENDING)), "When the game ends."),
        optional("ranking", Named(&Keys(&CRITERION)), "What ranks the players, in order."),
        optional("readings", Named(&PROSE), "How each doubtful point was settled."),
        optional("notes", Named(&PROSE), "What players should know about these rules."),
        SOURCES,
    ],
};

const PLAYERS: Form = Form {
    noun: "a number of players",
    keys: &[
        required("min", Number, "The fewest players."),
        required("max", Number, "The most players."),
        required("default", Number, "The number unless another is asked for."),
    ],
};

const PIECE: Form = Form {
    noun: "a kind of piece",
    keys: &[
        optional("count", Text, "How many each player has: 1 unless given."),
        required("route", TEXTS, "The tracks that it follows, in order."),
        optional("branches", TEXTS, "Other tracks that it may take, which join the route."),
        optional("start", SEAT_SPACES, "Where the pieces begin: `reserve` unless given."),
        optional("home", Word(&["past_end", "last_space", "never"]), "Where the route ends."),
        optional("plural", Text, "The word for several, where adding an s is wrong."),
    ],
};

const COUNTER: Form = Form {
    noun: "a counter",
    keys: &[
        optional("start", Text, "Its first value, a number or true or false: 0 unless given."),
        optional("label", Text, "What players see it called: its name unless given."),
        optional("shown", Truth, "Whether players see it: true unless given."),
        optional("shared", Truth, "One for the whole game, not one for each player."),
    ],
};

const LABELS: Form = Form {
    noun: "the labels",
    keys: &[
        optional("reserve", Text, "The word for where pieces wait to start."),
        optional("home", Text, "The word for where pieces finish."),
        optional("captured", Text, "The word for pieces that have been taken."),
    ],
};

const TERM: Form = Form {
    noun: "a term",
    keys: &[
        required("means", Text, "The Rhai expression."),
        optional("tell", PROSE, "What to say of a player for whom it has just become true."),
    ],
};

const TEXT: Key = required("text", PROSE, "The rule in words, as players will read it.");
const BEFORE: Key =
    optional("before", Text, "The rule of this section to place this one ahead of.");
const WHEN: Key = optional("when", Text, "A Rhai condition that must hold.");
const DO: Key = optional("do", Text, "Rhai statements to carry out.");
const KIND: Key = optional("piece", TEXTS, "The kinds of moving piece that it applies to.");
const FROM: Key = optional("from", SPACES, "The places where the move may begin.");
const AT: Key = optional("at", SPACES, "The places where the piece must end, after any jumps.");
const TO: Key = optional("to", Text, "The place to go straight to, or Rhai that gives one.");

const AFTER_MOVE: Shape = Word(&["again", "end_turn", "miss_turn", "finish"]);
const AFTER_EVENT: Shape = Word(&["again", "end_turn", "miss_turn", "finish", "pool", "skip"]);
const CONTACT: Shape = Word(&["landing", "passing"]);

const DICE: Form = Form {
    noun: "the dice",
    keys: &[
        TEXT,
        optional("sticks", Text, "How many two-sided lots are cast. Each counts 0 or 1."),
        optional("count", Text, "How many dice are thrown: 1 unless given."),
        optional("faces", TEXTS, "The number of faces on a die, or a list of them."),
        optional("weights", List(&Text), "How likely each face is, in whole numbers."),
        optional("scores", Named(&Text), "The totals that score something other than themselves."),
    ],
};

const MOVE: Form = Form {
    noun: "a move",
    keys: &[
        TEXT,
        BEFORE,
        KIND,
        FROM,
        WHEN,
        optional("choose", TEXTS, "Numbers for the player to choose among, known as `choice`."),
        optional("steps", TEXTS, "How far the piece goes; backward if negative."),
        TO,
        optional("along", TEXTS, "The move keeps to one of these tracks."),
        optional("via", TEXTS, "The move starts along one of these branches."),
        optional("overshoot", Word(&["forbid", "stop", "bounce"]), "What happens at the end."),
        AT,
        optional("together", Truth, "The player's other such pieces on the space go along."),
        optional("pay", Named(&Text), "What the move costs, by counter."),
        DO,
        optional("then", Either(&[AFTER_MOVE, List(&AFTER_MOVE)]), "What it does to the turn."),
        optional("id", Text, "The word that players type for it. A move with no piece needs one."),
        optional("fallback", Truth, "Allowed only when the throw has no other use."),
        optional("optional", Truth, "The player may pass rather than make it."),
    ],
};

const JUMP: Form = Form {
    noun: "a jump",
    keys: &[
        TEXT,
        BEFORE,
        KIND,
        FROM,
        optional("at", SPACES, "The places that send a piece on."),
        WHEN,
        optional("follow", Text, "The board's links to follow."),
        optional("steps", Text, "How far to go on in the direction of travel."),
        optional("last", Truth, "The piece takes no further jump from where this one leads."),
        TO,
    ],
};

const MEETING: Form = Form {
    noun: "a meeting",
    keys: &[
        TEXT,
        BEFORE,
        KIND,
        FROM,
        optional("at", SPACES, "The places where the pieces meet."),
        optional("meets", Text, "`any`, `friend` or `enemy`, and perhaps a kind: `enemy pawn`."),
        optional("by", Either(&[CONTACT, List(&CONTACT)]), "How: by `landing` unless given."),
        WHEN,
        required("then", Word(&["share", "block", "capture", "send_back", "swap"]), "The result."),
        optional("verb", Text, "What players are told the piece does: `eats`."),
        DO,
    ],
};

const VETO: Form = Form { noun: "a veto", keys: &[TEXT, BEFORE, KIND, FROM, AT, WHEN] };

const EVENT: Form = Form {
    noun: "an event",
    keys: &[
        TEXT,
        BEFORE,
        optional("on", Word(&["turn", "throw", "move", "change"]), "When it is tried."),
        optional("passed", Truth, "Only after a pass if true; only after a move if false."),
        KIND,
        FROM,
        AT,
        WHEN,
        DO,
        optional("then", Either(&[AFTER_EVENT, List(&AFTER_EVENT)]), "What it does to the turn."),
    ],
};

const ENDING: Form = Form {
    noun: "an ending",
    keys: &[
        TEXT,
        BEFORE,
        required("when", Text, "A Rhai condition. The game ends once it holds for any player."),
        optional("then", Word(&["win", "lose", "draw", "rank"]), "The result: `win` unless given."),
    ],
};

const CRITERION: Form = Form {
    noun: "a rule of the ranking",
    keys: &[
        TEXT,
        BEFORE,
        optional("most", Text, "A Rhai number or condition: higher is better."),
        optional("least", Text, "A Rhai number or condition: lower is better."),
    ],
};
