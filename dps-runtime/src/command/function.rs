//! `function` and `return`.

use super::data::DataTarget;
use super::execute::Stage;
use super::table::Read;
use super::{Action, Parser, Syntax};
use crate::failure::{Failure, Named, Outcome};
use crate::logic::Context;
use crate::nbt::{Compound, Nbt, Path};
use crate::syntax::Parsed;
use crate::world::schedule::Callee;

pub const FUNCTION: Syntax = Syntax::reading(
    "function",
    Read::Action(parse_function),
    "Calls a function or a tag, with macro arguments.",
);
pub const RETURN: Syntax = Syntax::reading(
    "return",
    Read::Stages(parse_return),
    "Ends a function with a value, a failure or a command's outcome.",
);

pub struct Call {
    pub target: Target,
    pub arguments: Arguments,
}

/// What a line calls.
#[derive(Debug, Clone, Copy)]
pub struct Target {
    pub callee: Callee,
    /// The function's place in the program, if it had one when the line was read.
    pub index: Option<u32>,
}

pub enum Arguments {
    None,
    Inline(Compound),
    With(DataTarget, Option<Path>),
}

impl Target {
    /// The next argument: `id` or `#id`.
    pub fn parse(parser: &mut Parser<'_>) -> Parsed<Target> {
        parser.space()?;
        let start = parser.cursor();
        let is_tag = parser.eat(b'#');
        let id = parser.id()?;
        parser.note_reference(
            if is_tag { Named::FunctionTag } else { Named::Function },
            id.name(),
            start,
        );
        Ok(if is_tag {
            Callee::Tag(id).into()
        } else {
            Target { callee: Callee::Function(id), index: parser.functions.get(&id).copied() }
        })
    }
}

impl From<Callee> for Target {
    fn from(callee: Callee) -> Target {
        Target { callee, index: None }
    }
}

impl Arguments {
    pub fn is_none(&self) -> bool {
        matches!(self, Arguments::None)
    }

    #[inline]
    pub fn read(&self, cx: &mut Context<'_>) -> Outcome<Option<Compound>> {
        match self {
            Arguments::None => Ok(None),
            Arguments::Inline(arguments) => Ok(Some(arguments.clone())),
            Arguments::With(target, path) => match target.find(cx)?.read_one(cx, path.as_ref())? {
                Nbt::Compound(arguments) => Ok(Some(arguments)),
                _ => Err(Failure::Error("the arguments of a function must be a compound")),
            },
        }
    }
}

fn parse_function(parser: &mut Parser<'_>) -> Parsed<Action> {
    let target = Target::parse(parser)?;
    let arguments = if parser.eat_literal("with") {
        Arguments::With(DataTarget::parse(parser)?, parser.optional()?)
    } else {
        parser.optional()?.map_or(Arguments::None, Arguments::Inline)
    };
    Ok(Action::Call(Box::new(Call { target, arguments })))
}

fn parse_return(parser: &mut Parser<'_>, stages: &mut Vec<Stage>) -> Parsed<Option<Action>> {
    let start = parser.cursor() - "return".len();
    if parser.eat_literal("run") {
        stages.push(Stage::ReturnRun);
        parser.note_stage(start);
        return Ok(None);
    }
    if parser.eat_literal("fail") {
        return Ok(Some(Action::Return(None)));
    }
    let value = return_value(parser).map_err(|error| {
        error.help("write `return <number>`, `return fail` or `return run <command>`")
    })?;
    Ok(Some(Action::Return(Some(value))))
}

pub(super) fn return_value(parser: &mut Parser<'_>) -> Parsed<i32> {
    parser.last_argument(|parser| parser.int())
}
