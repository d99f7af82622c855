//! A comparison as tables for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::report::{Column, Comparison};
use crate::terminal::text::spaced_table;
use crate::terminal::{FAINT, STRONG, size};

pub fn write(out: &mut impl Write, comparison: &Comparison) -> io::Result<()> {
    let width = size().0;
    writeln!(out, "{}", textwrap::fill(&comparison.method(), width))?;
    let (main, seats) = comparison.main_and_seats();
    for mut columns in [main, seats] {
        // As many columns as fit go in each table, and at least one.
        while !columns.is_empty() {
            let fits = |&count: &usize| {
                lines(comparison, &columns[..count]).iter().all(|line| line.width() <= width)
            };
            let count = (2..=columns.len()).take_while(fits).last().unwrap_or(1);
            writeln!(out)?;
            for (index, line) in lines(comparison, &columns[..count]).iter().enumerate() {
                let style = match index {
                    0 => STRONG,
                    _ if index % 2 == 0 => FAINT,
                    _ => Style::new(),
                };
                writeln!(out, "{style}{line}{style:#}")?;
            }
            columns = &columns[count..];
        }
    }
    writeln!(out, "\nUnder each figure is its 95% interval.")?;
    for note in comparison.notes() {
        writeln!(out, "{}", textwrap::fill(&note, width))?;
    }
    writeln!(out)?;
    for Column { measure, .. } in main {
        let meaning = format!("{:12} {}", measure.title(), measure.meaning());
        let hanging = textwrap::Options::new(width).subsequent_indent("             ");
        writeln!(out, "{}", textwrap::fill(&meaning, hanging))?;
    }
    Ok(())
}

/// The titles, and then for each variant a line of figures and a line of intervals.
fn lines(comparison: &Comparison, columns: &[Column]) -> Vec<String> {
    let row = |first: &str, cell: &dyn Fn(&Column) -> String| -> Vec<String> {
        [first.to_owned()].into_iter().chain(columns.iter().map(cell)).collect()
    };
    let mut rows = vec![row("Variant", &|it| it.measure.title())];
    for (index, variant) in comparison.variants.iter().enumerate() {
        rows.push(row(&variant.label, &|it| match it.figures[index] {
            Some(figure) => {
                let mark = figure.differs.map(|differs| format!("{} ", differs.mark()));
                [mark.unwrap_or_default(), it.measure.show(figure.value)].concat()
            }
            None => "-".to_owned(),
        }));
        rows.push(row("", &|it| {
            it.figures[index].map(|figure| it.measure.show_interval(&figure)).unwrap_or_default()
        }));
    }
    spaced_table(&rows, 3, |column| column > 0)
}
