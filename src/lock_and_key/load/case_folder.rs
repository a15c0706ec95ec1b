//! A folder with `key.txt`, `lock.txt` and perhaps `expected.txt`.

use super::fields::{Field, agree, parse_answer_file, parse_grid};
use super::source::Source;
use crate::lock_and_key::puzzle::{Case, Puzzle, Suite};
use crate::results::Invalid;

pub(super) fn load(folder: &Source, files: &[(Field, Source)]) -> Suite {
    folder.only_case(read(folder, files), files.iter().map(|(_, file)| file))
}

fn read(folder: &Source, files: &[(Field, Source)]) -> Result<Case, Invalid> {
    let files_for = |wanted: Field| {
        files
            .iter()
            .filter(move |(field, _)| *field == wanted)
            .map(|(_, file)| file)
    };
    let grid = |field: Field| match files_for(field).collect::<Vec<_>>()[..] {
        [file] => parse_grid(field, &file.read_text()?)
            .map_err(|fault| file.invalid(Some(1 + fault.lines_in), fault.message)),
        [] => Err(folder.invalid(None, format!("{}.txt is missing", field.label()))),
        _ => Err(folder.invalid(
            None,
            format!("more than one file holds the {}", field.label()),
        )),
    };
    let puzzle = Puzzle::new(grid(Field::Key)?, grid(Field::Lock)?);
    Ok(Case::new(
        &folder.origin.label,
        puzzle,
        read_answers(files_for(Field::Expected))?,
    ))
}

/// The answer on which all of these files agree.
pub(super) fn read_answers<'a>(
    files: impl IntoIterator<Item = &'a Source>,
) -> Result<Option<bool>, Invalid> {
    files.into_iter().try_fold(None, |so_far, file| {
        let answer =
            parse_answer_file(&file.read_text()?).and_then(|answer| agree(so_far, Some(answer)));
        answer.map_err(|message| file.invalid(Some(1), message))
    })
}
