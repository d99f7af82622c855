//! Spirals and rings, squared off: a line that runs from knot to knot of a lattice, with a space
//! between each knot and the next. That leaves the corners clear, so the eye can follow the line.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::Picture;
use super::canvas::Text;
use super::marks::{DOWN, FAINT, LEFT, RIGHT, UP, pointing, way};
use super::scene::Scene;

type Knot = (usize, usize);

/// The stretches of line that the centre of a spiral takes, where other spaces take one.
const CENTRE: usize = 2;

#[derive(Clone, Copy)]
struct Lattice {
    columns: usize,
    rows: usize,
    /// The width of a label, and the distance between columns.
    room: usize,
    pitch: usize,
}

pub fn spirals(scene: &Scene, clockwise: bool, snake: bool) -> impl Iterator<Item = Picture> {
    // The line starts one knot before the first space.
    let knots = scene.count() + CENTRE + 1;
    let columns = move |rows: usize| knots.div_ceil(rows).max(rows + 2);
    lattices(scene, columns).map(move |lattice| {
        let mut path = lattice.wound();
        path.drain(..path.len() - knots);
        if !clockwise {
            path.iter_mut().for_each(|knot| knot.0 = lattice.columns - 1 - knot.0);
        }
        let path = lattice.placed(&path);
        let mut picture = Picture::default();
        let body = if snake { AnsiColor::Green.on_default() } else { FAINT };
        let lines = if snake { scene.marks.thick } else { scene.marks.thin };
        line(&mut picture, scene, &path[..=path.len() - 1 - CENTRE], lines, body);
        if snake {
            tail(&mut picture, scene, [path[0], path[1]], body);
        }
        centre(&mut picture, scene, [path[knots - 1 - CENTRE], path[knots - 1]], snake, body);
        labels(&mut picture, scene, &path[1..], scene.count() - 1, lattice);
        picture
    })
}

/// A ring that is too long to go round the view is wound up instead.
pub fn rings(scene: &Scene) -> impl Iterator<Item = Picture> {
    let columns = |rows: usize| (scene.count().div_ceil(2) + 2).saturating_sub(rows).max(rows);
    let rings = lattices(scene, columns).map(|lattice| {
        let round = 2 * (lattice.columns + lattice.rows - 2);
        let knots = lattice.wound()[..round].iter().copied().cycle().take(round + 2).collect_vec();
        let path = lattice.placed(&knots);
        let mut picture = Picture::default();
        line(&mut picture, scene, &path, scene.marks.thin, FAINT);
        let corner = pointing(scene.marks.thin, RIGHT | DOWN, FAINT);
        picture.canvas.put(path[0].0, path[0].1, &corner);
        labels(&mut picture, scene, &path, scene.count(), lattice);
        picture
    });
    rings.chain(spirals(scene, true, false))
}

/// For each width of label, the lattice with most rows that fits, if one does. One line of the
/// view is kept for listing piles.
fn lattices(scene: &Scene, columns: impl Fn(usize) -> usize) -> impl Iterator<Item = Lattice> {
    let most_rows = scene.view.height / 2;
    let rooms = scene.rooms();
    let least = rooms.clone().last().unwrap_or(0);
    let sizes = rooms.map(|room| (room, room + 2)).chain([(least, least + 1)]);
    sizes.filter_map(move |(room, pitch)| {
        let all = (2..=most_rows.min(scene.count())).map(|rows| (columns(rows), rows));
        let (columns, rows) = all.min()?;
        (columns * pitch <= scene.view.width).then_some(Lattice { columns, rows, room, pitch })
    })
}

impl Lattice {
    /// Every knot, clockwise and inward from the top left.
    fn wound(self) -> Vec<Knot> {
        let mut knots = Vec::new();
        for lap in 0..self.rows.div_ceil(2) {
            let (right, bottom) = (self.columns - 1 - lap, self.rows - 1 - lap);
            knots.extend((lap..=right).map(|x| (x, lap)));
            if bottom > lap {
                knots.extend((lap + 1..=bottom).map(|y| (right, y)));
                knots.extend((lap..right).rev().map(|x| (x, bottom)));
                knots.extend((lap + 1..bottom).rev().map(|y| (lap, y)));
            }
        }
        knots
    }

    fn placed(self, knots: &[Knot]) -> Vec<Knot> {
        knots.iter().map(|(x, y)| (self.pitch / 2 + x * self.pitch, 2 * y)).collect()
    }
}

