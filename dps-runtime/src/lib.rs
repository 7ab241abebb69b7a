//! Test Minecraft Java datapacks without a server.
//!
//! A [`Scenario`] runs packs in a deterministic sandbox that gives the game's results, and explains a failure down to
//! the line that caused it.
//!
//! ```
//! use dps::prelude::*;
//!
//! #[dps_test(versions = "1.21..26.2", function = "scoreboard players add #clock ticks 5")]
//! fn the_clock_advances(t: &mut Scenario) {
//!     t.command("scoreboard objectives add ticks dummy").run().assert_score("#clock", "ticks", 5);
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | declare a test | [`macro@dps_test`], or [`Setup`] at run time |
//! | set the starting state | [`Fixture`] and [`fixture`] |
//! | say what must hold | the `assert_*` methods of [`Scenario`], and [`expect`] |
//! | act as a player, and see their screen | [`Player`], [`Gui`] and [`screen`] |
//! | share a world between tests | [`macro@dps_serial`], and [`Scenario::concurrently`] |
//! | keep evidence | [`Scenario::step`], [`Scenario::spy`] and [`Scenario::transaction`] |
//! | read what happened | [`record`] |
//! | run `.dps.json` files and mcfunction tests | [`harness!`], or [`manifest`] at run time |
//! | build a tool | [`Sandbox`] |

mod command;
mod failure;
mod game;
mod id;
mod logic;
mod nbt;
mod observe;
mod pack;
mod save;
#[warn(missing_docs)]
mod scenario;
mod sim;
mod suite;
mod syntax;
mod vm;
mod wording;
mod world;

pub use dps_macros::after_all;
/// The attribute takes the options of [`macro@dps_test`]. After a test that fails, the rest are skipped.
///
/// ```
/// use dps::prelude::*;
///
/// #[dps_serial(function = "give @a diamond")]
/// mod kit {
///     use dps::prelude::*;
///
///     #[dps_test]
///     fn is_claimed(t: &mut Scenario) {
///         t.run();
///     }
///
///     #[dps_test]
///     fn is_still_there(t: &mut Scenario) {
///         t.assert_item(item("Steve").id("diamond"));
///     }
///
///     #[after_all]
///     fn clear(t: &mut Scenario) {
///         t.command("clear @a");
///     }
/// }
/// # fn main() {}
/// ```
pub use dps_macros::dps_serial;
/// The attribute takes these options. Paths start from the folder of `Cargo.toml`, and what is left out comes from
/// the project's [`Settings`].
///
/// | Option | Value |
/// |---|---|
/// | `version` | one release |
/// | `versions` | `"all"`, a range such as `"1.21.5..26.2"` or `"26.1.."`, or a list; the tests are `name_v26_2` and so on |
/// | `packs` | a path, a list, or a map: `{ "default": "lib", "..1.20.6": "old", "1.21..": ["new"] }` |
/// | `function`, `function_file` | the text or the file of `sandbox:main`, which [`Scenario::run`] calls |
/// | `functions` | a map from ids to text |
/// | `fixture` | a JSON file with a [`Fixture`] |
/// | `seed` | the world seed |
/// | `unsupported` | `"warn"`, `"ignore"` or `"error"` |
/// | `allow_load_errors` | `true` makes a file that the game would refuse a warning |
/// | `player` | the name of the player who is there from the start, or `None` |
/// | `concurrency` | how many copies run in one world; see [`Scenario::concurrently`] |
/// | `requires` | capabilities such as `"dialogs"`, or `"game_jar"`; without them the test is ignored, with the reason |
/// | `environments` | names of [`Environment`]s; the tests are `name_legacy` and so on |
/// | `max_commands` and the other [`Limits`] | a number |
///
/// `#[ignore]`, `#[should_panic]` and returning a `Result` work as they do with `#[test]`.
pub use dps_macros::dps_test;
pub use observe::Wanted;
pub use observe::diff::DiffKind;
pub use scenario::artifacts::Attach;
pub use scenario::choices::*;
pub use scenario::play::{Face, Play, PlayerAction, Ticks, Wait};
pub use scenario::{
    Action, Assertion, Bounds, Capture, CaptureOptions, CoverageRules, Data, Edits, Environment,
    Error, ErrorCode, ErrorDetails, Fixture, Gui, Limits, LiveLocator, Matrix, Mock, OrId, Player,
    Pos, Report, Roll, Sandbox, Scalar, Scenario, Settings, Setup, Spy, Step, Stream, Strings,
    Transaction, assertion as expect, fixture, manifest, screen,
};
pub use sim::event::PlayerEvent;

/// What a test needs: `use dps::prelude::*;`.
pub mod prelude {
    pub use crate::scenario::assertion::shorthand::*;
    pub use crate::scenario::choices::*;
    pub use crate::screen::{Locator, Role, regex};
    pub use crate::{
        DiffKind, Fixture, Limits, PlayerEvent, Sandbox, Scenario, Setup, Step, after_all,
        dps_serial, dps_test, expect, fixture,
    };
}

/// What a run leaves behind, in the shapes of the report files.
pub mod record {
    pub use crate::observe::coverage::{Coverage, FunctionCoverage, LineCoverage};
    pub use crate::observe::diff::{Difference, diff, render};
    pub use crate::observe::record::{
        CommandSource, Diagnostic, Output, Point, Segment, StackFrame, Trace,
    };
    pub use crate::observe::spy::Call;
    pub use crate::scenario::TransactionResult;
    pub use crate::scenario::artifacts::{
        Artifacts, Attachment, AttachmentKind, StepRecord, StepVerdict,
    };
    pub use crate::sim::event::{
        EventTrace, MetCriterion, MissedCriterion, TracedInput, TracedPosition,
    };
}

/// What the macros expand to.
#[doc(hidden)]
pub mod __private {
    pub use dps_macros::expand_test;
    pub use insta;

    pub use crate::scenario::serial::{Group, Member, Outcome};
    pub use crate::scenario::site::{Site, run, run_concurrent};
}

/// What `cargo-dps` is built on. It is no part of the public interface, and changes without notice.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(
        command, failure, game, id, logic, nbt, observe, pack, scenario, sim, suite, syntax, vm,
        wording, world
    );
}
