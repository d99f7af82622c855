//! What `solve` and `sim` report.
