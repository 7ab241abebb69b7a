//! The releases that a test can name.

use syn::{Error, LitStr, Result};

/// Every release, oldest first.
pub struct Releases(pub Vec<String>);

impl Releases {
    pub fn one(&self, name: &LitStr) -> Result<String> {
        self.position(&name.value(), name).map(|index| self.0[index].clone())
    }

    /// Reads `"all"`, a release, or an inclusive range such as `"1.21.5..26.2"` or `"26.1.."`.
    pub fn select(&self, choice: &LitStr) -> Result<&[String]> {
        let text = choice.value();
        let (first, last) = match text.split_once("..") {
            Some((first, last)) => (first, last.trim_start_matches('=')),
            None if text == "all" => ("", ""),
            None => return self.position(&text, choice).map(|index| &self.0[index..=index]),
        };
        let first = if first.is_empty() { 0 } else { self.position(first, choice)? };
        let last = if last.is_empty() { self.0.len() - 1 } else { self.position(last, choice)? };
        if first > last {
            return Err(Error::new(choice.span(), "a range of releases starts with the older one"));
        }
        Ok(&self.0[first..=last])
    }

    fn position(&self, name: &str, token: &LitStr) -> Result<usize> {
        self.0.iter().position(|release| release == name).ok_or_else(|| {
            let known = self.0.join(", ");
            Error::new(token.span(), format!("unknown release `{name}`; dps knows {known}"))
        })
    }
}
