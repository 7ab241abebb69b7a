//! Entities' names, as they appear in text.

use crate::game::{Capability, Game};
use crate::logic::Context;
use crate::logic::selector::Selector;
use crate::nbt::compound;
use crate::world::World;
use crate::world::entity::{Entity, EntityId};
use crate::world::text::Text;

/// An entity's name as its team dresses it, with the events and the insertion that tell who it is.
pub fn display_name(world: &World, id: EntityId) -> Text {
    let entity = world.entities.get(id);
    let name = entity.name(world.game);
    let team = world.boards.team_options_of(entity.holder());
    let shown = team.map_or_else(|| name.clone(), |team| team.dress(name.clone()));
    with_events(shown, entity, &name, world.game).styled("insertion", entity.holder().to_string())
}

fn with_events(mut text: Text, entity: &Entity, name: &Text, game: &Game) -> Text {
    text.edit().tooltip = None;
    let (kind, uuid, name) = (entity.kind.id(game), entity.uuid.to_nbt(), name.structure());
    let hover = compound! { "action" => "show_entity" };
    let (text, click_key, command_key) = if game.has(Capability::SnakeCaseTextEvents) {
        let hover = hover.with("id", kind).with("uuid", uuid).with("name", name);
        (text.styled("hover_event", hover), "click_event", "command")
    } else {
        let contents = compound! { "type" => kind, "id" => uuid, "name" => name };
        (text.styled("hoverEvent", hover.with("contents", contents)), "clickEvent", "value")
    };
    let Some(player) = &entity.player else { return text };
    let click = compound! { "action" => "suggest_command" };
    text.styled(click_key, click.with(command_key, format!("/tell {} ", player.name)))
}

/// The names of what a selector finds.
pub(super) fn names(cx: &mut Context<'_>, selector: &Selector, separator: Option<Text>) -> Text {
    let names = selector.select(cx).iter().map(|&id| display_name(cx.world, id)).collect();
    Text::join(names, &separator.unwrap_or_else(|| Text::literal(", ").styled("color", "gray")))
}
