//! The end-to-end tests are in the `tests` crate. This target shares their name, so that `cargo test --workspace`
//! builds the executable that they run, with or without `--test e2e`.

use std::process::Command;

#[test]
fn runs_directly_and_as_a_cargo_subcommand() {
    for arguments in [&["--version"][..], &["dps", "--version"]] {
        let output =
            Command::new(env!("CARGO_BIN_EXE_cargo-dps")).args(arguments).output().unwrap();
        let expected = format!("cargo-dps {}", env!("CARGO_PKG_VERSION"));
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), expected);
    }
}
