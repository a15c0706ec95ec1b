//! Reads a student's name from the paths that Canvas, Moodle and GitHub Classroom make.

use std::sync::LazyLock;

use regex::Regex;

use crate::results::Student;

/// Finds the student that a path names. `parts` is the name of the folder or archive that was
/// given, then the path below it.
pub(super) fn student(parts: &[&str]) -> Option<Student> {
    static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?)_([0-9]+)_assignsubmission_").expect("the pattern is valid")
    });
    static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([^_]+)(_LATE|_late)?_([1-9][0-9]*)_([1-9][0-9]*)_.+\.[^.]+$")
            .expect("the pattern is valid")
    });
    let moodle = || {
        let found = parts.iter().find_map(|part| MOODLE.captures(part))?;
        Some(Student {
            name: found[1].to_owned(),
            id: Some(found[2].to_owned()),
            late: None,
        })
    };
    let classroom = || {
        parts.windows(2).find_map(|pair| {
            let assignment = pair[0]
                .trim_end_matches(".zip")
                .strip_suffix("-submissions")?;
            let handle = pair[1]
                .trim_end_matches(".zip")
                .strip_prefix(assignment)?
                .strip_prefix('-')
                .filter(|handle| *handle != "submissions")?;
            Some(Student {
                name: handle.to_owned(),
                id: None,
                late: None,
            })
        })
    };
    // Not the first part: the name of the class archive may hold a date.
    let canvas = || {
        let is_file = |&(index, part): &(usize, &&str)| {
            index + 1 == parts.len() || index > 0 && part.to_lowercase().ends_with(".zip")
        };
        let found = parts
            .iter()
            .enumerate()
            .filter(is_file)
            .find_map(|(_, part)| CANVAS.captures(part))?;
        Some(Student {
            name: found[1].to_owned(),
            id: Some(found[3].to_owned()),
            late: Some(found.get(2).is_some()),
        })
    };
    moodle().or_else(classroom).or_else(canvas)
}
