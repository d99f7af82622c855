//! `mehen compare`, and the HTML report.
