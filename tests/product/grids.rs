use lockjudge::Grid;
use rand::RngExt;

use crate::seeded_puzzles::{grid, seeded};

#[test]
fn grids_survive_a_write_and_a_read() {
    let mut rng = seeded(5);
    for side in (1..=22).chain([31, 32, 33, 63, 64, 65, 127, 128, 129, 1024]) {
        let grid = grid(side, |_, _| rng.random_bool(0.5));
        let (slashed, nested) = (grid.to_string(), format!("{grid:#}"));
        let spaced = nested.replace("], [", "\r\n").replace([',', '[', ']'], "");
        let braces = nested
            .replace('[', "{")
            .replace(']', ",}")
            .replace(' ', "\u{a0}");
        for text in [
            slashed.replace('/', "\n"),
            nested.replace(' ', ""),
            nested.replace(',', ""),
            slashed,
            nested,
            spaced,
            braces,
        ] {
            assert_eq!(text.parse::<Grid>().unwrap(), grid);
        }
        assert_eq!(Grid::from_rows(&grid.to_rows()).unwrap(), grid);
    }
}

#[test]
fn a_turn_is_clockwise() {
    assert_eq!(
        "110/000/000".parse::<Grid>().unwrap().turned(1).to_string(),
        "001/001/000"
    );
}

#[test]
fn what_is_not_a_grid_gets_its_cause() {
    for (text, cause) in [
        ("", "the grid is empty"),
        ("[[]]", "the grid is empty"),
        ("000/1001/011", "row 2 has 4 cells, expected 3"),
        ("0000/100/011", "row 1 has 4 cells, expected 3"),
        ("000/100", "not square: 2 rows of 3 cells"),
        ("02/11", "row 1, cell 2 is `2`"),
        ("[[10],[01]]", "row 1, cell 1 is `10`"),
        ("[[0,-1],[1,1]]", "row 1, cell 2 is `-1`"),
        ("[[0,0.5],[1,1]]", "row 1, cell 2 is `0.5`"),
        ("[[0,,1],[1,1]]", "row 1, cell 2 is empty"),
        ("[[0,1],[1,1]", "a closing `]` is missing"),
        ("[[0,1},[1,1]]", "found `}`"),
        ("[[0,1],[1,1]]]", "follows the grid"),
        ("[0,1]", "expected a row in brackets"),
        (&"[".repeat(1_000_000), "nest too deep"),
        (&"0".repeat(1025), "above 1024"),
        (&"0/".repeat(1025), "above 1024"),
    ] {
        let message = text.parse::<Grid>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Grid::from_rows(&[[0, 2], [1, 1]]).is_err() && Grid::from_fn(0, |_, _| true).is_err());
}
