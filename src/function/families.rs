//! The families of cases that mean something to the judge: examples, and the efficiency part.

use super::definition::Definition;
use crate::results::{Cases, ExampleEvidence, PlainCase, Signature};

pub(super) const EXAMPLE: &str = "example";
pub(crate) const EFFICIENCY: &str = "efficiency";

/// Hardly any statement has more examples than this.
const MOST_EXAMPLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Accuracy,
    Efficiency,
}

/// Returns the heading of the families' column, unless a parameter has taken it.
pub(crate) fn family_column(signature: &Signature) -> Option<&'static str> {
    let heading = "family";
    let is_taken = signature.names().any(|it| it.eq_ignore_ascii_case(heading));
    (!is_taken).then_some(heading)
}

/// Returns the heading of the answers' column. A parameter may itself be called `expected`.
pub(super) fn expected_column(signature: &Signature) -> &'static str {
    let is_taken = signature.names().any(|it| it == "expected");
    if is_taken { "return" } else { "expected" }
}

pub(super) fn is_efficiency(family: &str) -> bool {
    family.eq_ignore_ascii_case(EFFICIENCY) || family == "효율성"
}

/// Says what shows that these cases are only a statement's examples, if anything does.
pub(super) fn example_evidence(
    definition: &Definition,
    cases: &dyn Cases,
) -> Option<ExampleEvidence> {
    let families = || cases.indices().map(|index| cases.case(index).family);
    let is_example = |family: &str| family.eq_ignore_ascii_case(EXAMPLE);
    let is_few = definition.has_own_cases && cases.len() <= MOST_EXAMPLES;
    if definition.is_statement && definition.has_own_cases {
        Some(ExampleEvidence::Statement)
    } else if cases.len() == 0 {
        None
    } else if families().all(|family| family.is_some_and(is_example)) {
        Some(ExampleEvidence::Marked)
    } else if is_few && families().all(|family| family.is_none_or(is_example)) {
        Some(ExampleEvidence::FewCases)
    } else {
        None
    }
}

/// Returns the weights of the accuracy part and of the efficiency part.
fn part_weights(cases: &dyn Cases) -> (f64, f64) {
    let split = cases.first_efficiency();
    let weight = |index| cases.case(index).weight;
    (
        (0..split).map(weight).sum(),
        (split..cases.len()).map(weight).sum(),
    )
}

/// Returns a part that is owed some of the score, and has no case to earn it with.
pub(super) fn empty_part(cases: &dyn Cases, efficiency_share: f64) -> Option<Part> {
    let (accuracy, efficiency) = part_weights(cases);
    if efficiency == 0.0 && efficiency_share > 0.0 {
        Some(Part::Efficiency)
    } else if accuracy == 0.0 && efficiency_share < 100.0 {
        Some(Part::Accuracy)
    } else {
        None
    }
}

/// Scales the weights so that the efficiency part has `share` percent of their sum. Results save the
/// weights, so every later reader gives the same score.
pub(super) fn apportion(cases: &mut Vec<PlainCase>, share: f64) {
    let (accuracy, efficiency) = part_weights(cases);
    if accuracy == 0.0 || efficiency == 0.0 {
        return;
    }
    for case in cases {
        // Multiplying by the other part's sum keeps whole numbers whole, and so the score exact.
        case.weight *= if case.input.is_efficiency() {
            share * accuracy
        } else {
            (100.0 - share) * efficiency
        };
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use super::*;
    use crate::function::arguments::Arguments;

    fn definition() -> Definition {
        let signature = "solution(n: int) -> int".parse().unwrap();
        Definition::bare(String::new(), signature, Path::new("problem.toml"))
    }

    fn suite(families: &[&str]) -> Vec<PlainCase> {
        let case = |&family: &&str| {
            let mut input = Arguments::new(&definition().signature, Vec::new());
            input.is_efficiency = is_efficiency(family);
            PlainCase {
                name: String::new(),
                input: Arc::new(input),
                stated: None,
                family: (!family.is_empty()).then(|| family.to_owned()),
                weight: 1.0,
            }
        };
        families.iter().map(case).collect()
    }

    #[test]
    fn examples_are_known_by_their_mark_or_suspected_by_their_number() {
        let mut definition = definition();
        for (families, evidence) in [
            (&[EXAMPLE; 9][..], Some(ExampleEvidence::Marked)),
            (&[EXAMPLE, ""], Some(ExampleEvidence::FewCases)),
            (&["", "edge"], None),
            (&[""; 7], None),
            (&[], None),
        ] {
            assert_eq!(example_evidence(&definition, &suite(families)), evidence);
        }
        definition.replace_cases();
        assert_eq!(example_evidence(&definition, &suite(&[""])), None);
    }

    #[test]
    fn the_efficiency_part_gets_its_share_and_each_part_keeps_its_proportions() {
        let mut cases = suite(&["", "", "", EFFICIENCY, "효율성"]);
        cases[0].weight = 5.0;
        apportion(&mut cases, 30.0);
        let (accuracy, efficiency) = part_weights(&cases);
        assert_eq!(efficiency / (accuracy + efficiency), 0.3);
        assert_eq!(cases[0].weight, 5.0 * cases[1].weight);
        assert_eq!(empty_part(&cases, 30.0), None);
    }

    #[test]
    fn a_part_without_cases_is_named_and_changes_no_weight() {
        for (family, part) in [("", Part::Efficiency), (EFFICIENCY, Part::Accuracy)] {
            let mut cases = suite(&[family]);
            apportion(&mut cases, 50.0);
            assert_eq!(
                (cases[0].weight, empty_part(&cases, 50.0)),
                (1.0, Some(part))
            );
        }
    }
}
