//! Sessions of `serve`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use super::{demo, each, list, parse};
use crate::support::Project;

struct Client {
    server: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Client {
    /// With a sandbox of the pack, after its load tag.
    fn open(project: &Project) -> Client {
        let mut command = project.command("serve");
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap()).lines();
        let mut client = Client { server, replies };
        assert_eq!(client.receive()["result"]["protocol"], "dps-jsonl");
        let state = client.call("createSandbox", json!({"packs": ["pack"]}));
        assert_eq!((&state["functions"], &state["players"]), (&json!(4), &json!(0)));
        client.call("load", json!({}));
        client
    }

    fn send(&mut self, method: &str, params: Value) {
        let request = json!({"id": method, "method": method, "params": params});
        writeln!(self.server.stdin.as_ref().unwrap(), "{request}").unwrap();
    }

    fn receive(&mut self) -> Value {
        parse(&self.replies.next().expect("the server is running").unwrap())
    }

    #[track_caller]
    fn exchange(&mut self, method: &str, params: Value, is_ok: bool) -> Value {
        self.send(method, params);
        let mut reply = self.receive();
        assert!(reply["id"] == method && reply["ok"] == is_ok, "{reply}");
        reply[if is_ok { "result" } else { "error" }].take()
    }

    #[track_caller]
    fn call(&mut self, method: &str, params: Value) -> Value {
        self.exchange(method, params, true)
    }

    #[track_caller]
    fn error(&mut self, method: &str, params: Value) -> Value {
        self.exchange(method, params, false)
    }

