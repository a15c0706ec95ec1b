//! Numbered cases for `gen`, in forms that the loader reads back. Generated names need no quoting.

use std::ops::RangeInclusive;

use super::{Family, GenerateError, standard_cases, usual_families};
use crate::case_file::write::Series;
use crate::lock_and_key::puzzle::Case;

pub(crate) enum PuzzleSeries {
    Standard(Vec<Case>),
    Seeded {
        seed: u64,
        count: u64,
        sides: RangeInclusive<usize>,
        /// They take turns.
        families: Vec<&'static Family>,
    },
}

impl PuzzleSeries {
    pub fn standard() -> Result<Self, GenerateError> {
        standard_cases().map(Self::Standard)
    }

    /// Without `chosen` families, it takes the usual ones that can exist with these sides.
    pub fn seeded(
        seed: u64,
        count: u64,
        sides: RangeInclusive<usize>,
        chosen: &[&'static Family],
    ) -> Result<Self, GenerateError> {
        // What cannot exist shows at the smallest sides, where trying is cheap.
        let check_exists = |family: &Family| match sides.end() {
            9.. => Ok(()),
            _ => family.case(seed, 0, &sides).map(drop),
        };
        chosen.iter().try_for_each(|family| check_exists(family))?;
        let families = if chosen.is_empty() {
            usual_families()
                .filter(|family| check_exists(family).is_ok())
                .collect()
        } else {
            chosen.to_vec()
        };
        Ok(Self::Seeded {
            seed,
            count,
            sides,
            families,
        })
    }

    fn numbered(&self, number: u64) -> Result<Case, GenerateError> {
        match self {
            Self::Standard(cases) => Ok(cases[number as usize].clone()),
            Self::Seeded {
                seed,
                count,
                sides,
                families,
            } => {
                let family = families[(number % families.len() as u64) as usize];
                let (mut case, digits) =
                    (family.case(*seed, number, sides)?, count.to_string().len());
                case.name = format!("{:0digits$}-{}", number + 1, case.name).into();
                Ok(case)
            }
        }
    }

    /// Returns the names and texts of a case's files. The input is the two lines that an `exec:` contestant reads.
    pub fn files(&self, number: u64) -> Result<Vec<(String, String)>, GenerateError> {
        let case = self.numbered(number)?;
        let stem = match self {
            Self::Standard(_) => format!("{:03}-{}", number + 1, case.name),
            Self::Seeded { .. } => case.name.to_string(),
        };
        let input = format!("{:#}\n{:#}\n", case.puzzle.key(), case.puzzle.lock());
        let mut files = vec![(format!("{stem}.in"), input)];
        files.extend(
            case.expected
                .map(|answer| (format!("{stem}.out"), format!("{answer}\n"))),
        );
        Ok(files)
    }
}

impl Series for PuzzleSeries {
    type Error = GenerateError;

    fn count(&self) -> u64 {
        match self {
            Self::Standard(cases) => cases.len() as u64,
            Self::Seeded { count, .. } => *count,
        }
    }

    fn batch(&self) -> usize {
        match self {
            Self::Standard(cases) => cases.len(),
            Self::Seeded { sides, .. } => (400_000 / sides.end().pow(2)).clamp(2, 1024),
        }
    }

    fn columns(&self) -> Vec<&str> {
        vec!["name", "family", "key", "lock", "expected"]
    }

    fn case(&self, number: u64) -> Result<Vec<String>, GenerateError> {
        let case = self.numbered(number)?;
        Ok(vec![
            format!("\"{}\"", case.name),
            format!("\"{}\"", case.family().unwrap_or_default()),
            format!("{:#}", case.puzzle.key()),
            format!("{:#}", case.puzzle.lock()),
            serde_json::json!(case.expected).to_string(),
        ])
    }

    fn cell(&self, json: &str, delimiter: &str) -> String {
        if json == "null" {
            String::new()
        } else if json.starts_with('[') && delimiter == "," {
            format!("\"{json}\"")
        } else {
            json.trim_matches('"').to_owned()
        }
    }
}
