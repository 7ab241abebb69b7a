//! The identity that an entity keeps for life.

use std::fmt;

use md5::{Digest, Md5};

use crate::nbt::{Nbt, parse_uuid};
use crate::world::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uuid(pub u128);

impl Uuid {
    /// Five groups, which may drop their leading zeros.
    pub fn parse(text: &str) -> Option<Uuid> {
        parse_uuid(text).map(Uuid::from_ints)
    }

    /// A version 4 UUID.
    pub fn random(random: &mut Random) -> Uuid {
        let [high, low] = [random.long(), random.long()].map(|half| u128::from(half as u64));
        Uuid::with_version((high << 64) | low, 4)
    }

    /// What a server in offline mode gives a player of this name.
    pub fn of_player(name: &str) -> Uuid {
        let digest = Md5::digest(format!("OfflinePlayer:{name}"));
        Uuid::with_version(u128::from_be_bytes(digest.into()), 3)
    }

    fn with_version(bits: u128, version: u128) -> Uuid {
        Uuid((bits & !(0xF << 76) & !(0b11 << 62)) | (version << 76) | (0b10 << 62))
    }

    /// From an array of four ints, the highest first.
    pub fn from_nbt(nbt: &Nbt) -> Option<Uuid> {
        let mut ints = [0; 4];
        for (index, int) in ints.iter_mut().enumerate() {
            *int = nbt.element(index)?.as_i32()?;
        }
        (nbt.element_count() == Some(4)).then(|| Uuid::from_ints(ints))
    }

    pub fn to_nbt(self) -> Nbt {
        Nbt::IntArray([96, 64, 32, 0].map(|shift| (self.0 >> shift) as i32).to_vec().into())
    }

    fn from_ints(ints: [i32; 4]) -> Uuid {
        Uuid(ints.iter().fold(0, |bits, &int| (bits << 32) | u128::from(int as u32)))
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = [96, 80, 64, 48].map(|shift| (self.0 >> shift) as u32);
        let node = self.0 & 0xFFFF_FFFF_FFFF;
        write!(f, "{a:08x}-{:04x}-{:04x}-{:04x}-{node:012x}", b as u16, c as u16, d as u16)
    }
}
