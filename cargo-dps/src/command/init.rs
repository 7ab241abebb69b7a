//! `cargo dps init`

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use cargo_metadata::{Dependency, Package};
use dps::Settings;
use dps::internal::game::{Capability, Game, Registry};
use dps::internal::id::Id;
use dps::internal::pack::{self, Kind, display_path};
use dps::internal::suite::{self, Options, PackStack};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::exit::{Exit, Result};
use crate::files;
use crate::flags::project_release;
use crate::project::{LIBRARY, MANIFEST, Project};
use crate::render::records::line;
use crate::terminal::print;

const EXAMPLES: &str = "It overwrites nothing. Examples:
  cargo dps init my-pack
  cargo new --lib my-tests && cargo dps init my-tests --library-path dps/dps-runtime";

const FIRST_TEST: &str = "# Run it with `cargo dps test`. The load tag has run by now, so call your functions and assert on them.
scoreboard objectives add first_test dummy
scoreboard players set #answer first_test 42
assert score #answer first_test matches 42
";

const RUST_TEST: &str = r#"use dps::prelude::*;

#[dps_test(packs = PACK)]
fn the_pack_loads_and_ticks(t: &mut Scenario) {
    t.load().ticks(20).command("say hello").assert_output_contains("hello");
}
"#;

const HARNESS: &str = "datapacks";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A pack, a crate, or a folder to make a pack in
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The release [default: 26.2 if the pack allows it, else the newest that it allows]
    #[arg(long, short, value_name = "V", value_parser = Game::named)]
    version: Option<&'static Game>,
    /// In a crate that does not depend on dps yet: the folder of `dps-runtime`
    #[arg(long, value_name = "DIR")]
    library_path: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result {
        if self.folder.join(MANIFEST).is_file() {
            self.set_up_crate()?;
        } else if self.folder.is_file() {
            let name = display_path(&self.folder);
            return Err(format!("`{name}` is a file; name a folder, and unpack a zip first").into());
        } else {
            let game = self.set_up_pack(&self.folder)?;
            if self.lacks_settings()? {
                create(&self.folder.join("dps.toml"), &format!("version = \"{game}\"\n"))?;
            }
        }
        print("now run `cargo dps test` there\n");
        Ok(Exit::Passed)
    }

    /// New ones would hide those of a folder above.
    fn lacks_settings(&self) -> Result<bool> {
        Ok(Settings::discover(&self.folder)? == Settings::default())
    }

    /// Makes the pack if there is none, and gives the release that it is tested on.
    fn set_up_pack(&self, folder: &Path) -> Result<&'static Game> {
        let game = match self.version {
            Some(game) => game,
            None if !pack::is_pack(folder) => project_release(folder)?,
            None => {
                let stack = PackStack { packs: vec![folder.to_owned()], dependencies: 0 };
                stack.releases(&Options::default())?[0]
            }
        };
        if folder.is_file() {
            return Ok(game);
        }
        let namespace = namespace(folder);
        let file = |namespace: &str, kind: Kind, name: &str| {
            let path = format!("data/{namespace}/{}/{name}{}", kind.folder(game), kind.extension());
            folder.join(path)
        };
        if !pack::is_pack(folder) {
            create(&folder.join("pack.mcmeta"), &format!("{:#}\n", pack_meta(game)))?;
            create(&file(&namespace, Kind::FUNCTION, "load"), "say loaded\n")?;
            let tag = json!({"values": [format!("{namespace}:load")]});
            create(
                &file("minecraft", Kind::Tag(Registry::Function), "load"),
                &format!("{tag:#}\n"),
            )?;
        }
        create(&file(&namespace, Kind::Test, "first"), FIRST_TEST)?;
        Ok(game)
    }

    fn set_up_crate(&self) -> Result<()> {
        let project = Project::find(&self.folder)?.ok_or("there is no Cargo project here")?;
        let is_own = |it: &&Package| {
            it.manifest_path.canonicalize().is_ok_and(|it| it == project.folder.join(MANIFEST))
        };
        let package = project.packages.iter().find(is_own);
        let package =
            package.ok_or("this is a workspace with no package; name one of its members")?;
        let is_library = |dependency: &Dependency| dependency.name == LIBRARY;
        let lacks_library = !package.dependencies.iter().any(is_library);
        let library = lacks_library.then(|| self.library_source()).transpose()?;

        let found = suite::discover(std::slice::from_ref(&self.folder))?.stacks;
        let pack = found.first().map_or(self.folder.join("pack"), |it| it.packs[0].clone());
        let game = self.set_up_pack(&pack)?;
        let pack =
            Value::from(display_path(pack.strip_prefix(&self.folder).unwrap_or(&pack))).to_string();
        create(&self.folder.join("tests/first.rs"), &RUST_TEST.replace("PACK", &pack))?;
        let is_new = create(
            &self.folder.join(format!("tests/{HARNESS}.rs")),
            &format!("dps::harness!({pack});\n"),
        )?;

        let manifest = self.folder.join(MANIFEST);
        if is_new
            && package.targets.iter().all(|target| !target.is_test() || target.name != HARNESS)
        {
            append(&manifest, "[[test]]", &format!("name = \"{HARNESS}\"\nharness = false"))?;
        }
        if let Some(source) = library {
            append(&manifest, &format!("[dev-dependencies.{LIBRARY}]"), &source)?;
        }
        if package.metadata.get("dps").is_none() && self.lacks_settings()? {
            append(&manifest, "[package.metadata.dps]", &format!("version = \"{game}\""))?;
        }
        // Cargo reads profiles from the workspace's root alone.
        let root = files::relative(&project.workspace, Path::new("."))?.join(MANIFEST);
        let table = format!("profile.dev.package.{LIBRARY}");
        if !has_table(&root, &table)? {
            append(&root, &format!("[{table}]"), "opt-level = 3")?;
        }
        Ok(())
    }

    fn library_source(&self) -> Result<String> {
        let library = self.library_path.as_ref().filter(|path| path.join(MANIFEST).is_file());
        let library = library.ok_or_else(|| {
            format!("the crate does not depend on dps yet; add `{LIBRARY}` to its dev-dependencies, or name its folder with `--library-path`")
        })?;
        Ok(format!(
            "path = {}",
            Value::from(display_path(&files::relative(library, &self.folder)?))
        ))
    }
}

