//! Finds built-in problems by number or title.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{Listing, listings};

/// Lock and Key is the judge's own problem, and no folder of the catalogue.
pub(crate) const LOCK_AND_KEY: (u32, &str) = (60059, "자물쇠와 열쇠");
const MOST_NEAREST: usize = 3;
/// No title is this long, and comparing a longer text would only take time.
const MOST_LETTERS: usize = 100;
const MOST_WORDS: usize = 24;

/// A word that is neither a path nor a built-in problem.
#[derive(Debug)]
pub(crate) struct Unknown {
    pub nearest: Vec<&'static Listing>,
}

/// Keeps only letters and digits. BaekjoonHub writes titles with its own spaces and full-width punctuation.
fn bare(text: &str) -> String {
    let letters = text.nfkc().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// People leave out a title's tag, as in `[1차] 캐시`.
pub(crate) fn untagged(title: &str) -> &str {
    title.rsplit(']').next().unwrap_or(title)
}

fn is_title(title: &str, bare_word: &str) -> bool {
    [title, untagged(title)]
        .iter()
        .any(|form| bare(form) == bare_word)
}

pub(crate) fn titled(title: &str) -> Option<&'static Listing> {
    listings()
        .iter()
        .find(|it| is_title(&it.title, &bare(title)))
}

/// Says whether a word is this title, or the number of the built-in problem that has it.
pub(crate) fn is_name_of(word: &str, title: &str) -> bool {
    let built_in = titled(title).map(|it| (it.id, &*it.title));
    let built_in = built_in.or((title == LOCK_AND_KEY.1).then_some(LOCK_AND_KEY));
    is_title(title, &bare(word)) || built_in.is_some_and(|it| names(it, word))
}

fn names((id, title): (u32, &str), word: &str) -> bool {
    let word = bare(word);
    word == id.to_string() || is_title(title, word.trim_start_matches(&id.to_string()))
}

/// Returns the word, unless a file has that name or it was meant as a path.
pub(crate) fn as_word(argument: &Path) -> Option<&str> {
    let word = argument.to_str()?;
    let has_extension = (word.rsplit_once('.'))
        .is_some_and(|(_, end)| end.chars().all(|letter| letter.is_ascii_alphanumeric()));
    let is_path = has_extension || word.contains(std::path::is_separator);
    (!is_path && !word.is_empty() && argument.symlink_metadata().is_err()).then_some(word)
}

pub(crate) fn is_lock_and_key(argument: &Path) -> bool {
    as_word(argument).is_some_and(|word| names(LOCK_AND_KEY, word))
}

/// Returns the problem that an argument such as that of `-p` names, or `None` if the argument is a path.
pub(crate) fn named_by(argument: &Path) -> Result<Option<&'static Listing>, Unknown> {
    let Some(word) = as_word(argument) else {
        return Ok(None);
    };
    match listings().iter().find(|it| names((it.id, &it.title), word)) {
        None => Err(Unknown {
            nearest: nearest(word),
        }),
        found => Ok(found),
    }
}

fn nearest(word: &str) -> Vec<&'static Listing> {
    let word = String::from_iter(bare(word).chars().take(MOST_LETTERS));
    let likeness = |listing: &Listing| {
        let (id, title) = (listing.id.to_string(), bare(&listing.title));
        let to = |name: &str| {
            let is_part = name.contains(&word) || word.contains(name);
            strsim::normalized_damerau_levenshtein(name, &word) + f64::from(u8::from(is_part))
        };
        to(&id).max(to(&title))
    };
    let mut all = Vec::from_iter(listings().iter().map(|it| (likeness(it), it)));
    all.retain(|(likeness, _)| *likeness > 0.0);
    all.sort_by(|one, other| other.0.total_cmp(&one.0));
    all.iter().take(MOST_NEAREST).map(|(_, it)| *it).collect()
}

/// Returns the problems whose number or title holds the word.
pub(crate) fn containing(word: &str) -> Vec<&'static Listing> {
    let word = bare(word);
    let holds =
        |it: &&Listing| it.id.to_string().contains(&word) || bare(&it.title).contains(&word);
    listings().iter().filter(holds).collect()
}

