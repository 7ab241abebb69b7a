//! NBT paths: their syntax, and reading through them.

use std::fmt;

use smallvec::SmallVec;

use super::print::{is_word, write_quoted};
use super::{Compound, List, Nbt, Snbt};
use crate::failure::{Failure, Outcome};
use crate::id::Name;
use crate::syntax::{Parsed, Reader};

#[derive(Debug, Clone, PartialEq)]
pub struct Path {
    /// What the root must match. Empty when the path has no such filter.
    pub(super) filter: Compound,
    pub(super) steps: Box<[Step]>,
    /// Decides whether a write may mix types in a list.
    pub(super) syntax: Snbt,
}

#[derive(Debug, Clone, PartialEq)]
#[repr(u8)]
pub(super) enum Step {
    /// `key`
    Key(Name),
    /// `key{pattern}`
    KeyMatching(Name, Compound),
    /// `[0]`, or `[-1]` from the end.
    Index(i32),
    /// `[]`
    All,
    /// `[{pattern}]`
    Matching(Compound),
}

impl Path {
    pub const NOT_FOUND: Failure = Failure::Unchanged("found no elements matching the path");

    pub fn parse(reader: &mut Reader<'_>, syntax: Snbt) -> Parsed<Path> {
        // A pack holds many short paths, so each is allocated once, at its size.
        let (mut filter, mut steps) = (Compound::new(), SmallVec::<[Step; 6]>::new());
        match reader.peek() {
            Some(b'{') => filter = Compound::parse(reader, syntax)?,
            _ => steps.push(Step::parse(reader, syntax)?),
        }
        loop {
            if !matches!(reader.peek(), None | Some(b' ' | b'[' | b'{')) {
                reader.expect(b'.')?;
            }
            if matches!(reader.peek(), None | Some(b' ')) {
                let mut exact = Vec::with_capacity(steps.len());
                exact.extend(steps);
                return Ok(Path { filter, steps: exact.into(), syntax });
            }
            steps.push(Step::parse(reader, syntax)?);
        }
    }

    /// Reads text that holds one path and nothing else.
    pub fn parse_all(text: &str, syntax: Snbt) -> Parsed<Path> {
        let mut reader = Reader::new(text);
        let path = Path::parse(&mut reader, syntax)?;
        reader.finish().map(|()| path)
    }

    /// The only key of the root that the path touches, if there is just one. An entity then builds only that field.
    #[inline]
    pub fn first_key(&self) -> Option<Name> {
        match self.steps.first() {
            Some(Step::Key(key) | Step::KeyMatching(key, _)) if self.filter.is_empty() => {
                Some(*key)
            }
            _ => None,
        }
    }

    /// Like [`Path::first_key`], for counting: a filter alone leads to the whole root, but looks only at its own keys.
    pub fn tested_key(&self) -> Option<Name> {
        match &self.steps[..] {
            [] if self.filter.len() == 1 => self.filter.keys().next(),
            _ => self.first_key(),
        }
    }

    /// Calls `found` with each tag that the path leads to, in order.
    #[inline(always)]
    pub fn visit(&self, root: &Compound, mut found: impl FnMut(&Nbt)) {
        self.any(root, |tag| {
            found(tag);
            false
        });
    }

    /// The same, but it stops at the first tag that `accept` is true of.
    #[inline(always)]
    pub fn any(&self, root: &Compound, mut accept: impl FnMut(&Nbt) -> bool) -> bool {
        if !self.filter.is_empty() && !root.matches(&self.filter) {
            return false;
        }
        match &self.steps[..] {
            [] => accept(&root.clone().into()),
            [first, rest @ ..] => {
                first.child_of(root).is_some_and(|child| any(rest, child, &mut accept))
            }
        }
    }

    pub fn get(&self, root: &Compound) -> SmallVec<[Nbt; 1]> {
        let mut tags = SmallVec::new();
        self.visit(root, |tag| tags.push(tag.clone()));
        tags
    }

    pub fn count(&self, root: &Compound) -> usize {
        let mut count = 0;
        self.visit(root, |_| count += 1);
        count
    }

    /// Reads the one tag that the path leads to, and fails if there are none or several.
    #[inline(always)]
    pub fn single<T>(&self, root: &Compound, read: impl Fn(&Nbt) -> T) -> Outcome<T> {
        match self.plain(root) {
            Some(tag) => Ok(read(tag)),
            None => self.search_single(root, read),
        }
    }

    /// The tag in the common case: the path has only keys and places in lists, and they exist.
    #[inline(always)]
    pub fn plain<'a>(&self, root: &'a Compound) -> Option<&'a Nbt> {
        let [Step::Key(first), rest @ ..] = &self.steps[..] else { return None };
        let mut tag = root.get(*first).filter(|_| self.filter.is_empty())?;
        for step in rest {
            tag = match (step, tag) {
                (Step::Key(key), Nbt::Compound(compound)) => compound.get(*key)?,
                (Step::Index(index), Nbt::List(list)) => {
                    list.get(resolve_index(*index, list.len())?)?
                }
                _ => return None,
            };
        }
        Some(tag)
    }

    #[inline(never)]
    fn search_single<T>(&self, root: &Compound, read: impl Fn(&Nbt) -> T) -> Outcome<T> {
        let (mut first, mut several) = (None, false);
        self.visit(root, |tag| match first {
            None => first = Some(read(tag)),
            Some(_) => several = true,
        });
        match first {
            Some(_) if several => Err(Failure::Error("the path matches several tags, not one")),
            Some(value) => Ok(value),
            None => Err(Path::NOT_FOUND),
        }
    }

    /// Like [`Path::get`], but finding nothing is a failure.
    pub fn at_least_one(&self, root: &Compound) -> Outcome<SmallVec<[Nbt; 1]>> {
        Some(self.get(root)).filter(|tags| !tags.is_empty()).ok_or(Path::NOT_FOUND)
    }
}

