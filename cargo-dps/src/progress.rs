//! A progress bar on standard error, for a terminal and a run that is long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::time::{Duration, Instant};

use dps::internal::suite;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(300);

/// It clears itself when dropped.
pub struct Progress {
    /// `None` without a terminal.
    bar: Option<ProgressBar>,
    started: Instant,
    shown: Once,
}

impl Progress {
    pub fn new(noun: &str) -> Progress {
        let bar = io::stderr().is_terminal().then(|| {
            let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
            bar.with_message(noun.to_owned())
        });
        Progress { bar, started: Instant::now(), shown: Once::new() }
    }
}

impl suite::Progress for Progress {
    fn expect(&self, more: usize) {
        self.bar.iter().for_each(|bar| bar.inc_length(more as u64));
    }

    fn expect_one_less(&self) {
        self.bar.iter().for_each(|bar| bar.dec_length(1));
    }

    fn advance(&self) {
        let Some(bar) = &self.bar else { return };
        if self.started.elapsed() > QUIET_FOR {
            self.shown.call_once(|| show(bar));
        }
        bar.inc(1);
    }
}

fn show(bar: &ProgressBar) {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {elapsed}");
    bar.set_style(style.expect("the template is valid"));
    bar.set_draw_target(ProgressDrawTarget::stderr());
}
