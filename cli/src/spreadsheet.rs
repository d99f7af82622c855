//! CSV that a spreadsheet reads as it is meant.

use csv::{QuoteStyle, WriterBuilder};
use mehen_session::narration::one_line;

/// Quotes keep a `;` from starting a new cell where that is the custom.
pub fn builder() -> WriterBuilder {
    let mut builder = WriterBuilder::new();
    builder.quote_style(QuoteStyle::NonNumeric);
    builder
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
pub fn text(cell: &str) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let cell = one_line(cell);
    let is_formula = cell.trim_start().starts_with(FORMULA) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}
