//! Boards of spaces placed one by one: drawn to scale, with a line for each step between them.

use itertools::Itertools;

use super::Picture;
use super::canvas::Text;
use super::marks::{FAINT, pointing, way};
use super::scene::Scene;

type Place = (usize, usize);

/// First with a line to spare for listing piles, then with every line, and last with spaces that
/// share a line nudged aside.
pub fn pictures(scene: &Scene) -> impl Iterator<Item = Picture> {
    let points = scene.rules.board().spaces().iter().map(|space| space.point()).collect_vec();
    let (across, down): (Vec<f64>, Vec<f64>) = points.into_iter().unzip();
    let tries = [(1, false), (0, false), (0, true)].into_iter().cartesian_product(scene.rooms());
    tries.filter_map(move |((spare, may_nudge), room)| {
        // Labels have a margin for brackets.
        let pitch = room + 2;
        let last_column = scene.viewport.width.checked_sub(pitch)?;
        let columns = scaled(&across, last_column, pitch + 2);
        let lines = scaled(&down, scene.viewport.height.checked_sub(spare + 1)?, 2);
        let nudged = spread(&columns, &lines, pitch, last_column)?;
        let farthest = columns.iter().zip(&nudged).map(|(x, nudged)| x.abs_diff(*nudged)).max()?;
        let places = nudged.iter().map(|x| x + pitch / 2).zip(lines).collect_vec();
        (farthest <= if may_nudge { pitch } else { 0 }).then(|| picture(scene, &places, room))
    })
}

/// The columns, moved so that those on each line are `pitch` apart; none if a line is too full.
fn spread(columns: &[usize], lines: &[usize], pitch: usize, last: usize) -> Option<Vec<usize>> {
    let mut columns = columns.to_vec();
    let order = (0..lines.len()).sorted_by_key(|&space| (lines[space], columns[space]));
    for line in order.collect_vec().chunk_by(|&a, &b| lines[a] == lines[b]) {
        for (&left, &right) in line.iter().tuple_windows() {
            columns[right] = columns[right].max(columns[left] + pitch);
        }
        let mut bound = Some(last);
        for &space in line.iter().rev() {
            columns[space] = columns[space].min(bound?);
            bound = columns[space].checked_sub(pitch);
        }
    }
    Some(columns)
}

/// Stretches coordinates by `unit`, or by more to separate those that are close, up to `most`.
fn scaled(values: &[f64], most: usize, unit: usize) -> Vec<usize> {
    let (low, high) = values.iter().copied().minmax().into_option().unwrap_or_default();
    let gaps = values.iter().sorted_by(|a, b| a.total_cmp(b)).tuple_windows().map(|(a, b)| b - a);
    let count = gaps.filter(|&gap| gap > 1e-6).count();
    let length = ((high - low) * unit as f64).max((count * unit / 2) as f64).min(most as f64);
    let scale = length / (high - low).max(f64::EPSILON);
    values.iter().map(|value| ((value - low) * scale).round() as usize).collect()
}

fn picture(scene: &Scene, places: &[Place], room: usize) -> Picture {
    let mut picture = Picture::default();
    for &(from, to) in &scene.outline.steps {
        step(&mut picture, scene, places[from], places[to]);
    }
    for (space, &place) in places.iter().enumerate() {
        picture.label(scene, space, place, room);
    }
    picture
}

/// A straight line with an arrow half way, or a slope.
fn step(picture: &mut Picture, scene: &Scene, from: Place, to: Place) {
    let marks = scene.marks;
    let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    let length = if down == 0 { across } else { down };
    let part = |from: usize, to: usize, taken| (from * (length - taken) + to * taken) / length;
    for taken in 1..length {
        let mark = if across != 0 && down != 0 {
            Text::new(marks.slopes[usize::from((from.0 < to.0) != (from.1 < to.1))], FAINT)
        } else {
            let set = if taken == length / 2 { marks.arrows } else { marks.thin };
            pointing(set, way(from, to), FAINT)
        };
        picture.canvas.put(part(from.0, to.0, taken), part(from.1, to.1, taken), &mark);
    }
}
