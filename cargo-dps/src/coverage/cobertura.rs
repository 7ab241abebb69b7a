//! Cobertura XML, with a package for each namespace. It has no time, so the same run gives the same bytes.

use askama::Template;
use dps::internal::wording::harmless;

use super::model::{File, Line, Measured, Ratio};

#[derive(Template)]
#[template(path = "cobertura.xml")]
pub struct Cobertura<'a> {
    files: &'a [File],
    packages: Vec<&'a [File]>,
}

impl Cobertura<'_> {
    pub fn new(Measured { files, .. }: &Measured) -> Cobertura<'_> {
        Cobertura {
            files,
            packages: files.chunk_by(|a, b| a.namespace() == b.namespace()).collect(),
        }
    }
}

fn lines(files: &[File]) -> Ratio {
    files.iter().map(File::reached).sum()
}

fn branches(files: &[File]) -> Ratio {
    files.iter().map(|file| file.totals().branches).sum()
}

fn branches_of(line: &Line) -> Ratio {
    Ratio::of(line.branches())
}

fn rate(ratio: &Ratio) -> String {
    format!("{:.3}", ratio.percent() / 100.0)
}
