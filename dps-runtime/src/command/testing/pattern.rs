//! The Java regular expressions of `assert chat`.

use regex_lite::Regex;

use crate::failure::{Failure, Outcome};

/// A pattern that does not compile is an error only when it is used, as in the mods.
pub struct Pattern(Outcome<Regex>);

const BACKTRACKING: &[&str] = &["(?=", "(?!", "(?<=", "(?<!", "(?>", r"\1", r"\2", r"\k<", r"\p{"];

impl Pattern {
    pub fn new(java: &str) -> Pattern {
        Pattern(Regex::new(&translate(java)).map_err(|error| {
            if BACKTRACKING.iter().any(|feature| java.contains(feature)) {
                Failure::Unsupported(
                    "look-around, back-references and `\\p` classes in chat patterns",
                )
            } else {
                Failure::message(format!("bad pattern `{java}`: {error}"))
            }
        }))
    }

    pub fn regex(&self) -> Outcome<&Regex> {
        self.0.as_ref().map_err(Failure::clone)
    }
}

/// Java has `\Q...\E`, and takes any escaped character that is no letter or digit literally.
fn translate(java: &str) -> String {
    let (mut pattern, mut rest) = (String::new(), java);
    while let Some((before, escape)) = rest.split_once('\\') {
        pattern.push_str(before);
        let (first, after) = escape.split_at(escape.ceil_char_boundary(1));
        rest = after;
        if first == "Q" {
            let (quoted, after) = after.split_once(r"\E").unwrap_or((after, ""));
            pattern.push_str(&regex_lite::escape(quoted));
            rest = after;
        } else if first.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            pattern.extend(["\\", first]);
        } else {
            pattern.push_str(&regex_lite::escape(first));
        }
    }
    pattern + rest
}
