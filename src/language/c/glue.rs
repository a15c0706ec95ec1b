//! Writes the code that follows a C submission's last line, and calls its `solution`.
//!
//! C cannot ask a function for its parameters' types. So the glue repeats the submission's own parameter
//! list for a function of its own, and asks those variables.

use std::sync::LazyLock;

use regex::Regex;

use super::slots::{CParameter, Slot, slots};
use crate::language::lexical::pattern;
use crate::language::native::undefining_macros_of;
use crate::results::{Depth, Parameter, Scalar, Signature, Type};

/// A parameter list is the text between a definition's parentheses, with what each part takes.
struct ParameterList<'a> {
    text: &'a str,
    declared: Vec<CParameter<'a>>,
    slots: Vec<Slot<'a>>,
}

/// Returns the last parameter list of `solution` that fits the signature.
fn parameter_list<'a>(code: &'a str, signature: &'a Signature) -> Option<ParameterList<'a>> {
    static DEFINITION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\bsolution\s*\(((?:[^(){};]|\(\s*\*[\w\s]+\))*)\)\s*\{"));
    let fitting = |found: regex::Captures<'a>| {
        let text = found.get(1)?.as_str();
        let declared: Vec<_> = text
            .split(',')
            .map(CParameter::parse)
            .collect::<Option<_>>()?;
        let slots = slots(signature, &declared)?;
        Some(ParameterList {
            text,
            declared,
            slots,
        })
    };
    DEFINITION.captures_iter(code).filter_map(fitting).last()
}

/// Returns the arguments that tell values.c about `variable`, which is to hold a value of this `kind`.
fn described(variable: &str, kind: Type) -> String {
    let (element, row_bytes) = match kind.depth {
        Depth::Zero => (variable.to_owned(), "-1".to_owned()),
        Depth::One => (format!("*{variable}"), "-1".to_owned()),
        Depth::Two => (
            format!("**{variable}"),
            format!("LOCKJUDGE_ROW_BYTES({variable})"),
        ),
    };
    let family = if kind.scalar == Scalar::String {
        "TEXT"
    } else {
        "NUMBER"
    };
    let letter = &kind.scalar.to_string()[..1];
    format!(
        "'{letter}', {}, LOCKJUDGE_{family}({element}), {row_bytes}, &{variable}",
        kind.depth.levels()
    )
}

/// Whatever fails to compile in the glue is reported as a wrong signature.
pub(super) fn glue(source: &str, signature: &Signature) -> String {
    let code = super::C.code_of(source);
    let Some(list) = parameter_list(&code, signature) else {
        return "#error no solution\n".to_owned();
    };
    let (mut variables, mut copies, mut reading) = (Vec::new(), String::new(), String::new());
    for (slot, declared) in list.slots.iter().zip(&list.declared) {
        let variable = format!("lockjudge_{}", variables.len());
        copies += &format!("__auto_type {variable} = {};\n", declared.name);
        reading += &match slot {
            Slot::Argument(Parameter { name, kind }) => {
                format!(
                    "lockjudge_read(\"{name}\", {});\n",
                    described(&variable, *kind)
                )
            }
            Slot::Length { array, level } => format!(
                "lockjudge_read_length(\"{}\", {level}, LOCKJUDGE_NUMBER({variable}), &{variable});\n",
                array.name
            ),
        };
        variables.push(variable);
    }
    let list = list.text;
    let (arguments, zeros) = (variables.join(", "), vec!["0"; variables.len()].join(", "));
    let (undefining, answer) = (
        undefining_macros_of(source, &super::C),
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
