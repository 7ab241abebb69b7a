//! Help, colour and pipes.

use std::io;

use super::demo;
use crate::support::Output;

const MANIFEST: &str = "--- a.dps.json\n{\"packs\": [\"pack\"]}";

#[test]
fn help_has_examples() {
    let project = demo("");
    project.dps("--help").exits(0).says("Exit status").says("Example");
    let names = "test run check init review accept reject diff loot advancement event resources commands \
        version schema benchmark completions";
    for name in names.split(' ') {
        project.dps(&format!("{name} --help")).exits(0).says("Example");
    }
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    let project = demo(MANIFEST);
    let is_coloured = |flag: &str, variables: &[&str]| {
        let mut command = project.command(&format!("check . {flag}"));
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|name| (name, "1")));
        Output::of(&mut command).exits(0).stdout.contains('\u{1b}')
    };
    assert!(!is_coloured("", &[]));
    assert!(is_coloured("", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured("--color never", &["CLICOLOR_FORCE"]));
    assert!(is_coloured("--color always", &["NO_COLOR"]));
}

#[test]
fn chat_cannot_steer_the_terminal() {
    let output = demo("").dps(r#"run --color always -c 'tellraw @a "\u001b[2J\n::error::x"'"#);
    output.exits(0).says(r"\u{1b}[2J\n::error::x").never_says("\u{1b}");
}

#[test]
fn a_closed_pipe_changes_neither_the_exit_code_nor_the_reports() {
    let project = demo(MANIFEST);
    for (arguments, code) in [
        ("run -c 'say hi' --trace --snapshot --assert output:bye --report-file run.json", 1),
        ("check . --verbose --github", 0),
        ("commands", 0),
        ("schema", 0),
        ("completions bash", 0),
        ("repl", 0),
        ("serve", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = Output::of(project.command(arguments).stdout(writer));
        assert_eq!((output.code, &*output.stderr), (code, ""), "{arguments}");
    }
    assert_eq!(project.json("run.json")["outputs"][0]["rawText"], "hi");
}
