//! How a function's values join a list that is already there.

use crate::nbt::{Decoded, Nbt, Node};

#[derive(Clone, Copy)]
pub enum ListOperation {
    Append,
    ReplaceAll,
    /// Without a size, as many as there are new values.
    Splice {
        offset: usize,
        size: Option<usize>,
    },
}

impl ListOperation {
    pub fn decode(node: Node<'_>) -> Decoded<ListOperation> {
        let number =
            |key| node.opt(key, |value| Ok(value.within(Node::int, 0..=i32::MAX)? as usize));
        let mode = node.field("mode")?;
        Ok(match mode.str()? {
            "append" => ListOperation::Append,
            "replace_all" => ListOperation::ReplaceAll,
            "insert" => {
                ListOperation::Splice { offset: number("offset")?.unwrap_or(0), size: Some(0) }
            }
            "replace_section" => ListOperation::Splice {
                offset: number("offset")?.unwrap_or(0),
                size: number("size")?,
            },
            _ => {
                return Err(mode.not_one_of([
                    "append",
                    "insert",
                    "replace_all",
                    "replace_section",
                ]));
            }
        })
    }

    /// The list stays as it was if the offset is past its end, or if it would grow past `limit`.
    pub fn apply(self, old: Option<&Nbt>, new: Vec<Nbt>, limit: usize) -> Nbt {
        let mut list = super::elements(old);
        let replaced = match self {
            ListOperation::Append => list.len()..list.len(),
            ListOperation::ReplaceAll => 0..list.len(),
            ListOperation::Splice { offset, size } => {
                offset..list.len().min(offset + size.unwrap_or(new.len()))
            }
        };
        if replaced.start <= list.len() && list.len() - replaced.len() + new.len() <= limit {
            list.splice(replaced, new);
        }
        list.into()
    }
}
