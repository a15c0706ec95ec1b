//! Spells a signature in Swift, for the student and for the glue, and reads one back.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::declaration::{self, Declaration, Style};
use crate::language::lexical::pattern;
use crate::language::spelling;
use crate::results::{Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalars = ["Int", "Int64", "Double", "Bool", "String"];
    spelling::nested(kind, "[", scalars, "]")
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("_ {name}: {}", usual_type(kind));
    let parameters = spelling::parameters(signature, declare);
    format!(
        "func solution({parameters}) -> {}",
        usual_type(signature.returns)
    )
}

pub(super) fn declarations(code: &str) -> Vec<Declaration> {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"([(,])\s*\w+\s+(\w+\s*:)"));
    let code = LABEL
        .replace_all(code, "$1$2")
        .replace("Int64", "Long")
        .replace("Bool", "bool");
    declaration::after_keyword(&code, Style::NameFirst)
}

/// Returns an expression for the outermost `solution`, which may be in a type, but not in another function.
fn callee(source: &str, arguments: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?<shared>\b(?:static|class)\s+(?:\w+\s+)?)?\bfunc\s+solution\s*\(\s*(?<label>\w+)|\b(?:class|struct|enum|extension)\s+(?<scope>[A-Z_\p{Lo}]\w*)[^{}()]*\{|[{}]",
        )
    });
    let code = super::SWIFT.code_of(source);
    let (mut scopes, mut found) = (Vec::new(), Vec::new());
    for token in TOKEN.captures_iter(&code) {
        if token[0].ends_with('{') {
            scopes.push(token.name("scope").map(|name| name.as_str()));
        } else if &token[0] == "}" {
            scopes.pop();
        } else if let Some(path) = scopes.iter().copied().collect::<Option<Vec<_>>>() {
            let is_method = !path.is_empty() && token.name("shared").is_none();
            found.push((path, is_method, &token["label"] != "_"));
        }
    }
    let (path, is_method, has_labels) = found
        .into_iter()
        .min_by_key(|(path, ..)| path.len())
        .unwrap_or_default();
    let (owner, name) = (
        path.join("."),
        [&path[..], &["solution"]].concat().join("."),
    );
    // A call allows default arguments and a `mutating` method, and a bare name allows labels.
    match (is_method, has_labels) {
        (false, false) => format!("{{ try {name}({arguments}) }}"),
        (false, true) => name,
        (true, false) => {
            format!("{{ var owner = {owner}(); return try owner.solution({arguments}) }}")
        }
        (true, true) => format!("{owner}().solution"),
    }
}

/// Returns the code that follows the submission's last line. It lets the compiler find the types.
pub(super) fn glue(source: &str, signature: &Signature) -> String {
    let for_each = |item| spelling::numbered(signature, item);
    let kind = |kind: Type, name: &str| {
        format!(
            "Lockjudge.Kind(\"{}\", {}, \"{name}\")",
            &kind.scalar.to_string()[..1],
            kind.depth.levels()
        )
    };
    let kinds = signature
        .parameters
        .iter()
        .map(|it| kind(it.kind, &it.name));
    format!(
        "import Lockjudge
private func lockjudgeServe<{generics}, R: Lockjudge.Answer>(_ call: @escaping ({types}) throws -> R) {{
    let kinds = [{kinds}]
    Lockjudge.serve(fits: [{fits}], returns: {returns}) {{
        let {reading}
        return {{ try call({arguments}) }}
    }}
}}
lockjudgeServe({callee})
",
        generics = for_each("T#: Lockjudge.Argument"),
        types = for_each("T#"),
        kinds = Vec::from_iter(kinds).join(", "),
        fits = for_each("T#.lockjudgeFits(kinds[#])"),
        returns = kind(signature.returns, ""),
        reading = for_each("a# = T#.lockjudgeRead(kinds[#])"),
        arguments = for_each("a#"),
        callee = callee(source, &for_each("$#")),
    )
}
