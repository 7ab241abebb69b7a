//! Finds the conditions of an `execute` line in its text, since a macro line has nothing else until it runs.

use std::ops::Range;

use dps::internal::command::execute::STAGES;

use crate::scan::word_spans;

#[derive(Default)]
pub struct Conditions {
    pub spans: Vec<Range<usize>>,
    /// The last one has no command behind it: it is the line's final command.
    pub ends_line: bool,
}

pub fn conditions(line: &str) -> Conditions {
    let mut words = word_spans(line).filter(|word| !word.is_empty()).peekable();
    let text = |word: &Range<usize>| &line[word.clone()];
    let mut found = Conditions::default();
    while let Some(first) = words.next() {
        found.ends_line = false;
        match text(&first) {
            "execute" | "return" | "run" => {}
            "$" | "$execute" | "$return" if first.start == 0 => {}
            stage if STAGES.contains(&stage) => {
                let Some(mut last) = words.next() else { break };
                // An argument may be spelt like a stage, so those that have to follow are passed unread.
                for _ in 0..least_arguments(stage, text(&last)) {
                    let is_open = text(&last).starts_with("$(");
                    last = words.next_if(|_| !is_open).unwrap_or(last);
                }
                while let Some(word) = words.next_if(|word| !STAGES.contains(&text(word))) {
                    last = word;
                }
                if matches!(stage, "if" | "unless") {
                    found.spans.push(first.start..last.end);
                    found.ends_line = true;
                }
            }
            _ => break,
        }
    }
    found
}

/// How many words follow the first two of a stage, at the least.
fn least_arguments(stage: &str, second: &str) -> usize {
    match (stage, second) {
        ("store", _) => 3,
        ("if" | "unless", "score") => 4,
        ("if" | "unless", "data") => 3,
        ("if" | "unless", _) | (_, "as" | "entity") => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_are_told_from_words_that_look_like_them() {
        let cases: [(&str, &[&str], bool); 7] = [
            ("say if only", &[], false),
            ("execute as @a[name=\"a if b\"] run say if", &[], false),
            (
                "execute if score run if matches 1 unless entity @s",
                &["if score run if matches 1", "unless entity @s"],
                true,
            ),
            (
                "execute store result score if run if data storage a:b run",
                &["if data storage a:b run"],
                true,
            ),
            ("return run execute if function a:b run return 1", &["if function a:b"], false),
            (
                "execute if block ~ ~ ~ air run execute if loaded 0 0 0",
                &["if block ~ ~ ~ air", "if loaded 0 0 0"],
                true,
            ),
            ("$execute if score $(score) run $(command)", &["if score $(score)"], false),
        ];
        for (line, texts, ends_line) in cases {
            let found = conditions(line);
            let found_texts: Vec<_> = found.spans.into_iter().map(|span| &line[span]).collect();
            assert_eq!((&found_texts[..], found.ends_line), (texts, ends_line), "{line}");
        }
    }
}
