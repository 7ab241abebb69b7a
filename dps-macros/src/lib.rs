//! The attribute macros of dps.
