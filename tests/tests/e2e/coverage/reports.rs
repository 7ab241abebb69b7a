//! The files that other tools and people read.

use std::process::Command;

use super::{bank, with_markup};
use crate::support::{Output, Project};

#[test]
fn cobertura_has_rates_lines_and_conditions() {
    let project = bank();
    project.run("coverage --cobertura coverage.xml").exits(0);
    let xml = project.read("coverage.xml");
    for part in [
        r#"<coverage line-rate="0.666" branch-rate="0.600" lines-covered="6" lines-valid="9""#,
        r#"<class name="bank:pay" filename="data/bank/function/pay.mcfunction" line-rate="0.600""#,
        r#"<line number="1" hits="2" branch="true" condition-coverage="75% (3/4)"/>"#,
        r#"<line number="8" hits="0" branch="false"/>"#,
    ] {
        assert!(xml.contains(part), "`{part}` is missing from:\n{xml}");
    }
}

#[test]
#[ignore = "needs genhtml, of the lcov package"]
fn genhtml_reads_the_tracefile() {
    let project = bank();
    project.lcov("");
    let mut genhtml = Command::new("genhtml");
    genhtml.current_dir(project.path()).args(["--branch-coverage", "-o", "out", "lcov.info"]);
    Output::of(&mut genhtml)
        .exits(0)
        .says("(6 of 9 lines)")
        .says("(3 of 4 functions)")
        .says("(6 of 10 branches)")
        .never_says("WARNING");
}

#[test]
fn test_writes_the_report_with_its_failures() {
    let project = bank();
    project.add(
        "
        --- data/bank/test/broken.mcfunction
        function bank:drain
        assert score vault coins matches 9
        ",
    );
    project.run("test --html html").exits(1).says("HTML report: html/index.html");
    for page in ["html/index.html".to_owned(), project.page("bank-broken")] {
        let page = project.read(&page);
        assert!(page.contains("data/bank/test/broken.mcfunction:2"), "{page}");
        assert!(page.contains(r#".dps.html#L2">data/bank/function/drain.mcfunction:2"#), "{page}");
    }
    let source = project.read(&project.page("bank-pay-"));
    assert!(source.contains("never false") && source.contains("bank:pays"), "{source}");
    assert!(!source.contains("bank:drains"), "{source}");
}

#[test]
fn a_source_page_marks_continued_conditions_and_links_to_what_it_calls() {
    let project = Project::pack(
        "
        --- data/a/function/main.mcfunction
        execute as @e[type=pig] run function a:other
          execute \\
            if data storage \\
            a:other é run say é
        --- data/a/function/other.mcfunction
        say hi
        --- data/a/test/calls.mcfunction
        function a:main
        ",
    );
    project.run("coverage --html html").exits(0);
    let page = project.read(&project.page("a-main"));
    assert!(page.contains(r#"data-gap="command never ran""#), "{page}");
    assert!(
        page.contains(r#"<span class="stage">if</span> data storage </span>\</code>"#),
        "{page}"
    );
    assert!(page.contains(r#""never true"><span class="id">a:other</span> é</span>"#), "{page}");
    let other = project.page("a-other");
    assert_eq!(page.matches(other.trim_start_matches("html/pages/")).count(), 1, "{page}");
}

#[test]
fn a_new_report_removes_the_pages_of_the_last_and_nothing_else() {
    let project = bank();
    project.write("html/pages/notes.html", "mine");
    project.run("coverage --html html").exits(0);
    let page = project.page("bank-unused");
    project.run("coverage --html html --coverage-exclude bank:unused").exits(0);
    assert!(!project.path().join(page).exists());
    assert_eq!(project.read("html/pages/notes.html"), "mine");
}

#[test]
fn markup_stays_text() {
    let project = with_markup();
    project.run("coverage --html html --cobertura coverage.xml --junit junit.xml").exits(1);
    let pages = ["m-shout-", "m-shouts", "x-lt-y"].map(|start| project.page(start));
    let others = ["html/index.html", "coverage.xml", "junit.xml"].map(str::to_owned);
    for file in pages.iter().chain(&others) {
        let text = project.read(file);
        for markup in ["<img src", "<script>", "<i>", "a&b", "x&lt;y"] {
            assert!(!text.contains(markup), "`{markup}` is in {file}:\n{text}");
        }
    }
    assert!(project.read(&pages[1]).contains("&#60;img src=x onerror=alert(2)&#62;"));
    assert!(project.read("coverage.xml").contains("a&#38;b&#39;c/data/m/function/shout"));
}

#[test]
fn a_report_replaces_an_earlier_one_but_no_other_page() {
    let project = bank();
    project.run("test --html report").exits(0);
    project.run("test --html report").exits(0);
    project.write("site/index.html", "Mine.");
    project.run("test --html site").exits(2).says("`site/index.html` is not a report of dps");
    assert_eq!(project.read("site/index.html"), "Mine.");
}
