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
