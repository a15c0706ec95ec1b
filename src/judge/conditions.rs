//! The conditions in which two runs differ, which may explain a change between them.

use serde::Serialize;

use crate::results::Run;

#[derive(PartialEq)]
pub(crate) enum Condition {
    Version,
    Machine,
    Limits,
    Jobs,
    Isolation,
    Sandbox,
    Repetition,
    /// A member of saved results that belongs to the problem.
    Setting(String),
    /// A language's name.
    Toolchain(String),
}

/// Both values are JSON.
pub(crate) struct Differing {
    pub condition: Condition,
    pub old: String,
    pub new: String,
}

pub(crate) fn differing_conditions(old: &Run, new: &Run) -> Vec<Differing> {
    // A run without contestants has started no sandbox, and has no result to explain.
    if old.scorecards.is_empty() || new.scorecards.is_empty() {
        return Vec::new();
    }
    let before = conditions(old);
    let differing = conditions(new).into_iter().filter_map(|(condition, new)| {
        let (_, old) = before
            .iter()
            .find(|(same, old)| *same == condition && *old != new)?;
        Some(Differing {
            condition,
            old: old.clone(),
            new,
        })
    });
    differing.collect()
}

fn conditions(run: &Run) -> Vec<(Condition, String)> {
    let (conditions, grading) = (&run.conditions, run.grading());
    let mut all = vec![
        (Condition::Version, json(&conditions.version)),
        (Condition::Machine, json(&conditions.machine)),
        (Condition::Limits, json(&conditions.limits)),
        (Condition::Jobs, json(conditions.jobs)),
        (Condition::Isolation, json(grading.map(|it| it.isolation))),
        (Condition::Sandbox, json(grading.map(|it| &it.sandbox))),
        (Condition::Repetition, json(run.rounds().is_some())),
    ];
    for (name, value) in &run.problem {
        all.push((Condition::Setting(name.clone()), json(value)));
    }
    for tool in grading.iter().flat_map(|grading| &grading.toolchains) {
        all.push((
            Condition::Toolchain(tool.language.clone()),
            json(&tool.version),
        ));
    }
    all
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}
