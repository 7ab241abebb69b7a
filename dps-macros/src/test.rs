//! A test as it was written: its options and its function, checked.

use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, ItemFn, LitStr, Result, Signature, Token, braced, bracketed, parenthesized};

use crate::options::Options;
use crate::releases::Releases;

pub struct Test {
    pub known: Releases,
    pub options: Options,
    pub function: ItemFn,
}

/// Reads `["release", ...] { (options) function }`.
impl Parse for Test {
    fn parse(input: ParseStream) -> Result<Test> {
        let (names, test, options);
        bracketed!(names in input);
        let names = Punctuated::<LitStr, Token![,]>::parse_terminated(&names)?;
        let known = Releases(names.iter().map(LitStr::value).collect());
        braced!(test in input);
        parenthesized!(options in test);

        let mut errors = Vec::new();
        let options = Options::parse(&options, &known, &mut errors)?;
        let function: ItemFn = test.parse()?;
        errors.extend(signature_errors(&function.sig));
        let combined = errors.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        });
        combined.map_or(Ok(Test { known, options, function }), Err)
    }
}

fn signature_errors(signature: &Signature) -> Vec<Error> {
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
