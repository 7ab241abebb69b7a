//! `cargo dps event`

use dps::Step;

use crate::exit::{Exit, Result};
use crate::flags::PackFlags;
use crate::listing::pretty;
use crate::render::records;
use crate::{shorthand, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo dps event -p my-pack player Steve item_consumed apple")]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    /// player NAME TYPE [ID] [DETAIL]
    #[arg(required = true, value_name = "EVENT", allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result {
        let event = shorthand::event(&self.words.join(" "))?;
        let mut sandbox = self.packs.setup()?.player(&event.player).sandbox()?;
        sandbox.stream_outputs(|output| terminal::print(records::output_line(output)));
        sandbox.apply(Step::event(event))?;
        terminal::print(
            sandbox.event_traces().iter().map(records::event_lines).collect::<String>(),
        );
        terminal::print(pretty(&sandbox.snapshot()?)?);
        Ok(Exit::Passed)
    }
}
