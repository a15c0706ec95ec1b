//! The check behind the `case_table` fuzz target.

use super::{GivenCases, read_text};
use crate::function::definition::Definition;
use crate::results::Input;

const SIGNATURES: [&str; 4] = [
    "solution(s: string) -> string",
    "solution(a: long, b: int[]) -> long",
    "solution(g: string[][], x: double) -> bool",
    "solution(n: int) -> double[]",
];

/// Any text gives whole cases or errors, on lines that exist.
pub(crate) fn check(bytes: &[u8]) {
    let Some((&choice, bytes)) = bytes.split_first() else {
        return;
    };
    let (text, choice) = (String::from_utf8_lossy(bytes), usize::from(choice));
    let signature = SIGNATURES[choice % 4]
        .parse()
        .expect("the signature is valid");
    let definition = Definition::bare(String::new(), signature, "p".as_ref());
    let name = ["a.csv", "a.tsv", "a.json"][choice / 4 % 3];
    let mut given = GivenCases::default();
    read_text(&text, name.as_ref(), String::new(), &definition, &mut given);
    for case in &given.cases {
        assert_eq!(
            case.arguments.arguments().len(),
            definition.signature.parameters.len()
        );
    }
    let last = crate::support::lines::count_line_ends(text.as_bytes()) + 1;
    let mut lines = given
        .cases
        .iter()
        .map(|case| case.line)
        .chain(given.invalid.iter().map(|it| it.line));
    assert!(lines.all(|line| line.is_some_and(|line| (1..=last).contains(&line))));
}
