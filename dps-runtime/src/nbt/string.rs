use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use compact_str::CompactString;
use triomphe::Arc;

use crate::id::{Id, Name, name};

/// An immutable string that is cloned without copying its text.
#[derive(Clone)]
pub struct Str(Repr);

#[derive(Clone)]
enum Repr {
    Interned(Name),
    Shared(Arc<CompactString>),
}

impl Str {
    /// A string from SNBT. Short words are nearly always one of a few constants, and interned they compare by address.
    pub(super) fn literal(text: &str) -> Str {
        let is_word =
            text.len() <= 16 && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        if is_word { Name::new(text).into() } else { text.into() }
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Repr::Interned(name) => name.as_str(),
            Repr::Shared(text) => text,
        }
    }

    pub fn to_name(&self) -> Name {
        match &self.0 {
            Repr::Interned(name) => *name,
            Repr::Shared(text) => Name::new(text),
        }
    }
}

impl Deref for Str {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl Default for Str {
    fn default() -> Str {
        name!("").into()
    }
}

impl From<Name> for Str {
    fn from(name: Name) -> Str {
        Str(Repr::Interned(name))
    }
}

impl From<Id> for Str {
    fn from(id: Id) -> Str {
        id.name().into()
    }
}

impl From<&str> for Str {
    fn from(text: &str) -> Str {
        Str(Repr::Shared(Arc::new(text.into())))
    }
}

impl From<String> for Str {
    fn from(text: String) -> Str {
        Str(Repr::Shared(Arc::new(text.into())))
    }
}

impl From<Cow<'_, str>> for Str {
    fn from(text: Cow<'_, str>) -> Str {
        Str(Repr::Shared(Arc::new(text.into())))
    }
}

impl PartialEq for Str {
    #[inline(always)]
    fn eq(&self, other: &Str) -> bool {
        match (&self.0, &other.0) {
            (Repr::Interned(a), Repr::Interned(b)) => a == b,
            _ => same_text(self, other),
        }
    }
}

impl Eq for Str {}

impl Hash for Str {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl fmt::Display for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Str {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

#[inline(never)]
fn same_text(a: &Str, b: &Str) -> bool {
    a.as_str() == b.as_str()
}
