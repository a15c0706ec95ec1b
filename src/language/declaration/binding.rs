//! Decides how one submission is called, where the problem's signature was inferred from examples.
//!
//! A binding depends on that submission alone, and never changes the problem.

use serde_json::Value as Json;

use super::{Declaration, DeclaredParameter};
use crate::language::answer;
use crate::results::{
    Ambiguity, Fault, Input, Leeway, Parameter, Scalar, Signature, Type, Value, wire,
};

pub(crate) struct Binding {
    /// The submission is built for this signature.
    pub called: Signature,
    /// Each of its parameters takes the problem's argument at this place.
    pub sources: Vec<usize>,
    pub problem: Signature,
}

impl Binding {
    pub fn unchanged(problem: &Signature) -> Self {
        Self {
            called: problem.clone(),
            sources: Vec::from_iter(0..problem.parameters.len()),
            problem: problem.clone(),
        }
    }

    /// Among overloads, the one that takes the arguments in the problem's order wins. Where none
    /// fits, the build fails and shows the problem's signature.
    pub fn among(declarations: &[Declaration], problem: &Signature) -> Self {
        let unchanged = Self::unchanged(problem);
        let fitting = declarations
            .iter()
            .filter_map(|declaration| Self::of_declaration(declaration, problem));
        let best = fitting.min_by_key(|it| (it.sources != unchanged.sources, it.changes_types()));
        best.unwrap_or(unchanged)
    }

    /// Returns `None` if the declaration does not fit, or if the problem states its signature.
    pub fn of_declaration(declaration: &Declaration, problem: &Signature) -> Option<Self> {
        let leeway = problem.leeway.as_ref()?;
        let matcher = Matcher {
            declared: &declaration.parameters,
            problem,
            leeway,
        };
        let sources = matcher.sources()?;
        let parameters = sources.iter().zip(&declaration.parameters);
        let parameters = parameters.map(|(&source, declared)| {
            let Parameter { name, kind } = &problem.parameters[source];
            Parameter {
                name: name.clone(),
                kind: settled(*kind, leeway.parameters[source], declared.kind),
            }
        });
        let called = Signature {
            parameters: parameters.collect(),
            returns: settled(problem.returns, leeway.returns, declaration.returns),
            leeway: None,
        };
        Some(Self {
            called,
            sources,
            problem: problem.clone(),
        })
    }

    /// Appends the arguments as the submission takes them.
    pub(in crate::language) fn encode(&self, input: &dyn Input, request: &mut Vec<u8>) {
        if self.called.parameters == self.problem.parameters {
            return input.encode(request);
        }
        let arguments = input.arguments();
        for (&source, Parameter { kind, .. }) in self.sources.iter().zip(&self.called.parameters) {
            wire::encode(&convert(&arguments[source], *kind), *kind, request)
                .expect("a type changes only where every case has a value of the new one");
        }
    }

    /// Reads an answer as a value of the problem's type.
    pub(in crate::language) fn answer(&self, json: &str) -> Result<Value, Fault> {
        let ambiguity = self.problem.leeway.as_ref().and_then(|it| it.returns);
        if ambiguity == Some(Ambiguity::Digits)
            && let Ok(digits) = serde_json::from_str::<&str>(json)
            && let Ok(number) = Value::parse(digits, self.problem.returns)
            && number.json() == digits
        {
            return Ok(number);
        }
        answer::from_json(json, self.problem.returns)
    }

    fn changes_types(&self) -> bool {
        let mut parameters = self.sources.iter().zip(&self.called.parameters);
        parameters.any(|(&source, it)| it.kind != self.problem.parameters[source].kind)
    }
}

/// Spells a value as one of another type that holds it: digits become a string.
pub(crate) fn convert(json: &str, kind: Type) -> String {
    fn quoted(value: Json) -> Json {
        match value {
            Json::Number(number) => number.to_string().into(),
            Json::Array(items) => items.into_iter().map(quoted).collect(),
            other => other,
        }
    }
    let json = match serde_json::from_str(json) {
        Ok(value) if kind.scalar == Scalar::String => quoted(value).to_string(),
        _ => json.to_owned(),
    };
    Value::parse(&json, kind).map_or(json, |value| value.json().to_owned())
}

/// Returns the declared type where the examples allow it, and otherwise the problem's. Every
/// harness converts between the types of numbers, so those never change.
fn settled(kind: Type, ambiguity: Option<Ambiguity>, declared: Option<Type>) -> Type {
    let (Some(ambiguity), Some(declared)) = (ambiguity, declared) else {
        return kind;
    };
    let is_allowed = match ambiguity {
        Ambiguity::Digits => declared == Type::new(Scalar::String, kind.depth),
        Ambiguity::EmptyArrays => declared.depth >= kind.depth,
    };
    if is_allowed { declared } else { kind }
}

/// A matcher finds, for each declared parameter, the place of the problem's parameter that it takes.
pub(super) struct Matcher<'a> {
    pub declared: &'a [DeclaredParameter],
    pub problem: &'a Signature,
    pub leeway: &'a Leeway,
}

