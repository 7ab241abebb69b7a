//! The state of decoding one file, or one value written in a command.

use std::cell::RefCell;
use std::ptr;

use super::{IdSet, Library};
use crate::game::{Capability, Game, Registry};
use crate::id::{Id, Name};
use crate::logic::loot::{ContextKind, Need};
use crate::nbt::{Compound, DecodeError, Decoded, Nbt, Node, Path};
use crate::world::branch::Branch;

const MAX_DEPTH: u32 = 128;

pub struct Decoder<'a> {
    pub library: &'a Library,
    pub game: &'static Game,
    /// `None` in a command.
    file: Option<(Registry, Id)>,
    depth: u32,
    context: ContextKind,
    /// Each use of a parameter that the context never supplies.
    pub(super) unmet_needs: RefCell<Vec<DecodeError>>,
    /// Errors that decoding went on past, in order to find more.
    pub(super) refusals: Vec<DecodeError>,
    pub(super) branches: Vec<BranchNode>,
    /// The resources that this one holds by id.
    pub(super) references: Vec<(Registry, Id)>,
}

/// What a [`Branch`] stands for.
#[derive(Debug, Clone, PartialEq)]
pub struct BranchNode {
    pub kind: BranchKind,
    /// It tells which value of the document this is.
    pub address: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BranchKind {
    /// It is true or false.
    Condition,
    /// It is reached, and then runs or does not.
    Block,
}

impl<'a> Decoder<'a> {
    pub fn new(library: &'a Library, file: Option<(Registry, Id)>) -> Decoder<'a> {
        Decoder {
            library,
            game: library.game,
            file,
            depth: 0,
            context: ContextKind::GENERIC,
            unmet_needs: RefCell::default(),
            refusals: Vec::new(),
            branches: Vec::new(),
            references: Vec::new(),
        }
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.game.has(capability)
    }

    /// The key's name in this release, if `capability` renamed it.
    pub fn key(
        &self,
        old: &'static str,
        capability: Capability,
        new: &'static str,
    ) -> &'static str {
        if self.has(capability) { new } else { old }
    }

    pub fn branch(&mut self, kind: BranchKind, node: Node<'_>) -> Option<Branch> {
        let (registry, id) = self.file?;
        let number = self.branches.len() as u32;
        self.branches.push(BranchNode { kind, address: ptr::from_ref(node.value()).addr() });
        Some(Branch { registry, id, number })
    }

    /// Notes an error and goes on, so that one run shows them all. The file is still refused.
    pub fn go_past<T>(&mut self, decoded: Decoded<T>) -> Option<T> {
        decoded.map_err(|error| self.refusals.push(error)).ok()
    }

    /// Decodes one level further down.
    pub fn nested<T>(
        &mut self,
        node: Node<'_>,
        decode: impl FnOnce(&mut Self) -> Decoded<T>,
    ) -> Decoded<T> {
        if self.depth >= MAX_DEPTH {
            return Err(node.error(format!("this nests more than {MAX_DEPTH} deep")));
        }
        self.depth += 1;
        let value = decode(self);
        self.depth -= 1;
        value
    }

    /// Decodes what runs in this kind of context. A table inside another runs in the outer one's.
    pub fn within<T>(&mut self, context: ContextKind, decode: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.context;
        if outer == ContextKind::GENERIC {
            self.context = context;
        }
        let value = decode(self);
        self.context = outer;
        value
    }

    /// Notes that `node` reads a parameter.
    pub fn need(&self, node: Node<'_>, need: Need) {
        if !self.context.supplies(need) {
            let message =
                format!("a context of type `{}` has no {}", self.context.name, need.noun());
            self.unmet_needs.borrow_mut().push(node.error(message));
        }
    }

    /// The kind of a condition or a function, which `old_key` named before `type` did.
    pub fn kind(
        &self,
        node: Node<'_>,
        old_key: &'static str,
        registry: Registry,
    ) -> Decoded<&'static str> {
        let key = self.key(old_key, Capability::TypedLoot, "type");
        let kind =
            node.field(key).map_err(|error| match node.get("type").or(node.get(old_key)) {
                Some(_) => error.help(format!(
                    "`{old_key}` became `type` in {}",
                    Capability::TypedLoot.since()
                )),
                None => error,
            })?;
        let name = self.library.decode_id(kind, registry)?.path();
        if let Some(need) = Need::of(name) {
            self.need(kind, need);
        }
        Ok(name)
    }

    /// The id of another resource. Only releases with typed loot refuse a file for an unknown one.
    pub fn reference(&mut self, node: Node<'_>, registry: Registry) -> Decoded<Id> {
        let id = match self.has(Capability::TypedLoot) {
            true => self.library.decode_id(node, registry)?,
            false => node.id()?,
        };
        self.references.push((registry, id));
        Ok(id)
    }

    /// One value, a list of values or a `#tag` of them, where an id stands for the resource that it names.
    pub fn holders<T>(
        &mut self,
        node: Node<'_>,
        registry: Registry,
        named: impl Fn(Id) -> T,
        mut decode: impl FnMut(Node<'_>, &mut Self) -> Decoded<T>,
    ) -> Decoded<Vec<T>> {
        if !node.value().as_str().is_some_and(|text| text.starts_with('#')) {
            return node.one_or_list(|entry| decode(entry, self));
        }
        let set = self.library.decode_set(node, registry)?;
        self.references.extend(set.ids().iter().map(|&id| (registry, id)));
        Ok(set.ids().iter().copied().map(named).collect())
    }

    /// A tag written without its `#`. An unknown one is empty.
    pub fn bare_tag(&self, node: Node<'_>, registry: Registry) -> Decoded<IdSet> {
        let tag = self.library.tag(registry, node.id()?);
        Ok(tag.unwrap_or_else(|| IdSet::of(self.game, registry, Vec::new())))
    }

    /// The set that one id stood for before sets were allowed.
    pub fn single(&self, node: Node<'_>, registry: Registry) -> Decoded<IdSet> {
        Ok(IdSet::one(self.game, registry, self.library.decode_id(node, registry)?))
    }

    /// An id that is the key of `value`.
    pub fn key_id(&self, key: Name, value: Node<'_>, registry: Registry) -> Decoded<Id> {
        let id = self.library.decode_id(Node::root(&key.into()), registry);
        id.map_err(|error| DecodeError { path: value.error("").path, ..error })
    }

    /// A compound, or its SNBT in a string.
    pub fn compound(&self, node: Node<'_>) -> Decoded<Compound> {
        let value = if node.is_str() || !self.has(Capability::ItemComponents) {
            Nbt::parse_all(node.str()?, self.game.snbt())
                .map_err(|error| node.error(format!("invalid SNBT: {error}")))?
        } else {
            node.data()
        };
        match value {
            Nbt::Compound(compound) => Ok(compound),
            _ => Err(node.expected("keys and values in `{}`")),
        }
    }

    pub fn path(&self, node: Node<'_>) -> Decoded<Path> {
        Path::parse_all(node.str()?, self.game.snbt())
            .map_err(|error| node.error(format!("invalid NBT path: {error}")))
    }
}

/// The path of a `type` that no registry of dps lists. Any other namespace gives a name that matches nothing.
pub fn type_name(node: Node<'_>) -> Decoded<&str> {
    let text = node.str()?;
    Ok(text.strip_prefix("minecraft:").unwrap_or(text))
}
