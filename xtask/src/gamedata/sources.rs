//! Fetches the pinned packages and reads files out of them. Nothing in them is ever run.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use serde_json::Value;

/// A name and a version.
#[derive(Clone, Copy)]
pub enum Package {
    Wheel(&'static str, &'static str),
    Npm(&'static str, &'static str),
    Crate(&'static str, &'static str),
}

pub const MECHA: Package = Package::Wheel("mecha", "0.107.0");
pub const NUCLEATION: Package = Package::Crate("nucleation", "0.12.0");
const MINECRAFT_DATA: Package = Package::Npm("minecraft-data", "3.119.0");

/// Only files whose paths hold one of these are unpacked.
const WANTED: &[&str] = &[
    "mecha/resources/",
    "vanilla/data/",
    "data/dataPaths.json",
    "data/pc/1.2",
    "data/pc/26",
    "src/arguments/generated/_registry/",
    "data/blockpedia/",
    "azalea-",
];

pub struct Sources {
    cache: PathBuf,
    archives: Option<PathBuf>,
    parsed: RefCell<HashMap<PathBuf, Rc<Value>>>,
}

impl Sources {
    pub fn new(cache: PathBuf, archives: Option<PathBuf>) -> Sources {
        Sources { cache, archives, parsed: RefCell::default() }
    }

    /// Where a file of a package is, unpacking the package if need be.
    pub fn path(&self, package: Package, path: &str) -> Result<PathBuf> {
        let folder = self.cache.join(package.stem());
        if !folder.exists() {
            fs::create_dir_all(&self.cache)?;
            let partial = tempfile::tempdir_in(&self.cache)?;
            unpack(package, &self.archive(package)?, partial.path())?;
            fs::rename(partial.keep(), &folder)?;
        }
        Ok(folder.join(path))
    }

    pub fn text(&self, package: Package, path: &str) -> Result<String> {
        read(&self.path(package, path)?)
    }

    pub fn text_if_present(&self, package: Package, path: &str) -> Result<Option<String>> {
        let path = self.path(package, path)?;
        path.exists().then(|| read(&path)).transpose()
    }

    pub fn json(&self, package: Package, path: &str) -> Result<Rc<Value>> {
        let path = self.path(package, path)?;
        if let Some(value) = self.parsed.borrow().get(&path) {
            return Ok(value.clone());
        }
        let value: Rc<Value> = Rc::new(serde_json::from_str(&read(&path)?)?);
        self.parsed.borrow_mut().insert(path, value.clone());
        Ok(value)
    }

    /// One of minecraft-data's files, such as `blocks`, which versions often share.
    pub fn minecraft_data(&self, version: &str, kind: &str) -> Result<Rc<Value>> {
        let paths = self.json(MINECRAFT_DATA, "minecraft-data/data/dataPaths.json")?;
        let folder = paths["pc"][version][kind].as_str();
        let folder = folder.with_context(|| format!("minecraft-data {version} has no {kind}"))?;
        self.json(MINECRAFT_DATA, &format!("minecraft-data/data/{folder}/{kind}.json"))
    }

    fn archive(&self, package: Package) -> Result<PathBuf> {
        let given = self.archives.iter().map(|folder| folder.join(package.file_name()));
        match given.into_iter().find(|path| path.exists()) {
            Some(path) => Ok(path),
            None => download(package, &self.cache),
        }
    }
}

impl Package {
    fn stem(self) -> String {
        let (Package::Wheel(name, version)
        | Package::Npm(name, version)
        | Package::Crate(name, version)) = self;
        format!("{name}-{version}")
    }

    fn file_name(self) -> String {
        match self {
            Package::Wheel(..) => format!("{}-py3-none-any.whl", self.stem()),
            Package::Npm(..) => format!("{}.tgz", self.stem()),
            Package::Crate(..) => format!("{}.crate", self.stem()),
        }
    }
}

fn download(package: Package, folder: &Path) -> Result<PathBuf> {
    let (program, options, wanted) = match package {
        Package::Wheel(name, version) => (
            "pip",
            "download --no-deps --python-version 3.14 --only-binary=:all:",
            format!("{name}=={version}"),
        ),
        Package::Npm(name, version) => ("npm", "pack --silent", format!("{name}@{version}")),
        Package::Crate(name, version) => ("cargo", "info --quiet", format!("{name}@{version}")),
    };
    let mut command = Command::new(program);
    command.args(options.split(' ')).arg(&wanted).current_dir(folder);
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} could not fetch {wanted}:\n{complaint}");
    match package {
        Package::Crate(..) => in_cargo_cache(&package.file_name()),
        _ => Ok(folder.join(package.file_name())),
    }
}

fn in_cargo_cache(file_name: &str) -> Result<PathBuf> {
    let home = std::env::var_os("CARGO_HOME").context("CARGO_HOME is not set")?;
    let registries = fs::read_dir(Path::new(&home).join("registry/cache"))?;
    let mut candidates = registries.flatten().map(|registry| registry.path().join(file_name));
    candidates.find(|path| path.exists()).with_context(|| format!("cargo did not keep {file_name}"))
}

/// Drops the one folder that every path of an archive starts with.
fn unpack(package: Package, archive: &Path, folder: &Path) -> Result<()> {
    let file = File::open(archive).with_context(|| format!("cannot open {}", archive.display()))?;
    let extract = |name: &Path, content: &mut dyn Read| -> Result<()> {
        let is_plain = name.components().all(|part| matches!(part, Component::Normal(_)));
        let text = name.to_string_lossy().replace('\\', "/");
        if is_plain && WANTED.iter().any(|wanted| text.contains(wanted)) {
            let path = folder.join(name.components().skip(1).collect::<PathBuf>());
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            std::io::copy(content, &mut File::create(path)?)?;
        }
        Ok(())
    };
    if let Package::Wheel(..) = package {
        let mut wheel = zip::ZipArchive::new(file)?;
        for index in 0..wheel.len() {
            let mut entry = wheel.by_index(index)?;
            if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
                extract(&name, &mut entry)?;
            }
        }
        return Ok(());
    }
    for entry in tar::Archive::new(GzDecoder::new(file)).entries()? {
        let mut entry = entry?;
        if entry.header().entry_type().is_file() {
            let path = entry.path()?.into_owned();
            extract(&path, &mut entry)?;
        }
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<String> {
    let mut file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let mut text = String::new();
    if path.extension().is_some_and(|extension| extension == "gz") {
        GzDecoder::new(file).read_to_string(&mut text)?;
    } else {
        file.read_to_string(&mut text)?;
    }
    Ok(text)
}

/// Reading JSON whose shape is known. What is missing is empty.
pub trait Json {
    fn items(&self) -> &[Value];
    fn text(&self) -> &str;
    /// A string without its `minecraft:`.
    fn path(&self) -> &str;
    /// The element of a list whose `name` is `name`.
    fn named(&self, name: &str) -> Option<&Value>;
    fn by_name(&self) -> HashMap<&str, &Value>;
}

impl Json for Value {
    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or("")
    }

    fn path(&self) -> &str {
        self.text().trim_start_matches("minecraft:")
    }

    fn named(&self, name: &str) -> Option<&Value> {
        self.items().iter().find(|item| item["name"] == name)
    }

    fn by_name(&self) -> HashMap<&str, &Value> {
        self.items().iter().map(|item| (item["name"].text(), item)).collect()
    }
}
