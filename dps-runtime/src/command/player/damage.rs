//! `damage`

use serde_json::json;

use crate::command::{Behavior, Effect, ParsedEffect, Parser, Syntax};
use crate::failure::{Failure, Outcome};
use crate::game::Registry;
use crate::id::{Id, id};
use crate::logic::action::{self, Damage};
use crate::logic::coords::Position;
use crate::logic::selector::OneEntity;
use crate::logic::{Context, target_names};
use crate::syntax::Reader;
use crate::world::output::Record;

pub const DAMAGE: Syntax = Syntax::new(
    "damage",
    parse,
    "Armour, effects, shields, totems and knockback apply. Mobs do not react, and bosses have no defences of their own.",
)
.behavior(Behavior::Modeled);

struct DamageCommand {
    target: OneEntity,
    amount: f32,
    kind: Id,
    origin: Origin,
}

enum Origin {
    Nowhere,
    At(Position),
    By(OneEntity, Option<OneEntity>),
}

fn parse(parser: &mut Parser<'_>) -> ParsedEffect {
    let target = parser.next()?;
    let amount = parser.arg(|parser| parser.within(Reader::float, 0.0..=f32::MAX))?;
    let kind = parser
        .optional_arg(|parser| parser.library.read_id(&mut parser.reader, Registry::DamageType))?;
    let origin = match parser.optional_arg(|parser| parser.keyword(&["at", "by"]))? {
        None => Origin::Nowhere,
        Some("at") => Origin::At(parser.next()?),
        Some(_) => Origin::By(
            parser.next()?,
            parser.optional_arg(|parser| parser.keyword(&["from"]).and_then(|_| parser.next()))?,
        ),
    };
    Ok(Box::new(DamageCommand { target, amount, kind: kind.unwrap_or(id!("generic")), origin }))
}

impl Effect for DamageCommand {
    fn run(&self, cx: &mut Context<'_>) -> Outcome {
        let target = self.target.one(cx)?;
        let mut damage = Damage::new(self.kind, self.amount);
        match &self.origin {
            Origin::Nowhere => {}
            Origin::At(position) => damage.position = Some(position.resolve(cx)),
            Origin::By(direct, cause) => {
                damage = damage.by(direct.one(cx)?);
                if let Some(cause) = cause {
                    damage.cause = Some(cause.one(cx)?);
                }
            }
        }
        if !action::hurt(cx, target, &damage) {
            return Err(Failure::Unchanged("the target is invulnerable to that damage"));
        }
        cx.record(|world| {
            let targets = target_names(world, &[target]);
            let payload = json!({
                "count": 1, "targets": targets, "amount": self.amount, "damageSource": self.kind.as_str(),
            });
            Record::data("damage", 1, payload).targets(targets)
        });
        Ok(1)
    }
}
