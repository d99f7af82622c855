//! Links: rails with rungs for those that lead forward, a winding slide for those that lead back.

use std::f64::consts::{PI, TAU};

use itertools::Itertools;
use svg::node::element::Group;

use super::colours::{CARNELIAN, IVORY, MALACHITE};
use super::drawing::Drawing;
use super::ink::{Point, arrowhead, disc, stroke, through};
use crate::outline::Link;

pub fn draw(drawing: &mut Drawing, links: &[Link]) {
    for link in links.iter().filter(|link| link.from != link.to) {
        let [from, to] = [link.from, link.to].map(|space| drawing.cells[space].centre);
        let art = if link.is_forward { rungs(from, to) } else { slide(from, to) };
        drawing.draw(art.set("opacity", "0.8"));
    }
}

fn rungs(from: Point, to: Point) -> Group {
    let way = (to - from).unit();
    let (top, aside) = (to - way * 0.2, way.across() * 0.11);
    let count = ((top - from).length() / 0.22).ceil().clamp(1.0, 200.0);
    let rungs = (0..count as usize).map(|rung| from.toward(top, (rung as f64 + 0.5) / count));
    let rungs = rungs.map(|middle| through([middle + aside, middle - aside]));
    let rails = [aside, aside * -1.0].map(|aside| through([from + aside, top + aside]));
    Group::new()
        .add(stroke(rails.into_iter().chain(rungs).join(""), MALACHITE, 0.045))
        .add(arrowhead(top + way * 0.1, way, 0.17, MALACHITE))
}

fn slide(from: Point, to: Point) -> Group {
    const SAMPLES: u8 = 60;
    let way = (to - from).unit();
    let (end, length) = (to - way * 0.12, (to - from).length());
    let waves = (length / 3.5).ceil().min(4.0);
    let curve = (0..=SAMPLES).map(|sample| {
        let part = f64::from(sample) / f64::from(SAMPLES);
        let swing = (part * TAU * waves).sin() * (part * PI).sin() * (length / 8.0).min(0.3);
        from.toward(end, part) + way.across() * swing
    });
    let curve = through(curve);
    Group::new()
        .add(stroke(curve.clone(), CARNELIAN, 0.17))
        .add(disc(from, 0.15, CARNELIAN))
        .add(arrowhead(end, way, 0.19, CARNELIAN))
        .add(stroke(curve, CARNELIAN.toward(IVORY, 0.6), 0.08))
}
