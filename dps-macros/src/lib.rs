//! The attribute macros of dps. Use them through `dps-runtime`, which documents them.

mod conditions;
mod options;
mod project;
mod releases;
mod render;
mod serial;
mod test;

use proc_macro::TokenStream;
use quote::quote;

/// Turns `fn name(t: &mut Scenario)` into one test for each release that it names.
#[proc_macro_attribute]
pub fn dps_test(options: TokenStream, function: TokenStream) -> TokenStream {
    hand_to_runtime(quote!(test), options, function)
}

/// Turns a module into one test, which runs the module's `#[dps_test]` functions in order in one world.
#[proc_macro_attribute]
pub fn dps_serial(options: TokenStream, module: TokenStream) -> TokenStream {
    hand_to_runtime(quote!(serial), options, module)
}

/// Marks a function of a `#[dps_serial]` module that runs after its tests, whatever came of them.
#[proc_macro_attribute]
pub fn after_all(_: TokenStream, _: TokenStream) -> TokenStream {
    // A group removes the attribute, so this one is outside any.
    quote!(::core::compile_error!("`#[after_all]` belongs in a `#[dps_serial]` module");).into()
}

/// Only the runtime knows the releases and their capabilities. Its macros add them and call `expand_test`.
fn hand_to_runtime(
    kind: proc_macro2::TokenStream,
    options: TokenStream,
    item: TokenStream,
) -> TokenStream {
    let (options, item) =
        (proc_macro2::TokenStream::from(options), proc_macro2::TokenStream::from(item));
    quote!(::dps::__with_capabilities! { { #kind (#options) #item } }).into()
}

/// The second half of `dps_test` and `dps_serial`.
#[doc(hidden)]
#[proc_macro]
pub fn expand_test(input: TokenStream) -> TokenStream {
    match syn::parse::<test::Test>(input) {
        Ok(test) => render::render(test).into(),
        Err(errors) => errors.into_compile_error().into(),
    }
}
