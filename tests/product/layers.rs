//! The layer rule of `docs/architecture.md`: a module imports only from the rows below its own.

use std::collections::HashMap;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

/// Reads each module's row from the page's first table, the top row being 0.
fn rows() -> HashMap<String, usize> {
    let page = include_str!("../../docs/architecture.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| `"));
    let mut rows = HashMap::new();
    for (row, line) in table.take_while(|line| line.starts_with('|')).enumerate() {
        let names = line
            .split('|')
            .nth(1)
            .unwrap()
            .split('`')
            .skip(1)
            .step_by(2);
        rows.extend(names.map(|name| (name.trim_end_matches(".rs").replace('/', ""), row)));
    }
    rows
}

#[test]
fn no_module_imports_from_its_own_row_or_from_above() {
    let (rows, import) = (rows(), Regex::new(r"\bcrate::([a-z_]+)::").unwrap());
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut imports, mut breaches) = (0, Vec::new());
    for file in WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = file.path().strip_prefix(&source).unwrap();
        if path.extension() != Some("rs".as_ref()) || path.ends_with("tests.rs") {
            continue;
        }
        let first = path.iter().next().unwrap().to_str().unwrap();
        let own = first.trim_end_matches(".rs");
        let row = *rows
            .get(own)
            .unwrap_or_else(|| panic!("{own} is in no row"));
        let text = std::fs::read_to_string(file.path()).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for line in code.lines().filter(|it| !it.trim_start().starts_with("//")) {
            for found in import.captures_iter(line) {
                imports += 1;
                if &found[1] != own && rows[&found[1]] <= row {
                    breaches.push(format!("{}: {line}", path.display()));
                }
            }
        }
    }
    assert!(imports > 500, "{imports}");
    assert_eq!(breaches, [""; 0]);
}
