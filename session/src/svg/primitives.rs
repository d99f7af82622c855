//! Points, and the SVG elements that everything is made of.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use itertools::Itertools;
use svg::node::element::{Circle, Path, Rectangle, Text};
use unicode_width::UnicodeWidthStr;

use super::colours::Colour;
use crate::narration::one_line;

/// A generous guess at a letter's width, as a part of its height.
pub const LETTER: f64 = 0.52;

/// Right and down, in spaces.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn at_angle(angle: f64) -> Self {
        Self(angle.cos(), angle.sin())
    }

    pub fn angle(self) -> f64 {
        self.1.atan2(self.0)
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn unit(self) -> Self {
        Self::at_angle(self.angle())
    }

    /// A quarter turn clockwise.
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn toward(self, other: Self, part: f64) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", number(self.0), number(self.1))
    }
}

/// The corners of a box round these points, with a margin.
pub fn bounds(points: impl IntoIterator<Item = Point>, margin: f64) -> [Point; 2] {
    let both = |[low, high]: [Point; 2], [a, b]: [Point; 2]| {
        [Point(low.0.min(a.0), low.1.min(a.1)), Point(high.0.max(b.0), high.1.max(b.1))]
    };
    let [low, high] = points.into_iter().map(|point| [point; 2]).reduce(both).unwrap_or_default();
    [low - Point(margin, margin), high + Point(margin, margin)]
}

/// A length in the file's units. They are whole numbers, so that the last digit of a sine, which
/// differs between systems, does not show.
pub fn number(spaces: f64) -> String {
    ((spaces * 500.0 + 1e-6).round() as i64).to_string()
}

/// Text that XML can hold.
pub fn plain(text: &str) -> String {
    one_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Path data for straight lines through these points.
pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    format!("M{}", points.into_iter().join(" "))
}

pub fn stroke(data: String, colour: Colour, width: f64) -> Path {
    Path::new().set("d", data).set("fill", "none").edged(colour, width)
}

pub fn shape(data: String, fill: Colour) -> Path {
    Path::new().set("d", data + "Z").set("fill", fill)
}

pub fn disc(centre: Point, radius: f64, fill: Colour) -> Circle {
    let placed = Circle::new().set("cx", number(centre.0)).set("cy", number(centre.1));
    placed.set("r", number(radius)).set("fill", fill)
}

pub fn panel([low, high]: [Point; 2], rounding: f64, fill: Colour) -> Rectangle {
    let placed = Rectangle::new().set("x", number(low.0)).set("y", number(low.1));
    let sized = placed.set("width", number(high.0 - low.0)).set("height", number(high.1 - low.1));
    sized.set("rx", number(rounding)).set("fill", fill)
}

/// A triangle that points the way.
pub fn arrowhead(centre: Point, way: Point, size: f64, fill: Colour) -> Path {
    let (ahead, aside) = (way.unit() * size, way.unit().across() * size);
    let back = centre - ahead * 0.7;
    shape(through([centre + ahead, back + aside, back - aside]), fill)
}

/// Centred on a point, and made smaller if it would be wider than `room`.
pub fn writing(text: &str, centre: Point, size: f64, room: f64, colour: Colour) -> Text {
    let text = plain(text);
    let size = size.min(room / LETTER / text.width().max(1) as f64);
    let placed = Text::new(text).set("x", number(centre.0)).set("y", number(centre.1 + size / 3.0));
    placed.set("font-size", number(size)).set("fill", colour)
}

pub trait Edged: svg::Node + Sized {
    fn edged(mut self, colour: Colour, width: f64) -> Self {
        self.assign("stroke", colour);
        self.assign("stroke-width", number(width));
        self
    }
}

impl<T: svg::Node> Edged for T {}
