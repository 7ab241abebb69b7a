//! `cargo dps coverage` and its reports. The expected counts are worked out from the packs' source.

mod browser;
mod counts;
mod fragments;
mod reports;
mod rules;

use std::fs;

use crate::support::Project;

/// Each test loads the pack, which is counted once for the two mcfunction tests and once for the manifest.
fn bank() -> Project {
    Project::pack(
        r#"
        --- data/minecraft/tags/function/load.json
        {"values": ["bank:load"]}
        --- data/bank/function/load.mcfunction
        scoreboard objectives add coins dummy
        --- data/bank/function/drain.mcfunction
        # Calls itself once for each coin.
        scoreboard players remove vault coins 1

        execute if score vault coins matches 1.. run function bank:drain
        --- data/bank/function/pay.mcfunction
        $execute if score vault coins matches $(price).. unless entity @e[type=pig] run \
            return run say paid $(price)
        execute if score vault coins matches ..-1 run say overdrawn
        return fail
        say never

        # Nor this.
        say never
        --- data/bank/function/unused.mcfunction
        execute if entity @a run say never
        --- data/bank/test/drains.mcfunction
        scoreboard players set vault coins 3
        function bank:drain
        assert score vault coins matches 0
        --- data/bank/test/pays.mcfunction
        scoreboard players set vault coins 5
        function bank:pay {price: 5}
        function bank:pay {price: 6}
        assert score vault coins matches 5
        --- one_coin.dps.json
        {"packs": ["."], "steps": [
            {"load": true}, {"command": "scoreboard players set vault coins 1"}, {"function": "bank:drain"}
        ], "assertions": [{"score": {"target": "vault", "objective": "coins", "equals": 0}}]}
        "#,
    )
}

impl Project {
    /// The LCOV file of a run that passes.
    #[track_caller]
    fn lcov(&self, arguments: &str) -> String {
        self.run(&format!("coverage --lcov lcov.info {arguments}")).exits(0);
        self.read("lcov.info")
    }

    /// The page of the report in `html` whose name starts so.
    #[track_caller]
    fn page(&self, start: &str) -> String {
        let pages = fs::read_dir(self.path().join("html/pages")).unwrap();
        let mut names = pages.map(|page| page.unwrap().file_name().into_string().unwrap());
        format!("html/pages/{}", names.find(|name| name.starts_with(start)).expect("it has a page"))
    }
}

/// The records of one kind for the file whose path ends so, on one line.
#[track_caller]
fn records(lcov: &str, file: &str, kind: &str) -> String {
    let (_, rest) = lcov.split_once(&format!("{file}\n")).unwrap_or_else(|| panic!("{lcov}"));
    let lines = rest.lines().take_while(|line| *line != "end_of_record");
    let values = lines.filter_map(|line| line.strip_prefix(kind)?.strip_prefix(':'));
    values.collect::<Vec<_>>().join(" ")
}

/// A command, a chat message, a pack's folder and a test's name that each look like markup.
fn with_markup() -> Project {
    Project::new(
        r#"
        --- a&b'c/pack.mcmeta
        --- a&b'c/data/m/function/shout.mcfunction
        # </code><img src=x onerror="document.title='taken'">
        execute if entity @e[name="<i>"] run say </code><script>document.title='taken'</script>
        say <img src=x onerror=alert(1)> ]]> &amp;
        --- a&b'c/data/m/test/shouts.mcfunction
        function m:shout
        fail "<img src=x onerror=alert(2)>"
        --- x&lt;y'.dps.json
        {"packs": ["a&b'c"], "steps": [{"function": "m:shout"}], "assertions": [{"output": {"contains": "<i>silence</i>"}}]}
        "#,
    )
}
