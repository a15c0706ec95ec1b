//! Bounds that name other parameters, and generators of the form `generate(rng, size)`.

use serde_json::{Value, json};

use crate::installed_tools::needs;
use crate::support::{Desk, Ran};

const TREE: &str = "def generate(rng, size):
    n = rng.randint(2, max(2, size))
    return [n, [[rng.randint(1, v - 1), v] for v in range(2, n + 1)]]
";
const LEAVES: &str = "def solution(n, edges):
    ends = [v for edge in edges for v in edge]
    return sum(ends.count(v) == 1 for v in range(1, n + 1))
";

fn desk_with_trees() -> Desk {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(n: int, edges: int[][]) -> int'\nreference = 'right.py'\ngenerator = 'generate.py'",
    );
    desk.put("p/generate.py", TREE);
    desk.put("p/right.py", LEAVES);
    desk
}

#[test]
fn a_bound_that_names_a_parameter_holds_in_every_case() {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(n: int, lost: int[], speeds: int[], limit: int) -> int'
[inputs]
n = { values = [2, 30] }
lost = { lengths = [[1, 'n']], values = [1, 'n'], distinct = true }
speeds = { lengths = [['len(lost)', 'len(lost)']], values = [1, 100] }
limit = { values = ['max(speeds) + 1', 240] }",
    );
    assert_eq!(desk.run("gen -p p --count 300 -o a.jsonl").status, 0);
    let mut largest = 0;
    for line in desk.read("a.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let list = |name| serde_json::from_value::<Vec<i64>>(case[name].clone()).unwrap();
        let (n, lost, speeds) = (case["n"].as_i64().unwrap(), list("lost"), list("speeds"));
        assert!(lost.iter().all(|it| (1..=n).contains(it)), "{line}");
        assert_eq!(speeds.len(), lost.len(), "{line}");
        assert!(case["limit"].as_i64() > speeds.into_iter().max(), "{line}");
        largest += usize::from(n == 30);
    }
    assert!((1..200).contains(&largest), "{largest}");
}

#[test]
fn a_counterexample_is_shrunk_to_one_that_the_generator_can_make() {
    let desk = desk_with_trees();
    let wrong = LEAVES.replace("== 1 for", "in (1, 3) for");
    desk.put("mine.py", wrong);
    let found = desk
        .run("stress mine.py -p p --budget 120 --format json")
        .json();
    assert_eq!(
        found["arguments"],
        json!({"n": 4, "edges": [[1, 2], [1, 3], [1, 4]]})
    );
    assert_eq!(found["legal_by"], "generator");
    let words = desk.run("stress mine.py -p p --budget 120").out;
    assert!(
        words.contains("that of the reference") && words.contains("No validator"),
        "{words}"
    );
}

#[test]
fn an_error_in_a_generator_names_its_line() {
    let desk = desk_with_trees();
    desk.put("p/generate.py", TREE.replace("v - 1)", "v - 2)"));
    let ran = desk.run("gen -p p -o a.jsonl");
    assert!(
        ran.status == 3 && ran.err.contains("generate.py\", line 3"),
        "{}",
        ran.err
    );
}

#[test]
fn a_seed_gives_the_same_cases_on_every_python() {
    needs!("python312", "python313");
    let desk = desk_with_trees();
    let mixed = "edges = [rng.sample(range(9), 2), rng.choices([4, 5, 6], [1, 2, 3], k=2), [int(99 * rng.uniform(0, rng.random())), rng.randrange(0, 50, 7)]]";
    let generator = format!(
        "def generate(rng, size):\n    {mixed}\n    rng.shuffle(edges)\n    return [rng.choice([2, 3]), edges]\n"
    );
    desk.put("p/generate.py", generator);
    let usual = desk.run("gen -p p --count 50").out;
    assert_eq!(usual.lines().count(), 51);
    for variable in ["LOCKJUDGE_PYTHON312", "LOCKJUDGE_PYTHON313"] {
        let python = format!("python={}", std::env::var(variable).unwrap());
        let ran = Ran::of(desk.command("gen -p p --count 50 --toolchain").arg(python));
        assert_eq!(ran.out, usual, "{}", ran.err);
    }
}

#[test]
fn a_right_solution_that_keeps_state_is_never_blamed() {
    let desk = desk_with_trees();
    let stateful = LEAVES
        .replace("ends = [", "ends.extend(")
        .replace("in edge]", "in edge)");
    desk.put("p/cases.csv", "n,edges\n2,\"[[1,2]]\"\n");
    desk.put("mine.py", format!("ends = []\n{stateful}"));
    let ran = desk.run("check -p p mine.py --no-mutants --format json");
    assert_eq!(
        (ran.status, &ran.json()["gaps"]),
        (0, &json!([])),
        "{}",
        ran.out
    );
}

#[test]
fn the_template_of_new_works_once_it_is_filled_in() {
    let desk = desk_with_trees();
    desk.put("page.txt", "n\tedges\tresult\n2\t[[1,2]]\t2\n");
    assert_eq!(
        desk.run("new q --from page.txt --reference p/right.py")
            .status,
        0
    );
    assert!(desk.read("q/generate.py").contains("return [n, edges]"));
    desk.put("q/generate.py", TREE);
    desk.put(
        "q/problem.toml",
        desk.read("q/problem.toml")
            .replace("# generator", "generator"),
    );
    assert_eq!(desk.run("gen -p q -o q/cases/generated.jsonl").status, 0);
    let ran = desk.run("check -p q --no-mutants");
    assert!(
        ran.status == 0 && ran.out.contains("generated inputs"),
        "{}{}",
        ran.out,
        ran.err
    );
}
