//! `cargo dps schema`

use std::path::PathBuf;

use dps::{manifest, record};

use crate::exit::{Exit, Result};
use crate::listing::{Destination, pretty};
use crate::render::records;
use crate::{files, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo dps schema -o dps-manifest.schema.json")]
pub struct Args {
    #[command(flatten)]
    destination: Destination,
    /// Fail unless this file holds the same schema
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    check: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result {
        let schema = manifest::schema();
        let Some(path) = &self.check else { return self.destination.show(&pretty(&schema)?) };
        let (verdict, exit) = match record::diff(&files::read_json(path)?, &schema).first() {
            None => ("is up to date".to_owned(), Exit::Passed),
            Some(first) => (format!("is out of date, first at `{}`", first.path), Exit::Failed),
        };
        terminal::print(records::line(&format!("{} {verdict}", path.display())));
        Ok(exit)
    }
}
