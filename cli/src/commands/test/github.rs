//! The results as annotations.

use std::io;

use itertools::Itertools;
use mehen_engine::internal::testing::{Mutation, Report, Verdict};

use super::{Args, TestResult};
use crate::annotations::{Level, place};

pub fn annotate(report: &Report, results: &[TestResult<'_>], args: &Args) -> io::Result<()> {
    let annotations = args.annotations;
    for TestResult { test, .. } in results.iter().filter(|result| !result.passes) {
        let own = (&*test.file, test.line);
        match &test.verdict {
            Verdict::Failed(error) | Verdict::Faulty(error) => {
                error.faults().iter().try_for_each(|it| annotations.fault(it, own, &test.name))?;
            }
            Verdict::Changed(change) => {
                let blamed = change.blame.iter().map(|blame| place(&blame.location));
                let text = test.verdict.to_string().lines().take(super::print::SHOWN).join("\n");
                annotations.add(
                    Level::Error,
                    &blamed.chain([own]).collect_vec(),
                    &test.name,
                    &text,
                )?;
            }
            _ => {}
        }
    }
    for path in &report.unused {
        let (level, file) =
            (if args.strict { Level::Error } else { Level::Warning }, path.to_string_lossy());
        annotations.add(level, &[(&file, 1)], "Unused snapshot", "no test uses this snapshot")?;
    }
    for coverage in report.coverage.iter().filter(|_| args.require_coverage) {
        for rule in coverage.missed() {
            let (location, text) =
                (rule.location(), format!("no test exercised `{}`", rule.name()));
            let places = [place(&location), (&coverage.ruleset, 1)];
            annotations.add(Level::Error, &places, "Untested rule", &text)?;
        }
    }
    Ok(())
}

pub fn annotate_missed(mutation: &Mutation, args: &Args) -> io::Result<()> {
    for gap in &mutation.gaps {
        for mutant in &gap.mutants {
            let (file, scenario) = (gap.file.to_string_lossy(), gap.lines().join("\n"));
            let text = format!("no test notices this change: {}\n{scenario}", mutant.change);
            let places = [place(&mutant.location), (&file, 1)];
            args.annotations.add(Level::Error, &places, "Missed mutant", &text)?;
        }
    }
    Ok(())
}
