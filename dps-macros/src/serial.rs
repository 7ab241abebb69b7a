//! A serial group as it was written: a module, with its tests and its hooks.

use syn::parse::ParseStream;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Item, ItemMod, Lit, Meta, Result};

use crate::conditions::Conditions;
use crate::options::Options;
use crate::releases::Releases;
use crate::test::signature_errors;

pub struct Group {
    /// Without the attributes that mark its members.
    pub module: ItemMod,
    pub tests: Vec<Member>,
    pub after_all: Vec<Ident>,
}

pub struct Member {
    pub name: Ident,
    pub conditions: Conditions,
    /// The reason of its `#[ignore]`.
    pub ignored: Option<String>,
}

impl Group {
    pub fn read(mut module: ItemMod, known: &Releases, errors: &mut Vec<Error>) -> Result<Group> {
        let Some((_, items)) = &mut module.content else {
            return Err(Error::new_spanned(
                module,
                "a serial group is a module with its body in place",
            ));
        };
        let (mut tests, mut after_all) = (Vec::new(), Vec::new());
        for item in items {
            let Item::Fn(function) = item else { continue };
            let (name, attributes) = (function.sig.ident.clone(), &mut function.attrs);
            if take(attributes, "after_all").is_some() {
                after_all.push(name);
            } else if let Some(marker) =
                take(attributes, "dps_test").or_else(|| take(attributes, "test"))
            {
                let conditions = member_conditions(&marker, known, errors)?;
                let ignored = take(attributes, "ignore").as_ref().map(reason);
                errors.extend(take(attributes, "should_panic").map(|attribute| {
                    Error::new_spanned(
                        attribute,
                        "the group is one test; put `#[should_panic]` on its module",
                    )
                }));
                tests.push(Member { name, conditions, ignored });
            } else {
                continue;
            }
            errors.extend(signature_errors(&function.sig));
        }
        if tests.is_empty() {
            errors.push(Error::new(
                module.ident.span(),
                "a serial group needs a `#[dps_test]` function",
            ));
        }
        Ok(Group { module, tests, after_all })
    }
}

fn take(attributes: &mut Vec<Attribute>, name: &str) -> Option<Attribute> {
    let is_named =
        |it: &Attribute| it.path().segments.last().is_some_and(|last| last.ident == name);
    attributes.iter().position(is_named).map(|index| attributes.remove(index))
}

fn member_conditions(
    marker: &Attribute,
    known: &Releases,
    errors: &mut Vec<Error>,
) -> Result<Conditions> {
    if matches!(marker.meta, Meta::Path(_)) {
        return Ok(Conditions::default());
    }
    let options =
        marker.parse_args_with(|input: ParseStream| Options::parse(input, known, errors))?;
    let of_the_group =
        options.keys.iter().filter(|key| *key != "requires" && *key != "environments");
    errors.extend(of_the_group.map(|key| {
        Error::new(
            key.span(),
            format!("the tests of a group share one world; give `{key}` to `#[dps_serial]`"),
        )
    }));
    Ok(options.conditions)
}

fn reason(ignore: &Attribute) -> String {
    match ignore.meta.require_name_value().map(|pair| &pair.value) {
        Ok(Expr::Lit(ExprLit { lit: Lit::Str(reason), .. })) => reason.value(),
        _ => "ignored".to_owned(),
    }
}
