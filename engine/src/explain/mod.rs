//! Says why a move is legal or not, and what an expression comes to.
