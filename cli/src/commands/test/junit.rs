//! The results as JUnit XML: a suite for each file, and one for each further thing that is required.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use mehen::Rule;
use mehen_engine::internal::testing::{self, Coverage, MutantLine, Mutation, Verdict};
use mehen_engine::internal::{Files, printable, unbroken};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Args, TestResult};
use crate::failure::Failure;

pub fn write(
    path: &Path,
    tests: &testing::Report,
    results: &[TestResult],
    mutation: Option<&Mutation>,
    args: &Args,
) -> Result<(), Failure> {
    let (mut report, mut names) = (Report::new("mehen"), Names::default());
    for of_file in results.chunk_by(|one, next| one.test.file == next.test.file) {
        let name = names.distinct(&of_file[0].test.file);
        report.add_test_suite(suite(&name, of_file.iter().map(test_case)));
    }
    let coverage = tests.coverage.iter().filter(|_| args.require_coverage).map(coverage_case);
    let unused = tests.unused.iter().filter(|_| args.strict).map(|path| {
        let status = failure(NonSuccessKind::Failure, "no test uses this snapshot");
        TestCase::new(path.display().to_string(), status)
    });
    let mutants = mutation.map_or(Vec::new(), |it| mutant_cases(it, args.update));
    for (name, cases) in [
        ("coverage", coverage.collect()),
        ("unused snapshots", unused.collect()),
        ("mutants", mutants),
    ] {
        if !cases.is_empty() {
            report.add_test_suite(suite(&names.distinct(name), cases.into_iter()));
        }
    }
    let unwritable =
        |cause| Failure::Message(format!("cannot write `{}`: {cause}", path.display()));
    Ok(Files::default().write(path, &report.to_string().map_err(unwritable)?, true)?)
}

/// Text without the characters that XML 1.0 cannot hold, even as references.
fn legal(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The names given so far, each with how often it was asked for. CI services take two tests of one
/// name for one test, which hides a failure.
#[derive(Default)]
struct Names(HashMap<String, usize>);

impl Names {
    /// The name on one line, with ` (2)` and so on after it if it is taken.
    fn distinct(&mut self, name: &str) -> String {
        let mut name = legal(&unbroken(name));
        while let Some(count) = self.0.get_mut(&name) {
            *count += 1;
            name = format!("{name} ({count})");
        }
        self.0.insert(name.clone(), 1);
        name
    }
}

fn suite(name: &str, cases: impl Iterator<Item = TestCase>) -> TestSuite {
    let (mut suite, mut names) = (TestSuite::new(name), Names::default());
    for mut case in cases {
        case.name = names.distinct(&case.name).into();
        case.set_classname(name);
        suite.add_test_case(case);
    }
    suite
}

fn test_case(&TestResult { test, passes }: &TestResult<'_>) -> TestCase {
    let details = test.verdict.to_string();
    let status = match test.verdict {
        _ if passes => TestCaseStatus::success(),
        Verdict::Faulty(_) => failure(NonSuccessKind::Error, &details),
        _ => failure(NonSuccessKind::Failure, &details),
    };
    let mut case = TestCase::new(&test.name, status);
    case.extra.insert("file".into(), legal(&test.file).into());
    case.extra.insert("line".into(), test.line.to_string().into());
    case
}

fn coverage_case(coverage: &Coverage) -> TestCase {
    let status = match coverage.missed().map(Rule::name).join(", ").as_str() {
        "" => TestCaseStatus::success(),
        missed => failure(NonSuccessKind::Failure, &format!("no test exercised {missed}")),
    };
    TestCase::new(&coverage.ruleset, status)
}

fn mutant_cases(mutation: &Mutation, are_filled: bool) -> Vec<TestCase> {
    let case = |MutantLine { location, change }: &MutantLine, status| {
        TestCase::new(format!("{location}: {change}"), status)
    };
    let missed = mutation.missed().map(|mutant| match are_filled {
        true => case(mutant, TestCaseStatus::success()),
        false => case(mutant, failure(NonSuccessKind::Failure, "no test notices this change")),
    });
    let caught = mutation.caught.iter().map(|mutant| case(mutant, TestCaseStatus::success()));
    let equivalent =
        mutation.equivalent.iter().map(|mutant| case(mutant, TestCaseStatus::skipped()));
    missed.chain(caught).chain(equivalent).collect()
}

fn failure(kind: NonSuccessKind, details: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    let details = legal(details);
    let headline = details.lines().next().unwrap_or("");
    status.set_message(headline.trim_start_matches("error: ")).set_description(&details);
    status
}
