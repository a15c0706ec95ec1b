//! `lockjudge new`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use crate::function::statement::{self, Statement};
use crate::language::{LANGUAGES, Language, Submission};
use crate::results::{Invalid, Parameter, Scalar};
use crate::support::encoding::{MOST_CASE_BYTES, decode_lossy, unreadable};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::{counted, io_cause, printable};

/// Start a problem folder from a statement's examples
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge new problems/pairs --from page.html
  lockjudge new problems/pairs --from README.md --reference Solution.java")]
pub(super) struct Arguments {
    /// The folder to write; no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The site's page as HTML, a README.md that holds it, or the example table in a text file
    #[arg(long, value_name = "STATEMENT")]
    from: PathBuf,
    /// A right solution, which gives the types and later the answers to generated cases
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

struct Reference {
    /// This is the name of the copy in the folder.
    name: String,
    bytes: Vec<u8>,
    submission: Submission,
}

pub(super) fn run(arguments: Arguments, locale: Locale) -> Result<ExitStatus, CommandError> {
    let Arguments {
        folder,
        from,
        reference,
    } = arguments;
    let reference = reference.map(|path| {
        read_reference(&path)
            .map_err(|cause| CommandError::bad_input(format!("{}: {cause}", path.display())))
    });
    let reference = reference.transpose()?;
    let refuse = |invalid: Invalid| CommandError::bad_input(invalid.words(locale));
    let mut statement = statement::read(&from).map_err(refuse)?;
    if let Some(reference) = &reference {
        statement
            .fit_to(&reference.submission)
            .map_err(|error| refuse(Invalid::new(&from.display().to_string(), None, error)))?;
    }

    let reference_name = reference.as_ref().map(|it| it.name.as_str());
    let mut files = vec![
        (
            "problem.toml",
            settings(&statement, reference_name).into_bytes(),
        ),
        ("cases.csv", cases(&statement)),
    ];
    // A reference that is already in place needs no copy.
    let is_missing =
        |it: &&Reference| !fs::read(folder.join(&it.name)).is_ok_and(|bytes| bytes == it.bytes);
    files.extend(
        reference
            .iter()
            .filter(is_missing)
            .map(|it| (it.name.as_str(), it.bytes.clone())),
    );
    write_all(&folder, &files)?;

    for warning in statement.messages(&from) {
        console::warning(warning.text(locale));
    }
    let invalid = statement.invalid(&from);
    for example in &invalid {
        let example = example.words(locale);
        console::error(&say!(
            locale,
            "{example}; it is left out of cases.csv",
            "{example}; 이 예는 cases.csv에서 뺐습니다"
        ));
    }
    console::print(|out| tell_next_steps(out, &folder, &statement, reference.is_some()))?;
    Ok(if invalid.is_empty() {
        ExitStatus::Passed
    } else {
        ExitStatus::BadInput
    })
}

fn read_reference(path: &Path) -> Result<Reference, String> {
    let language = Language::of(&path.to_string_lossy()).ok_or_else(|| {
        let extensions = Vec::from_iter(
            LANGUAGES
                .iter()
                .map(|language| format!(".{}", language.extensions[0])),
        );
        format!(
            "a reference's name must end in one of {}",
            extensions.join(", ")
        )
    })?;
    if fs::metadata(path)
        .map_err(|error| unreadable(&error).words(Locale::English))?
        .len()
        > MOST_CASE_BYTES as u64
    {
        return Err("the file is too long to be source code".to_owned());
    }
    let bytes = fs::read(path).map_err(|error| unreadable(&error).words(Locale::English))?;
    let source = decode_lossy(&bytes).0;
    if !source.contains("solution") {
        return Err("the file has no function called `solution`".to_owned());
    }
    Ok(Reference {
        name: format!("reference.{}", language.extensions[0]),
        submission: Submission::Source(language, Ok(source)),
        bytes,
    })
}

fn settings(statement: &Statement, reference: Option<&str>) -> String {
    // A JSON string is also a TOML string, once it has no control characters.
    let quoted = |text: &str| serde_json::Value::from(printable(text)).to_string();
    let reference = match reference {
        Some(name) => format!("reference = {}", quoted(name)),
        None => "# reference = \"reference.py\"".to_owned(),
    };
    let bounds: String = statement.signature.parameters.iter().map(bounds).collect();
    format!(
        "title = {}\n\
         signature = {}\n\
         {reference}\n\
         \n\
         # To generate cases, uncomment the lines below and put in the statement's limits.\n\
         # Both ends are included. There is a range of lengths for each level, outermost first.\n\
         # [inputs]\n\
         {bounds}",
        quoted(&statement.title),
        quoted(&statement.signature.to_string()),
    )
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

fn cases(statement: &Statement) -> Vec<u8> {
    let names = || statement.signature.names();
    let is_free = |word: &&str| !names().any(|name| name.eq_ignore_ascii_case(word));
    let answer = ["expected", "result", "return"]
        .into_iter()
        .find(is_free)
        .unwrap_or("기댓값");
    let header = Vec::from_iter(names().chain([answer]));
    let rows = statement.examples.iter().map(|example| {
        Vec::from_iter(
            example
                .arguments
                .iter()
                .chain([&example.expected])
                .map(String::as_str),
        )
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row).expect("the rows are equally long");
    }
    writer.into_inner().expect("memory takes any bytes")
}

/// Writes every file or none.
fn write_all(folder: &Path, files: &[(&str, Vec<u8>)]) -> Result<(), CommandError> {
    let refuse =
        |path: &Path, cause: &str| CommandError::bad_input(format!("{}: {cause}", path.display()));
    let paths = Vec::from_iter(files.iter().map(|(name, _)| folder.join(name)));
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(refuse(taken, "already exists, so nothing was written"));
    }
    fs::create_dir_all(folder)
        .map_err(|error| refuse(folder, &format!("cannot be made: {}", io_cause(&error))))?;
    let mut made = Vec::new();
    for (path, (_, bytes)) in paths.iter().zip(files) {
        let file = File::create_new(path).inspect(|_| made.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(bytes)) {
            for path in made {
                let _ = fs::remove_file(path);
            }
            return Err(refuse(
                path,
                &format!("cannot be written: {}", io_cause(&error)),
            ));
        }
    }
    Ok(())
}

fn tell_next_steps(
    out: &mut dyn Write,
    folder: &Path,
    statement: &Statement,
    has_reference: bool,
) -> std::io::Result<()> {
    let folder = folder.to_string_lossy();
    let folder = printable(&shell_words::quote(&folder)).into_owned();
    let examples = counted(statement.examples.len(), "example");
    writeln!(
        out,
        "Wrote {folder}: {}, with {examples}.",
        printable(&statement.title)
    )?;
    writeln!(out, "  {}\n\nNext:", statement.signature)?;
    writeln!(
        out,
        "  Check the signature in problem.toml. Examples seldom show that an int must be a long."
    )?;
    if !has_reference {
        writeln!(
            out,
            "  Put a right solution in the folder, and name it as `reference` there."
        )?;
    }
    writeln!(
        out,
        "  Uncomment [inputs] there, and put in the statement's limits."
    )?;
    writeln!(out, "  Grade with: lockjudge grade SUBMISSIONS -p {folder}")
}
