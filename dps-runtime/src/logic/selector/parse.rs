//! Reads a selector, refusing what the game refuses.

use smallvec::SmallVec;

use super::Target;
use super::filter::{Arc, Filter, Test};
use super::place::Place;
use super::query::{Query, Scope};
use super::ranking::Sort;
use crate::game::{Capability, Registry};
use crate::id::{Id, Name, id};
use crate::logic::Library;
use crate::nbt::Compound;
use crate::syntax::{FloatRange, IntRange, Parsed, Reader, SyntaxError};
use crate::world::entity::Uuid;
use crate::world::player::GameMode;

const MAX_NAME_LENGTH: usize = 16;

macro_rules! keys {
    ($($key:ident $text:literal)*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Key { $($key),* }

        impl Key {
            const NAMES: &[&str] = &[$($text),*];

            fn named(text: &str) -> Option<Key> {
                match text { $($text => Some(Key::$key),)* _ => None }
            }
        }
    };
}

keys! {
    X "x" Y "y" Z "z" Dx "dx" Dy "dy" Dz "dz" Distance "distance" Pitch "x_rotation" Yaw "y_rotation"
    Tag "tag" Type "type" Name "name" Team "team" GameMode "gamemode" Level "level" Scores "scores"
    Advancements "advancements" Nbt "nbt" Predicate "predicate" Limit "limit" Sort "sort"
}

impl Key {
    fn bit(self) -> u32 {
        1 << self as u32
    }
}

pub(super) fn target(reader: &mut Reader<'_>, library: &Library) -> Parsed<Target> {
    let start = reader.cursor();
    if !reader.eat(b'@') {
        return name_or_uuid(reader);
    }
    let (scope, sort, limit) = match reader.next_char() {
        Some('s') if reader.peek() != Some(b'[') => return Ok(Target::Executor),
        Some('s') => (Scope::Executor, Sort::Arbitrary, 1),
        Some('e') => (Scope::Alive, Sort::Arbitrary, u32::MAX),
        Some('a') => (Scope::Players, Sort::Arbitrary, u32::MAX),
        Some('p') => (Scope::Players, Sort::Nearest, 1),
        Some('r') => (Scope::Players, Sort::Random, 1),
        Some('n') if library.game.has(Capability::NearestEntitySelector) => {
            (Scope::Alive, Sort::Nearest, 1)
        }
        _ => return Err(unknown_selector(reader, start, library)),
    };
    let mut query = Box::new(Query {
        scope,
        is_for_players: scope == Scope::Players,
        sort,
        limit,
        filters: SmallVec::new(),
        predicates: Vec::new(),
        place: None,
    });
    if reader.eat(b'[') {
        Arguments { reader, library, query: &mut query, settled: 0, negated: 0 }.read_all()?;
    }
    Ok(Target::Query(query))
}

#[cold]
fn unknown_selector(reader: &Reader<'_>, start: usize, library: &Library) -> SyntaxError {
    let written = reader.since(start);
    if written == "@n" {
        let since = Capability::NearestEntitySelector.since();
        let error = reader.error_since(start, format!("{} has no `@n`", library.game));
        return error.help(format!("it was added in {since}; write `@e[sort=nearest,limit=1]`"));
    }
    let error = reader.error_since(start, format!("unknown selector `{written}`"));
    error.help("a selector starts with `@s`, `@e`, `@a`, `@p`, `@r` or `@n`")
}

fn name_or_uuid(reader: &mut Reader<'_>) -> Parsed<Target> {
    let start = reader.cursor();
    let text = reader.string()?;
    if let Some(uuid) = Uuid::parse(&text) {
        return Ok(Target::Uuid(Box::new(uuid)));
    }
    if text.is_empty() || text.chars().count() > MAX_NAME_LENGTH {
        let expected = "a selector, a UUID or a player's name of at most 16 characters";
        return Err(reader.expected_at(start, expected));
    }
    Ok(Target::Player(Name::new(&text)))
}

struct Arguments<'p, 'a> {
    reader: &'p mut Reader<'a>,
    library: &'p Library,
    query: &'p mut Query,
    /// The keys that cannot come again.
    settled: u32,
    /// The keys that can come again only with a `!`.
    negated: u32,
}

