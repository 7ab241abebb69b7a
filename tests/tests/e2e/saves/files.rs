//! Writes the files of a save.

use std::io::Write;

use dps::internal::game::Game;
use dps::internal::nbt::{Nbt, binary};
use dps::internal::syntax::Reader;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use twox_hash::XxHash32;

pub const GZIP: u8 = 1;
pub const ZLIB: u8 = 2;
pub const RAW: u8 = 3;
pub const LZ4: u8 = 4;
pub const SECTOR: usize = 4096;

/// A root compound with these entries, as a release saves it.
pub fn nbt(release: &str, entries: &str) -> Vec<u8> {
    let version = Game::named(release).unwrap().data_version();
    let text = format!("{{DataVersion:{version},{entries}}}");
    let root = Nbt::parse(&mut Reader::new(&text), Game::newest().snbt()).unwrap();
    binary::to_bytes(root.as_compound().unwrap()).unwrap()
}

/// The entries of a finished chunk with one section, from y 0 to 15. `placed` gives the palette index of some blocks.
pub fn chunk([x, z]: [i32; 2], palette: &[&str], placed: &[([usize; 3], u64)]) -> String {
    let bits = palette.len().next_power_of_two().ilog2().max(4) as usize;
    let per_long = 64 / bits;
    let mut longs = vec![0_u64; 4096_usize.div_ceil(per_long)];
    for ([x, y, z], index) in placed {
        let at = y * 256 + z * 16 + x;
        longs[at / per_long] |= index << (at % per_long * bits);
    }
    let longs: Vec<_> = longs.iter().map(|long| format!("{}L", *long as i64)).collect();
    let states = format!("palette:[{}],data:[L;{}]", palette.join(","), longs.join(","));
    format!(
        r#"xPos:{x},zPos:{z},Status:"minecraft:full",
        sections:[{{Y:-5b}},{{Y:0b,block_states:{{{states}}},biomes:{{palette:["minecraft:plains","minecraft:desert"],data:[L;2L]}}}}]"#
    )
}

pub fn compress(compression: u8, data: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    match compression {
        GZIP => GzEncoder::new(&mut packed, Compression::fast()).write_all(data).unwrap(),
        ZLIB => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(data).unwrap(),
        LZ4 => packed = lz4(data),
        _ => packed.extend(data),
    }
    packed
}

/// Blocks of 1 KB, stored and compressed by turns, and then the end mark.
fn lz4(data: &[u8]) -> Vec<u8> {
    let mut stream = Vec::new();
    for (number, block) in data.chunks(1024).chain([&[][..]]).enumerate() {
        let (token, stored) = match number % 2 {
            0 => (0x10, block.to_vec()),
            _ => (0x20, lz4_flex::block::compress(block)),
        };
        let checksum = XxHash32::oneshot(0x9747_b28c, block) & 0x0fff_ffff;
        stream.extend(b"LZ4Block".iter().chain(&[token]));
        stream.extend(
            [stored.len() as u32, block.len() as u32, checksum].map(u32::to_le_bytes).concat(),
        );
        stream.extend(stored);
    }
    stream
}

/// A region file with each chunk's compression type and compressed data.
pub fn region(chunks: &[([i32; 2], u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 2 * SECTOR];
    for ([x, z], compression, data) in chunks {
        let (first, sectors) = (file.len() / SECTOR, (data.len() + 5).div_ceil(SECTOR));
        let entry = 4 * ((x & 31) + 32 * (z & 31)) as usize;
        file[entry..entry + 4].copy_from_slice(&(((first << 8) | sectors) as u32).to_be_bytes());
        file.extend((data.len() as u32 + 1).to_be_bytes().iter().chain([compression]).chain(data));
        file.resize((first + sectors) * SECTOR, 0);
    }
    file
}

/// A region file with one chunk, as the game writes it by default.
pub fn lone_chunk(release: &str, position: [i32; 2], entries: &str) -> Vec<u8> {
    region(&[(position, ZLIB, compress(ZLIB, &nbt(release, entries)))])
}

pub fn dat(release: &str, entries: &str) -> Vec<u8> {
    compress(GZIP, &nbt(release, entries))
}
