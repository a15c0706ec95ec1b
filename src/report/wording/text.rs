//! The words for a file that cannot be read as text, and for a value that is not of its type.

use std::io::ErrorKind;

use crate::results::wire::{Found, Mismatch, ValueError};
use crate::support::encoding::{ReadAs, TextError};
use crate::support::locale::{Locale, Worded, say};

impl Worded for TextError {
    fn words(&self, locale: Locale) -> String {
        let advice = locale.pick(
            "save it as UTF-8, or name its encoding with --encoding",
            "UTF-8로 저장하거나 --encoding으로 인코딩을 지정하세요",
        );
        match self {
            Self::Unreadable { kind, text } => {
                let korean = match kind {
                    ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
                    ErrorKind::PermissionDenied => "권한이 없습니다",
                    ErrorKind::IsADirectory => "폴더입니다",
                    _ => text,
                };
                say!(
                    locale,
                    "cannot be read: {text}",
                    "읽을 수 없습니다: {korean}"
                )
            }
            Self::Workbook => say!(
                locale,
                "this is a spreadsheet workbook; save it as CSV",
                "스프레드시트 통합 문서입니다; CSV로 저장하세요"
            ),
            Self::Zip => say!(
                locale,
                "this is a workbook or a zip archive; save it as CSV, or unpack it",
                "통합 문서 또는 zip 파일입니다; CSV로 저장하거나 압축을 푸세요"
            ),
            Self::Compressed => say!(
                locale,
                "this file is compressed; unpack it first",
                "압축된 파일입니다; 먼저 압축을 푸세요"
            ),
            Self::Utf32 => say!(
                locale,
                "this file is UTF-32; save it as UTF-8",
                "UTF-32 파일입니다; UTF-8로 저장하세요"
            ),
            Self::Binary => say!(
                locale,
                "this is a binary file, not text; if it is UTF-16, give --encoding utf-16le or utf-16be",
                "텍스트가 아닌 이진 파일입니다; UTF-16이라면 --encoding utf-16le 또는 utf-16be를 지정하세요"
            ),
            Self::Malformed { encoding } => say!(
                locale,
                "the file is not valid {encoding}; {advice}",
                "올바른 {encoding} 파일이 아닙니다; {advice}"
            ),
            Self::Doubtful { encoding } => say!(
                locale,
                "the file is not UTF-8, and may be {encoding}; {advice}",
                "UTF-8이 아니며 {encoding}일 수 있습니다; {advice}"
            ),
            Self::TooLong { megabytes } => say!(
                locale,
                "the file is longer than {megabytes} MB, the most that is taken",
                "파일이 최대 크기인 {megabytes} MB를 넘습니다"
            ),
        }
    }
}

impl Worded for ReadAs {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Known(encoding) => say!(
                locale,
                "read as {encoding}",
                "{encoding} 인코딩으로 읽었습니다"
            ),
            Self::Guessed(encoding) => say!(
                locale,
                "read as {encoding}; if that is wrong, name the encoding with --encoding",
                "{encoding} 인코딩으로 읽었습니다; 틀렸다면 --encoding으로 인코딩을 지정하세요"
            ),
        }
    }
}

impl Worded for ValueError {
    fn words(&self, locale: Locale) -> String {
        let (at, cause) = (&self.at, self.mismatch.words(locale));
        if at.is_empty() {
            cause
        } else {
            say!(locale, "at {at}: {cause}", "{at} 위치: {cause}")
        }
    }
}

impl Worded for Mismatch {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Type { expected, found } => {
                let found = match found {
                    Found::Literal(text) => text.clone(),
                    Found::String(text) => say!(locale, "the string {text}", "문자열 {text}"),
                    Found::Array => say!(locale, "an array", "배열"),
                };
                say!(
                    locale,
                    "expected {expected}, found {found}",
                    "{expected} 자리에 {found}이(가) 있습니다"
                )
            }
            Self::OutOfRange { number, kind } => say!(
                locale,
                "{number} is out of range for {kind}",
                "{number}은(는) {kind}의 범위를 벗어납니다"
            ),
            Self::MoreText => say!(
                locale,
                "there is more text after the value",
                "값 뒤에 다른 글자가 있습니다"
            ),
            Self::Syntax { text } => say!(locale, "{text}", "값을 읽을 수 없습니다 ({text})"),
        }
    }
}
