//! Which snapshot of each source describes which releases.

use super::sources::Package;

/// A run of releases with the same data. It lasts until the next edition's first release.
pub struct Edition {
    pub first: &'static str,
    /// The name of mecha's command tree.
    pub tree: &'static str,
    /// The nearest version in minecraft-data.
    pub minecraft_data: &'static str,
    /// The nearest version of azalea-registry.
    azalea: &'static str,
    /// Versions of sandstone and vanilla-mcdoc, which are exact where they exist.
    exact: Option<(&'static str, &'static str)>,
}

const fn nearest(
    first: &'static str,
    tree: &'static str,
    minecraft_data: &'static str,
    azalea: &'static str,
) -> Edition {
    Edition { first, tree, minecraft_data, azalea, exact: None }
}

const fn exact(
    first: &'static str,
    tree: &'static str,
    sandstone: &'static str,
    mcdoc: &'static str,
) -> Edition {
    Edition { exact: Some((sandstone, mcdoc)), ..nearest(first, tree, "26.1", "0.16.0+mc26.1") }
}

/// The one edition that every source covers. The others borrow from it what their own sources lack.
pub const REFERENCE: Edition = exact("26.1", "26_1", "1.0.19", "26.1.2.post2");

pub const EDITIONS: &[Edition] = &[
    nearest("1.20.4", "1_20_4", "1.20.4", "0.9.1"),
    nearest("1.20.5", "1_20_5", "1.20.5", "0.10.0"),
    nearest("1.21", "1_21", "1.21.1", "0.10.3+mc1.21.1"),
    nearest("1.21.2", "1_21_2", "1.21.3", "0.11.0+mc1.21.4"),
    nearest("1.21.4", "1_21_4", "1.21.4", "0.11.0+mc1.21.4"),
    nearest("1.21.5", "1_21_5", "1.21.5", "0.13.0+mc1.21.5"),
    nearest("1.21.6", "1_21_6", "1.21.6", "0.14.0+mc1.21.8"),
    nearest("1.21.7", "1_21_6", "1.21.8", "0.14.0+mc1.21.8"),
    nearest("1.21.9", "1_21_9", "1.21.9", "0.15.1+mc1.21.11"),
    nearest("1.21.11", "1_21_11", "1.21.11", "0.15.1+mc1.21.11"),
    REFERENCE,
    exact("26.2", "26_2", "1.1.21", "26.2.0.post2"),
    exact("26.3", "26_3", "1.2.36", "26.3.0.post2"),
];

impl Edition {
    /// Whether this is the edition that starts at `first`, or a later one.
    pub fn since(&self, first: &str) -> bool {
        let age = |first| {
            let age = EDITIONS.iter().position(|edition| edition.first == first);
            age.unwrap_or_else(|| panic!("no edition starts at {first}"))
        };
        age(self.first) >= age(first)
    }

    pub fn azalea(&self, name: &'static str) -> Package {
        Package::Crate(name, self.azalea)
    }

    pub fn sandstone(&self) -> Option<Package> {
        self.exact.map(|(version, _)| Package::Npm("sandstone", version))
    }

    pub fn is_exact(&self) -> bool {
        self.exact.is_some()
    }

    /// Its own vanilla-mcdoc, or else the reference's.
    pub fn mcdoc(&self) -> Package {
        match self.exact {
            Some((_, version)) => Package::Wheel("vanilla_mcdoc", version),
            None => REFERENCE.mcdoc(),
        }
    }
}
