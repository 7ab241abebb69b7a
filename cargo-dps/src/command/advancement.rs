//! `cargo dps advancement`

use dps::internal::game::Registry;
use dps::internal::id::{Id, Name};
use dps::internal::logic::advancement::progress;
use dps::{Sandbox, Step};

use crate::exit::{Exit, Result};
use crate::flags::PackFlags;
use crate::render::records;
use crate::terminal;

const EXAMPLES: &str = "Examples:
  cargo dps advancement -p my-pack list
  cargo dps advancement -p my-pack grant Steve demo:first_steps";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    action: Action,
    #[arg(default_value = "Steve")]
    player: String,
    /// The advancement [default: every one]
    #[arg(required_if_eq_any = [("action", "grant"), ("action", "revoke")])]
    id: Option<String>,
    /// One criterion of it [default: every one]
    criterion: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Action {
    List,
    Progress,
    Grant,
    Revoke,
}

impl Args {
    pub fn run(self) -> Result {
        let mut sandbox = self.packs.setup()?.player(&self.player).sandbox()?;
        let ids = self.chosen(&sandbox)?;
        sandbox.stream_outputs(|output| terminal::print(records::output_line(output)));
        let verb = match self.action {
            Action::Grant => Some("grant"),
            Action::Revoke => Some("revoke"),
            Action::List | Action::Progress => None,
        };
        if let Some(verb) = verb {
            let criterion = self.criterion.as_deref().unwrap_or_default();
            let command = format!("advancement {verb} {} only {} {criterion}", self.player, ids[0]);
            sandbox.apply(Step::command(&command))?;
        }
        terminal::print(ids.into_iter().map(|id| self.describe(&sandbox, id)).collect::<String>());
        Ok(Exit::Passed)
    }

    fn chosen(&self, sandbox: &Sandbox) -> Result<Vec<Id>> {
        let library = &sandbox.loaded().program.library;
        if let Some(text) = &self.id {
            return Ok(vec![sandbox.known_id(Registry::Advancement, text)?]);
        }
        let mut ids: Vec<Id> = library.advancements.iter().map(|(id, _)| id).collect();
        ids.sort();
        Ok(ids)
    }

    fn describe(&self, sandbox: &Sandbox, id: Id) -> String {
        let advancement = sandbox.loaded().program.library.advancements.get(id);
        let player = sandbox.world().entities.player(Name::new(&self.player));
        let Some((advancement, player)) =
            advancement.zip(player).filter(|_| self.action != Action::List)
        else {
            return format!("{id}\n");
        };
        let met = progress(sandbox.world(), player, id);
        let criteria =
            advancement.criteria().map(|name| format!(" {name}={}", met.contains(&name)));
        records::line(&format!(
            "{id} done={}{}",
            advancement.is_done(met),
            criteria.collect::<String>()
        ))
    }
}
