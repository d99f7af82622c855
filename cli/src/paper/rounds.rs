//! Boards of round spaces joined by lines: rings, spirals of holes, and spaces placed one by one.

use itertools::Itertools;
use mehen_engine::internal::Layout;
use svg::node::element::Group;

use super::colours::{IVORY, OCHRE, SAND, WOOD};
use super::drawing::{Brief, Cell, Drawing};
use super::ink::{Edged, Point, arrowhead, bounds, disc, panel, stroke, through};

const RADIUS: f64 = 0.45;
/// The distance between the closest spaces, which leaves room for an arrow.
const CLOSEST: f64 = 1.2;

pub fn drawing(brief: &Brief) -> Drawing {
    let gaps = brief.points.iter().enumerate().flat_map(|(index, &a)| {
        brief.points[..index].iter().map(move |&b| (a - b).length()).filter(|&gap| gap > 1e-3)
    });
    let scale = CLOSEST / gaps.reduce(f64::min).unwrap_or(CLOSEST);
    let points = brief.points.iter().map(|&point| point * scale).collect_vec();
    let is_spiral = matches!(brief.rules.board().layout(), Layout::Spiral { .. });
    let cells = points.iter().enumerate().map(|(space, &centre)| Cell {
        centre,
        radius: if is_spiral && space + 1 == points.len() { 0.95 } else { RADIUS },
        fill: brief.fill(space, IVORY),
        is_square: false,
    });
    let cells = cells.collect_vec();

    let corners = cells.iter().flat_map(|cell| bounds([cell.centre], cell.radius));
    let slab = bounds(corners, 0.5);
    let art = Group::new().add(panel(slab, 0.7, SAND).edged(OCHRE, 0.06));
    let mut drawing = Drawing { art, bounds: bounds(slab, 0.06), cells: cells.clone() };
    for &(from, to) in &brief.outline.steps {
        let (from, to) = (cells[from], cells[to]);
        let way = (to.centre - from.centre).unit();
        let middle = (from.centre + way * from.radius).toward(to.centre - way * to.radius, 0.5);
        drawing.draw(stroke(through([from.centre, to.centre]), OCHRE, 0.06));
        drawing.draw(arrowhead(middle, way, 0.11, WOOD));
    }
    for cell in cells {
        drawing.draw(disc(cell.centre, cell.radius, cell.fill).edged(WOOD, 0.04));
    }
    entrances(&mut drawing, brief, &points);
    drawing
}

/// A second ring round each space where a route begins.
fn entrances(drawing: &mut Drawing, brief: &Brief, points: &[Point]) {
    let firsts = (0..brief.rules.players()).map(|seat| brief.rules.courses(seat, 0));
    for first in firsts.filter_map(|courses| courses[0].first().copied()).unique() {
        drawing
            .draw(disc(points[first], RADIUS + 0.08, IVORY).set("fill", "none").edged(WOOD, 0.04));
    }
}
