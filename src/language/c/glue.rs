//! Writes the code that follows a C submission's last line, and calls its `solution`.
//!
//! C cannot ask a function for its parameters' types. So the glue repeats the submission's own parameter
//! list for a function of its own, and asks those variables.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::lexical::{pattern, strip_c_like};
use crate::language::native::undefining_macros_of;
use crate::results::{Scalar, Signature, Type};

/// Returns the last parameter list of `solution` that has `count` parameters, and their names.
fn parameter_list(code: &str, count: usize) -> Option<(&str, Vec<&str>)> {
    static DEFINITION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\bsolution\s*\(([^(){};]*)\)\s*\{"));
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+)\s*(?:\[[^\]]*\]\s*)*$"));
    let name_in = |parameter| Some(NAME.captures(parameter)?.get(1)?.as_str());
    let lists = DEFINITION
        .captures_iter(code)
        .map(|found| found.extract::<1>().1[0]);
    lists
        .filter_map(|list| {
            Some((
                list,
                list.split(',').map(name_in).collect::<Option<Vec<_>>>()?,
            ))
        })
        .filter(|(_, names)| names.len() == count)
        .last()
}

/// Returns the arguments that tell values.c about `variable`, which is to hold a value of this `kind`.
fn described(variable: &str, kind: Type) -> String {
    let element = match kind.depth {
        0 => variable.to_owned(),
        1 => format!("*{variable}"),
        _ => format!("*LOCKJUDGE_ROW({variable})"),
    };
    let family = if kind.scalar == Scalar::String {
        "TEXT"
    } else {
        "NUMBER"
    };
    let letter = &kind.scalar.to_string()[..1];
    format!(
        "'{letter}', {}, LOCKJUDGE_{family}({element}), &{variable}",
        kind.depth
    )
}

/// Whatever fails to compile in the glue is reported as a wrong signature.
pub(super) fn glue(source: &str, signature: &Signature) -> String {
    let (mut reading, mut variables) = (String::new(), Vec::new());
    for parameter in &signature.parameters {
        let name = &parameter.name;
        for level in 0..=parameter.kind.depth {
            let variable = format!("lockjudge_{}", variables.len());
            reading += &match level.checked_sub(1) {
                None => format!(
                    "lockjudge_read(\"{name}\", {});\n",
                    described(&variable, parameter.kind)
                ),
                Some(level) => format!(
                    "lockjudge_read_length(\"{name}\", {level}, LOCKJUDGE_NUMBER({variable}), &{variable});\n"
                ),
            };
            variables.push(variable);
        }
    }
    let code = strip_c_like(source);
    let Some((list, names)) = parameter_list(&code, variables.len()) else {
        return "#error no solution\n".to_owned();
    };
    let copy = |(variable, name)| format!("__auto_type {variable} = {name};\n");
    let copies: String = variables.iter().zip(names).map(copy).collect();
    let (arguments, zeros) = (variables.join(", "), vec!["0"; variables.len()].join(", "));
    let (undefining, answer) = (
        undefining_macros_of(source),
        described("lockjudge_answer", signature.returns),
    );
    // The call goes through a volatile pointer, so that none of its work can move past the clock.
    format!(
        r#"static void lockjudge_call({list}) {{
{copies}__typeof__(&solution) volatile lockjudge_solution = solution;
{undefining}#include "harness.h"
#include "lockjudge-glue-values.h"
{reading}lockjudge_start_clock();
__auto_type lockjudge_answer = lockjudge_solution({arguments});
lockjudge_stop_clock();
lockjudge_write({answer});
}}
#include "harness.h"
static void lockjudge_answer_request(void) {{ lockjudge_call({zeros}); }}
__attribute__((constructor)) static void lockjudge_start(void) {{ lockjudge_serve(lockjudge_answer_request); }}
"#
    )
}
