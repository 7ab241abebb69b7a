//! The `output` family.

use std::sync::Arc;

use regex_lite::Regex;
use serde_json::Value;

use super::compare::{Comparison, Search, describe, regex};
use super::json::JsonPath;
use super::{CheckRecords, Verdict};
use crate::observe::{Wanted, record};
use crate::scenario::Sandbox;
use crate::scenario::choices::OutputChannel;
use crate::scenario::error::Error;
use crate::scenario::input::{Bounds, records};
use crate::scenario::sandbox::OUTPUTS;

records! {
    /// Output records that meet every field. One must, unless `count` says otherwise.
    #[derive(Default)]
    pub struct Output {
        optional {
            /// The label, such as `say` or `data modify`.
            command: String,
            /// The channel.
            channel: OutputChannel,
            /// One of those who received it or were affected.
            target: String,
            /// The whole text, with its decoration: `<Server> hello`.
            text | "equals": String,
            /// Part of the text.
            contains: String,
            /// A regular expression that is found in the text.
            matches: String,
            /// The whole text, once its whitespace is trimmed and collapsed.
            normalized_text | "normalizedEquals": String,
            /// Part of that text.
            normalized_contains: String,
            /// A regular expression that is found in that text.
            normalized_matches: String,
            /// The whole message, without its decoration: `hello`.
            raw_text: String,
            /// Part of the message.
            raw_contains: String,
            /// The whole message, once its whitespace is trimmed and collapsed.
            normalized_raw_text: String,
            /// A path that the payload has.
            payload_path: String,
            /// The value at that path, or of the whole payload.
            payload_equals: Value,
            /// The same two, as one object.
            payload: Payload,
            /// A run of styled text that it has.
            segment: Segment,
            /// Its position among all outputs, from 1.
            order: i64,
            /// How many outputs match.
            count: Bounds,
        }
        lists {
            /// More targets, all of which it has.
            targets: String => add_target,
        }
    }

    /// A value in an output's payload. In Rust, a pair such as `("rate", 20.0)` converts into it.
    #[derive(Default)]
    pub struct Payload {
        optional {
            /// A path that the payload has.
            path: String,
            /// The value there.
            equals: Value,
        }
    }

    /// A run of text in one style.
    #[derive(Default)]
    pub struct Segment {
        optional {
            /// The whole text.
            text | "equals": String,
            /// Part of the text.
            contains: String,
            /// A regular expression that is found in the text.
            matches: String,
            /// The whole text, once its whitespace is trimmed and collapsed.
            normalized_text | "normalizedEquals": String,
            /// Part of that text.
            normalized_contains: String,
            /// A regular expression that is found in that text.
            normalized_matches: String,
            /// A colour's name, or `#RRGGBB`.
            color: String,
            /// Whether it is bold.
            bold: bool,
            /// Whether it is italic.
            italic: bool,
            /// Whether it is underlined.
            underlined: bool,
            /// Whether it is struck through.
            strikethrough: bool,
            /// Whether it is obfuscated.
            obfuscated: bool,
        }
    }
}

impl<V: Into<Value>> From<(&str, V)> for Payload {
    fn from((path, value): (&str, V)) -> Payload {
        Payload::new().path(path).equals(value)
    }
}

struct TextTest {
    equals: Option<String>,
    contains: Option<String>,
    matches: Option<Regex>,
    is_normalized: bool,
}

impl TextTest {
    fn plain([equals, contains, matches]: [&Option<String>; 3]) -> Result<TextTest, Error> {
        let matches = regex(matches.as_deref())?;
        Ok(TextTest {
            equals: equals.clone(),
            contains: contains.clone(),
            matches,
            is_normalized: false,
        })
    }

    fn normalized([equals, contains, matches]: [&Option<String>; 3]) -> Result<TextTest, Error> {
        let (equals, contains) =
            (equals.as_deref().map(normalize), contains.as_deref().map(normalize));
        Ok(TextTest { equals, contains, matches: regex(matches.as_deref())?, is_normalized: true })
    }

    fn compare(&self, c: &mut Comparison, name: &str, text: &str) {
        if self.equals.is_none() && self.contains.is_none() && self.matches.is_none() {
            return;
        }
        let text = if self.is_normalized { &normalize(text) } else { text };
        c.text(name, self.equals.as_deref(), text);
        c.contains(name, self.contains.as_deref(), text);
        c.matches(name, self.matches.as_ref(), text);
    }
}

