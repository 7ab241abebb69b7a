//! A test or a group as it was written, checked.

use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Item, ItemFn, Result, Signature, braced, parenthesized};

use crate::conditions::Conditions;
use crate::options::Options;
use crate::project::Project;
use crate::releases::Releases;
use crate::serial::Group;

pub struct Test {
    pub known: Releases,
    /// `None` if nothing depends on the settings, which are then not read.
    pub project: Option<Project>,
    pub options: Options,
    pub body: Body,
}

pub enum Body {
    Function(Box<ItemFn>),
    Group(Box<Group>),
}

/// Reads the releases, and then `{ kind (options) item }`.
impl Parse for Test {
    fn parse(input: ParseStream) -> Result<Test> {
        let (test, options);
        let known: Releases = input.parse()?;
        braced!(test in input);
        let is_serial = test.parse::<Ident>()? == "serial";
        parenthesized!(options in test);

        let mut errors = Vec::new();
        let options = Options::parse(&options, &known, &mut errors)?;
        let body = Body::read(test.parse()?, is_serial, &known, &mut errors)?;
        let conditions: Vec<_> = body.conditions().chain([&options.conditions]).collect();
        let project = conditions.iter().any(|it| !it.is_empty()).then(Project::find);
        if let Some(project) = &project {
            errors.extend(conditions.iter().flat_map(|it| it.mistakes(&known, project)));
        }
        let combined = errors.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        });
        combined.map_or(Ok(Test { known, project, options, body }), Err)
    }
}

impl Body {
    fn read(
        item: Item,
        is_serial: bool,
        known: &Releases,
        errors: &mut Vec<Error>,
    ) -> Result<Body> {
        match item {
            Item::Mod(module) if is_serial => {
                Ok(Body::Group(Box::new(Group::read(module, known, errors)?)))
            }
            Item::Fn(function) if !is_serial => {
                errors.extend(signature_errors(&function.sig));
                Ok(Body::Function(Box::new(function)))
            }
            other => Err(Error::new_spanned(
                other,
                "`#[dps_test]` goes on a function, and `#[dps_serial]` on a module",
            )),
        }
    }

    fn conditions(&self) -> impl Iterator<Item = &Conditions> {
        let members = match self {
            Body::Function(_) => &[][..],
            Body::Group(group) => &group.tests,
        };
        members.iter().map(|member| &member.conditions)
    }
}

pub fn signature_errors(signature: &Signature) -> Vec<Error> {
    let mut errors = Vec::new();
    if let Some(token) = &signature.asyncness {
        errors.push(Error::new_spanned(
            token,
            "a dps test cannot be async; game time passes with `t.ticks(n)`",
        ));
    }
    if !signature.generics.params.is_empty() {
        errors.push(Error::new_spanned(&signature.generics, "a dps test cannot be generic"));
    }
    if signature.inputs.len() != 1 {
        let span = signature.paren_token.span.join();
        errors.push(Error::new(span, "a dps test takes one argument, `t: &mut Scenario`"));
    }
    errors
}
