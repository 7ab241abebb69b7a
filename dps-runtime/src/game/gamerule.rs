//! Gamerules, under the names of each release.
//!
//! A value is an `i32` (0 or 1 for a boolean) in the sense of the modern name: `disableRaids true` is `Raids` at 0.

use super::Capability::{
    self, MovementGamerules, NoSpawnChunks, ServerPropertyGamerules, SnakeCaseGamerules,
    SpawnChunkRadius, TntAndFireGamerules, Waypoints,
};
use super::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameruleKind {
    Bool,
    Int { min: i32, max: i32 },
}

struct Spec {
    kind: GameruleKind,
    default: i32,
    since: Option<Capability>,
    until: Option<Capability>,
}

const ON: Spec = Spec { kind: GameruleKind::Bool, default: 1, since: None, until: None };
const OFF: Spec = Spec { default: 0, ..ON };

const fn int(default: i32, min: i32, max: i32) -> Spec {
    Spec { kind: GameruleKind::Int { min, max }, default, ..ON }
}

const fn count(default: i32) -> Spec {
    int(default, 0, i32::MAX)
}

impl Spec {
    const fn since(self, capability: Capability) -> Spec {
        Spec { since: Some(capability), ..self }
    }

    const fn until(self, capability: Capability) -> Spec {
        Spec { until: Some(capability), ..self }
    }
}

macro_rules! gamerules {
    ($($rule:ident $modern:literal $legacy:literal $spec:expr;)*) => {
        /// `rule as usize` is a dense index below [`Gamerule::COUNT`], the same in every release.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Gamerule {
            $($rule,)*
        }

        impl Gamerule {
            pub const ALL: &[Gamerule] = &[$(Gamerule::$rule),*];
        }

        static NAMES: [(&str, &str); Gamerule::COUNT] = [$(($modern, $legacy)),*];
        static SPECS: [Spec; Gamerule::COUNT] = [$($spec),*];
    };
}

gamerules! {
    AdvanceTime "advance_time" "doDaylightCycle" ON;
    AdvanceWeather "advance_weather" "doWeatherCycle" ON;
    AllowEnteringNetherUsingPortals "allow_entering_nether_using_portals" "allowEnteringNetherUsingPortals" ON.since(ServerPropertyGamerules);
    AllowFireTicksAwayFromPlayer "allowFireTicksAwayFromPlayer" "allowFireTicksAwayFromPlayer" OFF.since(TntAndFireGamerules).until(SnakeCaseGamerules);
    BlockDrops "block_drops" "doTileDrops" ON;
    BlockExplosionDropDecay "block_explosion_drop_decay" "blockExplosionDropDecay" ON;
    CommandBlockOutput "command_block_output" "commandBlockOutput" ON;
    CommandBlocksWork "command_blocks_work" "commandBlocksEnabled" ON.since(ServerPropertyGamerules);
    DoFireTick "doFireTick" "doFireTick" ON.until(SnakeCaseGamerules);
    DrowningDamage "drowning_damage" "drowningDamage" ON;
    ElytraMovementCheck "elytra_movement_check" "disableElytraMovementCheck" ON;
    EnderPearlsVanishOnDeath "ender_pearls_vanish_on_death" "enderPearlsVanishOnDeath" ON;
    EntityDrops "entity_drops" "doEntityDrops" ON;
    FallDamage "fall_damage" "fallDamage" ON;
    FireDamage "fire_damage" "fireDamage" ON;
    FireSpreadRadiusAroundPlayer "fire_spread_radius_around_player" "fire_spread_radius_around_player" int(128, -1, i32::MAX).since(SnakeCaseGamerules);
    ForgiveDeadPlayers "forgive_dead_players" "forgiveDeadPlayers" ON;
    FreezeDamage "freeze_damage" "freezeDamage" ON;
    GlobalSoundEvents "global_sound_events" "globalSoundEvents" ON;
    ImmediateRespawn "immediate_respawn" "doImmediateRespawn" OFF;
    KeepInventory "keep_inventory" "keepInventory" OFF;
    LavaSourceConversion "lava_source_conversion" "lavaSourceConversion" OFF;
    LimitedCrafting "limited_crafting" "doLimitedCrafting" OFF;
    LocatorBar "locator_bar" "locatorBar" ON.since(Waypoints);
    LogAdminCommands "log_admin_commands" "logAdminCommands" ON;
    MaxBlockModifications "max_block_modifications" "commandModificationBlockLimit" int(32768, 1, i32::MAX);
    MaxCommandForks "max_command_forks" "maxCommandForkCount" count(65536);
    MaxCommandSequenceLength "max_command_sequence_length" "maxCommandChainLength" count(65536);
    MaxEntityCramming "max_entity_cramming" "maxEntityCramming" count(24);
    MaxMinecartSpeed "max_minecart_speed" "minecartMaxSpeed" int(8, 1, 1000).since(MovementGamerules);
    MaxSnowAccumulationHeight "max_snow_accumulation_height" "snowAccumulationHeight" int(1, 0, 8);
    MobDrops "mob_drops" "doMobLoot" ON;
    MobExplosionDropDecay "mob_explosion_drop_decay" "mobExplosionDropDecay" ON;
    MobGriefing "mob_griefing" "mobGriefing" ON;
    NaturalHealthRegeneration "natural_health_regeneration" "naturalRegeneration" ON;
    PlayerMovementCheck "player_movement_check" "disablePlayerMovementCheck" ON.since(MovementGamerules);
    PlayersNetherPortalCreativeDelay "players_nether_portal_creative_delay" "playersNetherPortalCreativeDelay" count(0);
    PlayersNetherPortalDefaultDelay "players_nether_portal_default_delay" "playersNetherPortalDefaultDelay" count(80);
    PlayersSleepingPercentage "players_sleeping_percentage" "playersSleepingPercentage" count(100);
    ProjectilesCanBreakBlocks "projectiles_can_break_blocks" "projectilesCanBreakBlocks" ON;
    Pvp "pvp" "pvp" ON.since(ServerPropertyGamerules);
    Raids "raids" "disableRaids" ON;
    RandomTickSpeed "random_tick_speed" "randomTickSpeed" count(3);
    ReducedDebugInfo "reduced_debug_info" "reducedDebugInfo" OFF;
    RespawnRadius "respawn_radius" "spawnRadius" count(10);
    SendCommandFeedback "send_command_feedback" "sendCommandFeedback" ON;
    ShowAdvancementMessages "show_advancement_messages" "announceAdvancements" ON;
    ShowDeathMessages "show_death_messages" "showDeathMessages" ON;
    SpawnChunkRadius "spawnChunkRadius" "spawnChunkRadius" int(2, 0, 32).since(SpawnChunkRadius).until(NoSpawnChunks);
    SpawnMobs "spawn_mobs" "doMobSpawning" ON;
    SpawnMonsters "spawn_monsters" "spawnMonsters" ON.since(ServerPropertyGamerules);
    SpawnPatrols "spawn_patrols" "doPatrolSpawning" ON;
    SpawnPhantoms "spawn_phantoms" "doInsomnia" ON;
    SpawnWanderingTraders "spawn_wandering_traders" "doTraderSpawning" ON;
    SpawnWardens "spawn_wardens" "doWardenSpawning" ON;
    SpawnerBlocksWork "spawner_blocks_work" "spawnerBlocksEnabled" ON.since(ServerPropertyGamerules);
    SpectatorsGenerateChunks "spectators_generate_chunks" "spectatorsGenerateChunks" ON;
    SpreadVines "spread_vines" "doVinesSpread" ON;
    TntExplodes "tnt_explodes" "tntExplodes" ON.since(TntAndFireGamerules);
    TntExplosionDropDecay "tnt_explosion_drop_decay" "tntExplosionDropDecay" OFF;
    UniversalAnger "universal_anger" "universalAnger" OFF;
    WaterSourceConversion "water_source_conversion" "waterSourceConversion" ON;
}

