//! `mehen test`.

mod junit;
mod print;
mod review;

use std::path::PathBuf;

use mehen_engine::internal::testing::{self, Report, Test, Verdict};

use self::review::{Answer, Reviewer};
use crate::failure::Failure;
use crate::{destination, streams};

#[derive(clap::Args)]
pub struct Args {
    /// Scenario files, or folders to search for them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Accept every new or changed snapshot
    #[arg(long)]
    update: bool,

    /// Step through the new and changed snapshots, to accept or reject each
    #[arg(long, conflicts_with = "update")]
    review: bool,

    /// Fail if there is a rule that no test exercised
    #[arg(long)]
    require_coverage: bool,

    /// Run only the tests with this in their names
    #[arg(long, value_name = "TEXT", conflicts_with = "require_coverage")]
    only: Option<String>,

    /// Write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE.xml", value_parser = destination::ending_in("xml"))]
    junit: Option<PathBuf>,

    /// Name the tests that pass, too
    #[arg(long)]
    verbose: bool,
}

/// A test, and whether it passes now that any change to its snapshot has been dealt with.
struct TestResult<'a> {
    test: &'a Test,
    passes: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    args.junit.as_deref().map_or(Ok(()), destination::prepare)?;
    let report = testing::run(&mehen::bundled(), &args.paths, args.only.as_deref().unwrap_or(""))?;
    let results = resolve(&report, &args)?;
    if let Some(path) = &args.junit {
        let required = if args.require_coverage { &report.coverage[..] } else { &[] };
        junit::write(path, &results, required)?;
    }
    let is_covered = !args.require_coverage || report.is_fully_covered();
    print::unused(&report.unused)?;
    if args.only.is_none() {
        print::coverage(&report.coverage)?;
    }
    print::summary(&results, is_covered)?;
    Failure::unless(is_covered && results.iter().all(|result| result.passes))
}

/// Shows how each test came out, and deals with each snapshot that has changed.
fn resolve<'a>(report: &'a Report, args: &Args) -> Result<Vec<TestResult<'a>>, Failure> {
    let mut reviewer = Reviewer::default();
    let may_write = args.update || args.review || !is_ci();
    let mut results = Vec::new();
    for test in &report.tests {
        let mut passes = test.passed();
        match &test.verdict {
            Verdict::Passed => {
                if may_write {
                    test.discard_proposal()?;
                }
                if args.verbose {
                    print::passed(test)?;
                }
            }
            Verdict::Changed(change) => {
                if !args.update {
                    print::failed(test, args.review)?;
                }
                let answer = match (args.update, args.review) {
                    (true, _) => Answer::Accept,
                    (_, true) => reviewer.ask(streams::out())?,
                    _ => Answer::Skip,
                };
                passes = answer == Answer::Accept;
                match answer {
                    Answer::Accept => {
                        change.accept()?;
                        print::accepted(change)?;
                    }
                    Answer::Reject => test.discard_proposal()?,
                    Answer::Skip if may_write => change.propose()?,
                    Answer::Skip => {}
                }
            }
            _ => print::failed(test, false)?,
        }
        results.push(TestResult { test, passes });
    }
    Ok(results)
}

/// The same test as insta makes.
fn is_ci() -> bool {
    match std::env::var("CI") {
        Ok(value) => !["", "0", "false"].contains(&value.as_str()),
        Err(_) => std::env::var_os("TF_BUILD").is_some(),
    }
}
