//! The block stream of lz4-java, which the game uses in place of LZ4's own frames.

use std::io::{self, Cursor, Read};

use twox_hash::XxHash32;

const MAGIC: &[u8] = b"LZ4Block";
/// After the magic: a token, then the stored length, the original length and a checksum.
const HEADER_LENGTH: usize = 13;
const STORED: u8 = 0x10;
const COMPRESSED: u8 = 0x20;
const CHECKSUM_SEED: u32 = 0x9747_b28c;
const CHECKSUM_BITS: u32 = 0x0fff_ffff;

pub struct Lz4Decoder<'a> {
    input: &'a [u8],
    block: Cursor<Vec<u8>>,
}

impl Lz4Decoder<'_> {
    pub fn new(input: &[u8]) -> Lz4Decoder<'_> {
        Lz4Decoder { input, block: Cursor::default() }
    }

    /// Empty at the end of the stream.
    fn next_block(&mut self) -> Option<Vec<u8>> {
        let (header, rest) =
            self.input.strip_prefix(MAGIC)?.split_first_chunk::<HEADER_LENGTH>()?;
        let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| header[at + byte]));
        let (token, stored_length, length) = (header[0], number(1) as usize, number(5) as usize);
        if length == 0 {
            self.input = &[];
            return Some(Vec::new());
        }
        if length > 1 << (10 + (token & 0x0f)) {
            return None;
        }
        let (stored, rest) = rest.split_at_checked(stored_length)?;
        self.input = rest;
        let block = match token & 0xf0 {
            STORED => stored.to_vec(),
            COMPRESSED => lz4_flex::block::decompress(stored, length).ok()?,
            _ => return None,
        };
        let checksum = XxHash32::oneshot(CHECKSUM_SEED, &block) & CHECKSUM_BITS;
        (block.len() == length && checksum == number(9)).then_some(block)
    }
}

impl Read for Lz4Decoder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_used_up = self.block.position() == self.block.get_ref().len() as u64;
        if is_used_up && !self.input.is_empty() {
            let block = self.next_block().ok_or_else(|| io::Error::other("corrupt LZ4 block"))?;
            self.block = Cursor::new(block);
        }
        self.block.read(buffer)
    }
}
