//! The site's Korean wording, or its English twin.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Locale {
    #[default]
    English,
    Korean,
}

impl Locale {
    /// Both wordings stand side by side where they are used, so neither is forgotten.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

/// Formats the English or the Korean text. Both stand side by side, so that neither is forgotten.
macro_rules! say {
    ($locale:expr, $english:literal, $korean:literal) => {
        match $locale {
            $crate::support::locale::Locale::English => format!($english),
            $crate::support::locale::Locale::Korean => format!($korean),
        }
    };
}
pub(crate) use say;