impl Matcher<'_> {
    pub fn sources(&self) -> Option<Vec<usize>> {
        let all = Vec::from_iter(0..self.problem.parameters.len());
        let mut required = all.clone();
        required.retain(|place| !self.leeway.optional.contains(place));
        self.by_name(&all)
            .or_else(|| self.by_name(&required))
            .or_else(|| self.by_position(&all))
            .or_else(|| self.by_position(&required))
            .or_else(|| self.by_type(&all))
    }

    /// Returns the parameters that a call with these arguments fills, if the others have defaults.
    fn filled_by(&self, places: &[usize]) -> Option<&[DeclaredParameter]> {
        let (filled, rest) = self.declared.split_at_checked(places.len())?;
        (!filled.is_empty() && rest.iter().all(|it| it.has_default)).then_some(filled)
    }

    /// Every name must match. One name out of place is more often a student's own choice.
    fn by_name(&self, places: &[usize]) -> Option<Vec<usize>> {
        let name_at = |place: usize| self.problem.parameters[place].name.as_str();
        let mut sources = Vec::new();
        for declared in self.filled_by(places)? {
            // The exact spelling goes first, since a problem may have both `n` and `N`.
            let source = places
                .iter()
                .filter(|&&it| !sources.contains(&it) && same_name(name_at(it), &declared.name))
                .min_by_key(|&&it| name_at(it) != declared.name)?;
            sources.push(*source);
        }
        Some(sources)
    }

    fn by_position(&self, places: &[usize]) -> Option<Vec<usize>> {
        let mut pairs = self.filled_by(places)?.iter().zip(places);
        pairs
            .all(|(declared, &place)| self.fits(declared, place))
            .then(|| places.to_vec())
    }

    /// Each parameter's type must fit exactly one argument.
    fn by_type(&self, places: &[usize]) -> Option<Vec<usize>> {
        let mut sources = Vec::new();
        for declared in self.filled_by(places)? {
            let mut fitting = places.iter().filter(|&&place| self.fits(declared, place));
            match (fitting.next(), fitting.next()) {
                (Some(source), None) if !sources.contains(source) => sources.push(*source),
                _ => return None,
            }
        }
        Some(sources)
    }

    pub fn fits(&self, declared: &DeclaredParameter, place: usize) -> bool {
        let kind = self.problem.parameters[place].kind;
        let sent = settled(kind, self.leeway.parameters[place], declared.kind);
        declared
            .kind
            .is_none_or(|it| it.depth == sent.depth && it.scalar.wider(sent.scalar).is_some())
    }
}

/// Ignores letter case and underscores, since `edge_list` is `edgeList` in some templates.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    !plain(one).is_empty() && plain(one) == plain(other)
}

/// Says whether a name such as `items_len` or `gridRows` is that of a length of this array.
pub(crate) fn is_length_of(name: &str, array: &str) -> bool {
    let endings = "len length size rows cols rowlen collen";
    endings
        .split(' ')
        .any(|ending| same_name(name, &format!("{array}{ending}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Language, Submission};

    /// The problem has bare digits in `n`, only empty arrays in `tags`, and a length column.
    fn problem() -> Signature {
        let leeway = Leeway {
            optional: vec![2],
            parameters: vec![Some(Ambiguity::Digits), Some(Ambiguity::EmptyArrays), None],
            returns: None,
        };
        let stated = "solution(n: int, tags: int[], tags_len: int) -> int";
        Signature {
            leeway: Some(leeway),
            ..stated.parse().unwrap()
        }
    }

    fn called(file: &str, source: &str, problem: &Signature) -> String {
        let submission = Submission::Source(Language::of(file).unwrap(), Ok(source.to_owned()));
        let binding = submission.binding(problem);
        binding.called.to_string()
    }

    #[test]
    fn a_declaration_settles_only_what_the_examples_leave_open() {
        let whole = "n: int, tags: int[], tags_len: int";
        for (file, source, wanted) in [
            ("a.py", "def solution(n: float, tags, k) -> str: 0", whole),
            ("a.py", "def solution(tags, k, n): 0", whole),
            ("a.py", "def solution(only): 0", whole),
            (
                "a.py",
                "def solution(Tags, N, memo={}): 0",
                "tags: int[], n: int",
            ),
            ("a.js", "function solution(a, b) {}", "n: int, tags: int[]"),
            (
                "a.java",
                "class A { String solution(long a, int[] b, double c) {} }",
                whole,
            ),
            (
                "a.java",
                "class A { int solution(String a, String[][] b) {} }",
                "n: string, tags: string[][]",
            ),
            (
                "a.cpp",
                "int solution(vector<string> a, long long b) {}",
                whole,
            ),
            (
                "a.c",
                "int solution(int n, char* tags[], int tags_len) {}",
                "n: int, tags: string[]",
            ),
            (
                "a.go",
                "func solution(n int, tags bool, k int) int {}",
                whole,
            ),
        ] {
            let wanted = format!("solution({wanted}) -> int");
            assert_eq!(called(file, source, &problem()), wanted, "{source}");
        }
    }

    #[test]
    fn types_give_the_order_only_where_one_order_fits() {
        let mut problem: Signature = "solution(a: int[], b: int) -> int".parse().unwrap();
        let source = "int solution(long n, vector<int> works) {}";
        assert_eq!(called("a.cpp", source, &problem), problem.to_string());

        problem.leeway = Some(Leeway {
            parameters: vec![None; 2],
            ..Leeway::default()
        });
        let reordered = "solution(b: int, a: int[]) -> int";
        assert_eq!(called("a.cpp", source, &problem), reordered);
        let overloaded = format!("int solution(vector<int> x, int y) {{}}\n{source}");
        assert_eq!(called("a.cpp", &overloaded, &problem), problem.to_string());
    }

    #[test]
    fn a_value_is_converted_whole() {
        for (json, kind, wanted) in [
            (
                "[1, 9007199254740993]",
                "string[]",
                r#"["1", "9007199254740993"]"#,
            ),
            ("[]", "string[][]", "[]"),
            ("2", "double", "2.0"),
        ] {
            assert_eq!(convert(json, kind.parse().unwrap()), wanted);
        }
    }
}
