//! Weighs a file's path and its declared parameters. A problem is chosen only where they agree.

use super::Candidate;
use crate::contestant::Contestant;
use crate::function::catalogue::{Listing, listings, named_in_path, names_in_part};
use crate::language::{Fit, Submission};
use crate::results::{Omission, Signature};

pub(super) enum Decision {
    Problem(usize),
    Omitted(Omission),
}

/// Returns the problems that a path points to: by their globs, and by the innermost part that names any.
pub(super) fn by_path(path: &str, candidates: &[Candidate]) -> Vec<usize> {
    let places = || 0..candidates.len();
    let is_match =
        |&place: &usize| (candidates[place].files.as_ref()).is_some_and(|it| it.is_match(path));
    let globbed = Vec::from_iter(places().filter(is_match));
    let names = |place: usize| {
        candidates[place]
            .names
            .iter()
            .map(move |name| (place, name.as_str()))
    };
    let all_names = Vec::from_iter(places().flat_map(names));
    let mut by_part = path
        .rsplit(['/', '\\'])
        .map(|part| names_in_part(part, &all_names));
    let named = by_part.find(|found| !found.is_empty()).unwrap_or_default();
    let in_both = Vec::from_iter(places().filter(|it| globbed.contains(it) && named.contains(it)));
    if !in_both.is_empty() {
        return in_both;
    }
    places()
        .filter(|it| globbed.contains(it) || named.contains(it))
        .collect()
}

/// A notebook may declare a solution for each problem, though only its last one is taken.
fn as_written(contestant: &Contestant) -> Option<Submission> {
    match (contestant.submission()?, &contestant.origin) {
        (Submission::Source(language, _), Some(origin)) if !origin.cells.is_empty() => {
            Some(Submission::Source(language, Ok(origin.written.clone())))
        }
        (submission, _) => Some(submission.clone()),
    }
}

