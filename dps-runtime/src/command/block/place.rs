//! `place`

use serde_json::json;

use super::{parse_updates, pos_json};
use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::game::{Capability, Registry};
use crate::id::Id;
use crate::logic::Context;
use crate::logic::block::{Mirror, Placement, Structure};
use crate::logic::coords::BlockPosition;
use crate::nbt::Compound;
use crate::syntax::{Parsed, Reader};
use crate::world::geometry::{BlockPos, ROTATIONS};
use crate::world::output::{Channel, Record};

pub const PLACE: Syntax =
    Syntax::new("place", parse, "Places templates. Features, structures and jigsaws are terrain generation, which is unsupported.")
        .behavior(Behavior::Modeled);

struct PlaceTemplate {
    id: Id,
    position: Option<BlockPosition>,
    placement: Placement,
}

struct Generate {
    kind: &'static str,
    registry: Registry,
    /// `None` for a feature written in place.
    id: Option<Id>,
    position: Option<BlockPosition>,
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let kind = parser.literal(&["template", "feature", "structure", "jigsaw"])?;
    let registry = match kind {
        "template" => return parse_template(parser),
        "feature" => Registry::Feature,
        "structure" => Registry::Structure,
        _ => Registry::TemplatePool,
    };
    let id = if kind == "feature"
        && parser.game.has(Capability::InlineFeatures)
        && parser.remaining().starts_with(" {")
    {
        parser.next::<Compound>().map(|_| None)?
    } else {
        Some(parser.next()?)
    };
    if kind == "jigsaw" {
        let deepest = if parser.game.has(Capability::DeepJigsaws) { 20 } else { 7 };
        parser.next::<Id>()?;
        parser.arg(|parser| parser.within(Reader::int, 1..=deepest))?;
    }
    Ok(Box::new(Generate { kind, registry, id, position: parser.optional()? }))
}

fn parse_template(parser: &mut Parser<'_>) -> ParsedEffect {
    let start = parser.cursor() + 1;
    let id: Id = parser.next()?;
    parser.note_reference(Named::Structure, id.name(), start);
    Ok(Box::new(PlaceTemplate {
        id,
        position: parser.optional()?,
        placement: parse_placement(parser)?,
    }))
}

fn parse_placement(parser: &mut Parser<'_>) -> Parsed<Placement> {
    const MIRRORS: &[(&str, Mirror)] = &[
        ("none", Mirror::None),
        ("left_right", Mirror::LeftRight),
        ("front_back", Mirror::FrontBack),
    ];
    Ok(Placement {
        quarter_turns: parser.optional_arg(|parser| parser.choice(&ROTATIONS))?.unwrap_or(0),
        mirror: parser.optional_arg(|parser| parser.choice(MIRRORS))?.unwrap_or_default(),
        integrity: parser
            .optional_arg(|parser| parser.within(Reader::float, 0.0..=1.0))?
            .unwrap_or(1.0),
        seed: parser.optional::<i32>()?.unwrap_or(0).into(),
        updates: parse_updates(parser)?,
    })
}

fn origin(cx: &Context<'_>, position: Option<&BlockPosition>) -> Outcome<BlockPos> {
    position.map_or(Ok(cx.source.position.block()), |position| position.loaded(cx))
}

fn record(cx: &mut Context<'_>, kind: &str, id: &str, pos: BlockPos, obstacle: Option<&Failure>) {
    cx.record(|_| {
        let mut payload = json!({"kind": kind, "id": id, "position": pos_json(pos), "placed": obstacle.is_none()});
        if let Some(obstacle) = obstacle {
            payload["reason"] = obstacle.to_string().into();
        }
        Record::new(Channel::Worldgen, format!("place {kind}"), format!("{kind}:{id}")).payload(payload)
    });
}

impl Effect for PlaceTemplate {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let pos = origin(cx, self.position.as_ref())?;
        let outcome = self.place(cx, pos);
        record(cx, "template", self.id.as_str(), pos, outcome.as_ref().err());
        outcome
    }
}

impl PlaceTemplate {
    fn place(&self, cx: &mut Context<'_>, pos: BlockPos) -> Outcome {
        let (game, id, dimension) = (cx.game(), self.id, cx.source.dimension);
        let Some(file) = cx.library.structure(id) else {
            return Err(match game.contains(Registry::StructureTemplate, id) {
                true => Failure::fatal(format!(
                    "`{id}` is one of the game's own templates; name a game jar to supply it"
                )),
                false => Failure::Unknown(Named::Structure, id.name()),
            });
        };
        let structure = Structure::decode(file, game).map_err(|error| {
            Failure::message(format!("the template `{id}` cannot be read: {error}"))
        })?;
        cx.world.blocks.require_chunks(dimension, structure.bounds(pos, &Placement::default()))?;
        match structure.place(cx, dimension, pos, &self.placement) {
            true => cx.world.check_blocks().map(|()| 1),
            false => Err(Failure::Error("the template is empty")),
        }
    }
}

impl Effect for Generate {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let pos = origin(cx, self.position.as_ref())?;
        let failure = match self.id {
            Some(id) if !cx.library.contains(self.registry, id) => {
                Failure::message(cx.game().unknown(self.registry, id))
            }
            _ => Failure::Unsupported("terrain generation"),
        };
        record(cx, self.kind, self.id.map_or("inline", Id::as_str), pos, Some(&failure));
        Err(failure)
    }
}
