//! Matches one declaration's parameters with a table's columns.

use super::column::Column;
use crate::language::Declaration;

/// Returns the position in `columns` of each parameter, or `None` if the declaration does not fit.
pub(super) fn bind(declaration: &Declaration, columns: &[Column]) -> Option<Vec<usize>> {
    let (parameters, spare) = declaration
        .parameters
        .split_at(declaration.parameters.len().min(columns.len()));
    if parameters.is_empty() || !spare.iter().all(|parameter| parameter.has_default) {
        return None;
    }
    let fits = |parameter: usize, column: usize| {
        parameters[parameter]
            .kind
            .is_none_or(|kind| columns[column].fit(kind).is_some())
    };
    let all_fit = |order: &Vec<usize>| {
        order
            .iter()
            .enumerate()
            .all(|(parameter, &column)| fits(parameter, column))
    };

    // Exact names go first, since a problem may have both `n` and `N`.
    let mut named: Vec<Option<usize>> = vec![None; parameters.len()];
    for is_same in [|one: &str, other: &str| one == other, same_name] {
        for (position, parameter) in parameters.iter().enumerate() {
            let is_match = |&column: &usize| {
                let name = columns[column].name.unwrap_or(columns[column].heading);
                !named.contains(&Some(column)) && is_same(name, &parameter.name)
            };
            named[position] = named[position].or((0..columns.len()).find(is_match));
        }
    }
    let free: Vec<usize> = (0..columns.len())
        .filter(|&column| !named.contains(&Some(column)))
        .collect();
    if parameters.len() < columns.len() {
        // Only a column that names no parameter can be left over.
        let order: Option<Vec<usize>> = named.into_iter().collect();
        return order
            .filter(all_fit)
            .filter(|_| free.iter().all(|&column| columns[column].name.is_none()));
    }
    let mut unnamed = free.iter().copied();
    let by_name: Option<Vec<usize>> = named
        .iter()
        .map(|column| column.or_else(|| unnamed.next()))
        .collect();
    let by_position = || Some((0..columns.len()).collect()).filter(all_fit);
    let by_type = || {
        let mut order = Vec::new();
        for (parameter, named) in named.iter().enumerate() {
            let mut fitting = free
                .iter()
                .copied()
                .filter(|&column| fits(parameter, column));
            let column = named.or_else(|| fitting.next().filter(|_| fitting.next().is_none()))?;
            (!order.contains(&column)).then(|| order.push(column))?;
        }
        Some(order).filter(all_fit)
    };
    by_name
        .filter(all_fit)
        .or_else(by_position)
        .or_else(by_type)
}

/// Ignores letter case and underscores, since `edge_list` is `edgeList` in some templates.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    !plain(one).is_empty() && plain(one) == plain(other)
}