fn pack_meta(game: &Game) -> Value {
    let format = game.pack_format();
    match game.has(Capability::PackFormatRanges) {
        true => {
            json!({"pack": {"description": "", "min_format": [format.major, format.minor], "max_format": format.major}})
        }
        false => json!({"pack": {"description": "", "pack_format": format.major}}),
    }
}

/// The pack's namespace with the most files, since small ones are often a library's, or else its folder's name.
fn namespace(folder: &Path) -> String {
    let existing = folder.join("data").read_dir().into_iter().flatten().flatten();
    let mut existing: Vec<_> = existing.filter(|it| it.path().is_dir()).collect();
    existing.sort_by_cached_key(|it| {
        (Reverse(WalkDir::new(it.path()).into_iter().count()), it.file_name())
    });
    let mut names: Vec<_> = existing.iter().map(|it| it.file_name()).collect();
    names.extend(std::path::absolute(folder).ok().and_then(|it| Some(it.file_name()?.to_owned())));
    let mut names = names.iter().map(|name| name.to_string_lossy().to_lowercase());
    let is_usable = |name: &String| {
        name != "minecraft" && !name.starts_with('.') && Id::parse(&format!("{name}:a")).is_some()
    };
    names.find(is_usable).unwrap_or("demo".to_owned())
}

/// Gives whether the file is new.
fn create(path: &Path, content: &str) -> Result<bool> {
    let is_new = path.symlink_metadata().is_err();
    if is_new {
        files::write_whole(path, content)?;
    }
    print(line(&format!("{} {}", if is_new { "created" } else { "kept" }, display_path(path))));
    Ok(is_new)
}

fn has_table(manifest: &Path, table: &str) -> Result<bool> {
    let toml: toml::Value = toml::from_str(&files::read_text(manifest)?)?;
    Ok(table.split('.').try_fold(&toml, |value, key| value.get(key)).is_some())
}

/// Leaves a manifest alone if the addition would break it, as after an inline table.
fn append(manifest: &Path, header: &str, body: &str) -> Result<()> {
    let (old, name) = (files::read_text(manifest)?, display_path(manifest));
    let new = format!("{}\n\n{header}\n{body}\n", old.trim_end());
    if toml::from_str::<toml::Value>(&new).is_err() {
        return Err(format!("cannot add to `{name}`; add this yourself:\n{header}\n{body}").into());
    }
    files::write_whole(manifest, new)?;
    print(line(&format!("added {header} to {name}")));
    Ok(())
}
