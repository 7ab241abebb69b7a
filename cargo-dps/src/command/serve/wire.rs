//! Reads requests on a thread of its own, so that `interrupt` is heard while another request runs.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use serde_json::{Value, json};

const LONGEST_LINE: usize = 1 << 20;
/// Reading waits while this many are queued.
const MOST_QUEUED: usize = 64;

type Request = Result<Value, String>;

pub struct Inbox {
    requests: Receiver<Request>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// How many requests are queued or running.
    unanswered: Mutex<usize>,
    interrupt: Arc<AtomicBool>,
}

impl Inbox {
    pub fn open() -> Inbox {
        let (sender, requests) = mpsc::sync_channel(MOST_QUEUED);
        let shared = Arc::<Shared>::default();
        let inbox = Inbox { requests, shared: shared.clone() };
        thread::spawn(move || {
            while let Some(request) = read_request(&mut io::stdin().lock()) {
                match request {
                    Ok(request) if request["method"] == "interrupt" => {
                        shared.interrupt(&request["id"])
                    }
                    request => {
                        *shared.unanswered() += 1;
                        _ = sender.send(request);
                    }
                }
            }
        });
        inbox
    }

    /// `None` at the end of the input.
    pub fn next(&self) -> Option<Request> {
        self.requests.recv().ok()
    }

    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        self.shared.interrupt.clone()
    }

    pub fn end_interrupt(&self) {
        self.shared.interrupt.store(false, Ordering::Relaxed);
    }

    /// An interrupt that stopped nothing must not stop a later request.
    pub fn finish_request(&self) {
        let mut unanswered = self.shared.unanswered();
        *unanswered -= 1;
        if *unanswered == 0 {
            self.end_interrupt();
        }
    }
}

impl Shared {
    fn unanswered(&self) -> MutexGuard<'_, usize> {
        self.unanswered.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn interrupt(&self, id: &Value) {
        let unanswered = self.unanswered();
        self.interrupt.store(*unanswered > 0, Ordering::Relaxed);
        reply(id, Ok(json!({"requested": true, "boundary": "command"})));
    }
}

/// Skips blank lines.
fn read_request(input: &mut impl BufRead) -> Option<Request> {
    // A character has at most four bytes.
    let most_bytes = 4 * LONGEST_LINE + 2;
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        input.take(most_bytes as u64).read_until(b'\n', &mut line).ok().filter(|read| *read > 0)?;
    }
    if line.len() == most_bytes && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&line);
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if text.chars().count() > LONGEST_LINE {
        return Some(Err(format!("a request has at most {LONGEST_LINE} characters")));
    }
    Some(serde_json::from_str(text).map_err(|error| format!("the request is not JSON: {error}")))
}

pub fn reply(id: &Value, result: Result<Value, Value>) {
    let line = match result {
        Ok(result) => json!({"id": id, "ok": true, "result": result}),
        Err(error) => json!({"id": id, "ok": false, "error": error}),
    };
    // A client that has gone also ends the input.
    _ = io::stdout().write_all(format!("{line}\n").as_bytes());
}
