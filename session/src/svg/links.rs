//! Links: rails with rungs for those that lead forward, a winding slide for those that lead back,
//! and a bow with two heads for those that lead both ways.

use std::f64::consts::{PI, TAU};

use glam::DVec2;
use itertools::Itertools;
use svg::node::element::Group;

use super::colours::{CARNELIAN, IVORY, LAPIS, MALACHITE};
use super::drawing::Drawing;
use super::primitives::{arrowhead, disc, segment, stroke, through, unit};
use crate::outline::{Heading, Link};

pub fn draw(drawing: &mut Drawing, links: &[Link]) {
    for link in links.iter().filter(|link| link.from != link.to) {
        let [from, to] = [link.from, link.to].map(|space| drawing.cells[space].centre);
        let art = match link.heading {
            Heading::Forward => rungs(from, to),
            Heading::Back => slide(from, to),
            Heading::Both if link.from < link.to => bow(from, to),
            Heading::Both => continue,
        };
        drawing.draw(art.set("opacity", "0.8"));
    }
}

fn rungs(from: DVec2, to: DVec2) -> Group {
    let way = unit(to - from);
    let (top, aside) = (to - way * 0.2, way.perp() * 0.11);
    let count = (top.distance(from) / 0.22).ceil().clamp(1.0, 200.0);
    let rungs = (0..count as usize).map(|rung| from.lerp(top, (rung as f64 + 0.5) / count));
    let rungs = rungs.map(|middle| through([middle + aside, middle - aside]));
    let rails = [aside, -aside].map(|aside| through([from + aside, top + aside]));
    Group::new()
        .add(stroke(rails.into_iter().chain(rungs).join(""), MALACHITE, 0.045))
        .add(arrowhead(top + way * 0.1, way, 0.17, MALACHITE))
}

/// It bends, to pass the spaces that lie between its ends.
fn bow(from: DVec2, to: DVec2) -> Group {
    let bend = from.midpoint(to) + unit(to - from).perp() * 1.3;
    let [(from, out), (to, back)] = [from, to].map(|end| {
        let way = unit(end - bend);
        (end - way * 0.5, way)
    });
    Group::new()
        .add(stroke(through([from]) + &*segment('Q', [bend, to]), LAPIS, 0.07))
        .add(arrowhead(from, out, 0.17, LAPIS))
        .add(arrowhead(to, back, 0.17, LAPIS))
}

fn slide(from: DVec2, to: DVec2) -> Group {
    const SAMPLES: u8 = 60;
    let way = unit(to - from);
    let (end, length) = (to - way * 0.12, to.distance(from));
    let waves = (length / 3.5).ceil().min(4.0);
    let curve = (0..=SAMPLES).map(|sample| {
        let part = f64::from(sample) / f64::from(SAMPLES);
        let swing = (part * TAU * waves).sin() * (part * PI).sin() * (length / 8.0).min(0.3);
        from.lerp(end, part) + way.perp() * swing
    });
    let curve = through(curve);
    Group::new()
        .add(stroke(curve.clone(), CARNELIAN, 0.17))
        .add(disc(from, 0.15, CARNELIAN))
        .add(arrowhead(end, way, 0.19, CARNELIAN))
        .add(stroke(curve, CARNELIAN.toward(IVORY, 0.6), 0.08))
}
