//! The HTML report in headless Chromium, opened from its files.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{bank, with_markup};
use crate::support::{Output, Project};

const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--dump-dom",
];

/// `seen` gives the text of the elements that show, and `find` the element that has a text.
const HELPERS: &str = r#"
    const seen = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility()).map((it) => it.textContent);
    const find = (selector, text) => [...document.querySelectorAll(selector)].find((it) => it.textContent.startsWith(text));
    const type = (text) => Object.assign(document.querySelector('#search'), {value: text}).dispatchEvent(new Event('input'));
    const answer = (value) => document.body.append(new Comment('answer ' + JSON.stringify(value).replaceAll('>', '\\u003e')));
"#;

/// Opens a copy of the page, and gives what the body of a function returns once it has loaded.
fn browse(project: &Project, page: &str, body: &str) -> Value {
    let copy = format!("{page}.driven.html");
    project.write(
        &copy,
        project.read(page)
            + &format!("<script>{HELPERS} onload = () => answer((() => {{ {body} }})());</script>"),
    );
    let profile = TempDir::new().unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
    // Chromium has no sandbox for root, and does not start unless it is told so.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    chromium.args(is_root.then_some("--no-sandbox")).arg(project.path().join(copy));
    let output = Output::of(&mut chromium);
    let (_, answer) = output.says("<!--answer ").stdout.split_once("<!--answer ").unwrap();
    serde_json::from_str(answer.split_once("-->").unwrap().0).unwrap()
}

#[test]
#[ignore = "needs chromium on PATH"]
fn tables_are_searched_and_sorted() {
    let project = bank();
    project.run("coverage --html html").exits(0);
    let script = "
        const files = () => seen('#files tbody a').map((id) => id.slice('bank:'.length)).join(' ');
        const after = (action) => (action(), files());
        return [
            files(),
            after(() => find('#files th', 'Lines').click()),
            after(() => find('#files th', 'Calls').click()),
            after(() => find('#files th', 'Calls').click()),
            after(() => type('BANK:P')),
            after(() => type('nothing')),
            seen('#nothing').join(),
            after(() => type('')),
            after(() => document.querySelector('#unfinished').click()),
        ];";
    let expected = json!([
        "drain load pay unused",
        "unused pay drain load",
        "drain pay load unused",
        "unused pay load drain",
        "pay",
        "",
        "Nothing here matches.",
        "unused pay load drain",
        "unused pay",
    ]);
    assert_eq!(browse(&project, "html/index.html", script), expected);
}

#[test]
#[ignore = "needs chromium on PATH"]
fn a_line_opens_to_its_tests_and_the_theme_changes() {
    let project = bank();
    project.run("coverage --html html").exits(0);
    let script = "
        const tests = () => seen('#L4 .tests a');
        const colour = () => getComputedStyle(document.body).backgroundColor;
        const [closed, before] = [tests(), colour()];
        document.querySelector('#L4 .hits').click();
        document.querySelector('#theme').click();
        const counts = getComputedStyle(document.querySelector('#L4 .fork'), '::after').content;
        return [closed, tests(), counts, colour() !== before];";
    assert_eq!(
        browse(&project, &project.page("bank-drain-"), script),
        json!([[], ["bank:drains", "one_coin.dps.json"], "\"true 2×, false 2×\"", true])
    );
}

#[test]
#[ignore = "needs chromium on PATH"]
fn gaps_are_marked_in_the_source_and_visited_in_turn() {
    let project = bank();
    project.run("coverage --html html").exits(0);
    let script = "
        const marks = [...document.querySelectorAll('.gap')].map((it) => [it.textContent, it.dataset.gap]);
        const next = () => (dispatchEvent(new KeyboardEvent('keydown', {key: 'n'})), location.hash);
        return [marks, next(), next(), next()];";
    let marks = json!([
        ["unless entity @e[type=pig]", "never false"],
        ["if score vault coins matches ..-1", "never true"],
    ]);
    assert_eq!(
        browse(&project, &project.page("bank-pay-"), script),
        json!([marks, "#L1", "#L3", "#L5"])
    );
}

#[test]
#[ignore = "needs chromium on PATH"]
fn markup_is_shown_and_not_obeyed() {
    let project = with_markup();
    project.run("coverage --html html").exits(1);
    let read = |page: &str, selector: &str| {
        let script = format!(
            "return [document.querySelectorAll('main img:not([alt]), main script').length, seen('{selector}').join('\\n')];"
        );
        let answer = browse(&project, page, &script);
        assert_eq!(answer[0], 0, "{page}");
        answer[1].as_str().unwrap().to_owned()
    };
    let source = project.read("a&b'c/data/m/function/shout.mcfunction");
    assert_eq!(read(&project.page("m-shout-"), ".line > code").trim_end(), source.trim_end());
    let failures = read("html/index.html", ".failure");
    for text in ["x&lt;y'.dps.json", "<img src=x onerror=alert(1)>", "<img src=x onerror=alert(2)>"]
    {
        assert!(failures.contains(text), "`{text}` is missing from:\n{failures}");
    }
}
