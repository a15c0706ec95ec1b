//! Says how well a declaration fits a signature, which is evidence of the problem that it was written for.

use super::Declaration;
use super::binding::{Matcher, same_name};
use crate::results::{Leeway, Signature};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Nothing,
    /// It cannot take the arguments, but it has one of their names.
    OneName,
    /// It can take the arguments, under other names.
    Shape,
    Names,
}

impl Declaration {
    pub fn fit(&self, problem: &Signature) -> Fit {
        let stated = Leeway {
            parameters: vec![None; problem.parameters.len()],
            ..Leeway::default()
        };
        let matcher = Matcher {
            declared: &self.parameters,
            problem,
            leeway: problem.leeway.as_ref().unwrap_or(&stated),
        };
        let is_named = |place: usize, name: &str| same_name(&problem.parameters[place].name, name);
        let Some(sources) = matcher.sources() else {
            return self.with_a_name_of(problem);
        };
        let pairs = || self.parameters.iter().zip(sources.iter().copied());
        if !pairs().all(|(declared, place)| matcher.fits(declared, place)) {
            self.with_a_name_of(problem)
        } else if pairs().all(|(declared, place)| is_named(place, &declared.name)) {
            Fit::Names
        } else {
            Fit::Shape
        }
    }

    /// A name such as `n` or `s` is in too many signatures to tell anything.
    fn with_a_name_of(&self, problem: &Signature) -> Fit {
        let mut telling = problem.names().filter(|name| name.len() > 1);
        match telling.any(|name| self.parameters.iter().any(|it| same_name(name, &it.name))) {
            true => Fit::OneName,
            false => Fit::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, Submission};

    #[test]
    fn names_outrank_types_and_one_name_outranks_none() {
        let problem = "solution(people: int[], limit: int) -> int"
            .parse()
            .unwrap();
        for (file, source, wanted) in [
            (
                "a.py",
                "def solution(people, limit): pass",
                Some(Fit::Names),
            ),
            (
                "a.py",
                "def solution(limit, People, at=0): pass",
                Some(Fit::Names),
            ),
            ("a.py", "def solution(a, b):\n  return (", Some(Fit::Shape)),
            ("a.py", "def solution(people): pass", Some(Fit::OneName)),
            ("a.py", "def solution(s): pass", Some(Fit::Nothing)),
            ("a.py", "print(1)", None),
            (
                "a.java",
                "class S { int solution(int[] a, long b) {} }",
                Some(Fit::Shape),
            ),
            (
                "a.java",
                "class S { int solution(String a, int b) {} }",
                Some(Fit::Nothing),
            ),
            (
                "a.java",
                "class S { int solution(String people, int limit) {} }",
                Some(Fit::OneName),
            ),
        ] {
            let submission = Submission::Source(Language::of(file).unwrap(), Ok(source.to_owned()));
            assert_eq!(submission.fit(&problem), wanted, "{source}");
        }
    }
}
