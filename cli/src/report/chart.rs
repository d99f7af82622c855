//! Charts as SVG. They are drawn at twice their size, since plotters rounds to whole pixels.

use std::error::Error;
use std::ops::Range;

use itertools::Itertools;
use mehen::sim::Report;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Difference, Figure, Scale, finished};

pub type Drawn<T = String> = Result<T, Box<dyn Error>>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

const WIDTH: u32 = 720;
const HEIGHT: u32 = 400;
const TYPE: u32 = 30;
/// The room that a letter takes, with some to spare.
const LETTER: u32 = 14;
/// The longest label that stands beside its row, and the longest that stands above it.
const BESIDE: usize = 22;
const LONGEST_LABEL: usize = 46;

// The page's style sheet has the same colours.
const INK: RGBColor = RGBColor(0x2b, 0x21, 0x18);
const FAINT: RGBColor = RGBColor(0x76, 0x6a, 0x5c);
const GRID: RGBColor = RGBColor(0xec, 0xe4, 0xd4);
const SAND: RGBColor = RGBColor(0xd9, 0xb9, 0x7c);
const HIGHER: RGBColor = RGBColor(0xc0, 0x40, 0x2b);
const LOWER: RGBColor = RGBColor(0x1f, 0x66, 0xa8);

/// A named row for each figure, with a dot at its value and a line along its interval.
pub fn rows(scale: Scale, rows: &[(String, Option<Figure>)]) -> Drawn {
    let mut labels = rows.iter().map(|(label, _)| shortened(label)).collect_vec();
    if !labels.iter().all_unique() {
        labels = (1..).zip(labels).map(|(number, label)| format!("{number}. {label}")).collect();
    }
    let letters = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let (margin, pitch, anchor, (right, down)) = match letters {
        ..=BESIDE => (20 + LETTER * letters as u32, 64, HPos::Right, (-16, 0)),
        _ => (20, 84, HPos::Left, (0, -30)),
    };
    let span = span(scale, rows.iter().filter_map(|(_, figure)| figure.as_ref()));
    let count = rows.len() as f64;
    svg(88 + pitch * rows.len() as u32, |area| {
        let mut plot = plot(area, margin, span.clone(), 0.0..count)?;
        let mut mesh = plot.configure_mesh();
        let tick = |value: &f64| tick(scale, *value);
        mesh.disable_y_mesh().disable_y_axis().x_labels(5).x_label_formatter(&tick);
        draw_axes(&mut mesh)?;
        fair_share(&mut plot, scale, [(0.0, 0.0), (0.0, count)])?;
        let style = ("sans-serif", TYPE).into_font().color(&INK);
        let style = style.pos(Pos::new(anchor, VPos::Center));
        for (index, (label, (_, figure))) in labels.iter().zip(rows).enumerate() {
            let y = count - index as f64 - 0.5;
            let (left, middle) = plot.backend_coord(&(span.start, y));
            area.draw_text(label, &style, (left + right, middle + down))?;
            if let Some(figure) = figure {
                mark(&mut plot, figure, |value| (value.min(span.end), y))?;
            }
        }
        Ok(())
    })
}

/// Figures against the number that was swept.
pub fn trend(scale: Scale, swept: &str, points: &[(f64, Option<Figure>)]) -> Drawn {
    let known = points.iter().filter_map(|(x, figure)| Some((*x, figure.as_ref()?)));
    let known = known.sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
    let span = span(scale, known.iter().map(|&(_, figure)| figure));
    let across = padded(points.iter().map(|&(x, _)| x));
    svg(HEIGHT, |area| {
        let mut plot = plot(area, 100, across.clone(), span.clone())?;
        let mut mesh = plot.configure_mesh();
        let tick = |value: &f64| tick(scale, *value);
        mesh.disable_x_mesh().x_labels(7).x_label_formatter(&whole).x_desc(shortened(swept));
        draw_axes(mesh.y_labels(6).y_label_formatter(&tick))?;
        fair_share(&mut plot, scale, [(across.start, 0.0), (across.end, 0.0)])?;
        let line = known.iter().map(|&(x, figure)| (x, figure.value));
        plot.draw_series(LineSeries::new(line, SAND.stroke_width(4)))?;
        for &(x, figure) in &known {
            mark(&mut plot, figure, |value| (x, value.min(span.end)))?;
        }
        Ok(())
    })
}

/// The gain in a chance at each step of a route.
pub fn along_route(gains: &[(f64, f64)]) -> Drawn {
    let across = padded(gains.iter().map(|&(step, _)| step));
    let up = padded(gains.iter().map(|&(_, gain)| gain).chain([0.0, 0.01]));
    svg(HEIGHT, |area| {
        let mut plot = plot(area, 100, across.clone(), up)?;
        let mut mesh = plot.configure_mesh();
        let tick = |value: &f64| tick(Scale::Edge, *value).replace('%', "");
        mesh.disable_x_mesh().x_labels(8).x_label_formatter(&whole).x_desc("steps along the route");
        draw_axes(mesh.y_labels(6).y_label_formatter(&tick).y_desc("points"))?;
        fair_share(&mut plot, Scale::Edge, [(across.start, 0.0), (across.end, 0.0)])?;
        plot.draw_series(LineSeries::new(gains.iter().copied(), SAND.stroke_width(4)))?;
        let radius = if gains.len() > 40 { 4 } else { 7 };
        plot.draw_series(gains.iter().map(|&point| Circle::new(point, radius, INK.filled())))?;
        Ok(())
    })
}

