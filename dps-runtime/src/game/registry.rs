//! The lists of ids that a release defines.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Capability, Game};
use crate::failure::Named;
use crate::id::Id;

macro_rules! registries {
    (fixed { $($fixed:ident $fixed_key:literal,)* } open { $($open:ident $open_key:literal,)* }) => {
        /// A list of ids.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Registry {
            $($fixed,)*
            $($open,)*
        }

        impl Registry {
            pub const ALL: &[Registry] = &[$(Registry::$fixed,)* $(Registry::$open,)*];

            /// The game's name for it, such as `entity_type` or `worldgen/biome`.
            pub fn key(self) -> &'static str {
                match self {
                    $(Registry::$fixed => $fixed_key,)*
                    $(Registry::$open => $open_key,)*
                }
            }

            /// Whether packs can add to it.
            pub fn is_open(self) -> bool {
                matches!(self, $(Registry::$open)|*)
            }
        }
    };
}

registries! {
    fixed {
        Block "block",
        Item "item",
        EntityType "entity_type",
        Fluid "fluid",
        Effect "mob_effect",
        Attribute "attribute",
        Particle "particle_type",
        Sound "sound_event",
        DataComponent "data_component_type",
        ComponentPredicate "data_component_predicate_type",
        EntitySubPredicate "entity_sub_predicate_type",
        Potion "potion",
        BlockEntity "block_entity_type",
        CustomStat "custom_stat",
        StatType "stat_type",
        Trigger "trigger_type",
        GameEvent "game_event",
        PointOfInterest "point_of_interest_type",
        LootCondition "loot_condition_type",
        LootFunction "loot_function_type",
        LootEntry "loot_pool_entry_type",
        RecipeSerializer "recipe_serializer",
        MapDecoration "map_decoration_type",
        VillagerProfession "villager_profession",
        VillagerType "villager_type",
    }
    open {
        Function "function",
        Advancement "advancement",
        Recipe "recipe",
        LootTable "loot_table",
        Predicate "predicate",
        ItemModifier "item_modifier",
        StructureTemplate "structure",
        IntProvider "context_int_provider",
        FloatProvider "context_float_provider",
        SlotSource "slot_source",
        Biome "worldgen/biome",
        Structure "worldgen/structure",
        Feature "worldgen/configured_feature",
        TemplatePool "worldgen/template_pool",
        Dimension "dimension",
        DimensionType "dimension_type",
        Enchantment "enchantment",
        DamageType "damage_type",
        ChatType "chat_type",
        Dialog "dialog",
        WorldClock "world_clock",
        Timeline "timeline",
        TestEnvironment "test_environment",
        TestInstance "test_instance",
        BannerPattern "banner_pattern",
        Instrument "instrument",
        JukeboxSong "jukebox_song",
        TrimMaterial "trim_material",
        TrimPattern "trim_pattern",
        PaintingVariant "painting_variant",
        CatVariant "cat_variant",
        ChickenVariant "chicken_variant",
        CowVariant "cow_variant",
        FrogVariant "frog_variant",
        PigVariant "pig_variant",
        WolfVariant "wolf_variant",
        WolfSoundVariant "wolf_sound_variant",
        ZombieNautilusVariant "zombie_nautilus_variant",
    }
}

impl Registry {
    /// The registry of what only a file can define.
    pub fn of(named: Named) -> Option<Registry> {
        Some(match named {
            Named::Function => Registry::Function,
            Named::Predicate => Registry::Predicate,
            Named::LootTable => Registry::LootTable,
            Named::ItemModifier => Registry::ItemModifier,
            Named::Advancement => Registry::Advancement,
            Named::Recipe => Registry::Recipe,
            _ => return None,
        })
    }

    /// Its folder under `data/<namespace>/`.
    pub fn folder(self, game: &Game) -> &'static str {
        match self {
            Registry::Feature if game.has(Capability::InlineFeatures) => "worldgen/feature",
            _ if game.has(Capability::SingularFolders) => self.key(),
            Registry::Function => "functions",
            Registry::Advancement => "advancements",
            Registry::Recipe => "recipes",
            Registry::LootTable => "loot_tables",
            Registry::Predicate => "predicates",
            Registry::ItemModifier => "item_modifiers",
            Registry::StructureTemplate => "structures",
            _ => self.key(),
        }
    }

    /// Its folder under `data/<namespace>/tags/`.
    pub fn tag_folder(self, game: &Game) -> &'static str {
        match self {
            _ if game.has(Capability::SingularFolders) => self.folder(game),
            Registry::Function => "functions",
            Registry::Block => "blocks",
            Registry::Item => "items",
            Registry::EntityType => "entity_types",
            Registry::Fluid => "fluids",
            Registry::GameEvent => "game_events",
            _ => self.key(),
        }
    }

    /// What a message calls one of its entries, such as "entity type".
    pub fn noun(self) -> String {
        let key = match self {
            Registry::Effect => "effect",
            Registry::Particle => "particle",
            Registry::Sound => "sound",
            Registry::DataComponent => "component",
            Registry::ComponentPredicate => "component predicate",
            Registry::Trigger => "trigger",
            Registry::Feature => "feature",
            Registry::StructureTemplate => "structure template",
            _ => self.key(),
        };
        key.trim_start_matches("worldgen/").replace('_', " ")
    }

    /// One empty cell for each registry.
    pub(super) fn cells<T>() -> Box<[OnceLock<T>]> {
        Registry::ALL.iter().map(|_| OnceLock::new()).collect()
    }
}

pub(super) struct IdList {
    ids: Vec<Id>,
    indices: FxHashMap<Id, u16>,
}

impl Game {
    fn id_list(&self, registry: Registry) -> &IdList {
        self.tables.ids.get_or_init(Registry::cells)[registry as usize].get_or_init(|| {
            let ids: Vec<Id> = self.unpack(registry.key()).lines().map(Id::vanilla).collect();
            let indices = ids.iter().copied().zip(0..u16::MAX).collect();
            IdList { ids, indices }
        })
    }

    /// The ids that the game itself defines, in index order.
    pub fn ids(&self, registry: Registry) -> &[Id] {
        &self.id_list(registry).ids
    }

    pub fn index(&self, registry: Registry, id: Id) -> Option<u16> {
        id.vanilla_path()?;
        self.id_list(registry).indices.get(&id).copied()
    }

    /// The id at an index that this release gave out.
    pub fn id(&self, registry: Registry, index: u16) -> Id {
        self.ids(registry)[usize::from(index)]
    }

    pub fn contains(&self, registry: Registry, id: Id) -> bool {
        self.index(registry, id).is_some()
    }
}
