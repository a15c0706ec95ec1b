//! Reads an assignment file, which lists problems and their points.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use globset::{GlobBuilder, GlobMatcher};
use regex::Regex;
use serde::Deserialize;
use toml::Spanned;

use crate::function::catalogue;
use crate::results::Invalid;
use crate::support::encoding::decode_file;
use crate::support::lines::count_line_ends;
use crate::support::text::composed;

const MOST_POINTS: f64 = 1e6;

pub(crate) struct Assignment {
    pub title: Option<String>,
    pub problems: Vec<Listed>,
}

/// One problem of an assignment.
pub(crate) struct Listed {
    /// It is what `-p` takes.
    pub problem: PathBuf,
    pub points: Option<f64>,
    pub files: Option<GlobMatcher>,
}

#[derive(Debug)]
pub(crate) enum AssignmentError {
    /// The text is the TOML or the glob parser's own.
    Syntax(String),
    NoProblems,
    BadProblem,
    BadPoints {
        most: f64,
    },
    /// Other problems have points, and this one has none.
    NoPoints,
    /// Two problems have this title, which heads a column.
    RepeatedTitle(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    title: Option<String>,
    problems: Vec<ProblemKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProblemKeys {
    problem: Spanned<toml::Value>,
    points: Option<Spanned<f64>>,
    files: Option<Spanned<String>>,
}

/// Tells an assignment from a `problem.toml`, even where it has a syntax error.
fn lists_problems(text: &str) -> bool {
    static LIST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^\s*(?:\[+\s*problems?\s*\]|problems\s*=\s*\[)")
            .expect("the pattern is valid")
    });
    LIST.is_match(text)
}

impl Assignment {
    /// Makes the assignment of a repeated `-p`, whose problems weigh the same.
    pub fn of(problems: &[PathBuf]) -> Self {
        let listed = |problem: &PathBuf| Listed {
            problem: problem.clone(),
            points: None,
            files: None,
        };
        Self {
            title: None,
            problems: problems.iter().map(listed).collect(),
        }
    }

    /// Returns `None` for any other file. The reader of problems then says what is wrong with it.
    pub fn read(path: &Path) -> Result<Option<Self>, Invalid> {
        let is_toml = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let text = match is_toml.then(|| decode_file(path)) {
            Some(Ok(file)) if lists_problems(&file.text) => file.text,
            _ => return Ok(None),
        };
        let parsed = parse(&text, path.parent().unwrap_or(path));
        parsed.map(Some).map_err(|(offset, error)| {
            let line = 1 + count_line_ends(&text.as_bytes()[..offset]);
            Invalid::new(&path.display().to_string(), Some(line), error)
        })
    }
}

/// An error comes with its offset in the text.
type Parsed<T> = Result<T, (usize, AssignmentError)>;

fn parse(text: &str, folder: &Path) -> Parsed<Assignment> {
    let keys: Keys = toml::from_str(text).map_err(|error| {
        let message = error.message().replace('\n', ": ");
        (
            error.span().unwrap_or_default().start,
            AssignmentError::Syntax(message),
        )
    })?;
    if keys.problems.is_empty() {
        return Err((0, AssignmentError::NoProblems));
    }
    if keys.problems.iter().any(|it| it.points.is_some())
        && let Some(without) = keys.problems.iter().find(|it| it.points.is_none())
    {
        return Err((without.problem.span().start, AssignmentError::NoPoints));
    }
    let problems = keys.problems.into_iter().map(|it| listed(it, folder));
    Ok(Assignment {
        title: keys.title,
        problems: problems.collect::<Parsed<_>>()?,
    })
}

fn listed(keys: ProblemKeys, folder: &Path) -> Parsed<Listed> {
    let typed = PathBuf::from(match keys.problem.get_ref() {
        toml::Value::String(text) if !text.is_empty() => text.clone(),
        toml::Value::Integer(number) => number.to_string(),
        _ => return Err((keys.problem.span().start, AssignmentError::BadProblem)),
    });
    let beside = folder.join(&typed);
    let is_word = !beside.exists() && catalogue::as_word(&typed).is_some();
    if let Some(points) = &keys.points
        && !(*points.get_ref() > 0.0 && *points.get_ref() <= MOST_POINTS)
    {
        return Err((
            points.span().start,
            AssignmentError::BadPoints { most: MOST_POINTS },
        ));
    }
    let glob = |text: Spanned<String>| {
        // A pattern such as `q1.py` means that name in any folder.
        let pattern = format!("**/{}", composed(text.get_ref()).trim_start_matches("**/"));
        let glob = GlobBuilder::new(&pattern).case_insensitive(true).build();
        let error =
            |error: globset::Error| AssignmentError::Syntax(format!("files: {}", error.kind()));
        glob.map(|it| it.compile_matcher())
            .map_err(|it| (text.span().start, error(it)))
    };
    Ok(Listed {
        problem: if is_word { typed } else { beside },
        points: keys.points.map(Spanned::into_inner),
        files: keys.files.map(glob).transpose()?,
    })
}
