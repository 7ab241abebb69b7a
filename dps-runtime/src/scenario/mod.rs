//! Fixtures, steps and assertions, each of which exists once, and the Rust API and the manifests that build them.

pub mod artifacts;
pub mod assertion;
pub mod choices;
mod environment;
mod error;
pub mod fixture;
mod fluent;
pub mod fragment;
mod input;
pub mod manifest;
pub mod play;
mod replay;
mod report;
mod resolve;
mod sandbox;
pub mod screen;
mod session;
mod settings;
mod setup;
pub mod snapshot;
mod spying;
mod step;
mod tools;

pub use assertion::Assertion;
pub use environment::Environment;
pub use error::{Error, ErrorCode, ErrorDetails};
pub use fixture::Fixture;
pub use fluent::{Edits, Gui, LiveLocator, Matrix, Player, Scenario, Stream, serial, site};
pub use input::{Bounds, Data, OrId, Pos, Scalar, Strings, explain_unknown};
pub use replay::{DEBUG_VARIABLE, Steps};
pub use report::Report;
pub use sandbox::Sandbox;
pub use settings::{CoverageRules, Limits, Settings};
pub use setup::{MAIN_FUNCTION, Setup};
pub use spying::Spy;
pub use step::{Action, Capture, CaptureOptions, Mock, Roll, Step, Transaction, TransactionResult};
