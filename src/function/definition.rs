//! What a problem is: read from `problem.toml`, from a statement, or from saved results.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::bounds::Inputs;
use super::catalogue::{self, Listing};
use super::generated::Group;
use super::mistakes::Mistake;
use super::problem_toml::{self, DefinitionError};
use super::statement::{self, Example};
use crate::results::{Ambiguity, Invalid, Signature};
use crate::results::{Expectation, Value};
use crate::sandbox::Limits;
use crate::support::locale::Message;
use crate::support::text::io_cause;

const DEFAULT_TOLERANCE: f64 = 1e-6;

/// Saved results hold the fields that are not skipped, as their member `problem`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Definition {
    pub title: String,
    pub signature: Arc<Signature>,
    pub tolerance: f64,
    /// The limit is in seconds.
    pub efficiency_time_limit: Option<f64>,
    /// The efficiency part gets this percentage of the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub efficiency_share: Option<f64>,
    /// The problem is a statement, and so has no folder.
    #[serde(skip)]
    pub is_statement: bool,
    /// `-c` has not replaced the cases.
    #[serde(skip)]
    pub has_own_cases: bool,
    #[serde(skip)]
    pub time_limit: Option<Duration>,
    /// The file is `problem.toml`, or the statement.
    #[serde(skip)]
    pub file: PathBuf,
    /// A built-in problem has its listing, and the folder that it was unpacked to.
    #[serde(skip)]
    pub built_in: Option<(&'static Listing, TempDir)>,
    #[serde(skip)]
    pub mistakes: Vec<Mistake>,
    #[serde(skip)]
    pub(super) generated: Vec<Group>,
    #[serde(skip)]
    pub(super) programs: ProgramPaths,
    #[serde(skip)]
    pub(super) inputs: Inputs,
    #[serde(skip)]
    pub(super) warnings: Vec<Message>,
    #[serde(skip)]
    pub(super) examples: Vec<Example>,
    /// These are the examples that could not be read.
    #[serde(skip)]
    pub(super) invalid: Vec<Invalid>,
}

#[derive(Default)]
pub(super) struct ProgramPaths {
    pub reference: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub generator: Option<PathBuf>,
}

impl ProgramPaths {
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.reference, &self.validator, &self.generator]
            .into_iter()
            .flatten()
    }
}

impl Definition {
    pub(super) fn expecting(&self, answer: Value) -> Expectation {
        Expectation {
            tolerance: self.tolerance,
            ..Expectation::scored(answer)
        }
    }

    pub(super) fn bare(title: String, signature: Signature, file: &Path) -> Self {
        Self {
            title,
            inputs: Inputs::implied(&signature),
            signature: Arc::new(signature),
            tolerance: DEFAULT_TOLERANCE,
            efficiency_time_limit: None,
            efficiency_share: None,
            is_statement: false,
            has_own_cases: true,
            time_limit: None,
            file: file.to_owned(),
            built_in: None,
            mistakes: Vec::new(),
            generated: Vec::new(),
            programs: ProgramPaths::default(),
            warnings: Vec::new(),
            examples: Vec::new(),
            invalid: Vec::new(),
        }
    }

    /// Reads what `-p` names: a path, or the number or title of a built-in problem.
    pub fn named_by(argument: &Path) -> Result<Self, Invalid> {
        let typed = argument.display().to_string();
        match catalogue::named_by(argument) {
            Ok(None) => Self::at(argument),
            Ok(Some(listing)) => Self::built_in(listing),
            Err(unknown) => Err(Invalid::new(&typed, None, unknown)),
        }
    }

    pub fn built_in(listing: &'static Listing) -> Result<Self, Invalid> {
        let folder = listing.unpack().map_err(|error| {
            let error = DefinitionError::NotUnpacked(io_cause(&error));
            Invalid::new(&listing.id.to_string(), None, error)
        })?;
        let definition = Self::at(folder.path())?;
        Ok(Self {
            built_in: Some((listing, folder)),
            ..definition
        })
    }

