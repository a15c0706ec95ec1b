//! Ways into the private parsers, for the fuzz targets. It exists only in a `cargo fuzz` build.

use std::path::Path;

use crate::function::{problem_toml, statement};
use crate::report::{FORMATS, Look, View};

/// Reads what a harness might send.
pub fn protocol(bytes: &[u8]) {
    bytes
        .split(|&byte| byte == b'\n')
        .for_each(|line| crate::language::check_reply(&String::from_utf8_lossy(line)));
}

/// Reads a statement. Whatever it takes for an example must be a value of the signature's types.
pub fn statement(bytes: &[u8]) {
    statement::check(&String::from_utf8_lossy(bytes));
}

/// Reads a `problem.toml`. The signature must survive saving.
pub fn problem_toml(bytes: &[u8]) {
    let path = Path::new("problem.toml");
    match problem_toml::parse(&String::from_utf8_lossy(bytes), path) {
        Ok(definition) => {
            let saved = definition.signature.to_string();
            assert_eq!(saved.parse().as_ref(), Ok(&*definition.signature));
        }
        Err(error) => assert!(error.in_file(path).line().is_some()),
    }
}

/// Reads a journal.
pub fn journal(bytes: &[u8]) {
    crate::judge::journal::fuzzing::check(bytes);
}

/// Reads a function problem's cases. The first byte picks the signature and the type of file.
pub fn case_table(bytes: &[u8]) {
    crate::function::load::fuzzing::check(bytes);
}

/// Reads a roster, fills it in, and checks that the same students are read back with their grades.
pub fn roster(bytes: &[u8]) {
    crate::course::roster::check_round_trip(bytes);
}

/// Reads saved results, one a line, merges those that are shards, and renders each in every format.
pub fn results(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let saved = text
        .lines()
        .filter_map(|line| crate::problems::parse_results(line, "").ok());
    let (runs, problems): (Vec<_>, Vec<_>) = saved.unzip();
    let shards = runs.iter().map(|run| (String::new(), run.clone()));
    let merged = problems
        .first()
        .and_then(|problem| crate::judge::merge::merge(&**problem, shards.collect()).ok());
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
