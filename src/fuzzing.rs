//! Ways into the private parsers, for the fuzz targets. It exists only in a `cargo fuzz` build.

use crate::report::{FORMATS, Look, View};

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
    let text = String::from_utf8_lossy(bytes);
    let saved = text
        .lines()
        .filter_map(|line| crate::cli::results_from(line).ok());
    let (runs, problems): (Vec<_>, Vec<_>) = saved.unzip();
    let shards = runs.iter().map(|run| (String::new(), run.clone()));
    let merged = problems
        .first()
        .and_then(|problem| crate::judge::shard::merge(&**problem, shards.collect()).ok());
    for (run, problem) in runs
        .iter()
        .zip(&problems)
        .chain(merged.iter().zip(&problems))
    {
        let view = View::new(run, &**problem, Default::default());
        for format in FORMATS {
            (format.write)(&view, Look::default(), &mut std::io::sink())
                .expect("a sink takes everything");
        }
    }
}
