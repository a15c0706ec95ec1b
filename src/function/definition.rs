//! What a problem is: read from `problem.toml`, from a statement, or from saved results.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::bounds::{Bounds, Entry};
use super::statement::{self, Example, Statement};
use crate::language::{Language, Submission};
use crate::results::{Invalid, Scalar, Signature, Type};
use crate::support::encoding::decode_file;
use crate::support::text::composed;

const DEFAULT_TOLERANCE: f64 = 1e-6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Option<String>,
    signature: Spanned<String>,
    reference: Option<Spanned<String>>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    time_limit: Option<Spanned<f64>>,
    efficiency_time_limit: Option<Spanned<f64>>,
    tolerance: Option<Spanned<f64>>,
    #[serde(default)]
    inputs: BTreeMap<Spanned<String>, Entry>,
}

/// Saved results hold the fields that are not skipped, as their member `problem`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Definition {
    pub title: String,
    pub signature: Arc<Signature>,
    pub tolerance: f64,
    /// This is in seconds.
    pub efficiency_time_limit: Option<f64>,
    /// This says that the cases are a statement's examples.
    pub examples_only: bool,
    #[serde(skip)]
    pub time_limit: Option<Duration>,
    /// This is `problem.toml`, or the statement.
    #[serde(skip)]
    pub file: PathBuf,
    #[serde(skip)]
    pub(super) programs: ProgramPaths,
    /// Each parameter has an entry, unless the problem came from saved results.
    #[serde(skip)]
    pub(super) bounds: Vec<Option<Bounds>>,
    #[serde(skip)]
    pub(super) warnings: Vec<String>,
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
    pub(super) fn bare(title: String, signature: Signature, file: &Path) -> Self {
        // A lone bool has only two values, so it needs no entry.
        let implied = |kind| {
            Entry::default()
                .into_bounds(kind)
                .ok()
                .filter(|_| kind == Type::new(Scalar::Bool, 0))
        };
        Self {
            title,
            bounds: signature
                .parameters
                .iter()
                .map(|parameter| implied(parameter.kind))
                .collect(),
            signature: Arc::new(signature),
            tolerance: DEFAULT_TOLERANCE,
            efficiency_time_limit: None,
            examples_only: false,
            time_limit: None,
            file: file.to_owned(),
            programs: ProgramPaths::default(),
            warnings: Vec::new(),
            examples: Vec::new(),
            invalid: Vec::new(),
        }
    }

    /// Reads a problem folder, its `problem.toml`, or a statement, whose types come from the `submissions`.
    pub fn at(path: &Path, submissions: &[&Submission]) -> Result<Self, Invalid> {
        if path.is_dir() {
            // BaekjoonHub saves a problem as a folder with its statement in a README.
            let file = ["problem.toml", "README.md"]
                .into_iter()
                .find(|name| path.join(name).is_file());
            return Self::at(&path.join(file.unwrap_or("problem.toml")), submissions);
        }
        if path
            .extension()
            .is_some_and(|extension| extension == "toml")
        {
            return Self::read(path);
        }
        let Statement {
            title,
            signature,
            examples,
            invalid,
            warnings,
        } = statement::read(path, submissions)?;
        Ok(Self {
            examples_only: true,
            examples,
            invalid,
            warnings,
            ..Self::bare(title, signature, path)
        })
    }

    fn read(path: &Path) -> Result<Self, Invalid> {
        let source = path.display().to_string();
        let decoded = decode_file(path).map_err(|cause| Invalid::new(&source, None, cause))?;
        let text = &decoded.text;
        let at = |span: Range<usize>, cause: String| {
            let line = text
                .bytes()
                .take(span.start)
                .filter(|&byte| byte == b'\n')
                .count();
            Invalid::new(&source, Some(line as u64 + 1), cause)
        };
        let file: File = toml::from_str(text).map_err(|error| {
            at(
                error.span().unwrap_or_default(),
                error.message().replace('\n', ": "),
            )
        })?;
        let signature: Signature = file
            .signature
            .get_ref()
            .parse()
            .map_err(|cause| at(file.signature.span(), format!("signature: {cause}")))?;
        let folder = folder_of(path);
        let title = file.title.unwrap_or_else(|| {
            let real = folder.canonicalize().unwrap_or_default();
            composed(&real.file_name().unwrap_or_default().to_string_lossy()).into_owned()
        });

        let number = |key: &str, number: Option<Spanned<f64>>, least: f64| match number {
            Some(number) if !(least..=1e6).contains(number.get_ref()) => Err(at(
                number.span(),
                format!("{key}: expected a number from {least} to 1000000"),
            )),
            number => Ok(number.map(Spanned::into_inner)),
        };
        let program = |key: &str, name: Option<Spanned<String>>| {
            let Some(name) = name else { return Ok(None) };
            let path = folder.join(name.get_ref());
            match (path.is_file(), Language::of(name.get_ref())) {
                (false, _) => Err(at(
                    name.span(),
                    format!("{key}: there is no file {}", path.display()),
                )),
                (_, None) => Err(at(
                    name.span(),
                    format!("{key}: {} is in no supported language", path.display()),
                )),
                _ => Ok(Some(path)),
            }
        };
        let mut definition = Self {
            tolerance: number("tolerance", file.tolerance, 0.0)?.unwrap_or(DEFAULT_TOLERANCE),
            time_limit: number("time_limit", file.time_limit, 0.001)?.map(Duration::from_secs_f64),
            efficiency_time_limit: number(
                "efficiency_time_limit",
                file.efficiency_time_limit,
                0.001,
            )?,
            programs: ProgramPaths {
                reference: program("reference", file.reference)?,
                validator: program("validator", file.validator)?,
                generator: program("generator", file.generator)?,
            },
            warnings: Vec::from_iter(decoded.notice.map(|notice| format!("{source}: {notice}"))),
            ..Self::bare(title, signature, path)
        };
        for (name, entry) in file.inputs {
            let fault = |cause| at(name.span(), format!("inputs.{}: {cause}", name.get_ref()));
            let place = definition
                .signature
                .names()
                .position(|known| known == name.get_ref());
            let place =
                place.ok_or_else(|| fault("the signature has no such parameter".to_owned()))?;
            definition.bounds[place] = Some(
                entry
                    .into_bounds(definition.signature.parameters[place].kind)
                    .map_err(fault)?,
            );
        }
        Ok(definition)
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.file)
    }

    /// Says what must be added before inputs can be generated, and answered if `needs_answers`.
    pub fn lack(&self, needs_answers: bool) -> Option<String> {
        let file = self.file.display();
        if self.examples_only {
            return Some(format!(
                "{file}: a statement has no bounds and no reference; make a problem folder with `lockjudge new DIR --from STATEMENT --reference FILE`, and fill in its [inputs]"
            ));
        }
        let unbounded = self
            .signature
            .names()
            .zip(&self.bounds)
            .filter(|(_, bounds)| bounds.is_none());
        let unbounded: Vec<&str> = unbounded.map(|(name, _)| name).collect();
        let mut missing = Vec::new();
        if self.programs.generator.is_none() && !unbounded.is_empty() {
            missing.push(format!(
                "bounds for {} under [inputs], or a `generator`",
                unbounded.join(", ")
            ));
        }
        if needs_answers && self.programs.reference.is_none() {
            missing.push("a `reference` to supply the answers".to_owned());
        }
        (!missing.is_empty())
            .then(|| format!("{file}: to generate cases, add {}", missing.join(", and ")))
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
