//! A folder with `key.txt`, `lock.txt` and perhaps `expected.txt`.

use super::error::LoadError;
use super::fields::{CasePart, agree, parse_answer_file, parse_grid};
use super::source::Source;
use crate::lock_and_key::puzzle::{Case, Puzzle, Suite};
use crate::results::Invalid;
use crate::support::locale::Message;

pub(super) fn load(folder: &Source, files: &[(CasePart, Source)]) -> Suite {
    let mut warnings = Vec::new();
    let case = read(folder, files, &mut warnings);
    folder.only_case(case, files.iter().map(|(_, file)| file), warnings)
}

fn read(
    folder: &Source,
    files: &[(CasePart, Source)],
    warnings: &mut Vec<Message>,
) -> Result<Case, Invalid> {
    let files_for = |wanted: CasePart| {
        files
            .iter()
            .filter(move |(field, _)| *field == wanted)
            .map(|(_, file)| file)
    };
    let mut grid = |field: CasePart| match files_for(field).collect::<Vec<_>>()[..] {
        [file] => parse_grid(field, &file.read_text(warnings)?)
            .map_err(|error| file.invalid(Some(1 + error.lines_in), error.cause)),
        [] => Err(folder.invalid(None, LoadError::PartMissing(field))),
        _ => Err(folder.invalid(None, LoadError::PartRepeated(field))),
    };
    let puzzle = Puzzle::new(grid(CasePart::Key)?, grid(CasePart::Lock)?);
    Ok(Case::new(
        &folder.origin.label,
        puzzle,
        read_answers(files_for(CasePart::Expected), warnings)?,
    ))
}

/// Returns the answer on which all of these files agree.
pub(super) fn read_answers<'a>(
    files: impl IntoIterator<Item = &'a Source>,
    warnings: &mut Vec<Message>,
) -> Result<Option<bool>, Invalid> {
    files.into_iter().try_fold(None, |so_far, file| {
        let answer = parse_answer_file(&file.read_text(warnings)?)
            .and_then(|answer| agree(so_far, Some(answer)));
        answer.map_err(|error| file.invalid(Some(1), error))
    })
}
