//! Notices that Python or JavaScript returns a string. A table may write such an answer as bare
//! digits, and then only the source tells it from a number.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::language::lexical::pattern;
use crate::results::{Scalar, Type};

/// Returns the string type if `solution` plainly returns one.
pub(super) fn evident_type(source: &str) -> Option<Type> {
    static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?m)#.*|^\s*//.*|("""(?s:.*?)"""|(?:\bf)?"(?:\\.|[^"\\\n])*"|(?:\bf)?'(?:\\.|[^'\\\n])*'|`[^`]*`)"#,
        )
    });
    let code = NOT_CODE.replace_all(source, |found: &Captures| {
        found.get(1).map_or("", |_| "\"\"")
    });
    let mut search = Search {
        code: &code,
        followed: HashSet::new(),
    };
    (search.function("solution") == Evidence::Text).then_some(Type::new(Scalar::String, 0))
}

/// Where there are several pieces of evidence, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Nothing,
    Text,
    Number,
}

struct Search<'a> {
    code: &'a str,
    followed: HashSet<String>,
}

impl Search<'_> {
    fn function(&mut self, name: &str) -> Evidence {
        static RETURN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\breturn\b([^;}\n]*)"));
        static START: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?m)^([ \t]*)(?:(?:def|function)\s+(\w+).*|(?:\w+ )?(\w+)\s*=(?:.*?=>|\s*lambda[^:]*:|\s*function\b.*)(.*))",
            )
        });
        if !self.follow(format!("{name}()")) {
            return Evidence::Nothing;
        }
        let is_named = |found: &Captures| {
            found
                .get(2)
                .or(found.get(3))
                .is_some_and(|it| it.as_str() == name)
        };
        let Some(start) = START.captures_iter(self.code).filter(is_named).last() else {
            return Evidence::Nothing;
        };
        let body = indented_block(self.code, &start);
        if let Some(value) = start.get(4).map(|it| it.as_str().trim())
            && !value.is_empty()
            && !value.starts_with('{')
        {
            return self.expression(value, body);
        }
        // The `return` of an inner function says nothing about this one.
        let mut own = body.to_owned();
        for inner in START.captures_iter(body).skip(1).take(32) {
            own = own.replacen(indented_block(body, &inner), "", 1);
        }
        let values = RETURN.captures_iter(&own).take(32);
        let evidence = values.map(|found| self.expression(&found[1], body));
        evidence.max().unwrap_or(Evidence::Nothing)
    }

    fn variable(&mut self, name: &str, body: &str) -> Evidence {
        static ASSIGNMENT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\b(\w+)\s*\+?=([^=;\n][^;\n]*)"));
        if !self.follow(name.to_owned()) {
            return Evidence::Nothing;
        }
        let values = ASSIGNMENT
            .captures_iter(body)
            .filter(|found| &found[1] == name);
        let evidence = values
            .take(32)
            .map(|found| self.expression(&found[2], body));
        evidence.max().unwrap_or(Evidence::Nothing)
    }

    fn expression(&mut self, text: &str, body: &str) -> Evidence {
        static TEXT: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"^(?:""|str\(\)|String\(\)|.*\.(?:join|toString|format|replace|[lr]?strip|zfill)\(\))(?:\[\])*$"#,
            )
        });
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(?:[-\d]|(?:int|len|sum|Number|parseInt)\(|$)|\.(?:length|count\(\)|r?find\(\)|index\(\))$|[-/]",
            )
        });
        static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\w+)(\(\))?(?:\[\])*$"));
        let outline = outline(text);
        let value = outline.split(" if ").next().unwrap_or_default();
        let value = value.rsplit('?').next().unwrap_or_default();
        let terms = value.split(['+', ':']).map(str::trim).take(32);
        let evidence = terms.map(|term| match NAME.captures(term) {
            _ if TEXT.is_match(term) => Evidence::Text,
            _ if NUMBER.is_match(term) => Evidence::Number,
            Some(call) if call.get(2).is_some() => self.function(&call[1]),
            Some(name) => self.variable(&name[1], body),
            None => Evidence::Nothing,
        });
        evidence.max().unwrap_or(Evidence::Nothing)
    }

    /// Each name is followed once, and only a few are, so that any source is read quickly.
    fn follow(&mut self, name: String) -> bool {
        self.followed.len() < 16 && self.followed.insert(name)
    }
}

/// Returns the line that `start` matched, and those after it that are indented further.
fn indented_block<'a>(code: &'a str, start: &Captures) -> &'a str {
    let line = start.get(0).expect("the whole match is always there");
    let is_inside = |line: &&str| {
        line.trim().is_empty() || line.len() - line.trim_start().len() > start[1].len()
    };
    let lines = code[line.end()..]
        .split_inclusive('\n')
        .take_while(is_inside);
    &code[line.start()..line.end() + lines.map(str::len).sum::<usize>()]
}

/// Empties the brackets, so that `str(n)[1:]` becomes `str()[]`.
fn outline(expression: &str) -> String {
    let mut depth = 0;
    let is_outside = |character: &char| {
        depth -= i32::from(")]}".contains(*character));
        let is_outside = depth <= 0;
        depth += i32::from("([{".contains(*character));
        is_outside
    };
    expression.chars().filter(is_outside).collect()
}