impl Game {
    /// By the name that this release's `gamerule` command takes.
    pub fn gamerule(&self, name: &str) -> Option<Gamerule> {
        let namespaced = name.strip_prefix("minecraft:").filter(|_| self.has(SnakeCaseGamerules));
        let name = namespaced.unwrap_or(name);
        self.gamerules().find(|rule| rule.name(self) == name)
    }

    pub fn gamerules(&self) -> impl Iterator<Item = Gamerule> {
        Gamerule::ALL.iter().copied().filter(|rule| rule.exists_in(self))
    }
}

impl Gamerule {
    pub const COUNT: usize = Gamerule::ALL.len();

    /// By the name of any release. Also says whether that name means the opposite of the modern one.
    pub fn by_any_name(name: &str) -> Option<(Gamerule, bool)> {
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let index = NAMES.iter().position(|&(modern, legacy)| name == modern || name == legacy)?;
        Some((Gamerule::ALL[index], is_negative(name)))
    }

    pub fn name(self, game: &Game) -> &'static str {
        if game.has(SnakeCaseGamerules) { self.modern_name() } else { self.legacy_name() }
    }

    /// A rule that was removed before the renaming keeps its old name.
    pub fn modern_name(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn legacy_name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// Whether this release's name for it means the opposite of the modern one.
    pub fn is_inverted(self, game: &Game) -> bool {
        is_negative(self.name(game))
    }

    pub fn exists_in(self, game: &Game) -> bool {
        let Spec { since, until, .. } = SPECS[self as usize];
        since.is_none_or(|since| game.has(since)) && !until.is_some_and(|until| game.has(until))
    }

    pub fn kind(self, game: &Game) -> GameruleKind {
        let always_bounded =
            matches!(self, Gamerule::SpawnChunkRadius | Gamerule::MaxMinecartSpeed);
        match SPECS[self as usize].kind {
            GameruleKind::Int { .. } if !always_bounded && !game.has(SnakeCaseGamerules) => {
                GameruleKind::Int { min: i32::MIN, max: i32::MAX }
            }
            kind => kind,
        }
    }

    pub fn default_value(self, game: &Game) -> i32 {
        match self {
            Gamerule::PlayersNetherPortalCreativeDelay if !game.has(MovementGamerules) => 1,
            _ => SPECS[self as usize].default,
        }
    }
}

fn is_negative(name: &str) -> bool {
    name.starts_with("disable")
}
