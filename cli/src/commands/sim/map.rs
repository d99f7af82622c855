//! Landings and captures, space by space: in the board's own shape if it is a grid that fits,
//! and otherwise in rows, in the order of the spaces.

use anstyle::{Ansi256Color, Style};
use itertools::Itertools;
use mehen::sim::Report;
use mehen_engine::internal::{Board, Layout, printable};
use unicode_width::UnicodeWidthStr;

use super::text::mark;
use crate::terminal::{FAINT, STRONG, size};

/// Backgrounds from pale yellow to red, of the 256 terminal colours. The text on them is black.
const HEAT: [u8; 6] = [230, 229, 222, 215, 209, 203];
const BLACK: u8 = 16;

/// One line of figures under each row of spaces.
struct Layer {
    label: String,
    cells: Vec<(String, Style)>,
}

impl Layer {
    /// None if nothing happened anywhere.
    fn new(label: String, counts: &[u64], games: u64) -> Option<Self> {
        // Shading by rank keeps one busy space from washing out the rest.
        let ranked = counts.iter().filter(|&&count| count > 0).sorted().collect_vec();
        let cell = |&count: &u64| {
            if count == 0 {
                return (".".to_owned(), FAINT);
            }
            let heat = HEAT[ranked.partition_point(|&&c| c < count) * HEAT.len() / ranked.len()];
            let rate = 100.0 * count as f64 / games as f64;
            let text = if rate < 1.0 { "<1".to_owned() } else { format!("{rate:.0}") };
            (text, Ansi256Color(BLACK).on(Ansi256Color(heat)))
        };
        (!ranked.is_empty()).then(|| Self { label, cells: counts.iter().map(cell).collect() })
    }
}

pub fn lines(report: &Report) -> Vec<String> {
    let (board, detail) = (report.rules().board(), report.detail());
    let names = board.spaces().iter().map(|space| (printable(space.name()), STRONG));
    let mut layers = vec![Layer { label: "space".to_owned(), cells: names.collect() }];
    for (index, kind) in report.rules().kinds().iter().enumerate() {
        let layer =
            |verb, counts| Layer::new(format!("{} {verb}", kind.name()), counts, detail.games);
        layers.extend(layer("lands", detail.landings(index)));
        layers.extend(layer("taken", detail.captures(index)));
    }
    let margin = 2 + layers.iter().map(|layer| layer.label.width()).max().unwrap_or(0);
    let cells = layers.iter().flat_map(|layer| &layer.cells);
    let width = 1 + cells.map(|(text, _)| text.width()).max().unwrap_or(0);
    let columns = (size().0.saturating_sub(margin) / width).max(1);

    let title = format!("Landings and captures in 100 games{}", mark(report));
    let mut lines = vec![format!("\n{STRONG}{title}{STRONG:#}  (. is never)")];
    for (index, row) in rows(board, columns).iter().enumerate() {
        lines.extend((index > 0).then(String::new));
        for Layer { label, cells } in &layers {
            let mut line = format!("  {label}{}", " ".repeat(margin - 2 - label.width()));
            for space in row {
                let blank = (String::new(), Style::new());
                let (text, style) = space.map_or(&blank, |space| &cells[space]);
                line += &format!("{style}{}{text}{style:#}", " ".repeat(width - text.width()));
            }
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}

/// The spaces in rows of at most so many columns, with gaps where a grid has them.
fn rows(board: &Board, columns: usize) -> Vec<Vec<Option<usize>>> {
    let points = board.spaces().iter().map(|space| space.point());
    let points = points.map(|(x, y)| (x as usize, y as usize)).collect_vec();
    let wide = points.iter().map(|(x, _)| x + 1).max().unwrap_or(0);
    if board.layout() != Layout::Grid || wide > columns {
        let round = if columns > 10 { columns - columns % 5 } else { columns };
        let spaces = (0..points.len()).map(Some).collect_vec();
        return spaces.chunks(round).map(<[_]>::to_vec).collect();
    }
    let row = |y| (0..wide).map(|x| points.iter().position(|&point| point == (x, y))).collect();
    points.iter().map(|&(_, y)| y).sorted().dedup().map(row).collect()
}
