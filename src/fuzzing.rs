//! Ways into the private parsers, for the fuzz targets. It exists only in a `cargo fuzz` build.

use std::path::Path;

use crate::function::{problem_toml, statement};
use crate::report::{FORMATS, Look, Pictured, Subject};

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
    let mut all = Vec::from_iter(saved);
    let named = all.iter().map(|results| (String::new(), results.clone()));
    let merged = (!all.is_empty()).then(|| crate::pipeline::merged(named.collect()).ok());
    all.extend(merged.flatten());
    for results in &all {
        let problems = Vec::from_iter(results.runs().into_iter().map(crate::problems::problem_of));
        let (extras, look) = (Default::default(), Look::default());
        let subject = Subject::new(
            results,
            &problems,
            extras,
            |_| Pictured::Nothing,
            look.locale,
        );
        for format in FORMATS {
            let written = format.write(&subject, look, &mut std::io::sink());
            written.expect("a sink takes everything");
        }
    }
}
