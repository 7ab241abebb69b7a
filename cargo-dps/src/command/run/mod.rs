//! `cargo dps run`

mod input;

use std::path::PathBuf;

use dps::manifest::Attempt;
use dps::{Report, Sandbox};

use crate::artifact::report::Evidence;
use crate::artifact::{ArtifactFlags, resources};
use crate::exit::{Exit, Result};
use crate::flags::{PackFlags, RuleFlags};
use crate::listing::pretty;
use crate::render::records;
use crate::{files, terminal};
use input::Input;

const EXAMPLES: &str = "Examples:
  cargo dps run -c 'say hello' --assert output:hello
  cargo dps run -p my-pack --load --ticks 20 -f demo:main --assert 'score:#clock:ticks>=20'
  cargo dps run -p my-pack -f demo:main --trace --trace-filter success=false --snapshot-diff";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    packs: PackFlags,
    /// Known only to be refused clearly
    #[arg(long, hide = true)]
    screenshot_file: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    artifacts: ArtifactFlags,
    /// Print the final state and all records, as JSON
    #[arg(long)]
    snapshot: bool,
    /// Write the same
    #[arg(long, value_name = "FILE")]
    snapshot_file: Option<PathBuf>,
    /// Print what changed
    #[arg(long)]
    snapshot_diff: bool,
    /// Write what changed, as JSON
    #[arg(long, value_name = "FILE")]
    snapshot_diff_file: Option<PathBuf>,
    /// Print what the packs define, override and lack
    #[arg(long)]
    resources: bool,
}

impl Args {
    pub fn run(self) -> Result {
        if self.screenshot_file.is_some() {
            return Err("`--screenshot-file` is left out: dps does not render the world".into());
        }
        let (setup, manifest) = self.input.read(self.packs.setup()?, self.rules.seed)?;
        let (streams, mut kept) = (self.artifacts.streams()?, self.artifacts.kept());
        kept.traces |= self.wants_snapshot();
        let (release, options) =
            (self.packs.version.game()?.name(), self.rules.options(setup, kept));
        let mut attempt = manifest.attempt_with(release, &options, |sandbox| {
            sandbox.stream(|sandbox| {
                streams.listen_to(sandbox);
                sandbox.stream_outputs(|output| terminal::print(records::output_line(output)));
            });
        });
        attempt.sandbox.iter().for_each(|sandbox| streams.add_events(sandbox));
        streams.finish()?;
        self.show_state(&mut attempt)?;
        self.write_evidence(&mut attempt)?;
        terminal::print(verdict(&attempt.report, attempt.sandbox.as_ref()));
        Ok(Exit::of_code(attempt.report.exit_code()))
    }

    fn wants_snapshot(&self) -> bool {
        self.snapshot || self.snapshot_file.is_some()
    }

    fn show_state(&self, attempt: &mut Attempt) -> Result<()> {
        let Some(sandbox) = &mut attempt.sandbox else { return Ok(()) };
        if self.resources {
            terminal::print(records::resource_lines(&resources::summary(sandbox.loaded())));
        }
        if self.snapshot_diff {
            terminal::print(records::difference_lines(&sandbox.snapshot_diffs()));
        }
        if let Some(path) = &self.snapshot_diff_file {
            files::write_json(path, &sandbox.snapshot_diffs())?;
        }
        if self.artifacts.coverage {
            terminal::print(records::coverage_line(&sandbox.coverage_of(&attempt.coverage)));
        }
        records::idle_threshold_line(sandbox, &attempt.coverage)
            .into_iter()
            .for_each(terminal::print);
        if let Some(path) = &self.artifacts.coverage_file {
            files::write_json(path, &sandbox.coverage_of(&attempt.coverage))?;
        }
        Ok(())
    }

    fn write_evidence(&self, attempt: &mut Attempt) -> Result<()> {
        let evidence = match (&self.artifacts.report_file, &mut attempt.sandbox) {
            (Some(_), _) => Evidence::of(attempt),
            (None, Some(sandbox)) if self.wants_snapshot() => Evidence::of_snapshot(sandbox),
            _ => return Ok(()),
        };
        match evidence.snapshot() {
            Some(snapshot) => {
                if self.snapshot {
                    terminal::print(pretty(&snapshot)?);
                }
                self.snapshot_file
                    .iter()
                    .try_for_each(|path| files::write_json(path, &snapshot))?;
            }
            None => {
                let too_large = attempt.sandbox.as_ref().and_then(|it| it.snapshot().err());
                attempt.report.failures.extend(too_large);
            }
        }
        let Some(path) = &self.artifacts.report_file else { return Ok(()) };
        let filters = &self.artifacts.trace_filter;
        files::write_json(path, &evidence.run_report(&attempt.report.failures, filters))
    }
}

fn verdict(report: &Report, sandbox: Option<&Sandbox>) -> String {
    let mut text: String = report.failures.iter().map(records::error_lines).collect();
    // The warnings were printed as outputs.
    text += &records::indented(&report.evidence, "");
    if let Some(sandbox) = sandbox {
        text += &format!(
            "{} version={} gameTime={} commands={} entities={}\n",
            if report.passed() { "OK" } else { "FAILED" },
            report.version,
            sandbox.game_time(),
            sandbox.commands_run(),
            sandbox.world().entities.all().len(),
        );
    }
    text
}