/// Returns the problem whose number or title a path holds. The innermost part that has one decides.
pub(crate) fn named_in_path(path: &str) -> Option<&'static Listing> {
    static NAMES: LazyLock<Vec<(u32, String)>> = LazyLock::new(|| {
        let names = |it: &Listing| {
            [
                it.id.to_string(),
                bare(&it.title),
                bare(untagged(&it.title)),
            ]
            .map(|name| (it.id, name))
        };
        listings().iter().flat_map(names).collect()
    });
    let mut parts = path.rsplit(['/', '\\']);
    let id = parts.find_map(|part| bare_names_in(part, &NAMES).first().copied())?;
    listings().iter().find(|it| it.id == id)
}

/// Returns the keys of the names that a file's or a folder's name holds.
pub(crate) fn names_in_part<Key: Copy + PartialEq>(part: &str, names: &[(Key, &str)]) -> Vec<Key> {
    let names = names.iter().map(|&(key, name)| (key, bare(name)));
    bare_names_in(part, &Vec::from_iter(names))
}

/// A name must be whole words, and a longer one hides those inside it: `Longest pairs` is not `Pairs`.
fn bare_names_in<Key: Copy + PartialEq>(part: &str, names: &[(Key, String)]) -> Vec<Key> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\p{N}+|[A-Za-z]+|[\p{L}--A-Za-z]+").expect("the pattern is valid")
    });
    let part = String::from_iter(part.nfkc());
    let words = WORD.find_iter(&part).take(MOST_WORDS);
    let mut words = Vec::from_iter(words.map(|word| word.as_str().to_lowercase()));
    let mut found = Vec::new();
    for count in (1..=words.len()).rev() {
        for first in 0..=words.len() - count {
            let run = words[first..first + count].concat();
            for (key, _) in names.iter().filter(|(_, name)| *name == run) {
                // No name holds this mark.
                words[first..first + count].fill("/".to_owned());
                found.extend((!found.contains(key)).then_some(*key));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(argument: &str) -> Result<Option<u32>, Vec<u32>> {
        named_by(Path::new(argument))
            .map(|found| found.map(|it| it.id))
            .map_err(|unknown| unknown.nearest.iter().map(|it| it.id).collect())
    }

    #[test]
    fn a_problem_is_named_by_number_or_by_title_however_that_is_spaced() {
        let decomposed = String::from_iter("체육복".nfd());
        for word in [
            "42862",
            "체육복",
            "체 육 복",
            "42862.\u{2005}체육복",
            &decomposed,
        ] {
            assert_eq!(id(word), Ok(Some(42862)), "{word}");
        }
        for word in ["캐시", "[1차] 캐시", "［1차］\u{2005}캐시"] {
            assert_eq!(id(word), Ok(Some(17680)), "{word}");
        }
        assert!(is_lock_and_key(Path::new("자물쇠와열쇠")));
    }

    #[test]
    fn a_path_is_never_looked_up() {
        for path in ["src", "week5/42862", "42862.html", ""] {
            assert_eq!(id(path), Ok(None), "{path}");
        }
    }

    #[test]
    fn an_unknown_word_gets_the_nearest_problems() {
        assert_eq!(id("체육").unwrap_err()[0], 42862);
        assert!(id("42826").unwrap_err().contains(&42862));
    }

    #[test]
    fn every_title_names_its_own_problem() {
        for listing in listings() {
            assert_eq!(id(&listing.title), Ok(Some(listing.id)));
        }
    }

    #[test]
    fn the_innermost_number_or_title_of_a_path_counts() {
        for (path, wanted) in [
            ("프로그래머스/1/42862.\u{2005}체육복/sol.py", Some(42862)),
            ("42885/kim_체육복.py", Some(42862)),
            ("P42885.java", Some(42885)),
            ("완주하지_못한_선수.js", Some(42576)),
            ("2024428621/solution.py", None),
        ] {
            assert_eq!(named_in_path(path).map(|it| it.id), wanted, "{path}");
        }
    }
}
