//! Reads one record, in any form, as a case.

use std::path::{Component, Path, PathBuf};

use super::cells::Splitter;
use super::dialect::Manifest;
use super::line_kinds::is_whole_case;
use crate::lock_and_key::load::error::{LoadError, ParseError};
use crate::lock_and_key::load::fields::{
    CasePart, agree, is_truth, parse_answer, parse_grid, parse_weight,
};
use crate::lock_and_key::load::source::Source;
use crate::lock_and_key::puzzle::{Case, CaseGroups, Grid, Puzzle, Suite};
use crate::support::encoding::{decode_file, unreadable};
use crate::support::lines::count_line_ends;
use crate::support::text::{composed, excerpt, trim, unquote};

pub(super) struct RecordReader<'a> {
    manifest: &'a Manifest<'a>,
    /// The splitter is built on first use, which most blocks of a tidy file never reach.
    splitter: Option<Splitter>,
    /// This holds no cases, only the paths of the grid files that were read and their notices.
    pub grid_files: Suite,
    pub groups: CaseGroups,
}

impl<'a> RecordReader<'a> {
    pub fn new(manifest: &'a Manifest) -> Self {
        Self {
            manifest,
            splitter: None,
            grid_files: Suite::default(),
            groups: CaseGroups::new(&manifest.source.origin),
        }
    }

    fn split(&mut self, record: &str) -> Vec<String> {
        self.splitter
            .get_or_insert_with(|| Splitter::new(self.manifest.dialect.delimiter))
            .split(record)
    }

    /// Says whether a repeated header has the same columns as the first, or returns `None` if the
    /// record is no header. Headers repeat when manifests are joined with `cat`.
    pub fn header_agrees(&mut self, record: &str) -> Option<bool> {
        let fields: Vec<Option<CasePart>> = self
            .split(record)
            .iter()
            .map(|cell| CasePart::named(cell))
            .collect();
        let named = |fields: &[Option<CasePart>]| {
            fields
                .iter()
                .copied()
                .enumerate()
                .filter(|(_, field)| field.is_some())
                .collect::<Vec<_>>()
        };
        let is_header =
            fields.contains(&Some(CasePart::Key)) && fields.contains(&Some(CasePart::Lock));
        is_header.then(|| named(&fields) == named(&self.manifest.dialect.columns))
    }

    pub fn read(&mut self, record: &str) -> Result<Case, ParseError> {
        let dialect = &self.manifest.dialect;
        let cells = self.split(record);
        if cells.len() == 1
            && is_whole_case(record)
            && record.matches('[').count() == record.matches(']').count()
        {
            return Err(LoadError::OtherDelimiter(dialect.delimiter.into()).into());
        }
        let (mut key, mut lock) = (None, None);
        let (mut expected, mut weight, mut name, mut family) = (None, 1.0, "", "");
        let mut lines_above = 0;
        for (cell, field) in cells.iter().zip(&dialect.columns) {
            let mut take = || -> Result<(), ParseError> {
                match *field {
                    Some(CasePart::Key) => key = Some(self.grid(CasePart::Key, cell)?),
                    Some(CasePart::Lock) => lock = Some(self.grid(CasePart::Lock, cell)?),
                    Some(CasePart::Expected) => expected = agree(expected, parse_answer(cell)?)?,
                    Some(CasePart::Name) => name = label(cell),
                    Some(CasePart::Family) => family = label(cell),
                    Some(CasePart::Weight) => weight = parse_weight(unquote(cell))?,
                    None => {}
                }
                Ok(())
            };
            take().map_err(|error| ParseError {
                lines_in: lines_above + error.lines_in,
                ..error
            })?;
            lines_above += count_line_ends(cell.as_bytes());
        }
        let missing = |field| LoadError::RowTooShort {
            field,
            cells: cells.len(),
        };
        let puzzle = Puzzle::new(
            key.ok_or_else(|| missing(CasePart::Key))?,
            lock.ok_or_else(|| missing(CasePart::Lock))?,
        );
        // An unquoted delimiter has pushed cells to the right. Only free text in the last column can spare them.
        if let Some(extra) = cells
            .iter()
            .skip(dialect.columns.len())
            .find(|cell| !trim(cell).is_empty())
            && dialect.has_header
            && dialect.columns.last() != Some(&None)
        {
            let (text, columns) = (excerpt(trim(extra)), dialect.columns.len());
            return Err(LoadError::RowTooLong { text, columns }.into());
        }
        let unread = || {
            cells
                .iter()
                .enumerate()
                .filter(|(index, _)| dialect.columns.get(*index).is_none_or(Option::is_none))
        };
        if expected.is_none()
            && dialect.columns.contains(&Some(CasePart::Expected))
            && let Some((index, cell)) = unread().find(|(_, cell)| is_truth(cell))
        {
            let (column, text) = (index + 1, excerpt(trim(cell)));
            return Err(LoadError::AnswerElsewhere { column, text }.into());
        }
        if !dialect.has_header
            && unread().any(|(_, cell)| cell.parse::<Grid>().is_ok_and(|grid| grid.side() > 1))
        {
            return Err(LoadError::ThirdGrid.into());
        }
        Ok(Case {
            group: self.groups.get(family, weight),
            ..Case::new(&composed(name), puzzle, expected)
        })
    }