impl Arguments<'_, '_> {
    fn read_all(&mut self) -> Parsed<()> {
        loop {
            self.reader.skip_whitespace();
            if self.reader.eat(b']') {
                return Ok(());
            }
            let start = self.reader.cursor();
            let key = self.key()?;
            equals_sign(self.reader)?;
            self.value(key, start)?;
            self.reader.skip_whitespace();
            if !self.reader.eat(b',') && self.reader.peek() != Some(b']') {
                return Err(self.reader.expected("`,` or the `]` that ends the selector"));
            }
        }
    }

    fn key(&mut self) -> Parsed<Key> {
        let start = self.reader.cursor();
        let text = self.reader.string()?;
        let refuse = |message: String| self.reader.error_since(start, message);
        let Some(key) = Key::named(&text) else {
            if text.is_empty() {
                return Err(self.reader.expected("a selector argument or `]`"));
            }
            let error = refuse(format!("unknown selector argument `{text}`"));
            return Err(error.suggest(&text, Key::NAMES.iter().copied()));
        };
        match (key, self.query.scope) {
            (Key::Limit | Key::Sort, Scope::Executor) => {
                Err(refuse(format!("`{text}` does not apply to `@s`")).help("remove it"))
            }
            (Key::Type, Scope::Players) => {
                Err(refuse("`type` does not apply to a selector of players".into())
                    .help("use `@e`"))
            }
            _ if self.settled & key.bit() != 0 => Err(refuse(format!("`{text}` is already set"))),
            _ => Ok(key),
        }
    }

    fn value(&mut self, key: Key, start: usize) -> Parsed<()> {
        let is_negatable = matches!(
            key,
            Key::Tag
                | Key::Type
                | Key::Name
                | Key::Team
                | Key::GameMode
                | Key::Nbt
                | Key::Predicate
        );
        let expected = !(is_negatable && self.reader.eat(b'!'));
        self.reader.skip_whitespace();
        self.note_use(key, expected, start)?;
        self.query.is_for_players |= matches!(key, Key::GameMode | Key::Level | Key::Advancements);
        let test = match key {
            Key::Tag => optional_name(self.reader).map_or(Test::Untagged, Test::Tag),
            Key::Type => self.entity_type(expected)?,
            Key::Name => Test::Name(self.reader.string()?.into()),
            Key::Team => Test::Team(optional_name(self.reader)),
            Key::GameMode => Test::GameMode(word_of(self.reader, &GameMode::NAMES)?),
            Key::Level => Test::Level(not_negative(self.reader, IntRange::parse)?),
            Key::Pitch => Test::Pitch(arc(self.reader)?),
            Key::Yaw => Test::Yaw(arc(self.reader)?),
            Key::Nbt => Test::Nbt(Compound::parse(self.reader, self.library.game.snbt())?),
            _ => return self.setting(key, expected),
        };
        self.query.filters.push(Filter { test, expected });
        Ok(())
    }

    fn note_use(&mut self, key: Key, expected: bool, start: usize) -> Parsed<()> {
        if matches!(key, Key::Tag | Key::Nbt | Key::Predicate) {
            return Ok(());
        }
        if !expected {
            self.negated |= key.bit();
        } else if key != Key::Team && self.negated & key.bit() != 0 {
            let error =
                self.reader.error_since(start, "this cannot follow the same argument with `!`");
            return Err(error.help("put it first, or drop the one with `!`"));
        } else if key != Key::Type || self.reader.peek() != Some(b'#') {
            self.settled |= key.bit();
        }
        Ok(())
    }

    /// The arguments that are not one filter.
    fn setting(&mut self, key: Key, expected: bool) -> Parsed<()> {
        let (reader, query) = (&mut *self.reader, &mut *self.query);
        match key {
            Key::Limit => query.limit = reader.within(Reader::int, 1..=i32::MAX)?.unsigned_abs(),
            Key::Sort => query.sort = sort(reader)?,
            Key::Predicate => query.predicates.push((reader.id()?, expected)),
            Key::Scores => entries(reader, |reader| {
                let objective = Name::new(reader.word());
                equals_sign(reader)?;
                let test = Test::Score(objective, IntRange::parse(reader)?);
                // The last range for an objective replaces the others.
                query
                    .filters
                    .retain(|old| !matches!(old.test, Test::Score(name, _) if name == objective));
                query.filters.push(Filter { test, expected: true });
                Ok(())
            })?,
            Key::Advancements => entries(reader, |reader| advancement(reader, query))?,
            _ => place(reader, key, query.place.get_or_insert_default())?,
        }
        Ok(())
    }

