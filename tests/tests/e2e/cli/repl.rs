//! Sessions of `repl`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::demo;

#[test]
fn a_session_takes_steps_and_looks_around() {
    let project = demo("");
    let exchanges = [
        ("load", "OK gameTime=0 commands=1"),
        ("tick 3", "OK gameTime=3 commands=3"),
        ("rerun last", "OK gameTime=6"),
        ("diff last", "~ /scores/n/#ticks: 3 -> 6"),
        ("inspect scores", "#ticks n = 6"),
        ("function demo:main", "errors=1"),
        ("inspect storage demo:state", "demo:state phase = 2"),
        ("trace on", "trace is on"),
        ("/say hi", "trace ok say hi"),
        ("trace off", "trace is off"),
        ("sya hi", "did you mean `say`?"),
        ("player Alex", "OK"),
        ("event player Alex item_consumed apple", "met demo:apple eat"),
        ("assert score:#ticks:n=7", "expected 7, found 6"),
        ("inspect entities", "minecraft:player"),
        ("inspect outputs", "-> Steve ready"),
        ("inspect scroes", "did you mean `scores`?"),
        ("snapshot out/state.json", "wrote out/state.json"),
        ("help", "rerun last"),
        ("reset world", "OK gameTime=0"),
        ("status", "functions=4 entities=1 players=1"),
    ];
    let input: String = exchanges.iter().flat_map(|(line, _)| [line, "\n"]).collect();
    let output = project.feed("repl -p pack", &(input + "exit\nsay too late\n"));
    let mut rest = output.exits(0).never_says("too late").stdout.as_str();
    for (line, answer) in exchanges {
        let found = rest.split_once(answer);
        rest = found.unwrap_or_else(|| panic!("`{line}` lacks `{answer}` in:\n{rest}")).1;
    }
    assert_eq!(project.json("out/state.json")["gameTime"], 6);
}

#[test]
fn a_reload_reads_the_pack_again_and_keeps_the_world() {
    let project = demo("");
    let mut command = project.command("repl -p pack");
    let mut repl = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(repl.stdout.take().unwrap()).lines().skip(1);
    let mut ask = |line| {
        writeln!(repl.stdin.as_ref().unwrap(), "{line}").unwrap();
        answers.next().unwrap().unwrap()
    };
    ask("load");
    ask("tick");
    project.write("pack/data/demo/function/tick.mcfunction", "scoreboard players add #ticks n 10");
    assert!(ask("reload").starts_with("reloaded"));
    ask("tick");
    assert_eq!(ask("inspect scores"), "#ticks n = 11");
    assert!(repl.wait().unwrap().success());
}
