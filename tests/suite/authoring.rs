//! `new`, `show`, `schema` and `check`, and files as people save them.
