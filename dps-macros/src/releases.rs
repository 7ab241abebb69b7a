//! The releases that a test can name.

use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitStr, Result, bracketed};

pub struct Releases {
    /// Oldest first.
    pub names: Vec<String>,
    pub default: String,
    /// Each in snake case, with the release that brought it.
    pub capabilities: Vec<(String, String)>,
}

/// Reads `["release" ...] "default" [Capability "release" ...]`.
impl Parse for Releases {
    fn parse(input: ParseStream) -> Result<Releases> {
        let text = |input: ParseStream| input.parse::<LitStr>().map(|text| text.value());
        let names = list(input, text)?;
        let default = text(input)?;
        let capabilities = list(input, |input| Ok((snake_case(&input.parse()?), text(input)?)))?;
        Ok(Releases { names, default, capabilities })
    }
}

fn list<T>(input: ParseStream, read: impl Fn(ParseStream) -> Result<T>) -> Result<Vec<T>> {
    let content;
    bracketed!(content in input);
    std::iter::from_fn(|| (!content.is_empty()).then(|| read(&content))).collect()
}

fn snake_case(name: &Ident) -> String {
    let mut snake = String::new();
    for letter in name.to_string().chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

impl Releases {
    /// The release that brought a capability.
    pub fn since(&self, capability: &str) -> Option<&str> {
        let found = self.capabilities.iter().find(|(name, _)| name == capability);
        found.map(|(_, release)| release.as_str())
    }

    /// False for an unknown release, so that the test runs and says so.
    pub fn is_before(&self, release: &str, other: &str) -> bool {
        self.names.iter().take_while(|name| *name != other).any(|name| name == release)
    }

    pub fn one(&self, name: &LitStr) -> Result<String> {
        self.position(&name.value(), name).map(|index| self.names[index].clone())
    }

    /// Reads `"all"`, a release, or an inclusive range such as `"1.21.5..26.2"` or `"26.1.."`.
    pub fn select(&self, choice: &LitStr) -> Result<&[String]> {
        let text = choice.value();
        let (first, last) = match text.split_once("..") {
            Some((first, last)) => (first, last.trim_start_matches('=')),
            None if text == "all" => ("", ""),
            None => return self.position(&text, choice).map(|index| &self.names[index..=index]),
        };
        let first = if first.is_empty() { 0 } else { self.position(first, choice)? };
        let last =
            if last.is_empty() { self.names.len() - 1 } else { self.position(last, choice)? };
        if first > last {
            return Err(Error::new(choice.span(), "a range of releases starts with the older one"));
        }
        Ok(&self.names[first..=last])
    }

    fn position(&self, name: &str, token: &LitStr) -> Result<usize> {
        self.names.iter().position(|release| release == name).ok_or_else(|| {
            let known = self.names.join(", ");
            Error::new(token.span(), format!("unknown release `{name}`; dps knows {known}"))
        })
    }
}
