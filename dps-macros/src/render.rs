//! The code that a test expands to: its function, and a `#[test]` for each release that calls the runtime.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Attribute, Ident};

use crate::options::Options;
use crate::test::Test;

pub fn render(Test { known, options, mut function }: Test) -> TokenStream {
    let name = function.sig.ident.clone();
    let body = format_ident!("__dps_{}", name, span = name.span());
    function.sig.ident = body.clone();
    let for_runner: Vec<Attribute> =
        function.attrs.extract_if(.., |attribute| is_for_runner(attribute)).collect();
    let output = &function.sig.output;

    let test = |test_name: &Ident, release: Option<&String>| {
        let setup = setup(&options, release);
        quote! {
            #[::core::prelude::v1::test]
            #(#for_runner)*
            fn #test_name() #output {
                ::dps::__private::run(::dps::__test_site!(#name), #setup, #body)
            }
        }
    };
    let tests: TokenStream = match &options.releases {
        None => test(&name, options.version.as_ref()),
        Some(chosen) => (known.0.iter())
            .filter(|release| chosen.contains(release))
            .map(|release| {
                test(&format_ident!("{}_v{}", name, release.replace('.', "_")), Some(release))
            })
            .collect(),
    };
    // Builds that drop `#[test]` functions must still report a wrong argument type.
    let argument = Ident::new(&body.to_string(), function.sig.inputs.span());
    let check =
        quote_spanned!(argument.span()=> const _: fn(&mut ::dps::Scenario) #output = #argument;);
    quote!(#function #check #tests)
}

fn is_for_runner(attribute: &Attribute) -> bool {
    attribute.path().is_ident("ignore") || attribute.path().is_ident("should_panic")
}

fn setup(options: &Options, release: Option<&String>) -> TokenStream {
    let own_packs = options.packs_by_release.iter().filter(|(name, _)| Some(name) == release);
    let packs = options.packs.iter().chain(own_packs.flat_map(|(_, packs)| packs));
    let release = release.into_iter();
    let calls = options.calls.iter().map(|(method, arguments)| quote!(.#method(#(#arguments),*)));
    let limits = options
        .limits
        .iter()
        .map(|(limit, value)| quote!(.limits(::dps::Limits::new().#limit(#value))));
    quote!(::dps::Setup::new() #(.version(#release))* #(.pack(#packs))* #(#calls)* #(#limits)*)
}
