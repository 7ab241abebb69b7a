//! The options between the parentheses of `#[dps_test(...)]`.

use proc_macro2::{Span, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Expr, Ident, LitInt, LitStr, Result, Token, braced, bracketed, token};

use crate::conditions::Conditions;
use crate::releases::Releases;

const KEYS: &[&str] = &[
    "version",
    "versions",
    "packs",
    "function",
    "function_file",
    "functions",
    "fixture",
    "seed",
    "unsupported",
    "allow_load_errors",
    "player",
    "concurrency",
    "requires",
    "environments",
];
const LIMITS: &[&str] = &[
    "max_commands",
    "max_function_depth",
    "max_ticks_per_run",
    "max_output_events",
    "max_snapshot_bytes",
    "max_entities",
    "max_blocks",
    "max_block_entities",
    "max_sections",
    "max_nbt_bytes",
    "max_nbt_depth",
    "max_line_length",
    "max_lines",
    "max_unpacked_bytes",
    "max_include_depth",
];
const UNSUPPORTED_MODES: &[&str] = &["warn", "ignore", "error"];

#[derive(Default)]
pub struct Options {
    /// Those of `versions`, or the keys of `packs`: each gets a test, named after it.
    pub releases: Option<Vec<String>>,
    pub version: Option<String>,
    pub packs: Vec<LitStr>,
    pub packs_by_release: Vec<(String, Vec<LitStr>)>,
    /// Calls of the runtime's `Setup`, each a method and its arguments.
    pub calls: Vec<(Ident, Vec<Expr>)>,
    pub limits: Vec<(Ident, Expr)>,
    pub concurrency: Option<usize>,
    pub conditions: Conditions,
    /// As they were written.
    pub keys: Vec<Ident>,
}

impl Options {
    /// Reads every option, and adds to `errors` each mistake that it can read past.
    pub fn parse(input: ParseStream, known: &Releases, errors: &mut Vec<Error>) -> Result<Options> {
        let mut options = Options::default();
        while !input.is_empty() {
            let key: Ident = input.parse()?;
            input.parse::<Token![=]>()?;
            errors.extend(conflict(&key, &options.keys));
            if let Err(error) = options.parse_value(&key, input, known) {
                errors.push(error);
                skip_to_comma(input)?;
            }
            options.keys.push(key);
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        if options.version.is_none()
            && options.releases.is_none()
            && !options.packs_by_release.is_empty()
        {
            options.releases =
                Some(options.packs_by_release.iter().map(|(release, _)| release.clone()).collect());
        }
        Ok(options)
    }

    fn parse_value(&mut self, key: &Ident, input: ParseStream, known: &Releases) -> Result<()> {
        let mut call =
            |method: &str, arguments| self.calls.push((Ident::new(method, key.span()), arguments));
        match key.to_string().as_str() {
            "version" => self.version = Some(known.one(&input.parse()?)?),
            "versions" => self.releases = Some(parse_versions(input, known)?),
            "packs" if input.peek(token::Brace) => self.parse_pack_map(input, known)?,
            "packs" => self.packs = one_or_many(input)?,
            "concurrency" => self.concurrency = Some(parse_copies(input)?),
            "requires" => self.conditions.requires = one_or_many(input)?,
            "environments" => self.conditions.environments = one_or_many(input)?,
            "function" => call("function_text", vec![input.parse()?]),
            "functions" => {
                for (id, text) in map(input, Expr::parse)? {
                    call("function", vec![syn::parse_quote!(#id), text]);
                }
            }
            "fixture" => call("fixture_file", vec![input.parse()?]),
            "unsupported" => call("unsupported", vec![parse_mode(input)?]),
            "player" if input.peek(LitStr) => call("player", vec![input.parse()?]),
            "player" => match input.parse::<Ident>() {
                Ok(word) if word == "None" => call("no_player", Vec::new()),
                other => {
                    let span = other.map_or_else(|error| error.span(), |word| word.span());
                    return Err(Error::new(span, "expected a name in quotes, or `None`"));
                }
            },
            name @ ("function_file" | "seed" | "allow_load_errors") => {
                call(name, vec![input.parse()?])
            }
            name if LIMITS.contains(&name) => self.limits.push((key.clone(), input.parse()?)),
            name => return Err(not_one_of(key.span(), "option", name, &[KEYS, LIMITS].concat())),
        }
        Ok(())
    }

    fn parse_pack_map(&mut self, input: ParseStream, known: &Releases) -> Result<()> {
        for (key, packs) in map(input, one_or_many)? {
            if key.value() == "default" {
                self.packs.extend(packs);
                continue;
            }
            let releases = known.select(&key)?;
            self.packs_by_release
                .extend(releases.iter().map(|release| (release.clone(), packs.clone())));
        }
        Ok(())
    }
}

fn conflict(key: &Ident, seen: &[Ident]) -> Option<Error> {
    let is_version = |key: &Ident| key == "version" || key == "versions";
    if seen.contains(key) {
        return Some(Error::new(key.span(), format!("`{key}` is given twice")));
    }
    (is_version(key) && seen.iter().any(is_version))
        .then(|| Error::new(key.span(), "give `version` or `versions`, not both"))
}

fn parse_versions(input: ParseStream, known: &Releases) -> Result<Vec<String>> {
    let span = input.span();
    let mut chosen = Vec::new();
    for choice in one_or_many(input)? {
        chosen.extend_from_slice(known.select(&choice)?);
    }
    if chosen.is_empty() {
        return Err(Error::new(span, "name at least one release"));
    }
    Ok(chosen)
}

fn parse_copies(input: ParseStream) -> Result<usize> {
    let number: LitInt = input.parse()?;
    let copies = number.base10_parse().ok().filter(|copies| *copies > 0);
    copies.ok_or_else(|| Error::new(number.span(), "expected a number of copies, from 1"))
}

fn parse_mode(input: ParseStream) -> Result<Expr> {
    let mode: LitStr = input.parse()?;
    if !UNSUPPORTED_MODES.contains(&mode.value().as_str()) {
        return Err(not_one_of(mode.span(), "mode", &mode.value(), UNSUPPORTED_MODES));
    }
    Ok(syn::parse_quote!(#mode))
}

fn not_one_of(span: Span, noun: &str, written: &str, known: &[&str]) -> Error {
    Error::new(span, format!("unknown {noun} `{written}`; expected one of {}", known.join(", ")))
}

/// `"a"` or `["a", "b"]`.
fn one_or_many(input: ParseStream) -> Result<Vec<LitStr>> {
    if !input.peek(token::Bracket) {
        return Ok(vec![input.parse()?]);
    }
    let list;
    bracketed!(list in input);
    Ok(Punctuated::<LitStr, Token![,]>::parse_terminated(&list)?.into_iter().collect())
}

/// `{ "key": value, ... }`
fn map<T>(input: ParseStream, value: fn(ParseStream) -> Result<T>) -> Result<Vec<(LitStr, T)>> {
    let content;
    braced!(content in input);
    let mut entries = Vec::new();
    while !content.is_empty() {
        let key = content.parse()?;
        content.parse::<Token![:]>()?;
        entries.push((key, value(&content)?));
        if !content.is_empty() {
            content.parse::<Token![,]>()?;
        }
    }
    Ok(entries)
}

fn skip_to_comma(input: ParseStream) -> Result<()> {
    while !input.is_empty() && !input.peek(Token![,]) {
        input.parse::<TokenTree>()?;
    }
    Ok(())
}
