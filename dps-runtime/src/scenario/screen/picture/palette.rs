//! The colours of text, and colours that stand for blocks and items.

use std::fmt;

use crate::world::text::COLORS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub u32);

/// In the order of [`COLORS`].
const TEXT: [u32; 16] = [
    0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xffaa00, 0xaaaaaa, 0x555555,
    0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/// The first row with a word of an id gives its colour.
const MATERIALS: [(&[&str], u32); 15] = [
    (&["diamond", "cyan", "ice", "glass", "prismarine"], 0x6fd8dc),
    (&["emerald", "lime", "slime"], 0x3fcf6a),
    (&["gold", "golden", "yellow", "hay", "glowstone", "torch"], 0xf0cf45),
    (&["redstone", "red", "netherrack", "tnt", "apple", "barrier"], 0xc2413a),
    (&["lava", "orange", "copper", "fire", "pumpkin"], 0xe0802f),
    (&["water", "blue", "lapis"], 0x4470d6),
    (&["purple", "magenta", "amethyst", "shulker"], 0x9a5fc4),
    (&["pink", "cherry", "pig"], 0xeba3bd),
    (&["iron", "white", "snow", "quartz", "paper"], 0xdcdcdc),
    (&["black", "coal", "obsidian", "bedrock", "netherite", "deepslate"], 0x45434d),
    (&["grass", "leaves", "green", "moss", "zombie", "creeper"], 0x6aa34d),
    (&["sand", "sandstone", "birch"], 0xdbcf9c),
    (&["planks", "log", "oak", "chest", "barrel", "wooden", "stick", "bread", "book"], 0xb08a4f),
    (&["dirt", "brown", "mud", "leather", "beef"], 0x86603f),
    (&["stone", "cobblestone", "gray", "gravel", "furnace", "andesite"], 0x8c8c8c),
];

impl Color {
    pub const WHITE: Color = Color(0xffffff);
    pub const BLACK: Color = Color(0x000000);
    pub const GRAY: Color = Color(0xa0a0a0);

    pub fn dimmed(self, percent: u32) -> Color {
        let channel = |shift: u32| (((self.0 >> shift) & 0xff) * percent / 100) << shift;
        Color(channel(16) | channel(8) | channel(0))
    }

    /// Black or white, whichever reads better on it.
    pub fn contrast(self) -> Color {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        if red * 3 + green * 6 + blue > 1250 { Color::BLACK } else { Color::WHITE }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A colour's name, or `#RRGGBB`.
pub fn of_text(name: &str) -> Option<Color> {
    match name.strip_prefix('#') {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(Color),
        None => COLORS.iter().position(|known| *known == name).map(|index| Color(TEXT[index])),
    }
}

/// That of its material, or else a muted one that depends on the id alone.
pub fn of_id(id: &str) -> Color {
    let has_word = |words: &[&str]| id.split([':', '_']).any(|word| words.contains(&word));
    let material = MATERIALS.iter().find(|(words, _)| has_word(words)).map(|&(_, color)| color);
    let hash = || twox_hash::XxHash32::oneshot(0, id.as_bytes());
    Color(material.unwrap_or_else(|| 0x505050 + (hash() & 0x7f7f7f)))
}
