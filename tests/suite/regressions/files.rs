//! Reading files, and writing reports.
