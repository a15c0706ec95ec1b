//! Finds a statement's title, which tells its results from those of other problems.

use std::path::Path;

use super::block::starts_examples;
use crate::support::text::composed;

pub(super) fn find(path: &Path, text: &str, page_title: Option<String>) -> String {
    let first_line = text.lines().find(|line| !line.trim().is_empty());
    let heading = first_line.and_then(|line| line.strip_prefix("# "));
    let stated = heading
        .map(without_level)
        .or(page_title.as_deref().map(without_site));
    let title = stated
        .filter(|title| !title.trim().is_empty() && !starts_examples(title) && !is_generic(title));
    let title = title.map_or_else(|| from_path(path), str::to_owned);
    Vec::from_iter(composed(&title).split_whitespace()).join(" ")
}

/// BaekjoonHub writes `[level 2] Title - 12345`, and the site changes a problem's level at times.
fn without_level(heading: &str) -> &str {
    let is_level = |tag: &str| {
        ["[level", "[lv", "[unrated"]
            .iter()
            .any(|it| tag.to_lowercase().starts_with(it))
    };
    heading
        .split_once(']')
        .filter(|(tag, _)| is_level(tag))
        .map_or(heading, |(_, title)| title)
}

/// The site writes `코딩테스트 연습 - Title | 프로그래머스 스쿨`.
fn without_site(title: &str) -> &str {
    let title = title.trim();
    let title = title.strip_prefix("코딩테스트 연습 - ").unwrap_or(title);
    title.split(" | 프로그래머스").next().unwrap_or(title)
}

fn is_generic(name: &str) -> bool {
    let names = "readme|index|page|statement|problem|table|examples|example|문제|문제 설명|프로그래머스|프로그래머스 스쿨";
    names.split('|').any(|it| it == name.trim().to_lowercase())
}

/// A name that any problem's file could have gets its folder's name before it.
fn from_path(path: &Path) -> String {
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match path
        .parent()
        .and_then(Path::file_name)
        .map(|it| it.to_string_lossy())
    {
        Some(folder) if stem.eq_ignore_ascii_case("readme") => folder.into_owned(),
        Some(folder) if is_generic(&stem) => format!("{folder}/{stem}"),
        _ => stem.into_owned(),
    }
}
