//! A progress bar on standard error, for a terminal and a run that is long enough to need one.

use std::sync::Once;
use std::time::{Duration, Instant};

use dps::internal::suite;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(300);

/// It clears itself when dropped.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    shown: Once,
}

impl Progress {
    pub fn new(noun: &str) -> Progress {
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
        Progress {
            bar: bar.with_message(noun.to_owned()),
            started: Instant::now(),
            shown: Once::new(),
        }
    }
}

impl suite::Progress for Progress {
    fn expect(&self, more: usize) {
        self.bar.inc_length(more as u64);
    }

    fn advance(&self) {
        if self.started.elapsed() > QUIET_FOR {
            self.shown.call_once(|| {
                let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {elapsed}");
                self.bar.set_style(style.expect("the template is valid"));
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
        self.bar.inc(1);
    }
}
