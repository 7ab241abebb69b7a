//! Keeps a fault of dps from ending the whole run.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static PANIC_SITE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Turns a panic in `work` into a message, so that a fault of dps costs only one file or test.
pub fn catch_panic<R>(work: impl FnOnce() -> R) -> Result<R, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CATCHING.get() {
            true => PANIC_SITE.set(info.location().map(ToString::to_string)),
            false => print(info),
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(was_catching);
    result.map_err(|payload| {
        let site = PANIC_SITE.take().unwrap_or_default();
        format!("internal error in dps at {site}: {}", panic_message(&*payload))
    })
}

pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
