//! The checks on files that dps keeps without interpreting them: the keys that every release requires.

use super::Decoder;
use crate::game::Registry;
use crate::logic::dialog::Form;
use crate::nbt::{Decoded, Node};
use crate::world::block::{DimensionType, Terrain};

pub(super) fn check(registry: Registry, node: Node<'_>, decoder: &Decoder<'_>) -> Decoded<()> {
    node.compound()?;
    for key in required_keys(registry) {
        node.field(key)?;
    }
    match registry {
        Registry::DamageType => {
            node.field("message_id")?.str()?;
            node.field("exhaustion")?.float()?;
            let scalings = ["never", "when_caused_by_living_non_player", "always"];
            node.field("scaling")?.choice(&scalings.map(|name| (name, ())))
        }
        Registry::Dimension => {
            // A pack's own type is checked in its file, so any one can stand in for it here.
            let pack_type = |id| {
                let exists = decoder.library.contains(Registry::DimensionType, id);
                exists.then_some(DimensionType::OVERWORLD)
            };
            Terrain::decode(node, decoder.game, pack_type).map(drop)
        }
        Registry::Dialog => Form::decode(node, &mut Decoder::new(decoder.library, None)).map(drop),
        Registry::DimensionType => DimensionType::decode(node).map(drop),
        _ => Ok(()),
    }
}

fn required_keys(registry: Registry) -> &'static [&'static str] {
    match registry {
        Registry::Biome => {
            &["features", "carvers", "has_precipitation", "temperature", "downfall", "effects"]
        }
        Registry::Dimension => &["type", "generator"],
        Registry::DimensionType => {
            &["has_skylight", "has_ceiling", "coordinate_scale", "logical_height", "ambient_light"]
        }
        Registry::Structure => &["type", "biomes", "step", "spawn_overrides"],
        Registry::TemplatePool => &["fallback", "elements"],
        Registry::Feature | Registry::TestEnvironment => &["type"],
        Registry::TestInstance => &["type", "environment", "structure", "max_ticks"],
        Registry::ChatType => &["chat", "narration"],
        Registry::BannerPattern => &["asset_id", "translation_key"],
        Registry::JukeboxSong => {
            &["sound_event", "description", "length_in_seconds", "comparator_output"]
        }
        Registry::Instrument => &["sound_event", "use_duration", "range"],
        Registry::PaintingVariant => &["asset_id", "width", "height"],
        Registry::TrimMaterial => &["description"],
        Registry::TrimPattern => &["asset_id", "description"],
        _ => &[],
    }
}
