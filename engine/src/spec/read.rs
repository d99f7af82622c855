//! Reads a document into types. Each type states its [`Shape`], so the declarations that make
//! the structs also make the tables for validation, merging and the JSON Schemas.

use super::{Expanded, Key, Keyed, Named, OneOrMore, Optional, Prose, Spanned};
use crate::syntax::{Entry, Node, Shape};

pub(crate) trait Read: Sized {
    const SHAPE: Shape;

    /// None if the node has another shape. Validation has already reported any such node.
    fn read(node: &Node) -> Option<Self>;
}

/// The type of a struct's member: a [`Keyed`] is required, and the others may be left out.
pub(super) trait Member: Sized {
    const SHAPE: Shape;
    /// Its shape in a form whose keys can vary with an option.
    const VARYING: Shape;
    const IS_REQUIRED: bool = false;

    fn read(entry: Option<(usize, &String, &Entry)>) -> Option<Self>;
}

/// Declares a map with fixed keys. Each line is `key: Type = help`, or `member as "key": ...`.
/// A member that starts with `_` is used up before compiling. Any other can vary with an option,
/// unless the form is `fixed`; its branch is picked before it is read.
macro_rules! form {
    (fixed $name:ident, $($rest:tt)+) => { form! { @varies false, $name, $($rest)+ } };
    ($name:ident, $($rest:tt)+) => { form! { @varies true, $name, $($rest)+ } };
    (@varies $varies:literal, $name:ident, $noun:literal; $($member:ident $(as $key:literal)?: $type:ty = $help:expr,)+) => {
        #[doc = $noun]
        #[derive(Clone)]
        pub(crate) struct $name {
            $(pub $member: $type,)+
        }

        impl $name {
            pub const FORM: Form = Form {
                noun: $noun,
                keys: &[$(crate::syntax::Key {
                    name: [$($key,)? stringify!($member)][0],
                    shape: match $varies && stringify!($member).as_bytes()[0] != b'_' {
                        true => <$type as Member>::VARYING,
                        false => <$type as Member>::SHAPE,
                    },
                    required: <$type as Member>::IS_REQUIRED,
                    help: $help,
                }),+],
            };
        }

        impl Read for $name {
            const SHAPE: Shape = Shape::Form(&Self::FORM);

            fn read(node: &Node) -> Option<Self> {
                let (map, mut keys) = (node.map()?, Self::FORM.keys.iter());
                Some(Self { $($member: Member::read(map.get_full(keys.next()?.name))?),+ })
            }
        }
    };
}

/// Declares an enum whose values are written as words.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$of:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        pub(crate) enum $name {
            $($(#[$of])* $variant),+
        }

        impl $name {
            pub const WORDS: &[&str] = &[$($word),+];

            pub fn named(word: &str) -> Option<Self> {
                Some([$(Self::$variant),+][Self::WORDS.iter().position(|known| *known == word)?])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::WORDS[*self as usize])
            }
        }

        impl Read for $name {
            const SHAPE: Shape = Shape::Word(Self::WORDS);

            fn read(node: &Node) -> Option<Self> {
                Self::named(node.text().trim())
            }
        }
    };
}

/// Implements [`Read`]: `<T> for Type: shape, |node| reader`.
macro_rules! readers {
    ($($(<$generic:ident>)? for $type:ty: $shape:expr, |$node:ident| $read:expr;)+) => {$(
        impl$(<$generic: Read>)? Read for $type {
            const SHAPE: Shape = $shape;

            fn read($node: &Node) -> Option<Self> {
                $read
            }
        }
    )+};
}

pub(super) use {form, readers, words};

readers! {
    for String: Shape::Text, |node| node.is_text().then(|| node.text().to_owned());
    for i64: Shape::Number, |node| node.number();
    for bool: Shape::Truth, |node| node.truth();
    <T> for Spanned<T>: T::SHAPE,
        |node| Some(Self { value: T::read(node)?, span: node.span.clone() });
    <T> for Vec<T>: Shape::List(&T::SHAPE), |node| node.items().iter().map(T::read).collect();
    <T> for OneOrMore<T>: Shape::Either(&[T::SHAPE, Shape::List(&T::SHAPE)]),
        |node| Some(Self { items: Read::read(node)?, is_list: !node.is_text() });
    <T> for Named<T>: Shape::Named(&T::SHAPE), |node| {
        let entries = node.map()?.iter().enumerate();
        entries.map(|(position, (name, entry))| Member::read(Some((position, name, entry)))).collect()
    };
    <T> for Expanded<T>: Shape::Either(&[T::SHAPE.bare(), T::SHAPE]),
        |node| T::read(node).map(Self);
    for Prose: Shape::Varying { of: &Shape::Text, is_prose: true }, |node| Read::read(node).map(Self);
}

impl<T: Read> Member for Keyed<T> {
    const SHAPE: Shape = T::SHAPE;
    const VARYING: Shape = T::SHAPE.varying();
    const IS_REQUIRED: bool = true;

    fn read(entry: Option<(usize, &String, &Entry)>) -> Option<Self> {
        let (position, name, Entry { key, node }) = entry?;
        let key = Key { name: name.clone(), span: key.clone(), position };
        Some(Self { key, value: T::read(node)?, span: node.span.clone() })
    }
}

impl<T: Read> Member for Optional<T> {
    const SHAPE: Shape = T::SHAPE;
    const VARYING: Shape = Keyed::<T>::VARYING;

    fn read(entry: Option<(usize, &String, &Entry)>) -> Option<Self> {
        entry.map_or(Some(None), |_| Keyed::read(entry).map(Some))
    }
}

impl<T: Read> Member for Named<T> {
    const SHAPE: Shape = <Self as Read>::SHAPE;
    const VARYING: Shape = Shape::Named(&Keyed::<T>::VARYING);

    fn read(entry: Option<(usize, &String, &Entry)>) -> Option<Self> {
        entry.map_or(Some(Vec::new()), |(.., entry)| Read::read(&entry.node))
    }
}
