//! What came of a player event.

use serde::Serialize;

/// An event as it was understood, with the criteria that it met and missed.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EventTrace {
    /// The game time.
    pub tick: i64,
    /// The player's name.
    pub player: String,
    /// The event's type, with underscores.
    #[serde(rename = "type")]
    pub kind: String,
    /// False if the event made no sense.
    pub success: bool,
    /// The id of the item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// The type of the entity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entity: Option<String>,
    /// The selector or UUID, as written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The entity that it found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_uuid: Option<String>,
    /// The `response` of an interaction entity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub response: Option<bool>,
    /// The id of the block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<String>,
    /// Where the block is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block_pos: Option<TracedPosition>,
    /// The id of the recipe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<String>,
    /// The dimension that was left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The dimension that was entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The id of the damage type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage_source: Option<String>,
    /// The damage, in half hearts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage_amount: Option<f64>,
    /// The key or button.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<TracedInput>,
    /// The criteria that it met.
    pub advancements: Vec<MetCriterion>,
    /// The criteria that have its trigger, but did not match.
    pub advancement_failures: Vec<MissedCriterion>,
    /// The kind of mistake, if it made no sense.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_code: Option<&'static str>,
    /// What the mistake was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error_message: Option<String>,
}

/// The position of a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct TracedPosition {
    /// Eastwards.
    pub x: i32,
    /// Upwards.
    pub y: i32,
    /// Southwards.
    pub z: i32,
}

/// What a key or a mouse button did.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TracedInput {
    /// `keyboard` or `mouse`.
    pub device: &'static str,
    /// The key or button.
    pub code: String,
    /// Such as `press`.
    pub action: String,
    /// The pointer's x.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// The pointer's y.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
}

/// A criterion that an event met.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct MetCriterion {
    /// The advancement.
    pub id: String,
    /// The criterion's name.
    pub criterion: String,
    /// Whether that completed the advancement.
    pub completed: bool,
}

/// A criterion that an event was tested against, and did not meet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct MissedCriterion {
    /// The advancement.
    pub id: String,
    /// The criterion's name.
    pub criterion: String,
    /// The condition that did not hold.
    pub reason: String,
}
