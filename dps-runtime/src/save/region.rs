//! One chunk out of a region file, `r.X.Z.mca`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use flate2::read::{GzDecoder, ZlibDecoder};

use super::lz4::Lz4Decoder;
use crate::nbt::{Compound, binary};
use crate::world::block::ChunkPos;

const SECTOR: u64 = 4096;
/// One for the places of the chunks, and one for their timestamps.
const HEADER_SECTORS: u64 = 2;
/// Added to the compression type when the data is in a file of its own.
const EXTERNAL: u8 = 128;

pub struct StoredChunk {
    pub file: PathBuf,
    chunk: ChunkPos,
}

impl StoredChunk {
    pub fn new(folder: &Path, chunk: ChunkPos) -> StoredChunk {
        StoredChunk { file: folder.join(format!("r.{}.{}.mca", chunk.x >> 5, chunk.z >> 5)), chunk }
    }

    /// `None` if it was never saved.
    pub fn read(&self) -> io::Result<Option<Compound>> {
        let Some((compression, mut data)) = self.payload()? else { return Ok(None) };
        if compression & EXTERNAL != 0 {
            let name = format!("c.{}.{}.mcc", self.chunk.x, self.chunk.z);
            data = fs::read(self.file.with_file_name(&name))
                .map_err(|error| io::Error::other(format!("its data is in {name}: {error}")))?;
        }
        binary::from_bytes(&decompress(compression & !EXTERNAL, data)?).map(Some)
    }

    fn payload(&self) -> io::Result<Option<(u8, Vec<u8>)>> {
        let mut file = match File::open(&self.file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        // The game leaves empty files behind.
        if file.metadata()?.len() == 0 {
            return Ok(None);
        }
        let index = (self.chunk.x & 31) + 32 * (self.chunk.z & 31);
        let entry = u32_at(&mut file, 4 * index as u64)?;
        if entry == 0 {
            return Ok(None);
        }
        let (first_sector, sectors) = (entry >> 8, entry & 0xff);
        if first_sector < HEADER_SECTORS {
            return Err(io::Error::other("it starts inside the file's header"));
        }
        let length = u32_at(&mut file, first_sector * SECTOR)?;
        if length == 0 || length + 4 > sectors * SECTOR {
            let room = sectors * SECTOR;
            return Err(io::Error::other(format!("it claims {length} bytes in a space of {room}")));
        }
        let mut data = vec![0; length as usize];
        file.read_exact(&mut data).map_err(cut_short)?;
        Ok(Some((data.remove(0), data)))
    }
}

fn u32_at(file: &mut File, offset: u64) -> io::Result<u64> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes).map_err(cut_short)?;
    Ok(u32::from_be_bytes(bytes).into())
}

fn cut_short(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => io::Error::other("the file ends too early"),
        _ => error,
    }
}

fn decompress(compression: u8, data: Vec<u8>) -> io::Result<Vec<u8>> {
    match compression {
        1 => binary::read_limited(GzDecoder::new(&data[..])),
        2 => binary::read_limited(ZlibDecoder::new(&data[..])),
        3 => Ok(data),
        4 => binary::read_limited(Lz4Decoder::new(&data)),
        other => Err(io::Error::other(format!("its compression type, {other}, is unknown"))),
    }
}
