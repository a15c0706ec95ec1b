//! Reads the student numbers and names that people type into the name of one file or folder.

use std::sync::LazyLock;

use regex::Regex;

use super::claim::{Claim, Mention, Scheme};
use super::roster::{Roster, squashed};
use super::student_number::{SHORTEST, student_numbers};

const JOINTS: [char; 6] = ['_', '-', ' ', '(', ')', '.'];
const MOST_WORDS_IN_A_NAME: usize = 4;

/// What a claim rests on, the strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grounds {
    ListedId,
    /// It has the shape of a student number, and no roster confirms it.
    Number,
    ListedName,
}

pub(super) fn claim(part: &str, roster: Option<&Roster>) -> Option<(Grounds, Claim)> {
    let stem = stem(part);
    let listed_id = || match &listed_ids(stem, roster?)[..] {
        [] => None,
        [id] => Some(with_id(stem, id)),
        ids => Some(ambiguous(stem, ids)),
    };
    (listed_id().map(|claim| (Grounds::ListedId, claim)))
        .or_else(|| Some((Grounds::Number, numbered(stem)?)))
        .or_else(|| Some((Grounds::ListedName, listed_name(part, roster?)?)))
}

/// Finds every id and name of the roster in one part of a path.
pub(super) fn mentions(part: &str, roster: &Roster) -> Vec<Mention> {
    static RUNS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\d+|[^\W\d_]+").expect("the pattern is valid"));
    let stem = stem(part);
    let ids = listed_ids(stem, roster).into_iter();
    let mut found: Vec<Mention> = ids.map(|id| Mention::Id(id.to_owned())).collect();
    let words: Vec<&str> = RUNS.find_iter(stem).map(|run| run.as_str()).collect();
    let mut rest = &words[..];
    while !rest.is_empty() {
        // One name may start with another, so the longest counts. A letter or two are no evidence.
        let is_name = |&count: &usize| {
            let name = rest[..count].concat();
            name.len() > 2 && !roster.by_name(&name).is_empty()
        };
        let count = (1..=rest.len().min(MOST_WORDS_IN_A_NAME)).rfind(is_name);
        found.extend(count.map(|count| Mention::Name(rest[..count].join(" "))));
        rest = &rest[count.unwrap_or(1)..];
    }
    found
}

/// A short id could be an exercise's number, so it needs more evidence.
fn listed_ids<'a>(stem: &'a str, roster: &Roster) -> Vec<&'a str> {
    let is_listed = |word: &&str| {
        roster.by_id(word, Scheme::Typed).is_some_and(|member| {
            word.len() >= SHORTEST
                || *word == stem && word.len() > 2
                || roster.by_name(&name_beside(stem, word)).contains(&member)
        })
    };
    let digits = stem.split(|letter: char| !letter.is_ascii_digit());
    let mut ids: Vec<&str> = (words(stem).chain(digits).chain([stem]))
        .filter(is_listed)
        .collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

fn listed_name(part: &str, roster: &Roster) -> Option<Claim> {
    let stem = stem(part);
    let is_listed = |name: &&str| !roster.by_name(name).is_empty();
    let names: Vec<&str> = match [part, stem].into_iter().find(is_listed) {
        Some(name) => vec![name],
        None => words(stem).filter(is_listed).collect(),
    };
    match &names[..] {
        [] => None,
        [name] => Some(Claim::new(Scheme::Typed, name, None, None)),
        names => Some(ambiguous(stem, names)),
    }
}

/// Reads `<student number>_<name>`, or the reverse.
fn numbered(stem: &str) -> Option<Claim> {
    let [number] = Vec::from_iter(student_numbers(stem))[..] else {
        return None;
    };
    let is_at_an_end = words(stem).next()?.contains(number) || stem.ends_with(number);
    (is_at_an_end || !stem.is_ascii()).then(|| with_id(stem, number))
}

fn with_id(stem: &str, id: &str) -> Claim {
    Claim::new(Scheme::Typed, &name_beside(stem, id), Some(id), None)
}

fn ambiguous(stem: &str, alternatives: &[&str]) -> Claim {
    let alternatives = alternatives.iter().map(|it| (*it).to_owned()).collect();
    Claim::ambiguous(Scheme::Typed, stem, alternatives)
}

/// A Korean name is one word, so any further words are the assignment's.
fn name_beside(stem: &str, id: &str) -> String {
    let (before, after) = stem.split_once(id).unwrap_or((stem, ""));
    let neighbours = words(after).take(1).chain(words(before).next_back());
    let sides = [after, before].map(|side| side.trim_matches(JOINTS));
    let mut names = neighbours
        .filter(|word| is_hangul(word) && !word.contains("과제") && word.chars().count() > 1)
        .chain(sides);
    names.find(|name| !name.is_empty()).unwrap_or(id).to_owned()
}

/// Says whether `longer` is the same name, perhaps with more words or a version's number.
pub(super) fn extends_name(longer: &str, name: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_alphabetic());
        words.filter(|it| !it.is_empty()).map(squashed).collect()
    };
    let (all, wanted) = (words(longer), words(name));
    all.concat() == wanted.concat() || wanted.iter().all(|word| all.contains(word))
}

/// Says whether a text is shaped like a person's name, and is no spelling of this `name`.
pub(super) fn is_another_person(text: &str, name: &str) -> bool {
    if is_hangul(text) {
        let shared = text.chars().filter(|&it| name.contains(it)).count();
        return (2..=4).contains(&text.chars().count()) && name.contains(is_syllable) && shared < 2;
    }
    let is_foreign = |word: &str| {
        word.starts_with(char::is_uppercase)
            && word.chars().all(char::is_alphabetic)
            && !squashed(name).contains(&squashed(word))
    };
    words(text).count() > 1 && words(text).all(is_foreign)
}

fn is_syllable(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

fn is_hangul(word: &str) -> bool {
    word.chars().all(is_syllable)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(JOINTS).filter(|word| !word.is_empty())
}

/// Takes off the extensions, of which `solution.py.txt` has two.
pub(super) fn stem(part: &str) -> &str {
    let name = part.strip_suffix(".txt").unwrap_or(part);
    let is_extension = |text: &str| {
        text.len() <= 5
            && text.is_ascii()
            && text.contains(char::is_alphabetic)
            && !text.contains(JOINTS)
    };
    match name.rsplit_once('.') {
        Some((stem, extension)) if !stem.is_empty() && is_extension(extension) => stem,
        _ => name,
    }
}
