//! Bugs that packs really ship. Each folder of `tests/faults` has a `pack` with one, and in `fix` the files that mend it.

use crate::support::{Project, repository};

/// What dps says of the bug is a snapshot. Of the mended pack it has nothing to say.
fn check(fault: &str, arguments: &str, exit: i32) {
    let (folder, project) = (repository().join("tests/faults").join(fault), Project::new(""));
    project.copy(&folder.join("pack"), "");
    insta::assert_snapshot!(fault, project.run(arguments).exits(exit).text(), arguments);

    project.copy(&folder.join("fix"), "");
    let mended = project.run(arguments);
    mended.exits(0).never_says("-->").never_says("warning").never_says("unknown");
}

macro_rules! faults {
    ($($fault:ident: $arguments:literal exits $exit:literal,)*) => {$(
        #[test]
        fn $fault() {
            check(stringify!($fault), $arguments, $exit);
        }
    )*};
}

faults! {
    misspelt_objective: "test --quiet" exits 1,
    removed_objective: "test --quiet" exits 1,
    misspelt_schedule: "test --quiet" exits 1,
    missing_tag_entry: "test --quiet" exits 3,
    store_without_return: "test --quiet" exits 1,
    loop_cut_off: "test --quiet" exits 1,
    load_calls_itself: "test --quiet" exits 1,
    attribute_of_many: "test --quiet" exits 3,
    macro_with_quote: "test --quiet" exits 1,
    advancement_never_fires: "test --quiet" exits 1,
    advancement_never_revoked: "test --quiet" exits 1,
    stale_scratch_score: "test --quiet --shake 20" exits 1,
    doubled_count: "test --quiet --shake 20" exits 1,
    overworld_only: "test --quiet --shake 20 --shake-dimensions" exits 1,
    near_origin_only: "test --quiet --shake 20" exits 1,
    reload_resets_settings: "test --quiet --shake 20" exits 1,
    score_overflow: "test --quiet" exits 1,
    biased_random: "test --quiet" exits 1,
}
