//! The HTML report: static pages that need no server and no network.

mod artifacts;
mod highlight;
mod overview;
mod source;
mod test;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use askama::Template;
use dps::internal::game::Registry;
use dps::internal::pack::{Kind, display_path, map_in_order, threads_for_files};
use dps::internal::scenario::fragment::Outcome;
use dps::internal::wording::harmless;

use crate::coverage::Measured;
use crate::coverage::model::{File, Ratio, Test};
use crate::exit::Result;
use crate::{files, terminal};
use overview::Overview;
use source::SourcePage;
use test::TestPage;

const PAGES: &str = "pages";
const PAGE_SUFFIX: &str = ".dps.html";
/// How the title of every page ends.
const MARK: &str = " · dps</title>";
const ASSETS: [(&str, &str); 2] = [
    ("report.css", include_str!("../../templates/report.css")),
    ("report.js", include_str!("../../templates/report.js")),
];

/// A change to a line that no test noticed.
pub struct Survivor {
    /// As its function has it.
    pub file: String,
    pub line: u32,
    pub change: String,
    /// The line after the change. Empty if it was dropped.
    pub mutated: String,
}

/// Everything that the pages show.
#[derive(Clone, Copy)]
struct Site<'a> {
    measured: &'a Measured,
    survivors: &'a [Survivor],
}

/// Replaces the report in the folder, says where it is, and gives its first page.
pub fn write(folder: &Path, measured: &Measured, survivors: &[Survivor]) -> Result<PathBuf> {
    let (site, pages) = (Site { measured, survivors }, folder.join(PAGES));
    let index = folder.join("index.html");
    if fs::read(&index).is_ok_and(|page| !String::from_utf8_lossy(&page).contains(MARK)) {
        let name = display_path(&index);
        return Err(
            format!("`{name}` is not a report of dps: remove it, or name another folder").into()
        );
    }
    for (name, content) in ASSETS {
        files::write_whole(&pages.join(name), content)?;
    }
    remove_old_pages(&pages)?;
    write_pages(&pages, &measured.files, |file| {
        (file.page(), SourcePage::new(site, file).render())
    })?;
    let tests: Vec<_> = measured.tests.iter().enumerate().collect();
    write_pages(&pages, &tests, |(place, test)| {
        (test.page(), TestPage::new(site, *place).render())
    })?;
    files::write_whole(&index, Overview::new(site).render()?)?;
    terminal::print(format_args!("HTML report: {}\n", harmless(&display_path(&index))));
    Ok(index)
}

/// `page` gives the name and the text of one.
fn write_pages<T: Sync>(
    folder: &Path,
    subjects: &[T],
    page: impl Fn(&T) -> (String, askama::Result<String>) + Sync,
) -> Result<()> {
    let written = map_in_order(subjects, threads_for_files(subjects.len()), |subject| {
        let (name, text) = page(subject);
        files::write_whole(&folder.join(name), text?)
    });
    written.into_iter().collect()
}

fn remove_old_pages(pages: &Path) -> Result<()> {
    for entry in fs::read_dir(pages)? {
        let path = entry?.path();
        if path.to_string_lossy().ends_with(PAGE_SUFFIX) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Readable, safe on every file system, and the same from run to run.
fn page_name(title: &str, identity: impl Hash) -> String {
    let plain = title.chars().take(60).map(|it| if it.is_ascii_alphanumeric() { it } else { '-' });
    let mut hasher = DefaultHasher::new();
    identity.hash(&mut hasher);
    format!("{}-{:016x}{PAGE_SUFFIX}", plain.collect::<String>(), hasher.finish())
}

impl<'a> Site<'a> {
    fn survivors_in(self, file: &'a File) -> impl Iterator<Item = &'a Survivor> {
        self.survivors.iter().filter(|survivor| survivor.file == file.loaded_as)
    }

    /// Where a word such as `data/a/function/b.mcfunction:3` leads.
    fn line_link(self, word: &str) -> Option<String> {
        let (path, line) = word.trim_end().rsplit_once(':')?;
        let line: u32 = line.parse().ok()?;
        let file = self.measured.files.iter().find(|file| file.loaded_as == path)?;
        Some(format!("{}#L{line}", file.page()))
    }

    /// The file that an id names in a command. The words before it tell a function from a storage of the same id.
    fn named(self, before: &str, id: &str) -> Option<&'a File> {
        let registry = match before.rsplit([' ', '$']).next()? {
            "function" => Registry::Function,
            "predicate" => Registry::Predicate,
            "loot" => Registry::LootTable,
            "only" => Registry::Advancement,
            _ => return None,
        };
        self.measured.with_id(id).find(|file| file.kind == Kind::Entry(registry))
    }
}

impl File {
    fn page(&self) -> String {
        page_name(self.id, &self.path)
    }

    /// A class of the style sheet.
    fn state(&self) -> &'static str {
        match self.gaps() {
            0 => "covered",
            _ if self.reached().covered == 0 => "missed",
            _ => "partial",
        }
    }
}

impl Test {
    fn page(&self) -> String {
        page_name(self.name(), (self.name(), &self.records[0].file, self.release))
    }

    /// A word, which is also a class of the style sheet.
    fn verdict(&self) -> &'static str {
        match self.outcome() {
            _ if self.is_setup() => "setup",
            Outcome::Passed => "passed",
            Outcome::Skipped => "skipped",
            Outcome::Failed => "failed",
        }
    }
}

impl Ratio {
    /// A class of the style sheet.
    fn grade(self) -> &'static str {
        match self.percent() {
            90.0.. => "good",
            60.0.. => "fair",
            _ => "poor",
        }
    }
}

/// What it takes for one of these to count as covered.
fn meaning(measure: &str) -> &'static str {
    match measure {
        "Functions" => "called",
        "Lines" => "reached",
        "Commands" => "past their conditions",
        _ => "taken",
    }
}
