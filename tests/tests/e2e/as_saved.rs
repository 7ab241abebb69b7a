//! Files as people save them. dps's own files give the clean file's result, and a pack's fare as in the game.

use std::fs::File;

use crate::support::{ANY_RELEASE, Output, Project, cargo_dps, zip};

const PASSING: &str = "--- pack.mcmeta\n--- data/t/test/ok.mcfunction\nsucceed";

type Editor = fn(&str) -> Vec<u8>;

/// Windows, Notepad, PowerShell, and big-endian UTF-16.
const EDITORS: [Editor; 4] = [
    |text| text.replace('\n', "\r\n").into_bytes(),
    |text| format!("\u{feff}{text}").into_bytes(),
    |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
}

const OWN_FILES: [(&str, &str); 6] = [
    ("dps.toml", "# 设置\nversion = \"1.21.5\"\n"),
    (
        "world.json",
        "{\n\"scores\": [{\"target\": \"玩家\", \"objective\": \"n\", \"value\": 7}]\n}\n",
    ),
    ("commands.txt", "# 注释\nscoreboard players add 玩家 n \\\n  1\nsay 你好\n"),
    ("checks.txt", "# 注释\nscore:玩家:n=8\noutput:你好\n"),
    ("events.txt", "player Steve item_used stick\nplayer Steve item_used apple\n"),
    (
        "t.dps.json",
        r#"{"packs": ["."], "world": {"extends": "world.json"}, "steps": [{"mcfunction": "commands.txt"}],
            "assertions": [{"score": {"target": "玩家", "objective": "n", "equals": 8}}]}"#,
    ),
];

#[test]
fn own_files_give_the_same_result_from_any_editor() {
    let results = |save: Editor| {
        let project = Project::pack("");
        OWN_FILES.iter().for_each(|(path, text)| project.write(path, save(text)));
        let run = "run --world world.json --event-file events.txt --assert-file checks.txt";
        let mut piped = cargo_dps(project.path());
        piped.args(run.split(' ')).args(["--stdin", "--stdin-mode", "commands"]);
        piped.stdin(File::open(project.path().join("commands.txt")).unwrap());
        let from_file = project.run(&format!("{run} --command-file commands.txt"));
        [project.run("check t.dps.json"), from_file, Output::of(&mut piped)]
            .map(|output| output.exits(0).text())
    };
    let clean = results(|text| text.into());
    assert!(clean[1].contains("version=1.21.5"), "the settings apply");
    EDITORS.into_iter().for_each(|save| assert_eq!(results(save), clean));
}

