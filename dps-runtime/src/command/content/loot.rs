//! `loot`

use serde_json::json;

use crate::command::{Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::id::id;
use crate::logic::action::{self, Damage};
use crate::logic::coords::{BlockPosition, Position};
use crate::logic::item::ItemInput;
use crate::logic::loot::{self, LootContext, LootTableRef, Parameters};
use crate::logic::selector::{Found, OneEntity, Players, Selector};
use crate::logic::{Context, block, entity, target_names};
use crate::syntax::{Parsed, Reader};
use crate::world::entity::EntityId;
use crate::world::geometry::BlockPos;
use crate::world::item::{ItemStack, Slot};
use crate::world::output::Record;
use crate::world::player::EquipmentSlot;

pub const LOOT: Syntax = Syntax::new(
    "loot",
    parse,
    "Rolls a table with the game's random sequences. The game's own tables need its jar.",
);

struct Loot {
    action: &'static str,
    target: Target,
    source: Source,
}

enum Target {
    Give(Players),
    Insert(BlockPosition),
    Spawn(Position),
    ReplaceEntity(Selector, Span),
    ReplaceBlock(BlockPosition, Span),
}

/// The first slot, and how many to fill if not one for each stack.
type Span = (Slot, Option<i32>);

enum Source {
    Table(LootTableRef),
    Fish(LootTableRef, BlockPosition, Tool),
    Kill(OneEntity),
    Mine(BlockPosition, Tool),
}

enum Tool {
    Item(ItemStack),
    Held(EquipmentSlot),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let action = parser.literal(&["give", "insert", "spawn", "replace"])?;
    let target = match action {
        "give" => Target::Give(parser.next()?),
        "insert" => Target::Insert(parser.next()?),
        "spawn" => Target::Spawn(parser.next()?),
        _ => match parser.literal(&["entity", "block"])? {
            "entity" => Target::ReplaceEntity(parser.next()?, parse_span(parser)?),
            _ => Target::ReplaceBlock(parser.next()?, parse_span(parser)?),
        },
    };
    let source = match parser.literal(&["loot", "fish", "kill", "mine"])? {
        "loot" => Source::Table(parse_table(parser)?),
        "fish" => Source::Fish(parse_table(parser)?, parser.next()?, parse_tool(parser)?),
        "kill" => Source::Kill(parser.next()?),
        _ => Source::Mine(parser.next()?, parse_tool(parser)?),
    };
    Ok(Box::new(Loot { action, target, source }))
}

fn parse_span(parser: &mut Parser<'_>) -> Parsed<Span> {
    let slot = parser.next()?;
    let has_count = matches!(parser.remaining().as_bytes(), [b' ', b'-' | b'0'..=b'9', ..]);
    let count = has_count.then(|| parser.arg(|parser| parser.within(Reader::int, 0..=i32::MAX)));
    Ok((slot, count.transpose()?))
}

fn parse_table(parser: &mut Parser<'_>) -> Parsed<LootTableRef> {
    let start = parser.cursor() + 1;
    let table: LootTableRef = parser.next()?;
    if let LootTableRef::Named(id) = table {
        parser.note_reference(Named::LootTable, id.name(), start);
    }
    Ok(table)
}

fn parse_tool(parser: &mut Parser<'_>) -> Parsed<Tool> {
    match EquipmentSlot::HANDS.into_iter().find(|hand| parser.eat_literal(hand.name())) {
        Some(hand) => Ok(Tool::Held(hand)),
        None => Ok(Tool::Item(
            parser.optional::<ItemInput>()?.map_or(ItemStack::empty(), |input| input.0),
        )),
    }
}

impl Tool {
    fn stack(&self, cx: &Context<'_>) -> Outcome<ItemStack> {
        match self {
            Tool::Item(stack) => Ok(stack.clone()),
            Tool::Held(hand) => {
                let held =
                    cx.source.entity.and_then(|id| cx.world.entities.get(id).equipment(*hand));
                held.cloned().ok_or(Failure::Error("only a living entity can hold a tool"))
            }
        }
    }
}

impl Source {
    fn roll(&self, cx: &mut Context<'_>) -> Outcome<Vec<ItemStack>> {
        let (library, source) = (cx.library, cx.source);
        match self {
            Source::Table(table) => Ok(table
                .get(library)?
                .roll(&mut LootContext::new(cx, Parameters::of(source)).inside(table))),
            Source::Fish(table, position, tool) => {
                let origin = position.loaded(cx)?.center();
                let parameters = Parameters {
                    tool: Some(tool.stack(cx)?),
                    ..Parameters::at(origin, source.entity)
                };
                Ok(table.get(library)?.roll(&mut LootContext::new(cx, parameters).inside(table)))
            }
            Source::Mine(position, tool) => {
                let (pos, tool) = (position.loaded(cx)?, tool.stack(cx)?);
                Ok(loot::mined_loot(cx, source.dimension, pos, source.entity, &tool))
            }
            Source::Kill(target) => {
                let victim = target.one(cx)?;
                if !cx.world.is_living(victim) {
                    return Err(Failure::Error("the entity has no loot table"));
                }
                let killer = source.entity;
                let parameters = Parameters {
                    attacking_player: killer.filter(|&id| cx.world.is_player(id)),
                    damage: Some(Damage {
                        direct: killer,
                        cause: killer,
                        ..Damage::new(id!("magic"), 0.0)
                    }),
                    ..Parameters::at(source.position, Some(victim))
                };
                Ok(loot::entity_loot(cx, victim, source.dimension, parameters))
            }
        }
    }
}

impl Effect for Loot {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let stacks = self.source.roll(cx)?;
        let (kind, entities, placed) = match &self.target {
            Target::Give(players) => {
                let players = players.require(cx)?;
                let placed = give(cx, &players, &stacks);
                ("player", players, placed)
            }
            Target::ReplaceEntity(targets, span) => {
                let targets = targets.require(cx)?;
                let placed = replace_on_entities(cx, &targets, *span, &stacks);
                ("entity", targets, placed)
            }
            Target::Insert(position) => ("block", Found::new(), insert(cx, position, stacks)?),
            Target::ReplaceBlock(position, span) => {
                ("block", Found::new(), replace_in_block(cx, position, *span, &stacks)?)
            }
            Target::Spawn(position) => {
                cx.world.check_entities(stacks.len())?;
                ("position", Found::new(), spawn(cx, position, stacks))
            }
        };
        cx.record(|world| {
            let targets = target_names(world, &entities);
            let filled = || placed.iter().filter(|stack| !stack.is_empty());
            let items: Vec<_> = filled().map(|stack| stack.to_nbt(world.game).to_json()).collect();
            let total: i64 = filled().map(|stack| i64::from(stack.count)).sum();
            let payload = json!({"targetKind": kind, "targets": targets, "items": items, "stacks": items.len(), "totalCount": total});
            Record::data(format!("loot {}", self.action), total, payload).targets(targets)
        });
        Ok(placed.len() as i32)
    }
}

