//! What changed between releases, by name.

use super::Game;
use super::release::ordinal;

macro_rules! capabilities {
    ($($release:literal { $($(#[$doc:meta])* $name:ident,)* })*) => {
        /// A change that a release brought and every later one keeps.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Capability {
            $($($(#[$doc])* $name,)*)*
        }

        /// Hands the capabilities, each with its release, to the macro that skips a test which requires one.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! __with_capabilities {
            ($test:tt) => { $crate::__with_releases! { [$($($name $release)*)*] $test } };
        }

        impl Capability {
            /// Each with the name of its variant.
            const ALL: &[(&str, Capability)] = &[$($((stringify!($name), Capability::$name),)*)*];

            #[inline]
            pub(super) fn first_release(self) -> usize {
                match self {
                    $($(Capability::$name)|* => const { ordinal($release) },)*
                }
            }
        }
    };
}

impl Capability {
    /// Each with the name that a test requires it by, such as `item_components`.
    pub fn named() -> impl Iterator<Item = (String, Capability)> {
        let spell = |(index, letter): (usize, char)| {
            let gap = (index > 0 && letter.is_ascii_uppercase()).then_some('_');
            gap.into_iter().chain([letter.to_ascii_lowercase()])
        };
        Capability::ALL
            .iter()
            .map(move |(name, it)| (name.char_indices().flat_map(spell).collect(), *it))
    }

    /// The name of the first release that has it.
    pub fn since(self) -> &'static str {
        Game::all()[self.first_release()].name()
    }
}

capabilities! {
    "1.20.5" {
        /// Items are `{id,count,components}` and `id[k=v]`, not `{id,Count,tag}` and `id{..}`.
        ItemComponents,
        ExecuteIfItems,
        /// Commands take a loot table, predicate or item modifier written in place.
        InlineLoot,
        /// `add_value`, `add_multiplied_base` and `add_multiplied_total`.
        NamedAttributeOperations,
        SnbtParticleOptions,
        /// `playsound` needs neither a source nor targets.
        ShortPlaysound,
        TransferCommand,
        SpawnChunkRadius,
        /// The `armor.body` slot and `body_armor_item`.
        BodySlot,
        Lz4Chunks,
        /// `place jigsaw` goes 20 deep, not 7.
        DeepJigsaws,
        /// Predicates take `biomes`, `fluids` and `structures` as sets, and entities have `slots`.
        IdSetPredicates,
        StorageProvider,
    }
    "1.21" {
        /// `function/`, not `functions/`.
        SingularFolders,
        /// `@n`.
        NearestEntitySelector,
        /// An attribute modifier has an id, not a UUID and a name.
        AttributeModifierIds,
        /// Entities save `attributes`, not `Attributes`.
        LowercaseAttributesNbt,
        DataDrivenEnchantments,
        /// Loot says `attacker`, not `killer`.
        LootAttacker,
        /// `id[!component]` removes a default.
        ComponentRemoval,
        /// A jukebox saves `ticks_since_song_started`.
        JukeboxSongs,
        /// Predicates test movement, ticks and the sky.
        MovementPredicates,
        /// `random_chance` takes a number provider.
        ChanceProviders,
        /// A player predicate's `gamemode` is a list.
        GameModeLists,
    }
    "1.21.2" {
        /// `max_health`, not `generic.max_health`.
        UnprefixedAttributes,
        RotateCommand,
        /// A dust particle's colour may be one number.
        PackedDustColors,
        /// An invalid selector in text is an error, where it used to show nothing.
        CheckedTextSelectors,
        StringIngredients,
        /// `lock` holds an item predicate; `Lock` held a name.
        LockPredicate,
        /// An entity's pitch stays within ±90.
        ClampedPitch,
        /// A teleport stops the motion along each axis that is written as an absolute number.
        TeleportStopsMotion,
        /// Gravity and drag act on a thrown projectile before it moves, not after.
        ForcesBeforeFlight,
        /// `consumable`, `equippable`, `item_model` and their kin.
        BehaviourComponents,
        PlayerInputPredicate,
        MovementGamerules,
        NoAirInLoot,
        /// A dropped item is called by its `item_name`, not by its type.
        DroppedItemNames,
    }
    "1.21.4" {
        CustomModelDataLists,
        AttributeBaseReset,
        SnakeCaseFurnaceNbt,
        TextShadowColor,
        TrailDuration,
    }
    "1.21.5" {
        /// Mixed lists, `0x`, escapes, `bool()` and `uuid()`.
        ModernSnbt,
        /// Text is SNBT in commands and NBT, not JSON.
        SnbtText,
        /// `click_event` and `hover_event`.
        SnakeCaseTextEvents,
        /// `equipment` replaces `ArmorItems` and `HandItems`.
        EquipmentNbt,
        /// `fall_distance` is a double and replaces `FallDistance`.
        DoubleFallDistance,
        /// `respawn` replaces `SpawnX` and its kin.
        RespawnNbt,
        /// `tooltip_display` replaces `show_in_tooltip`, and components that only wrapped a value lose the wrapper.
        TooltipDisplay,
        StrictPlacement,
        /// `fill ... replace <filter>` takes a mode after it.
        FillReplaceModes,
        /// `setblock` without NBT keeps block entity data, and a change of data alone succeeds.
        KeptBlockEntityData,
        /// Every entity has free-form `data`, not markers alone.
        EntityCustomData,
        /// Predicates have `components` and `predicates` for entities and blocks.
        EntityComponents,
        SaddleSlot,
        TestCommand,
        TntAndFireGamerules,
        /// `stepping_on` holds only for an entity on the ground.
        GroundedSteppingOn,
    }
    "1.21.6" {
        Dialogs,
        Waypoints,
        VersionCommand,
        DatapackCreate,
        UiSoundSource,
        StrictJson,
    }
    "1.21.9" {
        /// `min_format` and `max_format` in `pack.mcmeta`.
        PackFormatRanges,
        BorderPerDimension,
        /// Spawn points have a pitch, and the world's may be in any dimension.
        SpawnPitch,
        FetchProfileCommand,
        NoSpawnChunks,
        /// `pvp` and other server properties are gamerules.
        ServerPropertyGamerules,
        /// Text of type `object`: sprites and heads.
        ObjectText,
        /// The `flash` particle needs a colour.
        ColoredFlash,
        /// The `id` in `entity_data` and `block_entity_data` is saved with its namespace.
        TypedEntityData,
        /// Loot knows the `target_entity` and the `interacting_entity`.
        InteractionLoot,
        /// Summoning a monster in a peaceful world fails.
        NoPeacefulMonsters,
    }
    "1.21.11" {
        SnakeCaseGamerules,
        Stopwatches,
        /// `worldborder` takes times in ticks, not seconds.
        BorderTimeInTicks,
        Timelines,
        /// The `filtered` loot function has `on_pass` and `on_fail`.
        FilteredBranches,
        /// The sine table is indexed in double precision.
        DoubleSineIndex,
        SlotSources,
        /// Any component can be a sub-predicate, which tests that it is there.
        ComponentExistenceTests,
        WaterAndGlidingFlags,
    }
    "26.1" {
        WorldClocks,
        SwingCommand,
        FetchProfileEntity,
        /// `mob.inventory.*` replaces `villager.*`.
        MobInventorySlots,
        /// Text shows uninterpreted NBT pretty-printed, and has `plain`.
        PrettyNbtText,
        /// Every dimension of a save is under `dimensions/`.
        NamespacedSaveLayout,
        /// `data get` of a value below the int range stays negative.
        SaturatingDataGet,
        /// A stack inside a component may be a bare id, and saves no count of 1.
        ItemTemplates,
        FoodPredicate,
        SumProvider,
        EnvironmentProvider,
        ConfigurableSpecialRecipes,
        /// A recipe's result or an icon may be a bare id.
        BareItemTemplates,
    }
    "26.2" {
        /// An entity predicate is a map keyed by id, and `type` is `entity_type`.
        KeyedEntityPredicates,
        TeamColorArgument,
        UnpublishCommand,
        /// Tests are written for Ward unless said otherwise.
        WardDialect,
    }
    "26.3" {
        /// Loot names a kind with `type`, and holds one `condition` and one `modifier`.
        TypedLoot,
        /// Number providers are either int or float.
        SplitNumberProviders,
        ReshapedTriggers,
        /// `compute` and `data modify ... compute`.
        ComputeCommand,
        /// `item fill` and `item override`.
        ItemFill,
        ExecuteIfSlots,
        SlotSourceArguments,
        PostEffectCommand,
        SwingAnimation,
        /// `place feature` takes a feature written in place.
        InlineFeatures,
        /// `schedule clear` takes an id, not the rest of the line.
        ScheduleClearId,
        PublishWithoutGameMode,
        /// A block state is `{id,properties}` or a bare id, not `{Name,Properties}`.
        CompactBlockStateNbt,
        /// Ward fails a test whose line reaches the limit on a chain of commands.
        WardCutOffFails,
        /// A decorated pot holds a stack for each side, not a list of ids.
        SidedPotDecorations,
        /// Furnaces and brewing stands count in ints, and have a `speed_multiplier`.
        WideFurnaceNbt,
        /// `sign_text_front`, `sign_text_back` and `allow_op_features`.
        SignTextComponents,
        /// The `potion_contents` sub-predicate has `potions` and `effects`.
        PotionEffectTests,
    }
}
