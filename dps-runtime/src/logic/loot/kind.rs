//! The kinds of loot context, and the parameters that each one supplies.

use super::Role;

/// A parameter that some contexts lack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Entity(Role),
    Damage,
    Block,
    Tool,
    Activity,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ContextKind {
    pub name: &'static str,
    /// `None` if anything goes.
    supplies: Option<&'static [Need]>,
}

const THIS: Need = Need::Entity(Role::This);
const ATTACKER: Need = Need::Entity(Role::Attacker);
const DIRECT_ATTACKER: Need = Need::Entity(Role::DirectAttacker);

const fn kind(name: &'static str, supplies: &'static [Need]) -> ContextKind {
    ContextKind { name, supplies: Some(supplies) }
}

const fn unchecked(name: &'static str) -> ContextKind {
    ContextKind { name, supplies: None }
}

impl ContextKind {
    pub const GENERIC: ContextKind = unchecked("generic");
    pub const ADVANCEMENT_ENTITY: ContextKind = kind("advancement_entity", &[THIS]);
    pub const ADVANCEMENT_LOCATION: ContextKind =
        kind("advancement_location", &[THIS, Need::Tool, Need::Block]);
    pub const ENCHANTED_DAMAGE: ContextKind =
        kind("enchanted_damage", &[THIS, ATTACKER, DIRECT_ATTACKER, Need::Damage]);
    pub const ENCHANTED_ENTITY: ContextKind = kind("enchanted_entity", &[THIS]);
    pub const ENCHANTED_ITEM: ContextKind = kind("enchanted_item", &[Need::Tool]);
    pub const ENCHANTED_LOCATION: ContextKind = kind("enchanted_location", &[THIS, Need::Activity]);
    pub const HIT_BLOCK: ContextKind = kind("hit_block", &[THIS, Need::Block]);

    const ALL: &[ContextKind] = &[
        ContextKind::GENERIC,
        ContextKind::ADVANCEMENT_ENTITY,
        ContextKind::ADVANCEMENT_LOCATION,
        ContextKind::ENCHANTED_DAMAGE,
        ContextKind::ENCHANTED_ENTITY,
        ContextKind::ENCHANTED_ITEM,
        ContextKind::ENCHANTED_LOCATION,
        ContextKind::HIT_BLOCK,
        kind("empty", &[]),
        kind("chest", &[THIS]),
        kind("command", &[THIS]),
        kind("selector", &[THIS]),
        kind("gift", &[THIS]),
        kind("barter", &[THIS]),
        kind("equipment", &[THIS]),
        kind("advancement_reward", &[THIS]),
        kind("fishing", &[THIS, Need::Tool]),
        kind("archaeology", &[THIS, Need::Tool]),
        kind("vault", &[THIS, Need::Tool]),
        kind("shearing", &[THIS, Need::Tool]),
        kind("block", &[THIS, Need::Tool, Need::Block]),
        kind("block_use", &[THIS, Need::Block]),
        kind(
            "entity",
            &[THIS, ATTACKER, DIRECT_ATTACKER, Need::Entity(Role::AttackingPlayer), Need::Damage],
        ),
        unchecked("block_interact"),
        unchecked("entity_interact"),
        unchecked("villager_trade"),
        unchecked("container_process"),
        unchecked("command_slot_source"),
        unchecked("command_compute_default"),
        unchecked("command_compute_entity"),
        unchecked("command_compute_position"),
    ];

    pub fn named(name: &str) -> Option<ContextKind> {
        ContextKind::ALL.iter().copied().find(|kind| kind.name == name)
    }

    pub fn supplies(self, need: Need) -> bool {
        self.supplies.is_none_or(|supplied| supplied.contains(&need))
    }
}

impl Need {
    /// What the condition or function of this kind reads, apart from the entities that it names.
    pub fn of(kind: &str) -> Option<Need> {
        match kind {
            "killed_by_player" => Some(Need::Entity(Role::AttackingPlayer)),
            "damage_source_properties" => Some(Need::Damage),
            "block_state_property" | "match_block" | "copy_state" => Some(Need::Block),
            "match_tool" | "table_bonus" | "apply_bonus" => Some(Need::Tool),
            "enchantment_active_check" => Some(Need::Activity),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Need::Entity(Role::AttackingPlayer) => "attacking player",
            Need::Entity(_) => "such entity",
            Need::Damage => "source of damage",
            Need::Block => "block",
            Need::Tool => "tool",
            Need::Activity => "enchantment that can be active",
        }
    }
}
