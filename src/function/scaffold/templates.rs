//! The texts of a new problem folder's files.

use super::GENERATOR;
use crate::function::families::{EXAMPLE, family_column};
use crate::function::statement::Statement;
use crate::results::{Parameter, Scalar, Signature, Type};
use crate::support::text::{printable, unused_name};

/// A generator's variable cannot have one of these names.
const TAKEN_IN_PYTHON: &str = "rng size range False None True and as assert async await break class \
    continue def del elif else except finally for from global if import in is lambda nonlocal not or \
    pass raise return try while with yield";

pub(super) fn settings(statement: &Statement, reference: Option<&str>) -> String {
    // A JSON string is also a TOML string, once it has no control characters.
    let quoted = |text: &str| serde_json::Value::from(printable(text)).to_string();
    let title = quoted(&statement.title);
    let signature = quoted(&statement.signature.to_string());
    let reference = match reference {
        Some(name) => format!("reference = {}", quoted(name)),
        None => "# reference = \"reference.py\"".to_owned(),
    };
    let limits = limits(&statement.limits);
    let bounds: String = statement.signature.parameters.iter().map(bounds).collect();
    format!(
        r#"title = {title}
signature = {signature}
{reference}

# If the site has efficiency tests, give them their seconds and their percentage of the score.
# efficiency_time_limit = 1
# efficiency_share = 50

{limits}
# Generated inputs must keep every limit. There are two ways to say what is legal.
#
# For a tree, a subset or a formatted string, fill in {GENERATOR} and uncomment this line.
# generator = "{GENERATOR}"
#
# Where ranges say it all, uncomment the table below and put in the limits. Both ends are included.
# There is a range of lengths for each level, outermost first, and `distinct = true` forbids repeats.
# An end may name an earlier parameter, as in [1, "n"], ["len(a)", "len(a)"] or ["max(a) + 1", 240].
# [inputs]
{bounds}"#
    )
}

fn limits(lines: &[String]) -> String {
    if lines.is_empty() {
        return "# No section of limits was found in the statement, so look for them in its text.\n"
            .to_owned();
    }
    let comments = lines
        .iter()
        .map(|line| format!("# > {}\n", printable(line)));
    format!("# The statement says:\n{}", String::from_iter(comments))
}

fn bounds(Parameter { name, kind }: &Parameter) -> String {
    let levels = kind.depth.levels() + usize::from(kind.scalar == Scalar::String);
    let lengths =
        (levels > 0).then(|| format!("lengths = [{}]", vec!["[1, 10]"; levels].join(", ")));
    let contents = match kind.scalar {
        Scalar::Int | Scalar::Long => Some("values = [1, 100]"),
        Scalar::Double => Some("values = [0.0, 100.0]"),
        Scalar::String => Some("letters = \"abcdefghijklmnopqrstuvwxyz\""),
        Scalar::Bool => None,
    };
    let members = Vec::from_iter(lengths.as_deref().into_iter().chain(contents)).join(", ");
    let quote = if name.is_ascii() { "" } else { "\"" };
    format!("# {quote}{name}{quote} = {{ {members} }}\n")
}

/// The template raises, since inputs that nobody has checked against the limits could cost a grade.
pub(super) fn generator(signature: &Signature) -> String {
    let (mut variables, mut draws) = (Vec::<String>::new(), String::new());
    for Parameter { name, kind } in &signature.parameters {
        let variable = unused_name(name, "_", |name| {
            let mut taken = TAKEN_IN_PYTHON.split(' ');
            !taken.any(|it| it == name) && !variables.iter().any(|it| it == name)
        });
        draws += &format!("    {variable} = ...  # {kind}, such as {}\n", draw(*kind));
        variables.push(variable);
    }
    let variables = variables.join(", ");
    format!(
        r#"# Makes one legal input. The statement's limits are in problem.toml, where `generator` turns this on.
# `size` runs from 1, which is tiny, to 100, which must reach the largest legal input.
# Take every choice from `rng`, so that a failing input can be shrunk. It has randint, randrange,
# choice, choices, sample, shuffle, random and uniform.


def generate(rng, size):
    raise NotImplementedError("fill in {GENERATOR}, and delete this line")
{draws}    return [{variables}]
"#
    )
}

/// Spells a Python expression that draws a value of this type.
fn draw(kind: Type) -> String {
    let scalar = match kind.scalar {
        Scalar::Int | Scalar::Long => "rng.randint(1, size)",
        Scalar::Double => "rng.uniform(0, size)",
        Scalar::String => r#""".join(rng.choices("abc", k=size))"#,
        Scalar::Bool => "rng.choice([False, True])",
    };
    (0..kind.depth.levels()).fold(scalar.to_owned(), |item, _| {
        format!("[{item} for _ in range(size)]")
    })
}

pub(super) fn cases(statement: &Statement) -> Vec<u8> {
    let names = || statement.signature.names();
    let is_free = |word: &&str| !names().any(|name| name.eq_ignore_ascii_case(word));
    let answer = ["expected", "result", "return"]
        .into_iter()
        .find(is_free)
        .unwrap_or("기댓값");
    let family = family_column(&statement.signature);
    let header = Vec::from_iter(names().chain([answer]).chain(family));
    let rows = statement.examples.iter().map(|example| {
        let values = example.arguments.iter().chain([&example.expected]);
        Vec::from_iter(values.map(String::as_str).chain(family.and(Some(EXAMPLE))))
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row).expect("the rows are equally long");
    }
    writer.into_inner().expect("memory takes any bytes")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::function::{problem_toml, statement};

    fn read(text: &str) -> Statement {
        statement::parse(text, Path::new("statement")).unwrap()
    }

    #[test]
    fn no_limit_escapes_its_comment_and_nothing_generates_yet() {
        let statement = read(
            "제한사항\nn은 \u{1b}\u{7f}작다\rtime_limit = 3\n[inputs]\n입출력 예\nn\tresult\n1\t2\n",
        );
        let text = settings(&statement, None);
        assert!(text.contains("# > time_limit = 3\n"), "{text}");
        let definition = problem_toml::parse(&text, Path::new("problem.toml")).unwrap();
        assert!(definition.time_limit.is_none() && definition.lack_for_inputs().is_some());
    }

    #[test]
    fn a_generators_variables_hide_nothing_that_it_needs() {
        let signature = "solution(size: int, from: int[], n: bool) -> int";
        let text = generator(&signature.parse().unwrap());
        assert!(text.ends_with("    return [size_2, from_2, n]\n"), "{text}");
    }

    #[test]
    fn examples_are_marked_unless_a_parameter_has_the_columns_name() {
        let table = |text| String::from_utf8(cases(&read(text))).unwrap();
        assert_eq!(table("n\tresult\n1\t2"), "n,expected,family\n1,2,example\n");
        assert_eq!(table("family\tresult\n1\t2"), "family,expected\n1,2\n");
    }
}
