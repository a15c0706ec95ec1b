use serde_json::json;

use crate::support::{Desk, LOCK};

#[test]
fn the_placement_or_the_nearest_miss_is_drawn() {
    let desk = Desk::new();
    desk.put("lock.txt", LOCK);
    insta::assert_snapshot!("solve_open", desk.run("solve 000/100/011 lock.txt").out);
    insta::assert_snapshot!(
        "solve_shut_ko",
        desk.run("solve 111/010/111 00111/10111/00011/11111/11110 --locale ko")
            .out
    );
}

#[test]
fn json_lists_the_cells_that_spoil_the_nearest_miss() {
    let answer = Desk::new()
        .run("solve 111/111/111 11111/10001/10101/10001/11110 --format json")
        .json();
    let miss = json!({"placement": {"turns": 0, "row": 1, "column": 1}, "collisions": [[2, 2]], "unfilled": [[4, 4]], "exhaustive": true});
    assert_eq!(
        (&answer["answer"], &answer["nearest_miss"]),
        (&json!(false), &miss)
    );
}

#[test]
fn a_contested_puzzle_says_so() {
    let desk = Desk::new();
    assert!(
        desk.run("solve 101/000/101 111/111/111")
            .out
            .starts_with("true\nContested")
    );
    assert!(
        desk.run("solve 101/000/101 111/111/111 --holeless touch")
            .out
            .starts_with("false\n")
    );
}

#[test]
fn a_bad_grid_is_status_2() {
    let ran = Desk::new().run("solve 000/100/011 111/11/101");
    assert_eq!(
        (ran.status, &*ran.err),
        (2, "error: lock: row 2 has 2 cells, expected 3\n")
    );
}

#[test]
fn the_memory_limit_applies() {
    let desk = Desk::new();
    desk.put(
        "lock.txt",
        format!("{}\n", "1".repeat(400))
            .repeat(400)
            .replacen('1', "0", 1),
    );
    let [tight, roomy] =
        ["1", "64"].map(|limit| desk.run(&format!("solve 1 lock.txt -s sets -q -m {limit}")));
    assert!(
        tight.status == 1 && tight.err.contains("ran out of memory"),
        "{}",
        tight.err
    );
    assert_eq!((roomy.status, roomy.out.as_str()), (0, "true\n"));
}