    fn grid(&mut self, field: CasePart, cell: &str) -> Result<Grid, ParseError> {
        // A leading apostrophe is how a spreadsheet is told that `010/...` is text.
        let text = unquote(cell).trim_matches('`').trim_start_matches('\'');
        let error = match parse_grid(field, text) {
            Ok(grid) => return Ok(grid),
            Err(error) => error,
        };
        if text.is_empty()
            || text.len() > 1024
            || text.starts_with(['[', '{'])
            || text.contains(['\n', '\r'])
        {
            return Err(error);
        }
        let relative = PathBuf::from(text.replace('\\', "/"));
        let folder = self.manifest.source.folder();
        let has_extension = relative
            .extension()
            .is_some_and(|extension| extension.to_string_lossy().starts_with(char::is_alphabetic));
        let is_path =
            has_extension || text.starts_with(['.', '/']) && text.contains(char::is_alphabetic);
        if !(is_path || text.contains(char::is_alphabetic) && folder.join(&relative).is_file()) {
            return Err(error);
        }
        let about_file = |why: LoadError| LoadError::GridFile {
            field,
            text: excerpt(text),
            why: why.into(),
        };
        let path = at_or_below(folder, &relative).map_err(about_file)?;
        let written = decode_file(&path).map_err(|error| about_file(error.into()))?;
        let warning = Source::named(&folder.join(relative)).warning(written.notice);
        self.grid_files.warnings.extend(warning);
        self.grid_files.files.push(path);
        written
            .text
            .parse()
            .map_err(|error| about_file(LoadError::GridInFile(error)).into())
    }
}

/// Trims a name. Quotes that survive the csv crate were typed after a space, unless they are part
/// of the text.
fn label(cell: &str) -> &str {
    if cell.starts_with('"') || !trim(cell).starts_with('"') {
        trim(cell)
    } else {
        unquote(cell)
    }
}

/// Resolves a grid file's path. A manifest from someone else must not read files elsewhere, through
/// `..` or through a link.
fn at_or_below(folder: &Path, relative: &Path) -> Result<PathBuf, LoadError> {
    let climbs = relative
        .components()
        .any(|part| !matches!(part, Component::Normal(_) | Component::CurDir));
    let path = folder.join(relative).canonicalize().map_err(|error| {
        if climbs {
            LoadError::OutsideFolder
        } else {
            unreadable(&error).into()
        }
    })?;
    if !path.starts_with(folder.canonicalize().map_err(|error| unreadable(&error))?) {
        return Err(LoadError::OutsideFolder);
    }
    if path.is_file() {
        Ok(path)
    } else {
        Err(LoadError::NotRegularFile)
    }
}
