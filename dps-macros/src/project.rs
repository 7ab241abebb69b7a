//! The few of a project's settings that decide, as a test is compiled, whether it is skipped.

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::quote;
use toml::{Table, Value};

const SELECTION: &str = "DPS_ENVIRONMENT";

#[derive(Default)]
pub struct Project {
    settings: Table,
    folder: PathBuf,
    /// Every file that was looked into.
    files: Vec<PathBuf>,
}

impl Project {
    /// Looks where the runtime does. A file that does not parse is left for the runtime to report.
    pub fn find() -> Project {
        let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let mut project = Project::default();
        for folder in package.ancestors() {
            if let Some(settings) = project.read_settings(folder) {
                return Project { settings, folder: folder.to_owned(), ..project };
            }
        }
        project
    }

    fn read_settings(&mut self, folder: &Path) -> Option<Table> {
        self.read(folder.join("dps.toml")).or_else(|| {
            let cargo = self.read(folder.join("Cargo.toml"))?;
            let table = |key| cargo.get(key)?.get("metadata")?.get("dps")?.as_table().cloned();
            table("package").or_else(|| table("workspace"))
        })
    }

    fn read(&mut self, file: PathBuf) -> Option<Table> {
        let text = fs::read_to_string(&file).ok()?;
        self.files.push(file);
        text.trim_start_matches('\u{feff}').parse().ok()
    }

    pub fn environments(&self) -> Vec<&str> {
        let table = self.settings.get("environments").and_then(Value::as_table);
        table.into_iter().flat_map(Table::keys).map(String::as_str).collect()
    }

    pub fn selected_environment(&self) -> Option<String> {
        let variable = env::var(SELECTION).ok().filter(|name| !name.is_empty());
        variable.or_else(|| self.text("environment").map(str::to_owned))
    }

    /// The release of a test that names none.
    pub fn version(&self, environment: Option<&str>) -> Option<&str> {
        let own = |name| self.settings.get("environments")?.get(name)?.get("version")?.as_str();
        environment.and_then(own).or_else(|| self.text("version"))
    }

    pub fn has_game_jar(&self) -> bool {
        self.text("game-jar").is_some_and(|path| self.folder.join(path).is_file())
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.settings.get(key)?.as_str()
    }

    /// Makes Cargo compile the test again when any of this changes.
    pub fn dependencies(&self) -> TokenStream {
        let files = self.files.iter().filter_map(|file| file.to_str());
        quote! {
            const _: ::core::option::Option<&str> = ::core::option_env!(#SELECTION);
            #(const _: &[u8] = ::core::include_bytes!(#files);)*
        }
    }
}
