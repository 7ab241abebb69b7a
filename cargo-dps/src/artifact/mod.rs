//! The files that `run` and `check` write for other programs to read.

mod filter;
pub mod report;
pub mod resources;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dps::{Sandbox, Wanted};
use serde::Serialize;

use crate::exit::Result;
use crate::files::Draft;
use crate::render::records::trace_line;
use crate::terminal;
pub use filter::TraceFilter;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct ArtifactFlags {
    /// Print each command that runs
    #[arg(long)]
    trace: bool,
    /// Write each command that runs, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace_file: Option<PathBuf>,
    /// Keep only the traces that match, such as `root=execute` or `success=false`; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub trace_filter: Vec<TraceFilter>,
    /// Write each player event and the criteria that it met or missed, as JSON Lines
    #[arg(long, value_name = "FILE")]
    event_trace_file: Option<PathBuf>,
    /// Write each output, as JSON Lines
    #[arg(long, value_name = "FILE")]
    outputs_file: Option<PathBuf>,
    /// Write all the evidence as one JSON file
    #[arg(long, value_name = "FILE")]
    pub report_file: Option<PathBuf>,
    /// Print how many lines and functions ran
    #[arg(long)]
    pub coverage: bool,
    /// Write how often each line and function ran, as JSON
    #[arg(long, value_name = "FILE")]
    pub coverage_file: Option<PathBuf>,
}

impl ArtifactFlags {
    /// What has to stay in memory until the run ends.
    pub fn kept(&self) -> Wanted {
        let has_report = self.report_file.is_some();
        Wanted {
            outputs: has_report,
            traces: has_report,
            coverage: has_report || self.coverage || self.coverage_file.is_some(),
        }
    }

    pub fn streams(&self) -> Result<Streams> {
        Ok(Streams {
            prints_traces: self.trace,
            filters: self.trace_filter.clone(),
            traces: Lines::open(self.trace_file.as_deref())?,
            outputs: Lines::open(self.outputs_file.as_deref())?,
            events: Lines::open(self.event_trace_file.as_deref())?,
        })
    }
}

/// The records that are written as they are made.
pub struct Streams {
    prints_traces: bool,
    filters: Vec<TraceFilter>,
    traces: Lines,
    outputs: Lines,
    events: Lines,
}

impl Streams {
    /// If so, sandboxes have to run one after the other.
    pub fn are_in_use(&self) -> bool {
        self.prints_traces
            || [&self.traces, &self.outputs, &self.events].iter().any(|it| it.is_open())
    }

    /// Call it before the first step, within [`Sandbox::stream`].
    pub fn listen_to(&self, sandbox: &mut Sandbox) {
        if self.prints_traces || self.traces.is_open() {
            let (prints, filters) = (self.prints_traces, self.filters.clone());
            let file = self.traces.clone();
            sandbox.on_trace(move |trace| {
                if TraceFilter::all_match(&filters, trace) {
                    file.add(trace);
                    if prints {
                        terminal::print(trace_line(trace));
                    }
                }
            });
        }
        if self.outputs.is_open() {
            let file = self.outputs.clone();
            sandbox.stream_outputs(move |output| file.add(output));
        }
    }

    /// Call it after the last step.
    pub fn add_events(&self, sandbox: &Sandbox) {
        sandbox.event_traces().iter().for_each(|event| self.events.add(event));
    }

    pub fn finish(self) -> Result<()> {
        let files = [self.traces, self.outputs, self.events];
        files.iter().filter_map(|file| file.draft().take()).try_for_each(Draft::finish)
    }
}

/// A JSON Lines file that a sandbox's listener shares, or none if no flag names one.
#[derive(Clone)]
struct Lines(Arc<Mutex<Option<Draft>>>);

impl Lines {
    fn open(path: Option<&Path>) -> Result<Lines> {
        Ok(Lines(Arc::new(Mutex::new(path.map(Draft::new).transpose()?))))
    }

    fn draft(&self) -> MutexGuard<'_, Option<Draft>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_open(&self) -> bool {
        self.draft().is_some()
    }

    fn add(&self, record: &impl Serialize) {
        if let Some(draft) = &mut *self.draft() {
            draft.json_line(record);
        }
    }
}
