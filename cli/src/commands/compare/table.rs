//! A comparison as tables for the terminal.

use anstyle::Style;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::report::{Comparison, Measure};
use crate::terminal::text::{spaced_table, wrap};
use crate::terminal::{FAINT, STRONG, size};

pub fn lines(comparison: &Comparison) -> Vec<String> {
    let width = size().0;
    let mut lines = wrap(&comparison.summary(), width, "", 0);
    lines.extend([String::new(), textwrap::fill(&comparison.method(), width)]);
    for mut measures in [&comparison.main[..], &comparison.by_seat] {
        // As many columns as fit go in each table, and at least one.
        while !measures.is_empty() {
            let first = |count: usize| table(comparison, &measures[..count]);
            let fits = |&count: &usize| first(count).iter().all(|line| line.width() <= width);
            let count = (2..=measures.len()).take_while(fits).last().unwrap_or(1);
            let styles = [STRONG].into_iter().chain([Style::new(), FAINT].into_iter().cycle());
            lines.push(String::new());
            lines.extend(styles.zip(first(count)).map(|(it, line)| format!("{it}{line}{it:#}")));
            measures = &measures[count..];
        }
    }
    lines.push("\nUnder each figure is its 95% interval.".to_owned());
    lines.extend(comparison.notes().iter().flat_map(|note| wrap(note, width, "", 0)));
    lines.push(String::new());
    for Measure { title, meaning, .. } in &comparison.main {
        let hanging = textwrap::Options::new(width).subsequent_indent("             ");
        lines.push(textwrap::fill(&format!("{title:12} {meaning}"), hanging));
    }
    lines
}

/// The titles, and then for each variant a line of figures and a line of intervals.
fn table(comparison: &Comparison, measures: &[Measure]) -> Vec<String> {
    let titles = measures.iter().map(|measure| measure.title.clone());
    let mut rows = vec![["Variant".to_owned()].into_iter().chain(titles).collect_vec()];
    for (index, variant) in comparison.variants.iter().enumerate() {
        let (mut values, mut intervals) = (vec![variant.label.clone()], vec![String::new()]);
        for measure in measures {
            let [value, interval] = measure.show(index).unwrap_or(["-".to_owned(), String::new()]);
            let mark = measure.differs(index).map(|differs| format!("{} ", differs.mark()));
            values.push(mark.unwrap_or_default() + &*value);
            intervals.push(interval);
        }
        rows.extend([values, intervals]);
    }
    spaced_table(&rows, 3, |column| column > 0)
}
