//! `cargo dps serve`: one request to a line on standard input, and one reply to a line on standard output.

mod editing;
mod params;
mod session;
mod wire;

use std::path::PathBuf;

use dps::internal::game::Game;
use dps::internal::observe::Recorder;
use serde_json::{Value, json};

use crate::exit::{Exit, Result};
use crate::files;
use params::Params;
use session::Session;
use wire::Inbox;

const EXAMPLE: &str = r#"Example of the input:
  {"id": 1, "method": "createSandbox", "params": {"packs": ["my-pack"]}}
  {"id": 2, "method": "runCommand", "params": {"command": "say hello"}}"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// The only one there is
    #[arg(long, default_value = "jsonl", value_parser = ["jsonl"])]
    protocol: String,
    /// Write this file once requests are being read
    #[arg(long, value_name = "FILE")]
    ready_file: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result {
        wire::reply(&Value::Null, Ok(hello()));
        let inbox = Inbox::open();
        self.ready_file.iter().try_for_each(|path| files::write_whole(path, "ready\n"))?;
        let mut session = None;
        while let Some(request) = inbox.next() {
            let id = request.as_ref().map_or(Value::Null, |request| request["id"].clone());
            let result =
                request.map_err(Into::into).and_then(|it| answer(&mut session, &it, &inbox));
            let result = result.map_err(|error| {
                let mut error = describe(&*error, session.as_mut());
                if error["message"] == Recorder::INTERRUPTED {
                    error["code"] = "EXECUTION_INTERRUPTED".into();
                    inbox.end_interrupt();
                }
                error
            });
            inbox.finish_request();
            wire::reply(&id, result);
        }
        Ok(Exit::Passed)
    }
}

fn answer(session: &mut Option<Session>, request: &Value, inbox: &Inbox) -> Result<Value> {
    let method = request["method"].as_str().ok_or("a request needs a `method`")?;
    let params = Params(&request["params"]);
    match method {
        "hello" => Ok(hello()),
        "versions" => {
            Ok(json!({"default": Game::default_release().name(), "versions": releases()}))
        }
        "createSandbox" | "createFunctionSandbox" | "open" => {
            Ok(session.insert(Session::open(params, inbox.interrupt_flag())?).state())
        }
        "render" | "screenshot" => {
            Err(Refusal::new("UNSUPPORTED_FEATURE", "dps does not render the world").into())
        }
        _ => {
            let handler = session::handler(method).ok_or(format!("unknown method `{method}`"))?;
            let missing = || Refusal::new("MISSING_CONTEXT", "call `createSandbox` first");
            handler(session.as_mut().ok_or_else(missing)?, params)
        }
    }
}

fn hello() -> Value {
    json!({
        "protocol": "dps-jsonl",
        "defaultVersion": Game::default_release().name(),
        "capabilities": {
            "render": false, "checkpoints": true, "functionSource": true, "interrupt": true, "eventTraces": true,
            "pagedEvents": true, "richOutput": true, "coverage": true, "commandDiagnostics": true,
        },
        "versions": releases(),
    })
}

fn releases() -> Value {
    Game::all().iter().map(Game::name).collect()
}

fn describe(error: &(dyn std::error::Error + 'static), session: Option<&mut Session>) -> Value {
    let own = error.downcast_ref::<dps::Error>();
    let code = match (own, error.downcast_ref::<Refusal>()) {
        (Some(own), _) => own.code.as_str(),
        (_, Some(refusal)) => refusal.code,
        _ => "INPUT_FORMAT",
    };
    let lines = own.map(|own| [std::slice::from_ref(&own.message), &own.notes].concat());
    let mut json = json!({"code": code, "message": lines.map_or_else(|| error.to_string(), |it| it.join("\n"))});
    if let Some(command) = own.and_then(|own| own.command.as_deref()) {
        json["command"] = command.into();
    }
    if let Some(own) = own.filter(|own| own.file.is_some()) {
        json["location"] = json!({"file": own.file, "line": own.line, "command": own.command});
    }
    if let Some(session) = session {
        json["version"] = session.sandbox.version().into();
        session.partial.take().into_iter().for_each(|partial| json["partial"] = partial);
    }
    json
}

/// An error of the protocol that is not about the form of a request.
#[derive(Debug)]
struct Refusal {
    code: &'static str,
    message: String,
}

impl Refusal {
    fn new(code: &'static str, message: impl Into<String>) -> Refusal {
        Refusal { code, message: message.into() }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
