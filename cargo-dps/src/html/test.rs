//! The page of one test: its failure, its steps and attachments, and the files that it reaches.

use askama::Template;

use super::Site;
use super::artifacts::ArtifactsPart;
use crate::coverage::model::{File, Ratio, Test};

#[derive(Template)]
#[template(path = "test.html")]
pub struct TestPage<'a> {
    site: Site<'a>,
    test: &'a Test,
    /// One for each of its sandboxes.
    artifacts: Vec<ArtifactsPart<'a>>,
    /// Each with the share of its lines that this test reaches.
    reached: Vec<(&'a File, Ratio)>,
}

impl<'a> TestPage<'a> {
    pub(super) fn new(site: Site<'a>, place: usize) -> TestPage<'a> {
        let share =
            |file: &File| Ratio::of(file.lines.iter().map(|it| it.tests.contains(&place).into()));
        let shares = site.measured.files.iter().map(|file| (file, share(file)));
        let test = &site.measured.tests[place];
        TestPage {
            site,
            test,
            artifacts: test.records.iter().map(|it| ArtifactsPart::new(&it.artifacts)).collect(),
            reached: shares.filter(|(_, it)| it.covered > 0).collect(),
        }
    }
}
