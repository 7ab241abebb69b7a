//! End-to-end tests of dps.
