//! The limits that a test may set, and what each part of dps makes of them.

use super::input::records;
use crate::pack::LoadLimits;
use crate::{nbt, vm, world};

/// Declares the record with each limit once.
macro_rules! limits {
    ($($(#[doc = $doc:literal])+ $field:ident | $key:literal,)*) => {
        records! {
            /// Bounds that stop a runaway test. Those that are left out are far above what real packs need.
            #[derive(Default, Copy)]
            pub struct Limits {
                optional { $($(#[doc = $doc])+ $field | $key: i64,)* }
            }
        }

        impl Limits {
            /// These limits, with `defaults` for those that are left out.
            pub fn or(self, defaults: Limits) -> Limits {
                Limits { $($field: self.$field.or(defaults.$field),)* }
            }

            /// Each limit with its name in settings and flags, and its description.
            #[doc(hidden)]
            pub fn each_mut(
                &mut self,
            ) -> impl Iterator<Item = (&'static str, &'static str, &mut Option<i64>)> {
                [$(($key, concat!($($doc),+).trim(), &mut self.$field),)*].into_iter()
            }
        }
    };
}

limits! {
    /// The most commands that one test runs, load and setup included.
    max_commands | "max-commands",
    /// The deepest that function calls nest.
    max_function_depth | "max-function-depth",
    /// The most ticks that one step or one mcfunction test takes.
    max_ticks_per_run | "max-ticks-per-run",
    /// The most output records that are kept.
    max_output_events | "max-output-events",
    /// The largest snapshot, in bytes of JSON.
    max_snapshot_bytes | "max-snapshot-bytes",
    /// The most entities in a world.
    max_entities | "max-entities",
    /// The most blocks in the region of one command or fixture.
    max_blocks | "max-blocks",
    /// The most block entities in a world.
    max_block_entities | "max-block-entities",
    /// The most cubes of 16 blocks a side in which a world has changes.
    max_sections | "max-sections",
    /// The largest NBT value that a command writes, in bytes of memory.
    max_nbt_bytes | "max-nbt-bytes",
    /// The deepest that a command nests NBT, up to the game's 512.
    max_nbt_depth | "max-nbt-depth",
    /// The longest line of a function's file, up to the game's 2,000,000 characters.
    max_line_length | "max-line-length",
    /// The most lines in all functions together.
    max_lines | "max-lines",
    /// The most that is read from one pack, once unpacked.
    max_unpacked_bytes | "max-unpacked-bytes",
    /// The deepest that manifests or fixtures include each other.
    max_include_depth | "max-include-depth",
}

impl Limits {
    pub(crate) fn of_machine(&self) -> vm::Limits {
        let default = vm::Limits::default();
        vm::Limits {
            commands: chosen(self.max_commands, default.commands),
            function_depth: chosen(self.max_function_depth, default.function_depth),
        }
    }

    pub(crate) fn of_world(&self) -> world::limits::Limits {
        let default = world::limits::Limits::default();
        world::limits::Limits {
            entities: chosen(self.max_entities, default.entities),
            blocks: chosen(self.max_blocks, default.blocks),
            block_entities: chosen(self.max_block_entities, default.block_entities),
            sections: chosen(self.max_sections, default.sections),
            nbt: nbt::SizeLimits {
                bytes: chosen(self.max_nbt_bytes, default.nbt.bytes),
                depth: chosen(self.max_nbt_depth, default.nbt.depth).min(default.nbt.depth),
            },
        }
    }

    pub(crate) fn of_loading(&self) -> LoadLimits {
        let default = LoadLimits::default();
        LoadLimits {
            unpacked_bytes: chosen(self.max_unpacked_bytes, default.unpacked_bytes),
            lines: chosen(self.max_lines, default.lines),
            line_length: chosen(self.max_line_length, default.line_length),
        }
    }

    pub(crate) fn outputs(&self) -> usize {
        chosen(self.max_output_events, 500_000)
    }

    pub(crate) fn include_depth(&self) -> usize {
        chosen(self.max_include_depth, 64)
    }
}

/// A negative limit counts as 0.
pub(crate) fn chosen<T: TryFrom<i64>>(limit: Option<i64>, default: T) -> T {
    limit.and_then(|limit| limit.max(0).try_into().ok()).unwrap_or(default)
}
