//! The keys of a board file.

use crate::spec::{ABOUT, EXTENDS, FORMAT, NAME, OPTIONS, SOURCES};
use crate::syntax::Shape::{Either, Form as Keys, List, Named, Number, Text, Whole, Word};
use crate::syntax::{Form, Shape, optional, required};

pub(crate) const BOARD: Form = Form {
    noun: "a board",
    keys: &[
        FORMAT,
        NAME,
        EXTENDS,
        ABOUT,
        SOURCES,
        OPTIONS,
        required("layout", Keys(&LAYOUT), "The spaces, and where they lie."),
        required("tracks", Named(&SEAT_SPACES), "Named runs of spaces, in the order of travel."),
        optional("tags", Named(&SEAT_SPACES), "Named sets of spaces."),
        optional("links", Named(&Named(&Text)), "Named maps from a space to the one it leads to."),
        optional("seating", Named(&List(&Number)), "For a number of players, the `seats` in use."),
    ],
};

const LAYOUT: Form = Form {
    noun: "a layout",
    keys: &[
        optional("spiral", Keys(&SPIRAL), "Spaces numbered from the outside in."),
        optional("ring", Text, "This many spaces, numbered clockwise round a circle."),
        optional("grid", Text, "Rows of space names, with `.` for a gap."),
        optional("points", Named(&List(&Text)), "Each space's name and its [x, y]."),
    ],
};

const SPIRAL: Form = Form {
    noun: "a spiral",
    keys: &[
        required("spaces", Text, "How many spaces, the centre included."),
        optional("winding", Word(&["clockwise", "anticlockwise"]), "The way in."),
        optional("figure", Word(&["holes", "snake"]), "What the spiral is drawn as."),
    ],
};

const RUN: Shape = Keys(&Form {
    noun: "a run of spaces",
    keys: &[
        required("from", Text, "The first space: a number, or a name that ends in one."),
        required("to", Text, "The last space, higher or lower."),
    ],
});

const ITEMS: Shape = List(&Either(&[Text, RUN]));

/// A space, a run, or a list of both.
pub(super) const SPACES: Shape = Whole(&[Text, ITEMS, RUN]);

/// [`SPACES`], or one such list for each seat.
pub(super) const SEAT_SPACES: Shape = Whole(&[
    Text,
    ITEMS,
    RUN,
    Keys(&Form {
        noun: "a list for each seat",
        keys: &[required("seats", List(&SPACES), "The spaces for seat 1, for seat 2, and so on.")],
    }),
]);
