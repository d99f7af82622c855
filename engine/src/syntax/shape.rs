//! The shapes that values may have. Validation, merging and the JSON Schemas all read them.

/// The newest value of `format` that this build reads.
pub(crate) const VERSION: i64 = 1;

/// What may stand at one place in a document.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Any scalar: words, a name, or Rhai.
    Text,
    Number,
    Truth,
    /// One of these words.
    Word(&'static [&'static str]),
    List(&'static Shape),
    /// A map whose keys the author chooses.
    Named(&'static Shape),
    /// A map with these keys.
    Form(&'static Form),
    /// Whichever of these fits: they differ in being a scalar, a list or a map, or in their keys.
    Either(&'static [Shape]),
    /// As `Either`, for one value: where it is a map, a variant replaces it whole.
    Whole(&'static [Shape]),
    /// A value of this shape, or one for each value of an option. A variant replaces it whole.
    Varying {
        of: &'static Shape,
        is_prose: bool,
    },
}

impl Shape {
    /// The shape, which may vary with an option if it is that of one value.
    pub const fn varying(&'static self) -> Self {
        if self.is_plain() { Self::Varying { of: self, is_prose: false } } else { *self }
    }

    /// What may be written in place of a form: the value of its main key, which varies if the
    /// form's keys do.
    pub const fn bare(&self) -> Self {
        match self {
            Self::Form(Form { keys: [Key { shape: Self::Varying { .. }, .. }, ..], .. }) => {
                Self::Text.varying()
            }
            _ => Self::Text,
        }
    }

    /// Whether it is one value, and not a map that merges key by key.
    const fn is_plain(&self) -> bool {
        match *self {
            Self::Named(_) | Self::Form(_) | Self::Varying { .. } => false,
            Self::Either([first, rest @ ..]) => first.is_plain() && Self::Either(rest).is_plain(),
            _ => true,
        }
    }

    /// The shape, less its right to vary.
    pub fn fixed(&self) -> &Self {
        match self {
            Self::Varying { of, .. } => of,
            _ => self,
        }
    }

    /// Whether it is that of a named rule, which has a `text`.
    pub fn is_rule(&self) -> bool {
        matches!(self, Self::Form(form) if form.keys.iter().any(|key| key.name == "text"))
    }

    /// The shape of what stands under a key of this map.
    pub fn at(&self, name: &str) -> Option<&'static Self> {
        match *self {
            Self::Named(entry) => Some(entry),
            Self::Form(form) => Some(&form.keys.iter().find(|key| key.name == name)?.shape),
            Self::Either(shapes) => shapes.iter().find_map(|shape| shape.at(name)),
            _ => None,
        }
    }

    /// As [`Shape::at`], if a variant's map merges into what stands there.
    pub fn merged_at(&self, name: &str) -> Option<&'static Self> {
        self.at(name).filter(|inner| !matches!(inner, Self::Whole(_) | Self::Varying { .. }))
    }
}

pub(crate) struct Form {
    /// What the map is, with its article: "a move".
    pub noun: &'static str,
    pub keys: &'static [Key],
}

#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub required: bool,
    pub help: &'static str,
}

pub(crate) const fn optional(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { name, shape, required: false, help }
}

pub(crate) const fn required(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { name, shape, required: true, help }
}
