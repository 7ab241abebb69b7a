//! The first page: totals, failures, and the tables of namespaces, files and tests.

use askama::Template;
use dps::internal::scenario::fragment::Outcome;

use super::Site;
use crate::coverage::model::{File, Test, Totals};

#[derive(Template)]
#[template(path = "overview.html")]
pub struct Overview<'a> {
    site: Site<'a>,
    tests: Vec<&'a Test>,
    totals: Totals,
    namespaces: Vec<(&'a [File], Totals)>,
}

impl<'a> Overview<'a> {
    pub(super) fn new(site: Site<'a>) -> Overview<'a> {
        let namespaces = site.measured.files.chunk_by(|a, b| a.namespace() == b.namespace());
        Overview {
            site,
            tests: site.measured.tests.iter().filter(|test| !test.is_setup()).collect(),
            totals: site.measured.totals(),
            namespaces: namespaces.map(|it| (it, it.iter().map(File::totals).sum())).collect(),
        }
    }

    fn tests_that(&self, outcome: Outcome) -> Vec<&'a Test> {
        self.tests.iter().copied().filter(|test| test.outcome() == outcome).collect()
    }
}
