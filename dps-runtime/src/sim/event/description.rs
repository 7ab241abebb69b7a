//! A player event as a test writes it, in JSON or as text.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::kind::Kind;

/// Something that a player has already done. It may change the world, and then fires advancement triggers.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlayerEvent {
    /// The player, who is created if needed.
    pub player: String,
    /// Such as `item_used` or `block_placed`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The id of the item.
    pub item: Option<String>,
    /// The size of the stack, by default 1.
    pub count: Option<u32>,
    /// The item's components, by id.
    pub components: Option<Map<String, Value>>,
    /// The item's custom data: an object, or SNBT.
    pub nbt: Option<Value>,
    /// A type of entity.
    pub entity: Option<String>,
    /// A selector or UUID of exactly one entity.
    pub target: Option<String>,
    /// The id of the block.
    pub block: Option<String>,
    /// Where the block is.
    #[serde(alias = "pos")]
    pub block_pos: Option<[i32; 3]>,
    /// With the next two, another way to write the position.
    pub block_x: Option<i32>,
    /// The block's height.
    pub block_y: Option<i32>,
    /// The block's z.
    pub block_z: Option<i32>,
    /// The id of the recipe.
    pub recipe: Option<String>,
    /// The dimension that was left.
    pub from: Option<String>,
    /// The dimension that was entered.
    pub to: Option<String>,
    /// The id of the damage type.
    #[serde(alias = "damageType")]
    pub damage_source: Option<String>,
    /// The damage, in half hearts.
    #[serde(alias = "damage")]
    pub amount: Option<f64>,
    /// Such as `key.jump`.
    pub key: Option<String>,
    /// Such as `left`.
    #[serde(alias = "mouseButton")]
    pub button: Option<String>,
    /// What the key or button did, such as `press` or `release`.
    pub action: Option<String>,
    /// The pointer's x.
    pub x: Option<f64>,
    /// The pointer's y.
    pub y: Option<f64>,
}

impl PlayerEvent {
    /// An event with no details.
    pub fn new(player: impl Into<String>, kind: impl Into<String>) -> PlayerEvent {
        PlayerEvent { player: player.into(), kind: kind.into(), ..PlayerEvent::default() }
    }

    /// The type, with hyphens read as underscores.
    pub(super) fn type_name(&self) -> String {
        self.kind.replace('-', "_")
    }

    pub(super) fn position(&self) -> Option<[i32; 3]> {
        self.block_pos.or_else(|| Some([self.block_x?, self.block_y?, self.block_z?]))
    }

    fn read_subject(&mut self, kind: Kind, subject: &str) {
        let is_target = subject.starts_with('@') || subject.matches('-').count() == 4;
        let field = match kind {
            Kind::PickedUp | Kind::Used | Kind::Consumed => &mut self.item,
            Kind::Interacted | Kind::Attacked if is_target => &mut self.target,
            Kind::Interacted | Kind::Attacked | Kind::Killed | Kind::KilledBy => &mut self.entity,
            Kind::Damaged | Kind::HurtBy | Kind::Died => &mut self.damage_source,
            Kind::ChangedDimension => &mut self.from,
            Kind::Placed | Kind::Broke => &mut self.block,
            Kind::UnlockedRecipe => &mut self.recipe,
            Kind::Key => &mut self.key,
            Kind::Mouse => &mut self.button,
            Kind::Tick | Kind::Moved | Kind::EffectsChanged | Kind::Unknown => return,
        };
        *field = Some(subject.to_owned());
    }

    fn read_detail(&mut self, kind: Kind, detail: &str) -> Result<(), String> {
        match kind {
            Kind::Attacked | Kind::Damaged | Kind::HurtBy | Kind::Died | Kind::KilledBy => {
                let amount = detail.parse().ok().filter(|amount: &f64| amount.is_finite());
                self.amount = Some(amount.ok_or(format!("`{detail}` is not an amount of damage"))?);
            }
            Kind::ChangedDimension => self.to = Some(detail.to_owned()),
            Kind::Key | Kind::Mouse => self.action = Some(detail.to_owned()),
            Kind::Placed | Kind::Broke | Kind::Used => self.block_pos = Some(position(detail)?),
            _ => return Err(format!("a `{}` event takes no `{detail}`", self.kind)),
        }
        Ok(())
    }
}

fn position(text: &str) -> Result<[i32; 3], String> {
    let bare = ["@", "pos=", "blockPos="].iter().find_map(|prefix| text.strip_prefix(prefix));
    let numbers: Option<Vec<i32>> =
        bare.unwrap_or(text).split([',', ' ']).map(|number| number.parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("`{text}` is not a block position: write `X Y Z` or `X,Y,Z`"))
}

/// Reads `player NAME TYPE [ID] [DETAIL]`.
impl FromStr for PlayerEvent {
    type Err = String;

    fn from_str(text: &str) -> Result<PlayerEvent, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let ["player", name, kind, ref rest @ ..] = words[..] else {
            return Err(format!(
                "`{text}` is not an event: write `player NAME TYPE [ID] [DETAIL]`"
            ));
        };
        let mut event = PlayerEvent::new(name, kind);
        let type_name = event.type_name();
        let kind = Kind::named(&type_name);
        event.action = match type_name.as_str() {
            "key_released" | "mouse_released" => Some("release".to_owned()),
            "mouse_moved" => Some("move".to_owned()),
            _ => None,
        };
        if let [subject, detail @ ..] = rest {
            event.read_subject(kind, subject);
            if !detail.is_empty() {
                event.read_detail(kind, &detail.join(" "))?;
            }
        }
        Ok(event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_can_be_written_five_ways() {
        for detail in ["1 -2 3", "1,-2,3", "@1,-2,3", "pos=1,-2,3", "blockPos=1,-2,3"] {
            let event: PlayerEvent =
                format!("player Alex block-placed stone {detail}").parse().unwrap();
            assert_eq!(event.block.as_deref(), Some("stone"));
            assert_eq!(event.position(), Some([1, -2, 3]));
        }
    }

    #[test]
    fn a_release_is_implied_by_the_type() {
        let event: PlayerEvent = "player Alex key_released key.jump".parse().unwrap();
        assert_eq!(event.action.as_deref(), Some("release"));
    }

    #[test]
    fn bad_text_is_refused() {
        for text in
            ["Alex tick", "player Alex damage fall much", "player Alex block_placed stone 1"]
        {
            assert!(text.parse::<PlayerEvent>().is_err(), "{text}");
        }
    }
}
