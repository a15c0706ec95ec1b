//! Starts a problem folder from a statement or a built-in problem, for `new`.

mod templates;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::catalogue::Listing;
use super::statement::{self, Statement};
use crate::language::{Language, Submission};
use crate::results::{Invalid, Signature};
use crate::support::encoding::{MOST_CASE_BYTES, TextError, decode_lossy, unreadable};
use crate::support::locale::Message;

const GENERATOR: &str = "generate.py";

#[derive(Debug)]
pub(crate) enum ScaffoldError {
    UnknownLanguage,
    Unreadable(TextError),
    ReferenceTooLong,
    NoSolution,
    Exists,
    /// A built-in problem has its own reference.
    NeedlessReference,
    CannotMake(io::Error),
    CannotWrite(io::Error),
}

impl ScaffoldError {
    fn at(self, path: &Path) -> Invalid {
        Invalid::new(&path.display().to_string(), None, self)
    }
}

/// A scaffold is a folder that has just been written.
pub(crate) struct Scaffold {
    pub folder: PathBuf,
    pub title: String,
    pub signature: Signature,
    pub examples: usize,
    pub has_reference: bool,
    pub warnings: Vec<Message>,
    pub left_out: Vec<LeftOutExample>,
}

/// An example that could not be read is not among the folder's cases.
pub(crate) struct LeftOutExample(pub Invalid);

struct Reference {
    /// The copy in the folder has this name.
    name: String,
    bytes: Vec<u8>,
    submission: Submission,
}

/// Writes the folder whole, or nothing. No file is overwritten.
pub(crate) fn create(
    folder: &Path,
    from: &Path,
    reference: Option<&Path>,
) -> Result<Scaffold, Invalid> {
    let reference = reference.map(|path| read_reference(path).map_err(|error| error.at(path)));
    let reference = reference.transpose()?;
    let from = statement::file_at(from);
    let mut statement = statement::read(&from)?;
    if let Some(reference) = &reference {
        statement
            .fit_to(&reference.submission)
            .map_err(|error| Invalid::new(&from.display().to_string(), None, error))?;
    }
    write_all(&files(folder, &statement, reference.as_ref()))?;
    Ok(Scaffold {
        folder: folder.to_owned(),
        examples: statement.examples.len(),
        has_reference: reference.is_some(),
        warnings: statement.messages(&from),
        left_out: Vec::from_iter(statement.invalid(&from).into_iter().map(LeftOutExample)),
        title: statement.title,
        signature: statement.signature,
    })
}

/// A copy of a built-in problem has just been written to the folder.
pub(crate) struct Copied<'a> {
    pub folder: &'a Path,
    pub listing: &'static Listing,
}

/// Writes the folder whole, or nothing. No file is overwritten.
pub(crate) fn copy<'a>(folder: &'a Path, listing: &'static Listing) -> Result<Copied<'a>, Invalid> {
    let files = listing.files_in(folder).into_iter();
    write_all(&Vec::from_iter(
        files.map(|(path, text)| (path, text.into())),
    ))?;
    Ok(Copied { folder, listing })
}

fn read_reference(path: &Path) -> Result<Reference, ScaffoldError> {
    let language = Language::of(&path.to_string_lossy()).ok_or(ScaffoldError::UnknownLanguage)?;
    let refuse = |error| ScaffoldError::Unreadable(unreadable(&error));
    if fs::metadata(path).map_err(refuse)?.len() > MOST_CASE_BYTES as u64 {
        return Err(ScaffoldError::ReferenceTooLong);
    }
    let bytes = fs::read(path).map_err(refuse)?;
    let source = decode_lossy(&bytes).0;
    if !source.contains("solution") {
        return Err(ScaffoldError::NoSolution);
    }
    Ok(Reference {
        name: format!("reference.{}", language.extensions[0]),
        submission: Submission::Source(language, Ok(source)),
        bytes,
    })
}

/// Returns each file's path and content. A reference or a generator that is already in place stays.
fn files(
    folder: &Path,
    statement: &Statement,
    reference: Option<&Reference>,
) -> Vec<(PathBuf, Vec<u8>)> {
    let settings = templates::settings(statement, reference.map(|it| it.name.as_str()));
    let mut files = vec![
        (folder.join("problem.toml"), settings.into_bytes()),
        (folder.join("cases.csv"), templates::cases(statement)),
    ];
    let generator = folder.join(GENERATOR);
    if !generator.exists() {
        let template = templates::generator(&statement.signature);
        files.push((generator, template.into_bytes()));
    }
    if let Some(Reference { name, bytes, .. }) = reference
        && !fs::read(folder.join(name)).is_ok_and(|there| there == *bytes)
    {
        files.push((folder.join(name), bytes.clone()));
    }
    files
}

fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Invalid> {
    let mut paths = files.iter().map(|(path, _)| path);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(ScaffoldError::Exists.at(taken));
    }
    for parent in files.iter().filter_map(|(path, _)| path.parent()) {
        fs::create_dir_all(parent).map_err(|error| ScaffoldError::CannotMake(error).at(parent))?;
    }
    let mut made = Vec::new();
    for (path, bytes) in files {
        let file = File::create_new(path).inspect(|_| made.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(bytes)) {
            for path in made {
                let _ = fs::remove_file(path);
            }
            return Err(ScaffoldError::CannotWrite(error).at(path));
        }
    }
    Ok(())
}
