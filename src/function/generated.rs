//! The cases that `[[generated]]` asks for. They are made on first use, and then kept in the cache.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::sync::Once;
use std::sync::atomic::AtomicU64;

use super::families::Part;
use super::load::{GivenCases, load};
use super::problem::FunctionProblem;
use super::series::FunctionSeries;
use crate::case_file::write::{CaseFormat, Series, Stop, write};
use crate::language::{BuildContext, CacheEntry, Halt};
use crate::results::JudgeFault;
use crate::support::digest::digest;
use crate::support::text::io_cause;

const GENERATED: &str = "generated";

/// A group holds the cases of `gen --count COUNT --size SIZES --seed SEED`.
#[derive(Debug)]
pub(super) struct Group {
    pub count: u64,
    pub sizes: RangeInclusive<usize>,
    pub seed: u64,
    pub family: Option<String>,
}

/// All of a problem's groups, one after the other.
pub(super) struct Generated<'a> {
    problem: &'a FunctionProblem,
    context: &'a BuildContext,
    groups: Vec<FunctionSeries<'a>>,
}

impl<'a> Generated<'a> {
    pub fn of(problem: &'a FunctionProblem, context: &'a BuildContext) -> Option<Self> {
        let series = |group: &Group| FunctionSeries {
            problem,
            seed: group.seed,
            count: group.count,
            sizes: group.sizes.clone(),
            part: Part::Accuracy,
            warn: &|_| {},
            warned: Once::new(),
        };
        let groups = Vec::from_iter(problem.definition.generated.iter().map(series));
        (!groups.is_empty()).then_some(Self {
            problem,
            context,
            groups,
        })
    }

    /// The key changes with everything that could change a case.
    fn key(&self) -> String {
        let definition = &self.problem.definition;
        let files = definition.programs.all().chain([&definition.file]);
        let texts = files.map(|path| blake3::hash(&std::fs::read(path).unwrap_or_default()));
        let texts = Vec::from_iter(texts.map(|hash| hash.to_hex()));
        let texts = texts.iter().map(|hex| hex.as_str());
        digest(
            [GENERATED, env!("CARGO_PKG_VERSION")]
                .into_iter()
                .chain(texts),
        )
    }

    pub fn is_cached(&self) -> bool {
        self.context.host.cache.has(&self.key())
    }

    /// `finished` counts the cases that had to be made.
    pub fn cases(&self, finished: &AtomicU64) -> Result<GivenCases, Halt> {
        let entry = match self.context.host.cache.get(&self.key()) {
            Some(entry) => entry,
            None => self.make(finished)?,
        };
        let definition = &self.problem.definition;
        let mut given = load(std::slice::from_ref(&entry.path), definition);
        let families = definition.generated.iter().flat_map(|group| {
            (0..group.count).map(|_| group.family.as_deref().unwrap_or(GENERATED))
        });
        for ((case, family), number) in given.cases.iter_mut().zip(families).zip(1..) {
            case.name = format!("{GENERATED} {number}");
            case.family = Some(family.to_owned());
            case.is_vetted = true;
        }
        Ok(given)
    }

    fn make(&self, finished: &AtomicU64) -> Result<CacheEntry, Halt> {
        let store = || -> Result<CacheEntry, Stop<Halt>> {
            let draft = tempfile::NamedTempFile::new().map_err(Stop::Io)?;
            let mut out = BufWriter::new(draft.as_file());
            write(self, CaseFormat::JsonLines, finished, &mut out)?;
            out.flush().map_err(Stop::Io)?;
            let cache = &self.context.host.cache;
            (cache.put(&self.key(), &[draft.path().to_owned()])).map_err(Stop::Io)
        };
        store().map_err(|stop| match stop {
            Stop::Case(halt) => halt,
            Stop::Interrupted => Halt::Interrupted,
            Stop::Io(error) => not_stored(&error),
        })
    }
}

fn not_stored(error: &io::Error) -> Halt {
    let text = io_cause(error);
    JudgeFault::CasesNotStored { text }.into()
}

impl Series for Generated<'_> {
    type Error = Halt;

    fn count(&self) -> u64 {
        self.groups.iter().map(Series::count).sum()
    }

    fn batch(&self) -> usize {
        rayon::current_num_threads()
    }

    fn columns(&self) -> Vec<&str> {
        self.groups[0].columns()
    }

    fn case(&self, mut number: u64) -> Result<Vec<String>, Halt> {
        for group in &self.groups {
            match number.checked_sub(group.count) {
                Some(further) => number = further,
                None => return group.case(number),
            }
        }
        unreachable!("the number is below the count")
    }

    fn cell(&self, json: &str, delimiter: &str) -> String {
        self.groups[0].cell(json, delimiter)
    }
}
