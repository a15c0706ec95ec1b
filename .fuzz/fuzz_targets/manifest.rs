//! Any file gives cases or an error, and its line ends make no difference. The first byte picks its type.
#![no_main]

use std::sync::LazyLock;

use lockjudge::Suite;
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

fn load(extension: &str, bytes: &[u8]) -> Suite {
    let path = FOLDER.path().join("cases").with_extension(extension);
    std::fs::write(&path, bytes).unwrap();
    lockjudge::load([path])
}

fn contents(suite: &Suite) -> Vec<String> {
    let puzzles = suite.iter().map(|case| (case.puzzle(), case.expected()));
    puzzles
        .map(|(puzzle, expected)| format!("{} {} {expected:?}", puzzle.key(), puzzle.lock()))
        .collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((kind, bytes)) = data.split_first() else {
        return;
    };
    let extension = ["csv", "tsv", "json", "jsonl", "in"][usize::from(*kind) % 5];
    let suite = load(extension, bytes);
    assert!(!suite.is_empty() || !suite.invalid().is_empty());
    assert!(
        suite
            .iter()
            .all(|case| case.weight().is_finite() && case.weight() >= 0.0)
    );
    let is_plain = |text: &&str| {
        !text.contains(|character: char| character.is_control() && !"\t\n".contains(character))
    };
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_plain) {
        assert_eq!(
            contents(&suite),
            contents(&load(extension, text.replace('\n', "\r\n").as_bytes()))
        );
    }
});