/// The line through these knots, with an arrow after each corner and now and then between.
fn line(picture: &mut Picture, scene: &Scene, path: &[Knot], lines: &str, style: Style) {
    for (&from, &to) in path.iter().tuple_windows() {
        let stroke = pointing(lines, way(from, to), style);
        let across = from.0.min(to.0)..=from.0.max(to.0);
        for (x, y) in across.cartesian_product(from.1.min(to.1)..=from.1.max(to.1)) {
            picture.canvas.put(x, y, &stroke);
        }
    }
    let mut straight = 0;
    for (&before, &knot, &after) in path.iter().tuple_windows() {
        let onward = way(knot, after);
        straight = if way(before, knot) == onward { straight + 1 } else { 0 };
        let mark = match straight % 4 {
            1 if onward & (LEFT | RIGHT) != 0 => pointing(scene.marks.arrows, onward, style),
            _ => pointing(lines, way(knot, before) | onward, style),
        };
        picture.canvas.put(knot.0, knot.1, &mark);
    }
}

fn labels(picture: &mut Picture, scene: &Scene, path: &[Knot], count: usize, lattice: Lattice) {
    // Brackets may overlap a neighbour's margin, so they go on last.
    for space in (0..count).sorted_by_key(|&space| scene.last_move.contains(&Some(space))) {
        let (from, to) = (path[space], path[space + 1]);
        picture.label(scene, space, ((from.0 + to.0) / 2, (from.1 + to.1) / 2), lattice.room);
    }
}

/// Thins the line's first stretch to a point.
fn tail(picture: &mut Picture, scene: &Scene, [tip, next]: [Knot; 2], style: Style) {
    if tip.1 != next.1 {
        return picture.canvas.put(tip.0, tip.1, &pointing(scene.marks.thin, UP, style));
    }
    if let Some(name) = scene.plan.ends[0].filter(|_| tip.1 == 0) {
        let name = Text::new(name, style).clipped(tip.0.abs_diff(next.0));
        let x = if tip.0 < next.0 { tip.0 } else { tip.0 + 1 - name.width() };
        picture.canvas.put(x, 1, &name);
    }
    for (taken, mark) in scene.marks.tail.chars().enumerate() {
        let x = if tip.0 < next.0 { tip.0 + taken } else { tip.0 - taken };
        picture.canvas.put(x, tip.1, &Text::new(mark, style));
    }
}

/// The last space, in a box with its name. A snake's has eyes and a tongue.
fn centre(
    picture: &mut Picture,
    scene: &Scene,
    [neck, nose]: [Knot; 2],
    snake: bool,
    style: Style,
) {
    let (left, right, y) = (neck.0.min(nose.0), neck.0.max(nose.0), neck.1);
    let thin = |ways| pointing(scene.marks.thin, ways, style);
    let row = |first, fill: Text, last| {
        (left + 1..right).fold(thin(first), |row, _| row + fill.clone()) + thin(last)
    };
    let canvas = &mut picture.canvas;
    canvas.put(left, y - 1, &row(RIGHT | DOWN, thin(LEFT), LEFT | DOWN));
    canvas.put(left, y, &row(UP, Text::plain(' '), UP));
    canvas.put(left, y + 1, &row(RIGHT | UP, thin(LEFT), LEFT | UP));
    canvas.put(neck.0, y, &thin(UP | DOWN | way(nose, neck)));
    let (middle, room) = ((left + right).div_ceil(2), right - left - 3);
    if let Some(name) = scene.plan.ends[1].map(|name| Text::new(format!(" {name} "), style)) {
        canvas.centre(middle, y + 1, &name.clipped(room + 2));
    }
    if snake {
        let eye = scene.marks.eye;
        let eyes = Text::new(format!("({eye})({eye})"), style.bold());
        let red = AnsiColor::Red.on_default();
        if nose.0 > neck.0 {
            canvas.put(right - eyes.width() - 1, y - 1, &eyes);
            canvas.put(right, y, &(thin(UP | DOWN | RIGHT) + Text::new("-<", red)));
        } else {
            canvas.put(left + 2, y - 1, &eyes);
            canvas.put(left - 2, y, &(Text::new(">-", red) + thin(UP | DOWN | LEFT)));
        }
    }
    picture.label(scene, scene.count() - 1, (middle, y), room);
}