#[test]
fn what_cannot_be_read_says_why() {
    let project = Project::pack("");
    let slips: [(&[u8], &str); 5] = [
        (b"{\n\"packs\": [\"\xc4\xe3\xba\xc3\"]}", "line 2 is not UTF-8; save the file as UTF-8"),
        (br#"{"packs": ["..\pack"]}"#, r"a backslash is written `\\`"),
        (b"// first\n{}", "JSON has no comments"),
        ("{“packs”: []}".as_bytes(), "straight double quotes"),
        ("{\"packs\": []，\"steps\": []}".as_bytes(), "a full-width character"),
    ];
    for (content, message) in slips {
        project.write("t.dps.json", content);
        project.run("check t.dps.json").exits(2).says(message);
    }
}

#[test]
fn paths_may_have_spaces_backslashes_chinese_and_upper_case() {
    let project = Project::new(
        r#"
        --- dps.toml
        packs = ['我的 库\library']
        --- 我的 库/library/pack.mcmeta
        --- 我的 库/library/data/t/function/add.mcfunction
        scoreboard players add a n 1
        --- 我的 包 (2)/pack/pack.mcmeta
        --- shared files/base.json
        {"world": {"extends": "..\\shared files\\world.json"}}
        --- shared files/world.json
        {"scores": [{"target": "a", "objective": "n", "value": 1}]}
        --- shared files/add.txt
        function t:add
        --- tests/测试 ONE.DPS.JSON
        {"packs": ["..\\我的 包 (2)\\pack"], "include": "..\\shared files\\base.json",
         "steps": [{"mcfunction": "..\\shared files\\add.txt"}, {"snapshot": "..\\shared files\\state.json"}],
         "assertions": [{"score": {"target": "a", "objective": "n", "equals": 2}},
                        {"snapshot": {"equalsFile": "..\\shared files\\state.json"}}]}
        "#,
    );
    project.run("test tests").exits(0).says("测试 ONE.DPS.JSON").says("1 passed");
    project.run("check tests").exits(0).says("PASS tests/测试 ONE.DPS.JSON");
    assert!(project.path().join("shared files/state.json").is_file());
}

#[test]
fn a_pack_may_have_any_line_ends_and_comments_in_any_encoding() {
    let project = Project::new(PASSING);
    project.write("pack.mcmeta", format!("\u{feff}{ANY_RELEASE}\r\n"));
    project.write("data/t/function/windows.mcfunction", "# 注释\r\nreturn \\\r\n  7\r\n");
    project.write("data/t/function/gbk.mcfunction", b"# \xc4\xe3\xba\xc3\rreturn 1\r");
    project
        .write("data/t/tags/function/all.json", "\u{feff}{\"values\": [\"t:windows\", \"t:gbk\"]}");
    let test = "# @dummy\r\nassert entity @s\r\nassert result 8 run function #t:all\r\n";
    project.write("data/t/test/ok.mcfunction", test);
    project.run("test").exits(0).never_says("warning");
}

#[test]
fn what_the_game_cannot_read_in_a_pack_says_why() {
    let [_, marked, wide, _] = EDITORS;
    let slips = [
        ("pack.mcmeta", wide(ANY_RELEASE), "this file is UTF-16"),
        ("data/t/function/f.mcfunction", wide("return 1"), "this file is UTF-16"),
        ("data/t/test/f.mcfunction", wide("succeed"), "this file is UTF-16"),
        ("data/t/predicate/p.json", wide("[]"), "this file is UTF-16"),
        ("data/t/function/f.mcfunction", marked("# note"), "byte-order mark as part of the line"),
        ("data/t/test/f.mcfunction", marked("succeed"), "byte-order mark as part of the line"),
        ("data/t/function/f.mcfunction", "return\u{a0}1".into(), "U+00A0 looks like a space"),
        ("data/t/function/f.mcfunction", "tag @s\u{3000}list".into(), "U+3000 looks like a space"),
        (
            "data/t/tags/block/b.json",
            "{\"values\": [\r\r\n\"dirtt\"\r\r\n]}".into(),
            "| \"dirtt\"\n",
        ),
    ];
    for (path, content, message) in slips {
        let project = Project::new(PASSING);
        project.write(path, content);
        project.run("test").exits(3).says(message);
    }
}

#[test]
fn names_that_the_game_passes_over_say_why() {
    let slips = [
        (PASSING.replace("data/", "Data/"), "rename it `data`"),
        (PASSING.replace("/t/", "/T/"), "its path has upper-case letters"),
        (PASSING.replace("ok.mcfunction", "OK.MCFUNCTION"), "it is the test `t:ok`"),
        (PASSING.replace("ok.", "测试."), "a character that ids do not allow"),
        (PASSING.replace("pack.mcmeta", "pack.mcmeta.txt"), "rename `pack.mcmeta.txt`"),
    ];
    for (files, message) in slips {
        let (folder, zipped) = (Project::new(&files), Project::new(""));
        zipped.write("pack.zip", zip(&files));
        folder.run("test").says(message).never_says("PASS");
        zipped.run("test").says(message).never_says("PASS");
    }
}

#[test]
fn zips_as_file_managers_make_them() {
    let run = |name: &str, files: String| {
        let project = Project::new("--- .DS_Store\n--- __MACOSX/._t.dps.json\n--- ._t.dps.json");
        project.write(name, zip(&files));
        project.run("test")
    };
    let litter = "\n--- __MACOSX/._pack.mcmeta\n--- .DS_Store\n--- data/t/test/._ok.mcfunction\n--- data/t/.DS_Store";
    run("我的 包.zip", PASSING.to_owned() + litter).exits(0).never_says("warning");
    run("PACK.ZIP", PASSING.into()).says("a pack whose name ends in `.ZIP`");
    run("a.zip", PASSING.replace("pack.", "Pack.")).exits(3).says("rename `Pack.mcmeta`");
    run("a.zip", PASSING.replace("--- ", "--- 包/") + litter)
        .exits(2)
        .says("the pack is inside `包/`");
    run("a.zip", PASSING.replace('/', "\\")).exits(2).says("entries named with backslashes");
}

#[test]
fn what_macos_leaves_beside_a_manifest_is_no_test() {
    let project = Project::pack(
        r#"
        --- t.dps.json
        {"packs": ["."], "assertions": [{"world": {"gameTime": 0}}]}
        --- ._t.dps.json
        --- __MACOSX/._t.dps.json
        "#,
    );
    project.run("check .").exits(0).says("PASS t.dps.json");
}
