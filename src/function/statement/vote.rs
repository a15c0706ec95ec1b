//! Settles the signature. The submissions vote, so that one student's mistake changes nothing, and
//! the table breaks ties.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::binding::{bind, same_name};
use super::cell::is_number;
use super::column::{self, Column};
use super::table::Table;
use crate::language::Declaration;
use crate::results::{Parameter, Scalar, Signature, Type};
use crate::support::text::{excerpt, unused_name};

pub(super) struct Reading {
    pub signature: Signature,
    /// This holds the table's column for each parameter.
    pub columns: Vec<usize>,
    pub answer: usize,
    pub warnings: Vec<String>,
}

/// `submissions` holds each one's declarations, and `prose` is the statement's text.
pub(super) fn decide(
    table: &Table,
    submissions: &[Vec<Declaration>],
    prose: &str,
) -> Result<Reading, String> {
    let submissions: Vec<_> = submissions.iter().filter(|it| !it.is_empty()).collect();
    let is_declared = |name: &str| {
        let has_it = |it: &Declaration| {
            it.parameters
                .iter()
                .any(|it| !it.has_default && same_name(&it.name, name))
        };
        submissions
            .iter()
            .filter(|it| it.iter().any(has_it))
            .count()
            * 2
            > submissions.len()
    };
    let (columns, answer) = column::divide(table, is_declared)?;

    let mut orders: BTreeMap<Vec<usize>, Vec<&Declaration>> = BTreeMap::new();
    for declarations in &submissions {
        if let Some((order, it)) = declarations
            .iter()
            .find_map(|it| Some((bind(it, &columns)?, it)))
        {
            orders.entry(order).or_default().push(it);
        }
    }
    let table_order = Vec::from_iter(0..columns.len());
    let commonest = orders
        .into_iter()
        .max_by_key(|(order, voters)| (voters.len(), *order == table_order));
    let (order, voters) = commonest.unwrap_or((table_order, Vec::new()));
    if order.len() > Signature::MOST_PARAMETERS {
        return Err(format!(
            "there can be at most {} parameters",
            Signature::MOST_PARAMETERS
        ));
    }

    let mut warnings = Vec::new();
    let mut parameters: Vec<Parameter> = Vec::new();
    for (position, column) in order.iter().map(|&column| &columns[column]).enumerate() {
        let declared = || voters.iter().map(|it| &it.parameters[position]);
        let name = column.name.or_else(|| {
            declared()
                .map(|it| it.name.as_str())
                .find(|it| !it.is_empty())
        });
        let name = name.map_or_else(|| format!("arg{}", position + 1), str::to_owned);
        let name = unused_name(&name, "_", |name| {
            parameters.iter().all(|it| it.name != name)
        });
        let votes = declared().map(|it| it.kind).collect();
        let kind = elect(
            column,
            votes,
            calls_it_a_string(prose, &name),
            &mut warnings,
        );
        parameters.push(Parameter { name, kind });
    }
    let votes = voters.iter().map(|it| it.returns).collect();
    let returns = elect(&answer, votes, asks_for_a_string(prose), &mut warnings);
    let signature = Signature {
        parameters,
        returns,
    };
    if voters.is_empty() && !submissions.is_empty() {
        warnings.push(format!(
            "no submission's parameters fit the table, which reads as {signature}"
        ));
    } else if !order.is_sorted() {
        warnings.push(format!(
            "the columns are in another order than the parameters; using {signature}"
        ));
    }
    Ok(Reading {
        signature,
        columns: order.iter().map(|&column| columns[column].index).collect(),
        answer: answer.index,
        warnings,
    })
}

/// Chooses a column's type. A vote is `None` if its source states no type.
fn elect(
    column: &Column,
    votes: Vec<Option<Type>>,
    is_said_to_be_text: bool,
    warnings: &mut Vec<String>,
) -> Type {
    let mut fitting: Vec<Type> = votes.iter().filter_map(|&vote| column.fit(vote?)).collect();
    let heading = excerpt(column.heading);
    if is_number(column.guess.scalar) {
        let text = Type::new(Scalar::String, column.guess.depth);
        let for_text = fitting.iter().filter(|&&kind| kind == text).count();
        let for_number = fitting.len() - for_text;
        // A lone vote does not overrule sources that have no types, since it may be the mistake.
        let is_carried = for_text > for_number && (for_text > 1 || votes.len() == 1);
        if is_carried || is_said_to_be_text && text.depth == 0 && for_text >= for_number {
            let witness = if is_carried {
                "the code"
            } else {
                "the statement"
            };
            warnings.push(format!(
                "column {heading} has no quotes, but is read as {text}, as {witness} has it"
            ));
            return text;
        }
        fitting
            .retain(|&kind| kind != text || for_number == 0 && column.fit(column.guess).is_none());
    }
    let support = |kind: &&Type| {
        let count = fitting.iter().filter(|it| it == kind).count();
        (
            count,
            kind.scalar == Scalar::Long,
            **kind == column.guess,
            kind.to_string(),
        )
    };
    fitting
        .iter()
        .max_by_key(support)
        .copied()
        .unwrap_or_else(|| {
            if column.is_mixed() {
                warnings.push(format!(
                    "column {heading} has both numbers and words, and is read as {}",
                    column.guess
                ));
            }
            column.guess
        })
}

fn calls_it_a_string(prose: &str, name: &str) -> bool {
    let phrase = format!("문자열 {name}");
    // Only a particle may follow the name, since `문자열 m개` means m strings.
    let goes_on =
        |it: char| (it.is_alphanumeric() || it == '_') && !"이가은는을를와과".contains(it);
    prose
        .split(&phrase)
        .skip(1)
        .any(|after| !after.starts_with(goes_on))
}

fn asks_for_a_string(prose: &str) -> bool {
    static REQUEST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"문자열(?:을|로| 형태로) (?:바꾸어 |바꿔 |만들어 )?(?:return|반환|리턴)|(?i)\breturns? [^.\n]*\bas a string")
            .expect("the pattern is valid")
    });
    REQUEST.is_match(prose)
}