    /// Names a file of the problem for a message. The folder of a built-in one is called by its number.
    pub fn shown(&self, file: &Path) -> String {
        let inside = |(listing, folder): &(&Listing, TempDir)| {
            Some(Path::new(&listing.id.to_string()).join(file.strip_prefix(folder).ok()?))
        };
        let file = (self.built_in.as_ref().and_then(inside)).unwrap_or_else(|| file.to_owned());
        file.display().to_string()
    }

    pub fn reference(&self) -> Option<&PathBuf> {
        self.programs.reference.as_ref()
    }

    /// The problem's own cases are in those of these files and this folder that exist.
    pub fn case_paths(&self) -> [PathBuf; 5] {
        [
            "cases.csv",
            "cases.tsv",
            "cases.json",
            "cases.jsonl",
            "cases",
        ]
        .map(|name| self.folder().join(name))
    }

    /// The problem's own submissions lie here, in the folders of `--expect`.
    pub fn submissions_folder(&self) -> PathBuf {
        self.folder().join("submissions")
    }

    /// Reads a problem folder, its `problem.toml`, or a statement.
    pub fn at(path: &Path) -> Result<Self, Invalid> {
        if path.is_dir() {
            let (settings, statement) = (path.join("problem.toml"), statement::file_at(path));
            let is_statement = !settings.is_file() && statement.is_file();
            return Self::at(if is_statement { &statement } else { &settings });
        }
        if path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
        {
            return problem_toml::read(path);
        }
        let statement = statement::read(path)?;
        Ok(Self {
            is_statement: true,
            invalid: statement.invalid(path),
            warnings: statement.messages(path),
            examples: statement.examples,
            ..Self::bare(statement.title, statement.signature, path)
        })
    }

    /// Notes that `-c` replaces the problem's own cases, whose arrays may then not all be empty.
    pub fn replace_cases(&mut self) {
        self.has_own_cases = false;
        if let Some(leeway) = &mut Arc::make_mut(&mut self.signature).leeway {
            for ambiguity in leeway.parameters.iter_mut().chain([&mut leeway.returns]) {
                ambiguity.take_if(|it| *it == Ambiguity::EmptyArrays);
            }
        }
    }

    /// The author's programs get no tighter limits than the problem's own, and a short time limit
    /// is doubled.
    pub fn limits_of_programs(&self, limits: Limits, least_memory_bytes: u64) -> Limits {
        let time = limits.cpu.max(self.time_limit.unwrap_or_default());
        Limits::new(
            (2 * time).min(Duration::from_secs(10)).max(time),
            limits.memory_bytes.max(least_memory_bytes),
        )
    }

    pub(super) fn efficiency_limit(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.efficiency_time_limit?).ok()
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.file)
    }

    /// Says what must be added before inputs can be generated.
    pub fn lack_for_inputs(&self) -> Option<Lack> {
        if self.is_statement {
            return Some(Lack::ProblemFolder);
        }
        let mut unbounded = Vec::new();
        for (place, name) in self.signature.names().enumerate() {
            if self.inputs.of(place).is_none() && self.programs.generator.is_none() {
                unbounded.push(name.to_owned());
            }
        }
        (!unbounded.is_empty()).then_some(Lack::Bounds { unbounded })
    }

    /// Says what must be added before inputs can be generated and answered.
    pub fn lack_for_answers(&self) -> Option<Lack> {
        let lack = self.lack_for_inputs();
        if self.programs.reference.is_some() {
            return lack;
        }
        Some(match lack {
            None => Lack::Reference,
            Some(Lack::Bounds { unbounded }) => Lack::BoundsAndReference { unbounded },
            Some(other) => other,
        })
    }
}

/// A lack is what keeps a problem from generating cases.
#[derive(Debug, PartialEq)]
pub(crate) enum Lack {
    /// The problem is only a statement.
    ProblemFolder,
    Bounds {
        unbounded: Vec<String>,
    },
    Reference,
    BoundsAndReference {
        unbounded: Vec<String>,
    },
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
