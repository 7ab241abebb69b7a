//! The code that a test expands to: what was written, and a `#[test]` for each case that calls the runtime.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, ItemFn, LitStr, parse_quote};

use crate::conditions::{Case, Conditions};
use crate::options::Options;
use crate::project::Project;
use crate::releases::Releases;
use crate::serial::Group;
use crate::test::{Body, Test};

struct Renderer {
    known: Releases,
    project: Option<Project>,
    options: Options,
}

/// What one `#[test]` runs.
struct Run {
    /// A function of the scenario.
    body: TokenStream,
    output: TokenStream,
    /// Why there is nothing to run.
    skipped: Option<String>,
}

pub fn render(Test { known, project, options, body }: Test) -> TokenStream {
    let dependencies = project.as_ref().map(Project::dependencies);
    let renderer = Renderer { known, project, options };
    let items = match body {
        Body::Function(function) => renderer.function(*function),
        Body::Group(group) => renderer.group(*group),
    };
    quote!(#items #dependencies)
}

impl Renderer {
    fn function(&self, mut function: ItemFn) -> TokenStream {
        let name = function.sig.ident.clone();
        let body = format_ident!("__dps_{}", name, span = name.span());
        function.sig.ident = body.clone();
        let output = &function.sig.output;
        let run = |_: Case<'_>| Run { body: quote!(#body), output: quote!(#output), skipped: None };
        let tests = self.tests(&name, &mut function.attrs, run);
        // Builds that drop `#[test]` functions must still report a wrong argument type.
        let argument = Ident::new(&body.to_string(), function.sig.inputs.span());
        let check = quote_spanned!(argument.span()=> const _: fn(&mut ::dps::Scenario) #output = #argument;);
        quote!(#function #check #tests)
    }

    fn group(&self, Group { mut module, tests, after_all }: Group) -> TokenStream {
        let name = module.ident.clone();
        let (members, hooks) =
            (tests.iter().map(|test| member(&test.name)), after_all.iter().map(member));
        module.content.iter_mut().for_each(|(_, items)| {
            let (members, hooks) = (members.clone(), hooks.clone());
            items.push(parse_quote! {
                pub(super) const __DPS_GROUP: ::dps::__private::Group =
                    ::dps::__private::Group { tests: &[#(#members),*], after_all: &[#(#hooks),*] };
            });
        });
        let run = |case: Case<'_>| {
            let reasons = tests
                .iter()
                .map(|it| it.ignored.clone().or_else(|| self.skip_reason(&it.conditions, case)));
            let reasons: Vec<Option<String>> = reasons.collect();
            let skips = reasons.iter().map(|reason| match reason {
                Some(reason) => quote!(::core::option::Option::Some(#reason)),
                None => quote!(::core::option::Option::None),
            });
            Run {
                body: quote!(|t: &mut ::dps::Scenario| #name::__DPS_GROUP.run(t, &[#(#skips),*])),
                output: TokenStream::new(),
                skipped: reasons[0].clone().filter(|_| reasons.iter().all(Option::is_some)),
            }
        };
        let tests = self.tests(&name, &mut module.attrs, run);
        quote!(#module const _: ::dps::__private::Group = #name::__DPS_GROUP; #tests)
    }

    /// Takes the attributes that are for the runner from `attributes`.
    fn tests(
        &self,
        name: &Ident,
        attributes: &mut Vec<Attribute>,
        run: impl Fn(Case<'_>) -> Run,
    ) -> TokenStream {
        let for_runner: Vec<Attribute> =
            attributes.extract_if(.., |it| is_for_runner(it)).collect();
        let is_ignored = for_runner.iter().any(|attribute| attribute.path().is_ident("ignore"));
        let test = |case: Case<'_>| {
            let Run { body, output, skipped } = run(case);
            let reason = self.skip_reason(&self.options.conditions, case).or(skipped);
            let ignore = reason.filter(|_| !is_ignored).into_iter();
            let (test_name, setup) = (self.test_name(name, case), setup(&self.options, case));
            let (output, run, copies) = match self.options.concurrency {
                Some(copies) => {
                    (TokenStream::new(), quote!(run_concurrent), Some(quote!(#copies,)))
                }
                None => (output, quote!(run), None),
            };
            quote! {
                #[::core::prelude::v1::test]
                #(#for_runner)*
                #(#[ignore = #ignore])*
                fn #test_name() #output {
                    ::dps::__private::#run(::dps::__test_site!(#name), #setup, #copies #body)
                }
            }
        };
        let environments: Vec<String> =
            self.options.conditions.environments.iter().map(LitStr::value).collect();
        self.cases(&environments).into_iter().map(test).collect()
    }

    fn cases<'a>(&'a self, environments: &'a [String]) -> Vec<Case<'a>> {
        let releases: Vec<Option<&str>> = match &self.options.releases {
            None => vec![self.options.version.as_deref()],
            Some(chosen) => (self.known.names.iter())
                .filter(|release| chosen.contains(release))
                .map(|release| Some(release.as_str()))
                .collect(),
        };
        let named = environments.iter().map(|name| Some(name.as_str()));
        let environments = named.chain(environments.is_empty().then_some(None));
        let cases =
            |environment| releases.iter().map(move |&release| Case { release, environment });
        environments.flat_map(cases).collect()
    }

    /// `name`, `name_v26_2`, `name_legacy` or `name_legacy_v26_2`.
    fn test_name(&self, name: &Ident, case: Case<'_>) -> Ident {
        let release = case.release.filter(|_| self.options.releases.is_some());
        let parts = case
            .environment
            .map(str::to_owned)
            .into_iter()
            .chain(release.map(|it| format!("v{it}")));
        parts.fold(name.clone(), |name, part| {
            format_ident!(
                "{}_{}",
                name.unraw(),
                part.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
            )
        })
    }

    fn skip_reason(&self, conditions: &Conditions, case: Case<'_>) -> Option<String> {
        conditions.skip_reason(case, &self.known, self.project.as_ref()?)
    }
}

fn member(function: &Ident) -> TokenStream {
    let name = function.unraw().to_string();
    quote_spanned! {function.span()=>
        ::dps::__private::Member { name: #name, run: |t| ::dps::__private::Outcome::verdict(&self::#function(t)) }
    }
}

fn is_for_runner(attribute: &Attribute) -> bool {
    attribute.path().is_ident("ignore") || attribute.path().is_ident("should_panic")
}

fn setup(options: &Options, Case { release, environment }: Case<'_>) -> TokenStream {
    let own_packs =
        options.packs_by_release.iter().filter(|(name, _)| Some(name.as_str()) == release);
    let packs = options.packs.iter().chain(own_packs.flat_map(|(_, packs)| packs));
    let (release, environment) = (release.into_iter(), environment.into_iter());
    let calls = options.calls.iter().map(|(method, arguments)| quote!(.#method(#(#arguments),*)));
    let limits = options
        .limits
        .iter()
        .map(|(limit, value)| quote!(.limits(::dps::Limits::new().#limit(#value))));
    quote!(::dps::Setup::new() #(.version(#release))* #(.environment(#environment))* #(.pack(#packs))* #(#calls)* #(#limits)*)
}
