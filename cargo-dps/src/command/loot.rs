//! `cargo dps loot`

use dps::Roll;

use crate::exit::{Exit, Result};
use crate::flags::PackFlags;
use crate::listing::pretty;
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo dps loot -p my-pack --table demo:gift --seed 7")]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    /// The loot table
    #[arg(long, value_name = "ID")]
    table: String,
    /// The loot context, which must fit the table's `type`
    #[arg(long, value_name = "ID", default_value = "minecraft:empty")]
    context: String,
    /// The player who supplies the entity, the position and the tool
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The seed of the roll
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
}

impl Args {
    pub fn run(self) -> Result {
        let setup = self.player.iter().fold(self.packs.setup()?, |setup, name| setup.player(name));
        let mut roll = Roll::new(self.table).context(self.context).seed(self.seed);
        roll.player = self.player;
        terminal::print(pretty(&setup.sandbox()?.roll(&roll)?)?);
        Ok(Exit::Passed)
    }
}
