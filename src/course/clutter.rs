//! Names what nobody meant to hand in. It may be huge, so it is never looked into.

use crate::support::listing::is_litter;

/// A folder that holds this file is a Python virtual environment, whatever its name.
pub(super) const ENVIRONMENT_MARK: &str = "pyvenv.cfg";

/// Says whether this is litter, or a folder of other people's code.
pub(super) fn is_clutter(name: &str) -> bool {
    is_litter(name) || ["node_modules", "site-packages", "venv"].contains(&name)
}

/// Says whether a virtual environment has an entry of this name. Its other entries are still read,
/// because `python -m venv .` makes an environment of the student's own folder.
pub(super) fn is_part_of_environment(name: &str) -> bool {
    let folders = [
        "bin", "etc", "include", "lib", "lib64", "man", "scripts", "share",
    ];
    [ENVIRONMENT_MARK, "CACHEDIR.TAG"].contains(&name)
        || folders
            .iter()
            .any(|folder| folder.eq_ignore_ascii_case(name))
}
