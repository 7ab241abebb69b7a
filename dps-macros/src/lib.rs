//! The attribute macros of dps. Use them through `dps-runtime`, which documents them.

mod options;
mod releases;
mod render;
mod test;

use proc_macro::TokenStream;
use quote::quote;

/// Turns `fn name(t: &mut Scenario)` into one test for each release that it names.
#[proc_macro_attribute]
pub fn dps_test(options: TokenStream, function: TokenStream) -> TokenStream {
    let options = proc_macro2::TokenStream::from(options);
    let function = proc_macro2::TokenStream::from(function);
    // Only the runtime knows the releases. Its macro adds them and calls `expand_test`.
    quote!(::dps::__with_releases! { { (#options) #function } }).into()
}

/// The second half of `dps_test`.
#[doc(hidden)]
#[proc_macro]
pub fn expand_test(input: TokenStream) -> TokenStream {
    match syn::parse::<test::Test>(input) {
        Ok(test) => render::render(test).into(),
        Err(errors) => errors.into_compile_error().into(),
    }
}
