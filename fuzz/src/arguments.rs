//! Commands and their arguments. What parses is also run, since a parser can let through what the engine cannot take.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hint::black_box;
use std::sync::Arc;

use dps::internal::game::Game;
use dps::internal::id::Id;
use dps::internal::nbt::{Compound, Nbt, Path, SizeLimits, Snbt};
use dps::internal::pack::function::source_lines;
use dps::internal::pack::{Place, Program, Sources, load};
use dps::internal::sim::{server_source, tick};
use dps::internal::syntax::Reader;
use dps::internal::vm::{Machine, Vm};
use dps::internal::world::World;
use dps::internal::world::source::CONSOLE_LEVEL;

const DATA: &str = r#"{a:[{b:1b,c:"é"},{b:2.5f}],b:{a:[[1,2],[3]]},c:[I;1,2,3],d:[B;1b],value:7}"#;

const POPULATE: &str = r#"
forceload add 0 0
dummy Alex spawn
give Alex stick 5
summon pig 1 1 1 {Tags:["a"]}
summon armor_stand 2 1 1
setblock 0 0 0 chest
scoreboard objectives add a dummy
scoreboard players set Alex a 1
data merge storage a:a {a:[1,2],b:"text"}
team add a
"#;

#[derive(Clone)]
struct Server {
    program: Arc<Program>,
    world: World,
    machine: Machine,
}

impl Server {
    fn populated(game: &'static Game) -> Server {
        thread_local!(static BY_RELEASE: RefCell<HashMap<&'static str, Server>> = RefCell::default());
        let populate = || {
            let loaded = load(game, &Sources::default()).expect("there is nothing to read");
            let (program, world) = (loaded.program.clone(), loaded.new_world(0));
            let mut server = Server { program, world, machine: Machine::default() };
            server.machine.limits.commands = 1000;
            POPULATE.trim().lines().for_each(|line| server.run(line));
            server.world.outputs.start();
            server
        };
        BY_RELEASE.with_borrow_mut(|all| all.entry(game.name()).or_insert_with(populate).clone())
    }

    fn vm(&mut self) -> Vm<'_> {
        let Server { program, world, machine } = self;
        Vm { program, world, machine, observer: None }
    }

    fn run(&mut self, line: &str) {
        let mut source = server_source(&self.world);
        source.entity = self.world.entities.players().first().copied();
        match self.program.parse(line, CONSOLE_LEVEL) {
            Ok(command) => {
                let report = self.vm().run_command(&command, line, &source);
                black_box(report.ok().and_then(|it| it.failure).map(|it| it.to_string()));
            }
            Err(error) => _ = black_box(Place::in_line(1, line, error.span.clone())),
        }
    }

    fn run_macro(&mut self, line: &str) {
        let id = Id::parse("a:macro").expect("it is an id");
        if Arc::make_mut(&mut self.program).define(id, "macro", line, CONSOLE_LEVEL).is_ok() {
            self.machine.forget_macros();
            self.run(&format!("function {id} {DATA}"));
            self.run(&format!("function {id} {{a:1,b:-2,c:c,d:0.5,value:8}}"));
        }
    }
}

pub fn commands(game: &'static Game, input: &[u8]) {
    let (mut server, text) = (Server::populated(game), String::from_utf8_lossy(input));
    for line in source_lines(&text) {
        match line.text.starts_with('$') {
            true => server.run_macro(&line.text),
            false => server.run(&line.text),
        }
    }
    _ = tick(&mut server.vm());
}

pub fn snbt(game: &'static Game, input: &[u8]) {
    let syntax = game.snbt();
    let Ok(value) = Nbt::parse_all(&String::from_utf8_lossy(input), syntax) else { return };
    let printed = value.snbt(syntax).to_string();
    // The older syntax reads numbers, such as `1e99f`, that it prints in a form that it cannot read.
    if syntax == Snbt::Modern {
        assert_eq!(Nbt::parse_all(&printed, syntax), Ok(value.clone()), "printed as {printed}");
    }
    value.write_as_argument(&mut String::new(), syntax);
}

pub fn path(game: &'static Game, input: &[u8]) {
    let Ok(path) = Path::parse_all(&String::from_utf8_lossy(input), game.snbt()) else { return };
    let root = Compound::parse(&mut Reader::new(DATA), game.snbt()).expect("it is a compound");
    black_box((path.to_string(), path.get(&root), path.remove(&mut root.clone())));
    let limits = &SizeLimits::DEFAULT;
    for value in [Nbt::from(1_i32), Nbt::from(root.clone())] {
        _ = path.set(&mut root.clone(), &value, limits);
        _ = path.insert(&mut root.clone(), -1, std::slice::from_ref(&value), limits);
        _ = path.merge(&mut root.clone(), &[value], limits);
    }
}

pub fn selector(game: &'static Game, input: &[u8]) {
    let (mut server, selector) = (Server::populated(game), String::from_utf8_lossy(input));
    server.run(&format!("execute if entity {selector}"));
    server.run(&format!("execute as {selector} run say {selector}"));
}

pub fn text(game: &'static Game, input: &[u8]) {
    let (mut server, text) = (Server::populated(game), String::from_utf8_lossy(input));
    server.run(&format!("tellraw @a {text}"));
    server.run(&format!("team modify a prefix {text}"));
    server.run("say @s");
}