    fn ticks_counted(&mut self) -> Value {
        self.call("snapshot", json!({}))["scores"]["n"]["#ticks"].take()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

#[test]
fn each_reply_has_the_records_of_its_own_request() {
    let project = demo("");
    let mut client = Client::open(&project);
    let ticked = client.call("tick", json!({"count": 2}));
    assert_eq!((&ticked["commands"], &ticked["state"]["gameTime"]), (&json!(2), &json!(2)));
    client.call("applyWorldFixture", json!({"world": {"players": [{"name": "Alex"}]}}));
    let called = client.call("runFunction", json!({"id": "demo:main"}));
    assert_eq!(each(list(&called["outputs"]), "text"), json!(["1", "ready"]));
    assert_eq!(each(list(&called["snapshotDiffs"]), "path"), json!(["/storage/demo:state"]));
    let said = client.call("runCommand", json!({"command": "say hi", "file": "a.txt", "line": 7}));
    assert_eq!(
        said["traces"][0]["source"],
        json!({"file": "a.txt", "line": 7, "command": "say hi"})
    );
    let eaten = client.call("event", json!({"event": "player Alex item_consumed apple"}));
    assert_eq!(eaten["eventTraces"][0]["advancements"][0]["completed"], true);
    let page = client.call("outputs", json!({"from": 2}));
    assert_eq!((&page["total"], &page["outputs"][0]["rawText"]), (&json!(3), &json!("hi")));
    assert_eq!(client.call("traces", json!({"from": 99}))["traces"], json!([]));
    assert_eq!(client.call("eventTraces", json!({}))["total"], 1);

    assert_eq!(client.call("coverage", json!({"minimumLine": 100}))["passed"], true);
    client.call("resetCoverage", json!({}));
    assert_eq!(client.call("coverage", json!({"minimumLine": 1}))["passed"], false);
    assert_eq!(client.call("resetWorld", json!({}))["gameTime"], 0);
}

#[test]
fn an_error_reports_the_work_before_it() {
    let project = demo("");
    let mut client = Client::open(&project);
    let commands = json!(["say before", "function demo:nope", "say after"]);
    let error = client.error("runCommands", json!({"commands": commands}));
    assert_eq!(
        (&error["code"], &error["location"]["line"]),
        (&json!("RESOURCE_NOT_FOUND"), &json!(2))
    );
    assert_eq!(each(list(&error["partial"]["outputs"]), "rawText"), json!(["before"]));
    let allowed = client.call("runCommands", json!({"commands": commands, "allowFailure": true}));
    assert_eq!(list(&allowed["outputs"]).len(), 2);
    assert_eq!(client.error("tick", json!({"count": "many"}))["code"], "INPUT_FORMAT");
    assert_eq!(client.error("render", json!({}))["code"], "UNSUPPORTED_FEATURE");
}

#[test]
fn checkpoints_and_reloads_keep_the_world() {
    let project = demo(
        r##"
        --- a.dps.json
        {"steps": [{"ticks": 1}], "assertions": [{"score": {"target": "#ticks", "objective": "n", "equals": 0}}]}
        "##,
    );
    let mut client = Client::open(&project);
    client.call("tick", json!({}));
    assert_eq!(client.call("saveCheckpoint", json!({"name": "one"}))["names"], json!(["one"]));
    assert_eq!(client.call("runManifest", json!({"path": "a.dps.json"}))["passed"], false);
    assert_eq!(client.ticks_counted(), 2);

    project.write("pack/data/demo/function/tick.mcfunction", "scoreboard players add #ticks n 10");
    client.call("reload", json!({}));
    client.call("restoreCheckpoint", json!({"name": "one"}));
    client.call("tick", json!({}));
    assert_eq!(client.ticks_counted(), 11);

    let text = "scoreboard players add #ticks n 100";
    client.call("upsertFunctionSource", json!({"id": "demo:tick", "text": text}));
    client.error("upsertFunctionSource", json!({"id": "demo:tick", "text": "nope"}));
    assert_eq!(client.call("functionSource", json!({"id": "demo:tick"}))["source"], text);
    client.call("tick", json!({}));
    assert_eq!(client.ticks_counted(), 111);

    assert_eq!(client.call("deleteCheckpoint", json!({"name": "one"}))["changed"], true);
    assert_eq!(
        client.error("restoreCheckpoint", json!({"name": "one"}))["code"],
        "RESOURCE_NOT_FOUND"
    );
    assert_eq!(client.error("saveCheckpoint", json!({"name": "a/b"}))["code"], "INPUT_FORMAT");
}

#[test]
fn an_editor_checks_and_completes_without_changing_the_world() {
    let project = demo("");
    let mut client = Client::open(&project);
    let before = client.call("snapshot", json!({}));
    let checks = client.call("checkCommands", json!({"commands": ["summon pig", "summon pgi"]}));
    assert_eq!(each(list(&checks["checks"]), "valid"), json!([true, false]));
    for (buffer, values) in [
        ("scoreb", json!(["scoreboard"])),
        ("execute as @a run function demo:t", json!(["demo:tick", "demo:typo"])),
        ("scoreboard players get @s ", json!(["n"])),
    ] {
        let completions = client.call("completions", json!({"buffer": buffer}));
        assert_eq!(each(list(&completions["suggestions"]), "value"), values, "{buffer}");
    }
    assert_eq!(client.call("snapshot", json!({})), before);
}

#[test]
fn an_interrupt_stops_the_running_request_and_no_later_one() {
    let project = demo("");
    let mut client = Client::open(&project);
    client.send("tick", json!({"count": 50_000_000}));
    client.send("interrupt", json!({}));
    let replies = [client.receive(), client.receive()];
    let ticked = replies.iter().find(|reply| reply["id"] == "tick").unwrap();
    assert_eq!(ticked["error"]["code"], "EXECUTION_INTERRUPTED");
    client.call("interrupt", json!({}));
    assert_eq!(client.call("tick", json!({}))["commands"], 1);
}

#[test]
fn bad_requests_get_an_error_and_the_session_goes_on() {
    let project = demo("");
    let too_long = format!("\"{}\"", "x".repeat(1 << 20));
    let input = [
        "{",
        &too_long,
        r#"{"method": "state"}"#,
        r#"{"method": "nope"}"#,
        r#"{"method": "versions"}"#,
    ];
    let output = project.feed("serve --protocol jsonl --ready-file out/ready", &input.join("\n"));
    let replies: Vec<Value> = output.exits(0).stdout.lines().skip(1).map(parse).collect();
    let codes = each(replies.iter().map(|reply| &reply["error"]), "code");
    assert_eq!(
        codes,
        json!(["INPUT_FORMAT", "INPUT_FORMAT", "MISSING_CONTEXT", "INPUT_FORMAT", null])
    );
    assert!(project.has("out/ready"));
}
