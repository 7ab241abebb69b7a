//! JUnit XML. It has no times, so the same run gives the same bytes.

use dps::internal::pack::Problem;
use dps::internal::suite::{Report, Run, TestResult, Verdict};
use dps::record::Attachment;
use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};

use crate::exit::Result;
use crate::rust_tests::{Outcome, RustTests};

pub fn junit(report: &Report) -> Result<String> {
    junit_with_rust(report, &RustTests::default())
}

pub fn junit_with_rust(report: &Report, rust: &RustTests) -> Result<String> {
    let has_several = report.has_several_releases();
    let mut xml = quick_junit::Report::new("dps");
    for run in &report.runs {
        let name =
            |name: &str| if has_several { format!("{name}@{}", run.game) } else { name.to_owned() };
        let mut suite = TestSuite::new(format!("{}@{}", run.subject, run.game));
        suite
            .add_test_cases(run.results.iter().map(|result| test_case(name(&result.name), result)));
        suite.add_test_cases(
            errors_by_file(run).map(|errors| load_case(name(&errors[0].file), &errors)),
        );
        xml.add_test_suite(suite);
    }
    if !rust.results.is_empty() || rust.has_failed {
        xml.add_test_suite(rust_suite(rust));
    }
    Ok(xml.to_string()?)
}

fn rust_suite(rust: &RustTests) -> TestSuite {
    let mut suite = TestSuite::new("Rust tests");
    for test in &rust.results {
        let mut status = match test.outcome {
            Outcome::Passed => TestCaseStatus::success(),
            Outcome::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Outcome::Ignored => TestCaseStatus::skipped(),
        };
        let output = test.output.trim();
        status.set_description(output);
        let mut case = TestCase::new(&test.name, status);
        // Steps and attachments are looked for here.
        if test.outcome != Outcome::Ignored && !output.is_empty() {
            case.set_system_out(output);
        }
        suite.add_test_case(case);
    }
    if rust.has_failed && rust.results.iter().all(|test| test.outcome != Outcome::Failed) {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message("the Rust tests did not build, or ended early");
        suite.add_test_case(TestCase::new("cargo test", status));
    }
    suite
}

fn test_case(name: String, result: &TestResult) -> TestCase {
    let mut status = match result.verdict {
        Verdict::Passed => TestCaseStatus::success(),
        Verdict::Failed(_) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Skipped(_) => TestCaseStatus::skipped(),
    };
    if let Some((failure, details)) = result.failure().zip(result.details()) {
        status.set_message(&failure.message).set_description(details);
    }
    let mut case = TestCase::new(name, status);
    case.set_classname(&result.group);
    let unsupported = result.unsupported.iter().map(|what| format!("not modelled: {what}"));
    let artifacts = (!result.artifacts.is_empty()).then(|| result.artifacts.to_string());
    let output: Vec<_> =
        result.logs.iter().map(ToString::to_string).chain(unsupported).chain(artifacts).collect();
    if !output.is_empty() {
        case.set_system_out(output.join("\n"));
    }
    let pictures = result.artifacts.attachments.iter().filter_map(Attachment::image_url);
    case.add_properties(pictures.map(|url| Property::new("attachment", url)));
    case
}

fn errors_by_file(run: &Run) -> impl Iterator<Item = Vec<&Problem>> {
    let files = run.problems.chunk_by(|a, b| a.file == b.file);
    let errors = files.map(|file| file.iter().filter(|it| it.is_error()).collect::<Vec<_>>());
    errors.filter(|errors| !errors.is_empty())
}

/// A file that did not load fails the run, so it has to show where only the report is read.
fn load_case(name: String, errors: &[&Problem]) -> TestCase {
    let rendered: Vec<_> = errors.iter().map(ToString::to_string).collect();
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
    status.set_message(&errors[0].message).set_description(rendered.join("\n\n"));
    let mut case = TestCase::new(name, status);
    case.set_classname("load");
    case
}
