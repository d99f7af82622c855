//! A comparison as tables for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use comfy_table::{CellAlignment, Table, presets};
use terminal_size::{Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

use crate::report::{Column, Comparison};

/// The width to fill when the output is not a terminal.
const USUAL_WIDTH: usize = 80;

pub fn write(out: &mut impl Write, comparison: &Comparison) -> io::Result<()> {
    let width =
        terminal_size_of(io::stdout()).map_or(USUAL_WIDTH, |(Width(width), _)| width.into());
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
                    0 => Style::new().bold(),
                    _ if index % 2 == 0 => Style::new().dimmed(),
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
    let mut table = Table::new();
    let row = |first: &str, cell: &dyn Fn(&Column) -> String| -> Vec<String> {
        [first.to_owned()].into_iter().chain(columns.iter().map(cell)).collect()
    };
    table.load_style(presets::NOTHING).set_header(row("Variant", &|it| it.measure.title()));
    for (index, variant) in comparison.variants.iter().enumerate() {
        table.add_row(row(&variant.label, &|it| match it.figures[index] {
            Some(figure) => {
                let mark = figure.differs.map(|differs| format!("{} ", differs.mark()));
                [mark.unwrap_or_default(), it.measure.show(figure.value)].concat()
            }
            None => "-".to_owned(),
        }));
        table.add_row(row("", &|it| {
            it.figures[index].map(|figure| it.measure.show_interval(&figure)).unwrap_or_default()
        }));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 3 }, 0));
        column.set_cell_alignment(if index == 0 {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.lines().map(|line| line.trim_end().to_owned()).collect()
}
