//! Finds the lines in which a statement gives its limits. They are copied, and never interpreted.

use super::block::{Passage, ends_examples, starts_examples, starts_limits};

/// Returns the heading of the limits, and all that lies between it and the examples.
pub(super) fn find(passages: &[Passage]) -> Vec<String> {
    let lines = passages.iter().flat_map(|passage| match passage {
        Passage::Line(text) => Vec::from_iter(text.lines().map(str::to_owned)),
        Passage::Table(rows) => Vec::from_iter(rows.iter().map(|row| row.cells.join(" | "))),
    });
    lines
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
        .skip_while(|line| !starts_limits(line))
        .take_while(|line| !starts_examples(line) && !ends_examples(line))
        .filter(|line| !line.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    fn limits(text: &str) -> Vec<String> {
        let statement = super::super::parse(text, Path::new("statement"));
        statement.unwrap().limits
    }

    #[test]
    fn limits_are_found_under_each_spelling_and_keep_their_powers() {
        let examples = "<h5>입출력 예</h5><table><tr><th>n<th>result<tr><td>1<td>2</table>";
        for heading in [
            "제한사항",
            "제한 조건",
            "[제한사항]",
            "입력 형식",
            "검색 키워드 제한사항",
            "Constraints",
        ] {
            let page = format!(
                "<p>2월에 제한사항이 바뀌었습니다.</p><h5>{heading}</h5>\
                 <ul><li>1 ≤ <code>n</code> ≤ 10<sup>9</sup><ul><li>n은 홀수</ul></ul>{examples}"
            );
            assert_eq!(limits(&page), [heading, "1 ≤ n ≤ 10^9", "n은 홀수"]);
        }
        assert!(limits(examples).is_empty());
    }

    #[test]
    fn limits_are_found_in_pasted_text() {
        let text = "두 배로 만드세요.\r\n제한 사항\r\nn은 9 이하입니다.\r\n\r\n입출력 예\r\nn\tresult\r\n1\t2\r\n";
        assert_eq!(limits(text), ["제한 사항", "n은 9 이하입니다."]);
    }
}