    fn entity_type(&mut self, expected: bool) -> Parsed<Test> {
        if self.reader.eat(b'#') {
            self.reader.skip_whitespace();
            let types = self.library.tag(Registry::EntityType, self.reader.id()?);
            return Ok(Test::TypeTag(types.map(Box::new)));
        }
        let (game, start) = (self.library.game, self.reader.cursor());
        let id = self.reader.id()?;
        self.query.is_for_players |= expected && id == id!("player");
        let unknown = || self.reader.error_since(start, game.unknown(Registry::EntityType, id));
        game.entity_type(id).map(Test::Type).ok_or_else(unknown)
    }
}

fn place(reader: &mut Reader<'_>, key: Key, place: &mut Place) -> Parsed<()> {
    match key {
        Key::X | Key::Y | Key::Z => place.origin[key as usize] = Some(reader.double()?),
        Key::Distance => place.distance = Some(not_negative(reader, FloatRange::parse)?),
        _ => place.size[key as usize - Key::Dx as usize] = Some(reader.double()?),
    }
    Ok(())
}

fn equals_sign(reader: &mut Reader<'_>) -> Parsed<()> {
    reader.skip_whitespace();
    reader.expect(b'=')?;
    reader.skip_whitespace();
    Ok(())
}

fn optional_name(reader: &mut Reader<'_>) -> Option<Name> {
    Some(reader.word()).filter(|word| !word.is_empty()).map(Name::new)
}

fn not_negative<'a, T>(
    reader: &mut Reader<'a>,
    read: fn(&mut Reader<'a>) -> Parsed<T>,
) -> Parsed<T> {
    let start = reader.cursor();
    let range = read(reader)?;
    if reader.since(start).contains('-') {
        return Err(reader.error_since(start, "this range cannot be negative"));
    }
    Ok(range)
}

fn arc(reader: &mut Reader<'_>) -> Parsed<Arc> {
    let FloatRange { min, max } = FloatRange::parse_wrapping(reader)?;
    let end = |angle: f64, open: f32| if angle.is_finite() { angle as f32 } else { open };
    Ok(Arc { from: end(min, 0.0), to: end(max, 359.0) })
}

fn sort(reader: &mut Reader<'_>) -> Parsed<Sort> {
    word_of(
        reader,
        &[
            ("nearest", Sort::Nearest),
            ("furthest", Sort::Furthest),
            ("random", Sort::Random),
            ("arbitrary", Sort::Arbitrary),
        ],
    )
}

fn word_of<T: Copy>(reader: &mut Reader<'_>, choices: &[(&str, T)]) -> Parsed<T> {
    let start = reader.cursor();
    Reader::new(reader.word()).choice(choices).map_err(|error| error.offset(start))
}

/// `{a=1,b=2}`, in which the game does not insist on the commas.
fn entries<'a>(
    reader: &mut Reader<'a>,
    mut entry: impl FnMut(&mut Reader<'a>) -> Parsed<()>,
) -> Parsed<()> {
    reader.expect(b'{')?;
    loop {
        reader.skip_whitespace();
        if reader.peek().is_none_or(|byte| byte == b'}') {
            return reader.expect(b'}');
        }
        entry(reader)?;
        reader.skip_whitespace();
        reader.eat(b',');
    }
}

fn advancement(reader: &mut Reader<'_>, query: &mut Query) -> Parsed<()> {
    let id: Id = reader.id()?;
    equals_sign(reader)?;
    if reader.peek() != Some(b'{') {
        query.filters.push(Filter { test: Test::Advancement(id), expected: reader.bool()? });
        return Ok(());
    }
    entries(reader, |reader| {
        let test = Test::Criterion(id, Name::new(reader.word()));
        equals_sign(reader)?;
        query.filters.push(Filter { test, expected: reader.bool()? });
        Ok(())
    })
}
