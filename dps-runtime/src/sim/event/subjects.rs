//! What an event's words name in the world.

use serde_json::Value;

use super::{EventTrace, Kind, PlayerEvent, TracedInput, TracedPosition};
use crate::failure::{Failure, Outcome};
use crate::game::{BlockState, EntityCategory, Registry};
use crate::id::{Id, id, name};
use crate::logic::action::Damage;
use crate::logic::advancement::Facts;
use crate::logic::selector::Selector;
use crate::logic::{Argument, Context, entity, item};
use crate::nbt::{Compound, Nbt, Node};
use crate::syntax::{Parsed, Reader};
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::ItemStack;
use crate::world::player::{EquipmentSlot, InputEvent};

pub(super) struct Subjects {
    pub player: EntityId,
    pub item: Option<ItemStack>,
    pub entity: Option<EntityId>,
    /// Whether the entity was made only so that conditions have something to test.
    is_stand_in: bool,
    pub block: Option<BlockState>,
    pub pos: Option<BlockPos>,
    pub recipe: Option<Id>,
    from: Option<Id>,
    pub to: Option<Id>,
    damage_type: Option<Id>,
    pub amount: f32,
    pub input: Option<InputEvent>,
}

/// Reads the whole of `text`.
fn read<T>(text: &str, parse: impl FnOnce(&mut Reader<'_>) -> Parsed<T>) -> Outcome<T> {
    let mut reader = Reader::new(text);
    let value = parse(&mut reader).and_then(|value| reader.finish().map(|()| value));
    value.map_err(|error| Failure::message(error.to_string()))
}

fn known(cx: &Context<'_>, text: Option<&String>, registry: Registry) -> Outcome<Option<Id>> {
    text.map(|text| read(text, |reader| cx.library.read_id(reader, registry))).transpose()
}

impl Subjects {
    pub fn find(
        cx: &mut Context<'_>,
        player: EntityId,
        kind: Kind,
        event: &PlayerEvent,
        trace: &mut EventTrace,
    ) -> Outcome<Subjects> {
        let game = cx.game();
        let block = known(cx, event.block.as_ref(), Registry::Block)?.and_then(|id| game.block(id));
        let mut subjects = Subjects {
            player,
            item: stack(cx, event)?,
            entity: None,
            is_stand_in: event.target.is_none(),
            block: block.map(|block| block.default_state(game)),
            pos: event.position().map(|[x, y, z]| BlockPos::new(x, y, z)),
            recipe: event
                .recipe
                .as_ref()
                .map(|text| read(text, |reader| reader.id()))
                .transpose()?,
            from: known(cx, event.from.as_ref(), Registry::Dimension)?,
            to: known(cx, event.to.as_ref(), Registry::Dimension)?,
            damage_type: known(cx, event.damage_source.as_ref(), Registry::DamageType)?,
            amount: event.amount.unwrap_or(0.0) as f32,
            input: input(kind, event, cx.world.time),
        };
        subjects.entity = match &event.target {
            Some(text) => Some(target(cx, text)?),
            None => stand_in(cx, event)?,
        };
        subjects.describe(cx, event, trace);
        Ok(subjects)
    }

    fn describe(&self, cx: &Context<'_>, event: &PlayerEvent, trace: &mut EventTrace) {
        let game = cx.game();
        let text = |id: Option<Id>| id.map(|id| id.to_string());
        let entity = self.entity.map(|entity| cx.world.entities.get(entity));
        let target = entity.filter(|_| !self.is_stand_in);
        let interaction = target.filter(|target| target.type_name(game) == "interaction");
        trace.item = text(self.item.as_ref().map(|stack| stack.item.id(game)));
        trace.entity = text(entity.map(|entity| entity.kind.id(game)));
        trace.target = event.target.clone();
        trace.target_uuid = target.map(|target| target.uuid.to_string());
        trace.response = interaction.map(|interaction| interaction.flag(name!("response")));
        trace.block = text(self.block.map(|state| state.id(game)));
        trace.block_pos = self.pos.map(|BlockPos { x, y, z }| TracedPosition { x, y, z });
        trace.recipe = text(self.recipe);
        (trace.from, trace.to) = (text(self.from), text(self.to));
        (trace.damage_source, trace.damage_amount) = (text(self.damage_type), event.amount);
        trace.input =
            self.input.clone().map(|InputEvent { device, code, action, x, y, .. }| TracedInput {
                device,
                code,
                action,
                x,
                y,
            });
    }

    pub fn facts(&self, cx: &Context<'_>, kind: Kind) -> Facts {
        let (usual_type, attacker) = match kind {
            Kind::Attacked | Kind::Killed => (id!("player_attack"), Some(self.player)),
            _ => (id!("generic"), self.entity),
        };
        let damage = Damage::new(self.damage_type.unwrap_or(usual_type), self.amount);
        let held = cx.world.equipment(self.player, EquipmentSlot::MainHand);
        Facts {
            item: Some(self.item.as_ref().unwrap_or(held).clone()),
            entity: self.entity,
            block: Some(self.pos.unwrap_or(cx.source.position.block())),
            state: self.block,
            damage: Some(attacker.map_or(damage, |attacker| damage.by(attacker))),
            taken: self.amount,
            recipe: self.recipe,
            from: self.from.or(Some(cx.source.dimension)),
            to: self.to,
            ..Facts::default()
        }
    }

    pub fn dismiss(self, cx: &mut Context<'_>) {
        if let Some(stand_in) = self.entity.filter(|_| self.is_stand_in) {
            entity::remove(cx.world, stand_in);
        }
    }
}

fn stack(cx: &Context<'_>, event: &PlayerEvent) -> Outcome<Option<ItemStack>> {
    let game = cx.game();
    let item = known(cx, event.item.as_ref(), Registry::Item)?.and_then(|id| game.item(id));
    let Some(item) = item else { return Ok(None) };
    let count = i32::try_from(event.count.unwrap_or(1)).unwrap_or(i32::MAX);
    let mut stack = ItemStack::new(item, count);
    if let Some(components) = &event.components {
        let components = Nbt::from_json(&Value::Object(components.clone()));
        let patch = item::decode_patch(cx.library, Node::json_root(&components));
        stack.apply_patch(game, &patch.map_err(|error| Failure::message(error.located_message()))?);
    }
    let data = match &event.nbt {
        None => return Ok(Some(stack)),
        Some(Value::String(text)) => {
            read(text, |reader| Compound::parse(reader, game.snbt()))?.into()
        }
        Some(object @ Value::Object(_)) => Nbt::from_json(object),
        Some(_) => return Err(Failure::Error("an item's `nbt` is an object or a string of SNBT")),
    };
    stack.set_component(game, id!("custom_data"), data);
    Ok(Some(stack))
}

fn target(cx: &mut Context<'_>, text: &str) -> Outcome<EntityId> {
    let game = cx.game();
    let id = read(text, |reader| Selector::parse(reader, cx.library))?.one(cx)?;
    let entity = cx.world.entities.get(id);
    let bounds = entity.bounds(game);
    let has_no_size = bounds.min.x == bounds.max.x || bounds.min.y == bounds.max.y;
    if has_no_size || entity.kind.category(game) == EntityCategory::Display {
        return Err(Failure::Error("the target has no hitbox, so a player cannot touch it"));
    }
    Ok(id)
}

fn stand_in(cx: &mut Context<'_>, event: &PlayerEvent) -> Outcome<Option<EntityId>> {
    let id = known(cx, event.entity.as_ref(), Registry::EntityType)?;
    let kind = id.and_then(|id| cx.game().entity_type(id));
    let position = cx.source.position;
    kind.map(|kind| entity::summon(cx, kind, position, Some(&Compound::new()))).transpose()
}

fn input(kind: Kind, event: &PlayerEvent, tick: i64) -> Option<InputEvent> {
    let (device, code, usual_action) = match kind {
        Kind::Key => ("keyboard", &event.key, "press"),
        Kind::Mouse => ("mouse", &event.button, "click"),
        _ => return None,
    };
    Some(InputEvent {
        device,
        code: code.clone().unwrap_or_default(),
        action: event.action.as_deref().unwrap_or(usual_action).to_owned(),
        x: event.x,
        y: event.y,
        tick,
    })
}
