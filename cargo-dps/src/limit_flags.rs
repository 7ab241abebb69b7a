//! A flag for each of the [`Limits`].

use clap::{Arg, ArgMatches, Command, value_parser};
use dps::Limits;

#[derive(Clone, Copy)]
pub struct LimitFlags(pub Limits);

impl LimitFlags {
    /// The flags that were given, as arguments.
    pub fn arguments(mut self) -> Vec<String> {
        let given = self.0.each_mut().filter_map(|(name, _, value)| Some((name, (*value)?)));
        given.flat_map(|(name, value)| [format!("--{name}"), value.to_string()]).collect()
    }
}

impl clap::Args for LimitFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Limits::new().each_mut().map(|(name, help, _)| {
            Arg::new(name)
                .long(name)
                .visible_aliases((name == "max-ticks-per-run").then_some("max-ticks"))
                .value_name("N")
                .value_parser(value_parser!(i64).range(0..))
                .help(help.trim_end_matches('.'))
                .help_heading("Limits")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        LimitFlags::augment_args(command)
    }
}

impl clap::FromArgMatches for LimitFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<LimitFlags, clap::Error> {
        let mut flags = LimitFlags(Limits::new());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for (name, _, value) in self.0.each_mut() {
            *value = matches.get_one(name).copied().or(*value);
        }
        Ok(())
    }
}