/// What does not fit is lost.
fn give(cx: &mut Context<'_>, players: &[EntityId], stacks: &[ItemStack]) -> Vec<ItemStack> {
    let mut given = Vec::new();
    for stack in stacks.iter().filter(|stack| !stack.is_empty()) {
        for &player in players {
            let mut left = stack.clone();
            action::insert(cx, player, &mut left);
            given.extend((left.count < stack.count).then(|| stack.clone()));
        }
    }
    given
}

fn spawn(cx: &mut Context<'_>, position: &Position, stacks: Vec<ItemStack>) -> Vec<ItemStack> {
    let position = position.resolve(cx);
    for stack in stacks.iter().filter(|stack| !stack.is_empty()) {
        entity::drop_item(cx, cx.source.dimension, position, stack.clone());
    }
    stacks
}

/// Each slot of the span with its new stack. Slots past the last stack are emptied.
fn spread((first, count): Span, stacks: &[ItemStack]) -> impl Iterator<Item = (Slot, ItemStack)> {
    let padded = stacks.iter().cloned().chain(std::iter::repeat(ItemStack::empty()));
    (first.0..=u16::MAX)
        .map(Slot)
        .zip(padded)
        .take(count.map_or(stacks.len(), |count| count as usize))
}

fn replace_on_entities(
    cx: &mut Context<'_>,
    targets: &[EntityId],
    span: Span,
    stacks: &[ItemStack],
) -> Vec<ItemStack> {
    let mut placed = Vec::new();
    for &target in targets {
        for (slot, stack) in spread(span, stacks) {
            if action::offer_to_slot(cx, target, slot, stack.clone()) {
                placed.push(stack);
            }
        }
    }
    placed
}

fn open_container(
    cx: &mut Context<'_>,
    position: &BlockPosition,
) -> Outcome<(BlockPos, Vec<ItemStack>)> {
    let (dimension, pos) = (cx.source.dimension, position.loaded(cx)?);
    block::unpack_loot(cx, dimension, pos);
    let slots = block::container(cx.world, dimension, pos);
    Ok((pos, slots.ok_or(Failure::Error("the target block is not a container"))?))
}

fn insert(
    cx: &mut Context<'_>,
    position: &BlockPosition,
    mut stacks: Vec<ItemStack>,
) -> Outcome<Vec<ItemStack>> {
    let (pos, mut slots) = open_container(cx, position)?;
    stacks.retain(|stack| {
        let mut left = stack.clone();
        for slot in &mut slots {
            if !left.is_empty() && block::admits(cx, cx.source.dimension, pos, slot, &left) {
                slot.absorb(cx.game(), &mut left);
            }
        }
        left.count < stack.count
    });
    block::set_container(cx.world, cx.source.dimension, pos, &slots);
    Ok(stacks)
}

fn replace_in_block(
    cx: &mut Context<'_>,
    position: &BlockPosition,
    span: Span,
    stacks: &[ItemStack],
) -> Outcome<Vec<ItemStack>> {
    let (pos, mut slots) = open_container(cx, position)?;
    let from_first = slots.get_mut(usize::from(span.0.0)..).filter(|rest| !rest.is_empty());
    let from_first =
        from_first.ok_or(Failure::Error("the target block does not have that slot"))?;
    let mut placed = Vec::new();
    for (slot, (_, stack)) in from_first.iter_mut().zip(spread(span, stacks)) {
        if block::admits(cx, cx.source.dimension, pos, slot, &stack) {
            slot.clone_from(&stack);
            placed.push(stack);
        }
    }
    block::set_container(cx.world, cx.source.dimension, pos, &slots);
    Ok(placed)
}
