use crate::function::datum::Datum;
use crate::function::definition::Definition;
use crate::function::generate::draw_all;
use crate::function::problem_toml::parse;
use crate::support::dice::Dice;
use crate::support::locale::{Locale, Worded};

const SIGNATURE: &str =
    "signature = 'solution(lost: int[], n: int, speeds: int[], limit: long) -> int'\n[inputs]\n";
const N: &str = "n = { values = [2, 30] }\n";

fn defined(inputs: &str) -> Result<Definition, (Option<u64>, String)> {
    let parsed = parse(&format!("{SIGNATURE}{inputs}"), "problem.toml".as_ref());
    parsed.map_err(|refusal| (refusal.line, refusal.error.words(Locale::English)))
}

fn integers(datum: &Datum) -> Vec<i64> {
    let mut all = Vec::new();
    datum.for_each_leaf(&mut |leaf| match leaf {
        Datum::Integer(number) => all.push(*number),
        other => panic!("{other:?}"),
    });
    all
}

#[test]
fn drawn_inputs_keep_their_relations_and_reach_both_ends() {
    let inputs = "lost = { lengths = [[1, 'n']], values = [1, 'n'], distinct = true }\n\
        speeds = { lengths = [['len(lost)', 'len( lost )']], values = ['min(lost)', 100] }\n\
        limit = { values = ['max(speeds) + 1', 240] }";
    let inputs = defined(&format!("{N}{inputs}")).unwrap().inputs;
    let (mut all_lost, mut tight) = (0, 0);
    for seed in 0..2000 {
        let size = 1 + seed as usize % 100;
        let data = draw_all(&mut Dice::new(seed, 0), &inputs, size);
        let [lost, n, speeds, limit] = [0, 1, 2, 3].map(|place| integers(&data[place]));
        assert!(lost.iter().all(|it| (1..=n[0]).contains(it)), "{data:?}");
        assert_eq!(lost.len(), speeds.len());
        assert!(speeds.iter().min() >= lost.iter().min() && speeds.iter().max() < limit.first());
        assert!(size > 4 || n[0] < 6, "{data:?}");
        assert_eq!(inputs.breach(&data), None);
        all_lost += usize::from(lost.len() == 30);
        tight += usize::from(speeds.contains(&(limit[0] - 1)));
    }
    assert!(all_lost > 0 && tight > 0);
}

#[test]
fn an_input_is_held_to_the_bounds_that_its_other_arguments_give() {
    let inputs = defined(&format!(
        "{N}lost = {{ lengths = [[1, 5]], values = [1, 'n - 1'] }}"
    ))
    .unwrap()
    .inputs;
    let breach = |lost| {
        let list = Datum::List(vec![Datum::Integer(lost)]);
        let data = [list.clone(), Datum::Integer(4), list, Datum::Integer(0)];
        inputs
            .breach(&data)
            .map(|(place, breach)| (place, breach.words(Locale::English)))
    };
    assert_eq!(breach(3), None);
    assert_eq!(breach(4), Some((0, "4 is not from 1 to 3".to_owned())));
}

#[test]
fn a_chain_of_relations_is_known_not_to_be_empty() {
    let inputs = "lost = { lengths = [['n', 'n']], values = [0, 'n - 1'], distinct = true }\n\
        speeds = { lengths = [['n - 1', 'len(lost)']], values = ['min(lost)', 'max(lost)'] }\n\
        limit = { values = ['max(speeds) + 1', 'n'] }";
    assert_eq!(defined(&format!("{N}{inputs}")).err(), None);
}

#[test]
fn bad_bounds_are_refused_at_their_line_in_plain_words() {
    for (entry, cause) in [
        (
            "limit = { values = [1, 'm'] }",
            "`m` is no parameter; they are lost, n, speeds, limit",
        ),
        (
            "limit = { values = [1, '2 * n'] }",
            "`2 * n` is not a bound",
        ),
        ("limit = { values = [1, 'lost'] }", "`lost` does not fit"),
        (
            "limit = { values = [1, 'len(n)'] }",
            "`len(n)` does not fit",
        ),
        ("limit = { values = [1, 'limit'] }", "limit → limit"),
        ("limit = { values = [3, 'n'] }", "from 3 to n can be empty"),
        (
            "limit = { values = ['n + 1', 30] }",
            "from n + 1 to 30 can be empty",
        ),
        ("limit = [1, 30]", "expected a table such as"),
        ("limit = { value = [1, 30] }", "`value` is not a key"),
        ("limit = { values = 30 }", "must be [least, most]"),
        (
            "lost = { lengths = [1, 'n'], values = [1, 2] }",
            "such as lengths = [[1, 10]]",
        ),
        (
            "lost = { lengths = [[-1, 2]], values = [1, 2] }",
            "cannot be negative",
        ),
        (
            "lost = { lengths = [['n - 3', 'n - 3']], values = [1, 2] }",
            "can be empty",
        ),
        (
            "lost = { lengths = [['n', 'n']], values = [2, 'n'], distinct = true }",
            "no n distinct",
        ),
        (
            "lost = { lengths = [[1, 2]], values = [1, 'n + 2147483640'] }",
            "out of range for int",
        ),
        (
            "lost = { lengths = [[1, 'limit']], values = [1, 2] }\nlimit = { values = [1, 'max(lost)'] }",
            "lost → limit → lost",
        ),
        (
            "limit = { values = [0, 'max(lost)'] }\nlost = { lengths = [[0, 2]], values = [1, 2] }",
            "may be empty",
        ),
    ] {
        let (line, words) = defined(&format!("{N}{entry}")).err().expect(entry);
        assert!(
            line == Some(4) && words.starts_with("inputs.l") && words.contains(cause),
            "{line:?} {words}"
        );
    }
}
