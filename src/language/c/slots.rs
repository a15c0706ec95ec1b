//! Says what each parameter of a C `solution` takes: an argument, or the length of an array.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::declaration::is_length_of;
use crate::language::lexical::pattern;
use crate::results::{Parameter, Scalar, Signature};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slot<'a> {
    Argument(&'a Parameter),
    /// Level 0 is the number of elements or rows, and level 1 that of columns.
    Length {
        array: &'a Parameter,
        level: usize,
    },
}

/// A C parameter is known only by its text.
pub(super) struct CParameter<'a> {
    pub name: &'a str,
    text: &'a str,
}

impl<'a> CParameter<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+)[\s)]*(?:\[[^\]]*\]\s*)*$"));
        let name = NAME.captures(text)?.get(1)?.as_str();
        Some(Self { name, text })
    }

    fn is_plain(&self) -> bool {
        !self.text.contains(['*', '['])
    }
}

/// Counts the lengths of an array that the problem lists as parameters, right after it.
pub(super) fn listed_lengths(array: &Parameter, following: &[Parameter]) -> usize {
    let lengths = following.iter().take(array.kind.depth.levels());
    lengths
        .take_while(|it| !it.kind.is_array() && is_length_of(&it.name, &array.name))
        .count()
}

/// Returns a slot for each declared parameter, or `None` if they do not fit the signature.
///
/// The site's template follows an array with all of its lengths. Other templates leave out the
/// width of fixed rows, or have the lengths among the problem's own parameters.
pub(super) fn slots<'a>(
    signature: &'a Signature,
    declared: &[CParameter],
) -> Option<Vec<Slot<'a>>> {
    let parameters = &signature.parameters;
    let all_lengths: usize = parameters.iter().map(|it| it.kind.depth.levels()).sum();
    let has_all_lengths = declared.len() == parameters.len() + all_lengths;
    let (mut slots, mut rest) = (Vec::new(), parameters.as_slice());
    while let Some((parameter, following)) = rest.split_first() {
        slots.push(Slot::Argument(parameter));
        let levels = parameter.kind.depth.levels();
        let (listed, added) = if has_all_lengths {
            (0, levels)
        } else {
            let listed = listed_lengths(parameter, following);
            let spare = spare_numbers(declared.get(slots.len()..)?, following);
            (listed, spare.min(levels - listed))
        };
        // Without any length, only another parameter can tell where the array ends.
        if levels > 0 && added == 0 && !parameters.iter().any(is_whole_number) {
            return None;
        }
        slots.extend(following[..listed].iter().map(Slot::Argument));
        slots.extend((listed..listed + added).map(|level| Slot::Length {
            array: parameter,
            level,
        }));
        rest = &following[listed..];
    }
    let fits =
        slots.len() == declared.len() && (has_all_lengths || !lacks_an_argument(&slots, declared));
    fits.then_some(slots)
}

fn is_whole_number(parameter: &Parameter) -> bool {
    !parameter.kind.is_array() && matches!(parameter.kind.scalar, Scalar::Int | Scalar::Long)
}

/// Counts the declared numbers before the next pointer that the problem has no argument for.
fn spare_numbers(declared: &[CParameter], wanted: &[Parameter]) -> usize {
    let is_plain = |it: &&Parameter| !it.kind.is_array() && it.kind.scalar != Scalar::String;
    let numbers = declared.iter().take_while(|it| it.is_plain()).count();
    numbers.saturating_sub(wanted.iter().take_while(is_plain).count())
}

/// In `solution(int a[], size_t a_len)`, the length must not be given a forgotten argument.
fn lacks_an_argument(slots: &[Slot], declared: &[CParameter]) -> bool {
    let is_declared_length = |name| declared.iter().any(|array| is_length_of(name, array.name));
    let is_listed_length = |name| {
        let is_its_array =
            |slot: &Slot| matches!(slot, Slot::Argument(it) if is_length_of(name, &it.name));
        slots.iter().any(is_its_array)
    };
    slots
        .iter()
        .zip(declared)
        .any(|(slot, declared)| match slot {
            Slot::Argument(it) => is_declared_length(declared.name) && !is_listed_length(&it.name),
            Slot::Length { .. } => false,
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(parameters: &str, declared: &str) -> Option<String> {
        let signature = format!("solution({parameters}) -> int").parse().unwrap();
        let declared = Vec::from_iter(declared.split(',').filter_map(CParameter::parse));
        let slots = slots(&signature, &declared)?
            .into_iter()
            .map(|slot| match slot {
                Slot::Argument(parameter) => parameter.name.clone(),
                Slot::Length { array, level } => format!("{}#{level}", array.name),
            });
        Some(Vec::from_iter(slots).join(" "))
    }

    #[test]
    fn each_template_gets_its_lengths() {
        for (parameters, declared, wanted) in [
            (
                "g: int[][], k: int",
                "grid g, int r, int c, int k",
                "g g#0 g#1 k",
            ),
            (
                "g: int[][], k: int",
                "int g[][2], int g_len, int k",
                "g g#0 k",
            ),
            (
                "g: int[][], h: int[][]",
                "int (*g)[2], int n, int** h, int r, int c",
                "g g#0 h h#0 h#1",
            ),
            (
                "a: string[], a_len: int, s: string",
                "char* x[], int x_len, char* s",
                "a a_len s",
            ),
            (
                "a: int[], a_len: int",
                "int a[], size_t n, int a_len",
                "a a#0 a_len",
            ),
            (
                "g: int[][], g_len: int",
                "int** g, int g_len, int g_cols",
                "g g_len g#1",
            ),
            ("n: int, a: int[]", "int n, int a[]", "n a"),
        ] {
            assert_eq!(
                shown(parameters, declared).as_deref(),
                Some(wanted),
                "{declared}"
            );
        }
    }

    #[test]
    fn a_missing_argument_or_length_does_not_fit() {
        for (parameters, declared) in [
            ("a: int[], k: int", "int a[], size_t a_len"),
            (
                "g: int[][], k: int",
                "int** g, size_t g_rows, size_t g_cols",
            ),
            ("a: int[]", "int a[]"),
            ("a: int[]", "int a[], int n, int k"),
            ("a: int[], b: int[]", "int a[]"),
        ] {
            assert_eq!(shown(parameters, declared), None, "{declared}");
        }
    }
}
