//! Reads a `problem.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use super::at_line::AtLine;
use super::bounds::{BoundsError, Inputs};
use super::definition::{Definition, Lack, ProgramPaths, folder_of};
use super::generate::LARGEST_SIZE;
use super::generated::Group;
use super::mistakes::Mistake;
use crate::language::{LANGUAGES, Language};
use crate::results::{Expected, Invalid, Signature, SignatureError};
use crate::support::encoding::decode_file;
use crate::support::locale::Message;
use crate::support::text::composed;

const LEAST_SECONDS: f64 = 0.001;
const LARGEST_NUMBER: f64 = 1e6;
const MOST_GENERATED: f64 = 1e4;

#[derive(Debug, PartialEq)]
pub(crate) enum DefinitionError {
    /// The text is the TOML parser's own.
    Syntax {
        text: String,
    },
    Signature(SignatureError),
    OutOfRange {
        key: &'static str,
        least: f64,
        most: f64,
    },
    NoProgram {
        key: &'static str,
        path: PathBuf,
    },
    UnknownLanguage {
        key: &'static str,
        path: PathBuf,
    },
    /// `[mistakes.NAME]` has no source in this folder.
    NoWrongSolution {
        name: String,
        folder: PathBuf,
    },
    BadSizes,
    /// `[[generated]]` needs what the problem lacks.
    Lacks(Lack),
    /// A built-in problem could not be written to a temporary folder.
    NotUnpacked(String),
    UnknownParameter {
        name: String,
    },
    Bounds {
        name: String,
        cause: BoundsError,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    // Only the catalogue's list reads these three.
    #[serde(rename = "id")]
    _id: Option<u32>,
    #[serde(rename = "level")]
    _level: Option<u8>,
    #[serde(rename = "link")]
    _link: Option<String>,
    title: Option<String>,
    signature: Spanned<String>,
    reference: Option<Spanned<String>>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    time_limit: Option<Spanned<f64>>,
    efficiency_time_limit: Option<Spanned<f64>>,
    efficiency_share: Option<Spanned<f64>>,
    tolerance: Option<Spanned<f64>>,
    #[serde(default)]
    inputs: BTreeMap<Spanned<String>, toml::Value>,
    #[serde(default)]
    generated: Vec<GroupKeys>,
    #[serde(default)]
    mistakes: BTreeMap<Spanned<String>, MistakeKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupKeys {
    count: Spanned<i64>,
    sizes: Spanned<Vec<i64>>,
    #[serde(default)]
    seed: u64,
    family: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeKeys {
    en: String,
    ko: Option<String>,
}

pub(super) fn read(path: &Path) -> Result<Definition, Invalid> {
    let source = path.display().to_string();
    let decoded = decode_file(path).map_err(|cause| Invalid::new(&source, None, cause))?;
    let mut definition = parse(&decoded.text, path).map_err(|it| it.in_file(path))?;
    let notice = decoded.notice.map(|notice| Message::at(&source, notice));
    definition.warnings.extend(notice);
    Ok(definition)
}

/// The problem's programs are looked for beside `path`.
pub(crate) fn parse(text: &str, path: &Path) -> Result<Definition, AtLine<DefinitionError>> {
    let folder = folder_of(path);
    let reader = TomlReader { text, folder };
    let keys: Keys = toml::from_str(text).map_err(|error| {
        let text = error.message().replace('\n', ": ");
        let start = error.span().unwrap_or_default().start;
        reader.at(start, DefinitionError::Syntax { text })
    })?;
    let signature: Signature = keys.signature.get_ref().parse().map_err(|error| {
        reader.at(
            keys.signature.span().start,
            DefinitionError::Signature(error),
        )
    })?;
    let title = keys.title.unwrap_or_else(|| {
        let real = folder.canonicalize().unwrap_or_default();
        composed(&real.file_name().unwrap_or_default().to_string_lossy()).into_owned()
    });

    let mut definition = Definition::bare(title, signature, path);
    if let Some(tolerance) = reader.number("tolerance", keys.tolerance, 0.0, LARGEST_NUMBER)? {
        definition.tolerance = tolerance;
    }
    let seconds = |key, number| reader.number(key, number, LEAST_SECONDS, LARGEST_NUMBER);
    definition.time_limit = seconds("time_limit", keys.time_limit)?.map(Duration::from_secs_f64);
    definition.efficiency_time_limit =
        seconds("efficiency_time_limit", keys.efficiency_time_limit)?;
    definition.efficiency_share =
        reader.number("efficiency_share", keys.efficiency_share, 0.0, 100.0)?;
    definition.programs = ProgramPaths {
        reference: reader.program("reference", keys.reference)?,
        validator: reader.program("validator", keys.validator)?,
        generator: reader.program("generator", keys.generator)?,
    };
    definition.inputs = reader.inputs(keys.inputs, &definition.signature)?;
    for keys in keys.generated {
        if let Some(lack) = definition.lack_for_answers() {
            return Err(reader.at(keys.count.span().start, DefinitionError::Lacks(lack)));
        }
        definition.generated.push(reader.group(keys)?);
    }
    let folder = definition
        .submissions_folder()
        .join(Expected::WrongAnswer.folder());
    for (name, keys) in keys.mistakes {
        definition
            .mistakes
            .push(reader.mistake(name, keys, &folder)?);
    }
    Ok(definition)
}

struct TomlReader<'a> {
    text: &'a str,
    folder: &'a Path,
}

impl TomlReader<'_> {
    fn at(&self, offset: usize, error: DefinitionError) -> AtLine<DefinitionError> {
        let line_ends = self.text.bytes().take(offset).filter(|&it| it == b'\n');
        AtLine::new(Some(line_ends.count() as u64 + 1), error)
    }

    fn inputs(
        &self,
        entries: BTreeMap<Spanned<String>, toml::Value>,
        signature: &Signature,
    ) -> Result<Inputs, AtLine<DefinitionError>> {
        let (mut written, mut starts) = (Vec::new(), BTreeMap::new());
        for (key, entry) in entries {
            let (start, name) = (key.span().start, key.into_inner());
            let Some(place) = signature.names().position(|known| known == name) else {
                return Err(self.at(start, DefinitionError::UnknownParameter { name }));
            };
            written.push((place, entry));
            starts.insert(place, start);
        }
        Inputs::read(&written, signature).map_err(|(place, cause)| {
            let name = signature.parameters[place].name.clone();
            self.at(starts[&place], DefinitionError::Bounds { name, cause })
        })
    }

    fn group(&self, keys: GroupKeys) -> Result<Group, AtLine<DefinitionError>> {
        let count = Spanned::new(keys.count.span(), *keys.count.get_ref() as f64);
        self.number("count", Some(count), 1.0, MOST_GENERATED)?;
        let sizes = match keys.sizes.get_ref()[..] {
            [least, most] if 1 <= least && least <= most && most <= LARGEST_SIZE as i64 => {
                least as usize..=most as usize
            }
            _ => return Err(self.at(keys.sizes.span().start, DefinitionError::BadSizes)),
        };
        Ok(Group {
            count: keys.count.into_inner() as u64,
            sizes,
            seed: keys.seed,
            family: keys.family,
        })
    }

    /// The wrong solution is the source of that name in `folder`.
    fn mistake(
        &self,
        name: Spanned<String>,
        MistakeKeys { en, ko }: MistakeKeys,
        folder: &Path,
    ) -> Result<Mistake, AtLine<DefinitionError>> {
        let (start, name) = (name.span().start, name.into_inner());
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        let mut paths = extensions.map(|extension| folder.join(format!("{name}.{extension}")));
        let Some(path) = paths.find(|path| path.is_file()) else {
            let folder = folder.to_owned();
            return Err(self.at(start, DefinitionError::NoWrongSolution { name, folder }));
        };
        let sentence = [en.clone(), ko.unwrap_or(en)];
        Ok(Mistake {
            name,
            path,
            sentence,
        })
    }

    fn number(
        &self,
        key: &'static str,
        number: Option<Spanned<f64>>,
        least: f64,
        most: f64,
    ) -> Result<Option<f64>, AtLine<DefinitionError>> {
        let Some(number) = number else {
            return Ok(None);
        };
        if !(least..=most).contains(number.get_ref()) {
            let error = DefinitionError::OutOfRange { key, least, most };
            return Err(self.at(number.span().start, error));
        }
        Ok(Some(number.into_inner()))
    }

    fn program(
        &self,
        key: &'static str,
        name: Option<Spanned<String>>,
    ) -> Result<Option<PathBuf>, AtLine<DefinitionError>> {
        let Some(name) = name else { return Ok(None) };
        let (start, path) = (name.span().start, self.folder.join(name.get_ref()));
        if !path.is_file() {
            return Err(self.at(start, DefinitionError::NoProgram { key, path }));
        }
        if Language::of(name.get_ref()).is_none() {
            return Err(self.at(start, DefinitionError::UnknownLanguage { key, path }));
        }
        Ok(Some(path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::Limits;
    use crate::support::locale::{Locale, Worded};

    const SIGNATURE: &str = "signature = \"solution(nums: int[]) -> long\"\n";

    fn parsed(text: &str) -> Result<Definition, AtLine<DefinitionError>> {
        parse(text, Path::new("problem.toml"))
    }

    #[test]
    fn a_mistake_is_worded_at_its_line_in_both_languages() {
        for (text, line, english, korean) in [
            (
                "\nsignature = \"solution(a: int[][][]) -> int\"".to_owned(),
                2,
                "`int[][][]` is not a type",
                "타입이 아닙니다",
            ),
            (
                "signature = \"solution(a: int, a: int) -> int\"".to_owned(),
                1,
                "two parameters",
                "둘입니다",
            ),
            (
                format!("{SIGNATURE}tolerance = nan"),
                2,
                "from 0 to 1000000",
                "0 이상",
            ),
            (
                format!("{SIGNATURE}validator = \"Cargo.toml\""),
                2,
                "no supported language",
                "지원하는 언어",
            ),
            (
                format!("{SIGNATURE}[inputs]\nnums = {{ lengths = [[2, 1]], values = [1, 2] }}"),
                3,
                "[least, most]",
                "최솟값",
            ),
        ] {
            let refusal = parsed(&text).err().unwrap();
            assert_eq!(refusal.line, Some(line), "{text}");
            assert!(
                refusal.error.words(Locale::English).contains(english),
                "{refusal:?}"
            );
            assert!(
                refusal.error.words(Locale::Korean).contains(korean),
                "{refusal:?}"
            );
        }
    }

    #[test]
    fn the_authors_programs_get_twice_a_short_time_limit() {
        for (stated, wanted) in [(1, 4), (3, 6), (8, 10), (30, 30)] {
            let definition = parsed(&format!("{SIGNATURE}time_limit = {stated}")).unwrap();
            let limits =
                definition.limits_of_programs(Limits::new(Duration::from_secs(2), 64), 128);
            assert_eq!((limits.cpu.as_secs(), limits.memory_bytes), (wanted, 128));
        }
    }
}
