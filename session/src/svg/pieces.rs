//! Pieces. Each bears the mark that it has in the terminal, so colour is never the only cue.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use mehen_engine::{Piece, Ruleset};
use svg::node::element::Group;

use super::colours::{Colour, INK, WHITE};
use super::drawing::Drawing;
use super::primitives::{Edged, disc, shape, through, writing};
use crate::outline::initial;

/// The pieces of a space are set out in rows, and made smaller to fit.
pub fn place(drawing: &mut Drawing, rules: &Ruleset, piles: &[Vec<(usize, Piece<'_>)>]) {
    for (space, pile) in piles.iter().enumerate().filter(|(_, pile)| !pile.is_empty()) {
        let cell = drawing.cells[space];
        let columns = (pile.len() as f64).sqrt().ceil() as usize;
        let radius = (cell.radius * 0.85 / columns as f64).min(0.31);
        let rows = pile.chunks(columns);
        let offset = |index: usize, of: usize| (2.0 * index as f64 + 1.0 - of as f64) * radius;
        for (y, row) in rows.clone().enumerate() {
            for (x, &(count, piece)) in row.iter().enumerate() {
                let centre =
                    cell.centre + dvec2(offset(x, row.len()), offset(y, rows.len()) + 0.09);
                let kind = rules.kinds().iter().position(|kind| kind.name() == piece.kind().name());
                drawing.draw(token(rules, piece.seat(), kind.unwrap_or(0), centre, radius));
                let corner = |side: f64| centre + dvec2(0.7 * side, 0.7) * radius;
                if count > 1 {
                    drawing.draw(badge(&count.to_string(), corner(1.0), radius));
                }
                if piece.is_returning() {
                    drawing.draw(badge(RETURNING, corner(-1.0), radius));
                }
            }
        }
    }
}

pub const RETURNING: &str = "↩\u{fe0e}";

/// The first kind is round, and each later kind has its own number of corners.
pub fn token(rules: &Ruleset, seat: usize, kind: usize, centre: DVec2, radius: f64) -> Group {
    const CORNERS: [u8; 4] = [6, 4, 5, 8];
    let colour = Colour::of_seat(seat);
    let body = match kind.checked_sub(1).map(|later| CORNERS[later % CORNERS.len()]) {
        None => Group::new().add(disc(centre, radius * 0.94, colour)),
        Some(corners) => {
            let corner = |n| DVec2::from_angle(TAU * (f64::from(n) / f64::from(corners) - 0.25));
            let corners = (0..corners).map(|n| centre + corner(n) * radius * 1.04);
            Group::new().add(shape(through(corners), colour))
        }
    };
    let letter = initial(rules, &rules.kinds()[kind], false).map(String::from).unwrap_or_default();
    let mark = format!("{letter}{}", seat + 1);
    let mark = writing(&mark, centre, radius * 1.05, radius * 1.3, colour.writing());
    Group::new().add(body.edged(INK, radius * 0.08)).add(mark.set("font-weight", "bold"))
}

fn badge(text: &str, centre: DVec2, of_radius: f64) -> Group {
    let radius = of_radius * 0.45;
    let mark = writing(text, centre, radius * 1.6, radius * 1.6, INK);
    Group::new().add(disc(centre, radius, WHITE).edged(INK, radius * 0.12)).add(mark)
}