fn normalize(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An [`Output`] with its patterns and paths parsed.
struct OutputTest<'a> {
    expected: &'a Output,
    text: [TextTest; 2],
    raw_text: [TextTest; 2],
    segment: Option<(&'a Segment, [TextTest; 2])>,
    payloads: Vec<(String, JsonPath, Option<&'a Value>)>,
}

impl<'a> OutputTest<'a> {
    fn parse(it: &'a Output) -> Result<OutputTest<'a>, Error> {
        let nested = it.payload.iter().map(|payload| (&payload.path, &payload.equals));
        let payloads = nested
            .chain([(&it.payload_path, &it.payload_equals)])
            .filter(|(path, value)| path.is_some() || value.is_some());
        let payloads = payloads.map(|(path, value)| {
            let name = path.as_ref().map_or("payload".to_owned(), |path| format!("payload {path}"));
            Ok((name, JsonPath::parse(path.as_deref())?, value.as_ref()))
        });
        Ok(OutputTest {
            expected: it,
            text: [
                TextTest::plain([&it.text, &it.contains, &it.matches])?,
                TextTest::normalized([
                    &it.normalized_text,
                    &it.normalized_contains,
                    &it.normalized_matches,
                ])?,
            ],
            raw_text: [
                TextTest::plain([&it.raw_text, &it.raw_contains, &None])?,
                TextTest::normalized([&it.normalized_raw_text, &None, &None])?,
            ],
            segment: it
                .segment
                .as_ref()
                .map(|segment| segment.text_tests().map(|tests| (segment, tests)))
                .transpose()?,
            payloads: payloads.collect::<Result<_, Error>>()?,
        })
    }

    fn compare(&self, c: &mut Comparison, order: i64, output: &record::Output) {
        let expected = self.expected;
        c.text("command", expected.command.as_deref(), &output.command);
        c.equal("channel", expected.channel.map(OutputChannel::as_str), output.channel);
        for target in expected.target.iter().chain(&expected.targets) {
            c.includes("targets", Some(target.clone()), &output.targets);
        }
        self.text.iter().for_each(|test| test.compare(c, "text", &output.text));
        self.raw_text.iter().for_each(|test| test.compare(c, "rawText", &output.raw_text));
        for (name, path, value) in &self.payloads {
            let found = output.payload.as_ref().and_then(|payload| path.find(payload));
            c.json(name, *value, found);
            c.expect(value.is_some() || found.is_some(), name, &"a value", &"nothing");
        }
        if let Some((expected, tests)) = &self.segment {
            c.some("segment", None, &output.segments, &|c, segment| {
                tests.iter().for_each(|test| test.compare(c, "text", &segment.text));
                expected.compare_style(c, segment);
            });
        }
        c.equal("order", expected.order, order);
    }
}

impl Segment {
    fn text_tests(&self) -> Result<[TextTest; 2], Error> {
        Ok([
            TextTest::plain([&self.text, &self.contains, &self.matches])?,
            TextTest::normalized([
                &self.normalized_text,
                &self.normalized_contains,
                &self.normalized_matches,
            ])?,
        ])
    }

    fn compare_style(&self, c: &mut Comparison, segment: &record::Segment) {
        let lowercase = |color: &Option<String>| color.as_deref().map(str::to_lowercase);
        c.optional("color", lowercase(&self.color), lowercase(&segment.color));
        c.equal("bold", self.bold, segment.bold);
        c.equal("italic", self.italic, segment.italic);
        c.equal("underlined", self.underlined, segment.underlined);
        c.equal("strikethrough", self.strikethrough, segment.strikethrough);
        c.equal("obfuscated", self.obfuscated, segment.obfuscated);
    }
}

impl Output {
    /// Those of `outputs` that match. Fails unless their number is within `count`.
    pub(in crate::scenario) fn select<'a>(
        &self,
        outputs: &'a [Arc<record::Output>],
        count: Option<Bounds>,
    ) -> Result<Vec<&'a record::Output>, Error> {
        let test = OutputTest::parse(self)?;
        let search = Search {
            candidates: &(1..).zip(outputs).collect::<Vec<_>>(),
            compare: &|c, (order, output)| test.compare(c, *order, output),
            label: &|(order, output)| {
                format!(
                    "#{order} {} {} -> [{}] {:?}",
                    output.channel,
                    output.command,
                    output.targets.join(", "),
                    output.text
                )
            },
        };
        let found = search.require(count, || describe("output", self, &["count"]))?;
        Ok(found.into_iter().map(|&(_, output)| &**output).collect())
    }
}

impl CheckRecords for Output {
    fn needs(&self) -> Wanted {
        OUTPUTS
    }

    fn check(&self, sandbox: &mut Sandbox) -> Verdict {
        self.select(sandbox.outputs(), self.count).map(drop)
    }
}
