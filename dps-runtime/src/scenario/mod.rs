//! Fixtures, steps and assertions, each of which exists once, and the Rust API and the manifests that build them.

pub mod artifacts;
pub mod assertion;
pub mod choices;
mod coverage_rules;
mod environment;
mod error;
#[doc(hidden)]
pub mod files;
pub mod fixture;
mod fluent;
#[doc(hidden)]
pub mod fragment;
mod includes;
mod input;
pub(crate) mod limits;
pub mod manifest;
pub mod play;
#[doc(hidden)]
mod replay;
mod report;
mod resolve;
mod sandbox;
pub mod screen;
#[doc(hidden)]
pub mod script;
mod session;
mod settings;
mod setup;
#[doc(hidden)]
pub mod shake;
#[doc(hidden)]
pub mod snapshot;
mod spying;
mod step;
mod tools;
#[doc(hidden)]
pub mod trial;

pub use assertion::Assertion;
pub use coverage_rules::CoverageRules;
pub use environment::Environment;
pub use error::{Error, ErrorCode, ErrorDetails};
pub use fixture::Fixture;
pub use fluent::{Edits, Gui, LiveLocator, Matrix, Player, Scenario, Stream, serial, site};
pub use input::{Bounds, Data, OrId, Pos, Scalar, Strings, explain_unknown, read_decoded};
pub use limits::Limits;
pub use replay::{DEBUG_VARIABLE, Steps};
pub use report::Report;
pub use sandbox::Sandbox;
pub use settings::Settings;
pub use setup::{MAIN_FUNCTION, Setup};
pub use spying::Spy;
pub use step::{Action, Capture, CaptureOptions, Mock, Roll, Step, Transaction, TransactionResult};
