//! Whether a run's cases are only a statement's examples, and how saved results say so.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::input::Members;

/// The evidence is what shows that the cases are only a statement's examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ExampleEvidence {
    /// The problem is the statement itself.
    Statement,
    /// Every case has the family `example`.
    Marked,
    /// A folder's suite is no larger than a statement's. Its cases may yet be secret.
    FewCases,
}

impl ExampleEvidence {
    pub fn read(members: &Members) -> Option<Self> {
        let problem = members.get("problem")?;
        // The first release set the flag for statements alone, and saved no evidence.
        let evidence = Self::deserialize(&problem["examples_evidence"]).unwrap_or(Self::Statement);
        (problem["examples_only"] == true).then_some(evidence)
    }

    /// Adds the evidence to the members of a function problem.
    pub fn written(evidence: Option<Self>, mut members: Members) -> Members {
        if let Some(problem) = members.get_mut("problem") {
            problem["examples_only"] = json!(evidence.is_some());
            if evidence.is_some_and(|it| it != Self::Statement) {
                problem["examples_evidence"] = json!(evidence);
            }
        }
        members
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evidence_is_read_as_it_was_written() {
        use ExampleEvidence::{FewCases, Marked, Statement};
        for evidence in [None, Some(Statement), Some(Marked), Some(FewCases)] {
            let bare = Members::from_iter([("problem".to_owned(), json!({}))]);
            let members = ExampleEvidence::written(evidence, bare);
            assert_eq!(ExampleEvidence::read(&members), evidence);
        }
    }
}
