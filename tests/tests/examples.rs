//! The examples, as a user's harness target runs them.

dps::harness!("../examples");
