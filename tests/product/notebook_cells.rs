//! A notebook is not zeroed by a cell that `solution` does not need.

use serde_json::json;

use crate::sample_classes::{Member, assert_outcomes, check, desk_with};

const RIGHT: &str = "def solution(key, lock):\n    return key[0][0] == 1";
const NEEDS_ONE: &str = "def solution(key, lock):\n    return key[0][0] == ONE";
const MOUNT: &str = "from google.colab import drive\ndrive.mount('/content/drive')";

fn notebook(cells: &[&str]) -> String {
    let cell = |source| json!({"cell_type": "code", "source": source});
    json!({"cells": Vec::from_iter(cells.iter().map(cell))}).to_string()
}

#[test]
fn code_that_fails_is_left_out() {
    let lazy = "from __future__ import annotations\ndef one(a: Unknown): return 1\nONE = one(0)";
    check(
        &[
            ("mount.ipynb", notebook(&[MOUNT, RIGHT]), "pass"),
            (
                "scratch.ipynb",
                notebook(&[RIGHT, "for x in", "print((1"]),
                "pass",
            ),
            (
                "exit.ipynb",
                notebook(&["input()", "exit()", RIGHT]),
                "pass",
            ),
            (
                "one-cell.ipynb",
                notebook(&[&format!(
                    "import pandas\nONE = 1\n{NEEDS_ONE}\nsolution(sample)"
                )]),
                "pass",
            ),
            ("future.ipynb", notebook(&[lazy, NEEDS_ONE]), "pass"),
            ("redone.ipynb", notebook(&["def solution(", RIGHT]), "pass"),
            (
                "broken-last.ipynb",
                notebook(&[RIGHT, "def solution(key, lock)\n    return 1"]),
                "compile_error: (cell 2, line 1)",
            ),
        ],
        "",
    );
}

#[test]
fn the_gradebook_names_the_cell_and_asks_for_review_where_it_may_matter() {
    let wrong = RIGHT.replace("==", "!=");
    let class: [Member; 4] = [
        ("a.ipynb", notebook(&[RIGHT, MOUNT]), "pass"),
        ("b.ipynb", notebook(&[MOUNT, &wrong]), "wrong"),
        (
            "c.ipynb",
            notebook(&["ONE = int(open('one.txt').read())", NEEDS_ONE]),
            "crash: NameError",
        ),
        (
            "d.ipynb",
            notebook(&[RIGHT, "import os\nos._exit(0)"]),
            "crash: may be a cell",
        ),
    ];
    let desk = desk_with(&class);
    let ran = desk.run("grade class -c cases.csv --format json -o saved.json");
    assert_outcomes(&ran, &class, "");
    desk.run("report saved.json --gradebook grades.csv");
    let gradebook = desk.read("grades.csv");
    for (name, status, note) in [
        ("a.ipynb", ",graded,", "cell 2 was left out"),
        ("b.ipynb", ",graded,", "cell 1 was left out"),
        ("c.ipynb", ",review,", "cell 1 was left out"),
        ("d.ipynb", ",review,", "may be a cell"),
    ] {
        let row = gradebook.lines().find(|row| row.contains(name)).unwrap();
        assert!(row.contains(status) && row.contains(note), "{row}");
    }
}
