//! `stick[count=2|damage,!custom_data~{...}]`

use super::argument::{read_legacy_tag, read_value};
use super::component_test::ComponentTest;
use super::predicate::{ItemPredicate, Term};
use crate::game::Registry;
use crate::id::id;
use crate::logic::{Argument, Library};
use crate::syntax::{IntRange, Parsed, Reader};

impl Argument for ItemPredicate {
    fn parse(reader: &mut Reader<'_>, library: &Library) -> Parsed<Self> {
        let mut clauses = Vec::new();
        if !(library.game.has(crate::game::Capability::ItemComponents) && reader.eat(b'*')) {
            clauses.push(vec![Term::Item(library.read_set(reader, Registry::Item)?)]);
        }
        if let Some(tag) = read_legacy_tag(reader, library.game)? {
            clauses.push(vec![Term::Tag(tag)]);
        } else if eat_spaced(reader, b'[') && !eat_spaced(reader, b']') {
            clauses.extend(separated(reader, b',', |reader| {
                separated(reader, b'|', |reader| term(reader, library))
            })?);
            if !eat_spaced(reader, b']') {
                return Err(reader.expected("`,`, `|` or `]`"));
            }
        }
        Ok(ItemPredicate { clauses })
    }
}

/// Steps over `byte` and the spaces before it, if it comes next.
fn eat_spaced(reader: &mut Reader<'_>, byte: u8) -> bool {
    let mut ahead = *reader;
    ahead.skip_whitespace();
    let found = ahead.eat(byte);
    if found {
        *reader = ahead;
    }
    found
}

fn separated<T>(
    reader: &mut Reader<'_>,
    separator: u8,
    read: impl Fn(&mut Reader<'_>) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    let mut items = vec![read(reader)?];
    while eat_spaced(reader, separator) {
        items.push(read(reader)?);
    }
    Ok(items)
}

fn term(reader: &mut Reader<'_>, library: &Library) -> Parsed<Term> {
    let is_negated = eat_spaced(reader, b'!');
    reader.skip_whitespace();
    let term = test(reader, library)?;
    Ok(if is_negated { Term::Not(Box::new(term)) } else { term })
}

fn test(reader: &mut Reader<'_>, library: &Library) -> Parsed<Term> {
    let (game, mut at_name) = (library.game, *reader);
    let id = reader.id()?;
    let operator = [b'=', b'~'].into_iter().find(|&operator| eat_spaced(reader, operator));
    if id == id!("count") {
        let range =
            operator.map(|_| read_value(reader, game, |node| node.int_range())).transpose()?;
        return Ok(Term::Count(range.unwrap_or(IntRange::ANY)));
    }
    if operator != Some(b'~') {
        library.read_id(&mut at_name, Registry::DataComponent)?;
    }
    Ok(Term::Component(match operator {
        Some(b'~') => {
            read_value(reader, game, |node| ComponentTest::sub_predicate(id, node, library))?
        }
        Some(_) => read_value(reader, game, |node| ComponentTest::exact(id, node, library))?,
        None => ComponentTest::presence(id),
    }))
}