/// A gain in a chance, in percentage points.
pub fn points(gain: f64) -> String {
    // Adding 0 turns -0 into 0.
    format!("{:+.1}", (gain * 1e3).round() / 10.0 + 0.0)
}

/// How the lengths of the finished games are spread; none if none finished.
pub fn lengths(report: &Report) -> Drawn<Option<String>> {
    let bins = report.histogram(40);
    let Some(&(start, end, _)) = bins.first() else { return Ok(None) };
    // The last bin takes in a long tail, and is drawn no wider for it.
    let width = (end - start + 1) as f64;
    let finished = finished(report) as f64;
    let bars = bins.iter().map(|&(from, _, games)| (from as f64, games as f64 / finished));
    let tallest = bars.clone().map(|(_, share)| share).fold(0.0, f64::max);
    let chart = svg(HEIGHT, |area| {
        let across = start as f64..start as f64 + width * bins.len() as f64;
        let mut plot = plot(area, 100, across, 0.0..tallest * 1.05)?;
        let mut mesh = plot.configure_mesh();
        let tick = |value: &f64| tick(Scale::Share, *value);
        mesh.disable_x_mesh().x_labels(6).x_label_formatter(&whole).x_desc("throws");
        draw_axes(mesh.y_labels(5).y_label_formatter(&tick))?;
        plot.draw_series(bars.map(|(from, share)| {
            Rectangle::new([(from, 0.0), (from + 0.88 * width, share)], SAND.filled())
        }))?;
        Ok(())
    });
    chart.map(Some)
}

fn svg(height: u32, draw: impl FnOnce(&DrawingArea<SVGBackend, Shift>) -> Drawn<()>) -> Drawn {
    let mut text = String::new();
    let area = SVGBackend::with_string(&mut text, (WIDTH, height)).into_drawing_area();
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(text)
}

fn plot<'a, 'b>(
    area: &'a DrawingArea<SVGBackend<'b>, Shift>,
    left: u32,
    across: Range<f64>,
    up: Range<f64>,
) -> Drawn<Plot<'a, 'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.margin_top(16).margin_right(36).y_label_area_size(left).x_label_area_size(72);
    Ok(builder.build_cartesian_2d(across, up)?)
}

/// Draws the grid and the scales.
fn draw_axes(
    mesh: &mut plotters::chart::MeshStyle<'_, '_, RangedCoordf64, RangedCoordf64, SVGBackend<'_>>,
) -> Drawn<()> {
    let writing = ("sans-serif", TYPE - 2).into_font().color(&FAINT);
    mesh.max_light_lines(0).bold_line_style(GRID.stroke_width(2)).axis_style(TRANSPARENT);
    Ok(mesh.label_style(writing).draw()?)
}

/// Draws the line where an edge is 0.
fn fair_share(plot: &mut Plot<'_, '_>, scale: Scale, ends: [(f64, f64); 2]) -> Drawn<()> {
    plot.draw_series(
        (scale == Scale::Edge).then(|| PathElement::new(ends, FAINT.stroke_width(2))),
    )?;
    Ok(())
}

fn mark(plot: &mut Plot<'_, '_>, figure: &Figure, at: impl Fn(f64) -> (f64, f64)) -> Drawn<()> {
    let colour = match figure.differs {
        Some(Difference::Higher) => HIGHER,
        Some(Difference::Lower) => LOWER,
        None => INK,
    };
    let interval = [at(figure.low), at(figure.high)];
    plot.draw_series([PathElement::new(interval, colour.mix(0.45).stroke_width(8))])?;
    plot.draw_series([Circle::new(at(figure.value), 9, colour.filled())])?;
    Ok(())
}

/// A scale that holds every interval, and 0, so that small differences look small.
fn span<'a>(scale: Scale, figures: impl Iterator<Item = &'a Figure>) -> Range<f64> {
    let ends = figures.flat_map(|figure| [figure.low, figure.value, figure.high]);
    let least_reach = if scale != Scale::Mean { 0.001 } else { 1.0 };
    padded(ends.filter(|end| end.is_finite()).chain([0.0, least_reach]))
}

fn padded(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) = values.minmax().into_option().unwrap_or_default();
    let margin = if high > low { (high - low) * 0.04 } else { low.abs().max(1.0) };
    low - margin..high + margin
}

fn tick(scale: Scale, value: f64) -> String {
    let (factor, unit) = if scale != Scale::Mean { (100.0, "%") } else { (1.0, "") };
    // Adding 0 turns -0 into 0.
    let rounded = (value * factor * 1e4).round() / 1e4 + 0.0;
    format!("{}{rounded}{unit}", if scale == Scale::Edge && rounded > 0.0 { "+" } else { "" })
}

fn whole(value: &f64) -> String {
    let whole = value.round() + 0.0;
    if (value - whole).abs() < 1e-6 { whole.to_string() } else { String::new() }
}

/// Labels tend to differ at their ends, so the middle is what goes.
fn shortened(label: &str) -> String {
    let letters = label.chars().collect_vec();
    if letters.len() <= LONGEST_LABEL {
        return label.to_owned();
    }
    let (head, tail) =
        (&letters[..LONGEST_LABEL / 2], &letters[letters.len() + 1 - LONGEST_LABEL / 2..]);
    head.iter().chain(&['…']).chain(tail).collect()
}
