//! Every form of `--assert`, once where it holds and once where it does not.

use super::demo;

const WORLD: &str = r##"
    --- world.json
    {
        "weather": "rain", "gamerules": {"keep_inventory": true}, "randomSequences": {"demo:r": 7},
        "forcedChunks": [[1, -2]], "biomes": [{"pos": [0, 64, 0], "id": "desert"}],
        "teams": [{"name": "red", "members": ["Steve"]}], "bossbars": [{"id": "demo:bar", "value": 5}],
        "blocks": [{"pos": [0, 64, -1], "id": "stone"}],
        "entities": [{"type": "pig", "tags": ["prize"]}],
        "players": [{"name": "Steve", "food": 17, "inventory": [{"id": "stick", "count": 3}]}]
    }
    --- commands.txt
    scoreboard objectives setdisplay sidebar n
    data merge storage demo:more {flag: 1b, name: "a=b", list: [1, 2]}
    schedule function demo:main 5t
    say two  spaces
    locate biome plains
    function demo:nope
"##;

const RUN: &str = "run -p pack --world world.json --load --ticks 2 -f demo:main --command-file commands.txt \
    --event 'player Alex item_consumed apple' --event 'player Alex placed_block dirt 1 2 3' --allow-command-failure";

/// What holds, and its twin that does not.
const PAIRS: &[(&str, &str)] = &[
    ("score:#ticks:n=2", "score:#ticks:n=3"),
    ("score:#ticks:n>=2", "score:#ticks:n>=3"),
    ("score:#ticks:n<=2", "score:#ticks:n<=-1"),
    ("storage:demo:state:phase=2", "storage:demo:state:phase=3"),
    (r#"storage:demo:state={"phase":2}"#, "storage:demo:state={}"),
    ("storage:demo:more:flag=true", "storage:demo:more:flag=false"),
    ("storage:demo:more:flag=1b", "storage:demo:more:flag=1s"),
    (r#"storage:demo:more:name="a=b""#, "storage:demo:more:name=a"),
    ("storage:demo:more:list[1]?", "storage:demo:more:list[2]?"),
    ("storage:demo:more:gone!", "storage:demo:more:list!"),
    ("snapshot:scores.n.#ticks=2", "snapshot:scores.n.#ticks=1"),
    ("snapshot:teams.red?", "snapshot:teams.red!"),
    ("diff:/storage/demo:state=added", "diff:/storage/demo:state=removed"),
    ("diff:/gameTime", "diff:/weather"),
    ("entity:pig@prize=1", "entity:pig@other>=1"),
    ("entity:*=3", "entity:minecraft:player<=1"),
    ("item:Steve:minecraft:stick@0=3", "item:Steve:stick@1=3"),
    ("item:Steve:stick>=2", "item:Steve:stick<=2"),
    ("player:Alex", "player:Kai?"),
    ("player:Kai!", "player:Alex!"),
    ("player:Steve:food=17", "player:Steve:slot=1"),
    ("player:Steve:dimension=minecraft:overworld", "player:Steve:gameMode=creative"),
    ("block:0,64,-1=stone", "block:0,64,-1=dirt"),
    ("block:1,2,3?", "block:1,2,3!"),
    ("biome:0,64,0=desert", "biome:0,64,0=forest"),
    ("world:weather=rain", "world:gameTime=3"),
    ("gamerule:keep_inventory=true", "gamerule:keep_inventory=false"),
    ("gamerule:keep_inventory?", "gamerule:keep_inventory!"),
    ("random-sequence:demo:r=7", "random-sequence:demo:r=8"),
    ("scheduled:demo:main=7", "scheduled:demo:main=5"),
    ("scheduled:demo:tick!", "scheduled:demo:tick?"),
    ("forced-chunk:1,-2", "forceload:1,-2!"),
    ("team:red=1", "team:blue?"),
    ("team:red@Steve", "team:red@Alex"),
    ("bossbar:demo:bar:value=5", "bossbar:demo:bar:max=5"),
    ("bossbar:demo:bar?", "bossbar:demo:bar!"),
    ("scoreboard-objective:n:criteria=dummy", "scoreboard-objective:n!"),
    ("scoreboard-display:sidebar=n", "scoreboard-display:list?"),
    ("advancement:Alex:demo:apple=true", "advancement:Steve:demo:apple"),
    (
        "advancement:Steve:demo:apple:criterion=eat:criterionDone=false",
        "advancement:Alex:demo:apple:done=false",
    ),
    ("predicate:demo:always:player=Steve", "predicate:demo:always=false"),
    ("loot:demo:gift:seed=1:count=1:item=minecraft:diamond", "loot:demo:gift:item=stick"),
    ("trace:schedule=1", "trace:schedule=2"),
    ("trace:players add #ticks", "trace:players remove"),
    ("trace-output:ready@Steve", "trace-output:ready@Alex"),
    ("event-trace:Alex:placed_block@1,2,3=1", "event-trace:Alex:placed_block@1,2,4"),
    ("diagnostic=1", "diagnostic=0"),
    ("diagnostic:RESOURCE_NOT_FOUND:demo:nope=1", "diagnostic:COMMAND_ERROR"),
    ("diagnostic:unknown function", "diagnostic:unknown team"),
    ("warning=1", "warning:another"),
    ("unsupported:terrain", "unsupported=0"),
    ("output:read", "output:steady"),
    ("output-exact:ready", "output-exact:read"),
    ("output-matches:^re.dy$", "output-matches:^eady"),
    ("output-normalized:two spaces", "output:two spaces"),
    ("output-normalized-exact:<Server> two spaces", "output-normalized-exact:two spaces"),
    ("output-normalized-matches:two.spaces", "output-matches:two.spaces"),
    ("output-count:ready=1", "output-count:ready=2"),
    ("output-order:2:ready", "output-order:1:ready"),
    ("output-command:data merge=1", "output-command:say!"),
    ("output-channel:chat=2", "output-channel:title?"),
    ("output-target:Steve", "output-target:Kai"),
    ("output-payload:schedule function:dueTick=7", "output-payload:schedule function:dueTick=5"),
    ("output-payload:say:sender", "output-payload:say:nothing"),
    ("output-segment:rea|color=green|bold=false@Steve", "output-segment:rea|color=red"),
    ("output-segment-exact:ready", "output-segment-exact:rea"),
    ("output-segment-matches:a|ready|color=green", "output-segment-matches:^x|y$z"),
    (r#"{"world": {"gameTime": 2}}"#, r#"{"world": {"gameTime": 1}}"#),
];

#[test]
fn each_form_holds_or_fails_as_the_world_says() {
    let project = demo(WORLD);
    let (holding, failing): (Vec<&str>, Vec<&str>) = PAIRS.iter().copied().unzip();
    project.write("holding.txt", holding.join("\n"));
    project.write("failing.txt", failing.join("\n"));
    project.dps(&format!("{RUN} --assert-file holding.txt")).exits(0);
    let output = project.dps(&format!("{RUN} --assert-file failing.txt"));
    output.exits(1);
    for (number, text) in (1..).zip(failing) {
        let failure = format!("ASSERTION_FAILED: assertion {number} (");
        assert!(output.stdout.contains(&failure), "`{text}` did not fail");
    }
}

#[test]
fn a_malformed_one_is_bad_input_that_shows_the_form() {
    let project = demo("");
    for (text, message) in [
        ("score:Steve=1", "write `score:TARGET:OBJECTIVE(=|>=|<=)N`"),
        ("block:1,2=stone", "write `block:X,Y,Z"),
        ("player:Steve:helth=1", "did you mean `health`?"),
        ("output:", "write `output:TEXT`"),
        ("{", "EOF"),
    ] {
        project.dps(&format!("run --assert '{text}'")).exits(2).says(message);
    }
}
