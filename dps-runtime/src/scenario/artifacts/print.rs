//! How a Rust test hands its artifacts to a runner, whose JUnit report has what the test prints.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::{env, io, thread};

use super::{Attachment, AttachmentKind};
use crate::scenario::files::write_whole;

thread_local! {
    /// Keeps apart the files of a test that has several scenarios.
    static SAVED: Cell<usize> = const { Cell::new(0) };
}

impl Attachment {
    /// Saves it beside the build, and names the file in the form that GitLab and Jenkins link to.
    pub(in crate::scenario) fn print(&self) {
        match folder_of_test().map(|folder| self.save(&folder)) {
            Some(Ok(path)) => println!("{} [[ATTACHMENT|{}]]", self.heading(), path.display()),
            Some(Err(cause)) => println!("{} could not be saved: {cause}", self.heading()),
            None => print!("{self}"),
        }
    }

    fn save(&self, folder: &Path) -> io::Result<PathBuf> {
        let extension = match self.kind {
            AttachmentKind::Json => "json",
            AttachmentKind::Text => "txt",
            AttachmentKind::Svg => "svg",
        };
        SAVED.set(SAVED.get() + 1);
        let path = folder.join(format!("{}-{}.{extension}", SAVED.get(), file_name(&self.name)));
        write_whole(&path, &self.body).map(|()| path)
    }
}

/// `None` unless this is a test binary in Cargo's target folder, since nowhere else is ours to write in.
fn folder_of_test() -> Option<PathBuf> {
    let executable = env::current_exe().ok()?;
    let profile = executable.parent().filter(|folder| folder.ends_with("deps"))?.parent()?;
    let test = file_name(thread::current().name().unwrap_or("unnamed"));
    Some(profile.join("dps-attachments").join(executable.file_stem()?).join(test))
}

fn file_name(name: &str) -> String {
    name.chars().take(200).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect()
}