pub(super) fn decide(contestant: &Contestant, candidates: &[Candidate]) -> Decision {
    let declarations = as_written(contestant).map_or_else(Vec::new, |it| it.declarations());
    let fit = |signature: &Signature| declarations.iter().map(|it| it.fit(signature)).max();
    let fits = Vec::from_iter(candidates.iter().map(|it| fit(it.signature.as_ref()?)));
    let best = fits.iter().copied().max().flatten();
    // A problem that could not be read may fit as well as any, short of having the same names.
    let is_best =
        |&place: &usize| fits[place] == best || fits[place].is_none() && best < Some(Fit::Names);
    let declared = Vec::from_iter((0..candidates.len()).filter(is_best));
    let one_of = |mut places: Vec<usize>| match places[..] {
        [only] => Decision::Problem(only),
        _ => {
            places.sort_unstable();
            let titles = places
                .iter()
                .map(|&it| candidates[it].title.clone())
                .collect();
            Decision::Omitted(Omission::UnclearProblem { titles })
        }
    };
    let other = |listing: Option<&Listing>| {
        let title = listing.map(|it| it.title.clone());
        Decision::Omitted(Omission::OtherProblem { title })
    };
    let is_outside = |listing: &&Listing| !candidates.iter().any(|it| it.is(listing));
    let outsider = named_in_path(&contestant.name).filter(is_outside);
    let has_the_names_of = |listing: &Listing| fit(listing.signature()) == Some(Fit::Names);
    if let Some(outsider) = outsider.filter(|it| has_the_names_of(it) && best < Some(Fit::Names)) {
        return other(Some(outsider));
    }

    let mut pointed = by_path(&contestant.name, candidates);
    if pointed.is_empty() && candidates.len() > 1 {
        pointed = by_path(&contestant.path, candidates);
    }
    let agreed = Vec::from_iter(pointed.iter().copied().filter(|it| declared.contains(it)));
    match (&pointed[..], outsider) {
        ([_, ..], _) if !agreed.is_empty() => one_of(agreed),
        // Parameters that fit nothing are a student's slip, and no evidence for another problem.
        ([_, ..], _) if best < Some(Fit::Shape) => one_of(pointed),
        ([only], _) if fits[*only].is_none() => Decision::Problem(*only),
        ([_, ..], _) => one_of([pointed, declared].concat()),
        ([], Some(outsider)) if best == Some(Fit::Names) && !has_the_names_of(outsider) => {
            one_of(declared)
        }
        ([], Some(outsider)) => {
            let own = declared.iter().map(|&it| candidates[it].title.clone());
            let titles = own.chain([outsider.title.clone()]).collect();
            Decision::Omitted(Omission::UnclearProblem { titles })
        }
        ([], None) if best == Some(Fit::Nothing) => other(None),
        ([], None) if best < Some(Fit::Names) && best.is_some() => {
            // One name may be a student's own choice, but two are the template of another problem.
            let is_its_template =
                |it: &&Listing| it.signature().parameters.len() > 1 && has_the_names_of(it);
            let template = listings().iter().filter(is_outside).find(is_its_template);
            template.map_or_else(|| one_of(declared), |it| other(Some(it)))
        }
        ([], None) => one_of(declared),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contestant::Code;
    use crate::language::Language;

    fn decided(path: &str, source: &str, count: usize) -> String {
        let candidate = |(title, signature, files): (&str, &str, Option<&str>)| Candidate {
            title: title.to_owned(),
            names: vec![title.to_owned()],
            signature: signature.parse().ok(),
            files: files.map(|it| globset::Glob::new(it).unwrap().compile_matcher()),
        };
        let candidates = [
            (
                "체육복",
                "solution(n: int, lost: int[], reserve: int[]) -> int",
                None,
            ),
            ("Pairs", "solution(s: string) -> int", Some("*q2*")),
            ("Longest pairs", "solution(s: string) -> int", None),
            ("Sum", "solution(a: int, b: int) -> int", None),
            ("Broken", "", None),
        ];
        let candidates = candidates.map(candidate);
        let code = Code::Submission(Submission::Source(
            Language::of(path).unwrap(),
            Ok(source.to_owned()),
        ));
        match decide(
            &Contestant::unowned(path.to_owned(), code),
            &candidates[..count],
        ) {
            Decision::Problem(place) => candidates[place].title.clone(),
            Decision::Omitted(Omission::UnclearProblem { titles }) => titles.join(" or "),
            Decision::Omitted(_) => "other".to_owned(),
        }
    }

    fn python(path: &str, parameters: &str, count: usize) -> String {
        decided(
            path,
            &format!("def solution({parameters}):\n  return ("),
            count,
        )
    }

    #[test]
    fn a_file_goes_where_its_path_and_parameters_agree() {
        for (path, parameters, wanted) in [
            ("kim/a.py", "n, lost, reserve", "체육복"),
            ("kim/a.py", "x, y, z", "체육복"),
            ("kim/a.py", "lost", "Pairs or Longest pairs"),
            ("kim/a.py", "s", "Pairs or Longest pairs"),
            ("kim/hw_q2.py", "s", "Pairs"),
            ("kim/longest_pairs.py", "text", "Longest pairs"),
            ("pairs/kim.py", "s", "Pairs"),
            ("kim/pairs.py", "a, b, c, d", "Pairs"),
            ("kim/pairs.py", "n, lost, reserve", "체육복 or Pairs"),
            ("kim/sum_q2.py", "s", "Pairs"),
            ("kim/a.py", "a, b, c, d", "other"),
            ("kim/a.py", "people, limit", "other"),
            ("kim/구명보트.py", "people, limit", "other"),
            ("kim/구명보트.py", "x, y", "Sum or 구명보트"),
        ] {
            assert_eq!(python(path, parameters, 4), wanted, "{path}: {parameters}");
        }
    }

    #[test]
    fn a_file_without_a_declaration_goes_by_its_path() {
        assert_eq!(decided("kim/sum.java", "class {", 4), "Sum");
        assert_eq!(decided("kim/a.java", "class {", 2), "체육복 or Pairs");
        assert_eq!(decided("kim/a.java", "class {", 1), "체육복");
    }

    #[test]
    fn a_problem_that_could_not_be_read_keeps_its_files() {
        assert_eq!(python("kim/broken.py", "a, b", 5), "Broken");
        assert_eq!(python("kim/a.py", "a, b", 5), "Sum");
        assert_eq!(python("kim/a.py", "x, y", 5), "Sum or Broken");
    }
}
