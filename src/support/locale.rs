//! The site's Korean wording, or its English twin.

use serde::{Deserialize, Serialize};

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
    ($locale:expr, $english:literal, $korean:literal $(, $argument:expr)* $(,)?) => {
        match $locale {
            $crate::support::locale::Locale::English => format!($english $(, $argument)*),
            $crate::support::locale::Locale::Korean => format!($korean $(, $argument)*),
        }
    };
}
pub(crate) use say;

/// An error or a warning that can be put into words. Each is implemented in `report/wording/`.
pub(crate) trait Worded {
    fn words(&self, locale: Locale) -> String;
}

/// A message is an error or a warning of any type, in both languages. JSON holds only its English.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Message {
    english: String,
    korean: String,
}

impl Message {
    pub fn of(cause: impl Worded) -> Self {
        Self {
            english: cause.words(Locale::English),
            korean: cause.words(Locale::Korean),
        }
    }

    /// Puts a file's name, or some other place, before the words.
    pub fn at(place: &str, cause: impl Worded) -> Self {
        Self {
            english: format!("{place}: {}", cause.words(Locale::English)),
            korean: format!("{place}: {}", cause.words(Locale::Korean)),
        }
    }

    pub fn text(&self, locale: Locale) -> &str {
        locale.pick(&self.english, &self.korean)
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn words(&self, locale: Locale) -> String {
        T::words(self, locale)
    }
}

impl Worded for Message {
    fn words(&self, locale: Locale) -> String {
        self.text(locale).to_owned()
    }
}

/// Text that was saved, or that another program wrote, is the same in both languages.
impl Worded for String {
    fn words(&self, _: Locale) -> String {
        self.clone()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::of(text)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.english
    }
}

/// A message equals its saved self.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.english == other.english
    }
}

impl Eq for Message {}
