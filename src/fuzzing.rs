//! Ways into the private parsers, for the fuzz targets. It exists only in a `cargo fuzz` build.

use crate::report::{FORMATS, Look, saved};

/// Reads what a harness might send.
pub fn protocol(bytes: &[u8]) {
    bytes
        .split(|&byte| byte == b'\n')
        .for_each(|line| crate::language::check_reply(&String::from_utf8_lossy(line)));
}

/// Reads a journal.
pub fn journal(bytes: &[u8]) {
    crate::judge::journal::fuzzing::check(bytes);
}

/// Reads saved results, one a line, merges those that are shards, and renders each in every format.
pub fn results(bytes: &[u8]) {
    let runs = String::from_utf8_lossy(bytes)
        .lines()
        .filter_map(|line| saved::read(line).ok())
        .collect::<Vec<_>>();
    let merged = crate::judge::shard::merge(
        runs.iter()
            .map(|run| (String::new(), run.clone()))
            .collect(),
    );
    for run in runs.iter().chain(&merged) {
        for format in FORMATS {
            (format.write)(run, Look::default(), &mut std::io::sink())
                .expect("a sink takes everything");
        }
    }
}