fn any(mut steps: &[Step], mut tag: &Nbt, accept: &mut impl FnMut(&Nbt) -> bool) -> bool {
    while let [step, rest @ ..] = steps {
        let child = match (step, tag) {
            (_, Nbt::Compound(compound)) => step.child_of(compound),
            (Step::Index(index), Nbt::List(list)) => {
                resolve_index(*index, list.len()).and_then(|index| list.get(index))
            }
            (Step::All, Nbt::List(list)) => {
                return list.iter().any(|element| any(rest, element, accept));
            }
            (Step::Matching(pattern), Nbt::List(list)) => {
                return any_matching(list, pattern, &mut |element| any(rest, element, accept));
            }
            _ => return rest.is_empty() && any_number(step, tag, accept),
        };
        let Some(child) = child else { return false };
        (steps, tag) = (rest, child);
    }
    accept(tag)
}

/// Packs keep tables as lists and search them by a filter, which its first key mostly decides.
#[inline(never)]
fn any_matching(list: &List, pattern: &Compound, accept: &mut dyn FnMut(&Nbt) -> bool) -> bool {
    let Some((key, wanted)) = pattern.iter().next() else {
        return list.iter().any(|element| fits(element, pattern) && accept(element));
    };
    match *wanted {
        Nbt::Int(wanted) => any_keyed(
            list,
            pattern,
            key,
            |value| matches!(*value, Nbt::Int(own) if own == wanted),
            accept,
        ),
        _ => any_keyed(
            list,
            pattern,
            key,
            #[inline(always)]
            |value| value.matches(wanted),
            accept,
        ),
    }
}

#[inline(always)]
fn any_keyed(
    list: &List,
    pattern: &Compound,
    key: Name,
    is_wanted: impl Fn(&Nbt) -> bool,
    accept: &mut dyn FnMut(&Nbt) -> bool,
) -> bool {
    let is_only_key = pattern.len() == 1;
    for element in list.iter() {
        if let Nbt::Compound(compound) = element
            && let Some(value) = compound.get(key)
            && is_wanted(value)
            && (is_only_key || compound.matches(pattern))
            && accept(element)
        {
            return true;
        }
    }
    false
}

fn any_number(step: &Step, array: &Nbt, accept: &mut dyn FnMut(&Nbt) -> bool) -> bool {
    match *step {
        Step::All => array.elements().any(|number| accept(&number)),
        Step::Index(index) => {
            let index = array.element_count().and_then(|len| resolve_index(index, len));
            index.and_then(|index| array.element(index)).is_some_and(|number| accept(&number))
        }
        _ => false,
    }
}

#[inline(always)]
pub(super) fn fits(tag: &Nbt, pattern: &Compound) -> bool {
    matches!(tag, Nbt::Compound(compound) if compound.matches(pattern))
}

#[inline]
pub(super) fn resolve_index(index: i32, len: usize) -> Option<usize> {
    let from = if index < 0 { len } else { 0 };
    from.checked_add_signed(index as isize).filter(|&index| index < len)
}

impl Step {
    fn parse(reader: &mut Reader<'_>, syntax: Snbt) -> Parsed<Step> {
        if reader.eat(b'[') {
            let step = match reader.peek() {
                Some(b'{') => Step::Matching(Compound::parse(reader, syntax)?),
                Some(b']') => Step::All,
                _ => Step::Index(reader.int()?),
            };
            return reader.expect(b']').map(|()| step);
        }
        let start = reader.cursor();
        let quoted = matches!(reader.peek(), Some(b'"' | b'\''));
        let ends_key =
            |byte| matches!(byte, b' ' | b'"' | b'\'' | b'[' | b']' | b'.' | b'{' | b'}');
        let key =
            if quoted { reader.string()? } else { reader.take_while(|b| !ends_key(b)).into() };
        if key.is_empty() && !(quoted && syntax == Snbt::Legacy) {
            return Err(reader.expected_at(start, "a key of an NBT path"));
        }
        let key = Name::new(&key);
        Ok(match reader.peek() {
            Some(b'{') => Step::KeyMatching(key, Compound::parse(reader, syntax)?),
            _ => Step::Key(key),
        })
    }

    #[inline(always)]
    pub(super) fn child_of<'a>(&self, compound: &'a Compound) -> Option<&'a Nbt> {
        match self {
            Step::Key(key) => compound.get(*key),
            Step::KeyMatching(key, pattern) => compound.get(*key).filter(|tag| fits(tag, pattern)),
            _ => None,
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_filter = !self.filter.is_empty() || self.steps.is_empty();
        if has_filter {
            self.filter.fmt(f)?;
        }
        for (position, step) in self.steps.iter().enumerate() {
            if let Step::Key(key) | Step::KeyMatching(key, _) = step {
                f.write_str(if position > 0 || has_filter { "." } else { "" })?;
                match key.as_str() {
                    word if is_word(word) && !word.contains('.') => f.write_str(word)?,
                    other => write_quoted(f, other, Snbt::Legacy)?,
                }
            }
            match step {
                Step::Key(_) => {}
                Step::KeyMatching(_, pattern) => pattern.fmt(f)?,
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::All => f.write_str("[]")?,
                Step::Matching(pattern) => write!(f, "[{pattern}]")?,
            }
        }
        Ok(())
    }
}
