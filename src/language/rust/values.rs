//! Turns a request's bytes into the types that `solution` declares, and its answer into JSON. A type of
//! the wrong kind has no implementation here, so it fails to compile.

use std::any::type_name;
use std::borrow::Cow;
use std::collections::{BTreeSet, LinkedList, VecDeque};
use std::fmt::{Arguments, Debug};
use std::fs::File;
use std::io::{self, BufWriter, Write};

use wanted::{Array, Bool, Double, Int, Long};

/// The markers stand for the types of the problem's signature.
pub mod wanted {
    pub struct Int;
    pub struct Long;
    pub struct Double;
    pub struct Bool;
    pub struct String;
    pub struct Array<Element>(Element);
}

pub struct Input<'a> {
    pub(crate) rest: &'a [u8],
    pub(crate) parameter: &'a str,
}

/// A misfit unwinds with this, which says what the declared type could not hold.
pub(crate) struct Misfit(pub String);

impl Input<'_> {
    #[inline]
    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (taken, rest) = self.rest.split_first_chunk().expect("a request is whole");
        self.rest = rest;
        *taken
    }

    #[inline]
    fn length(&mut self) -> usize {
        u32::from_le_bytes(self.take()) as usize
    }

    fn text(&mut self) -> String {
        let length = self.length();
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        String::from_utf8_lossy(text).into_owned()
    }

    #[cold]
    fn refuse(&self, what: Arguments, declared: &str) -> ! {
        let name = self.parameter;
        let text = format!("the argument `{name}` has {what}, which does not fit in `{declared}`");
        std::panic::resume_unwind(Box::new(Misfit(text)))
    }

    #[inline]
    fn fitted<T>(&self, sent: impl Debug + Copy, converted: Option<T>) -> T {
        converted.unwrap_or_else(move || {
            self.refuse(format_args!("the value {sent:?}"), type_name::<T>())
        })
    }
}

/// A type that can be built from an argument of the type `Wanted`.
pub trait Argument<Wanted> {
    fn read(input: &mut Input) -> Self;
}

pub type Output<'a> = BufWriter<&'a File>;

/// A type that can be an answer of the type `Wanted`.
pub trait Answer<Wanted> {
    fn write(&self, out: &mut Output) -> io::Result<()>;
}

trait Number: Sized {
    fn from_integer(integer: i64) -> Option<Self>;

    #[inline]
    fn from_real(real: f64) -> Option<Self> {
        let whole = i64::try_from(real as i128).ok()?;
        if whole as f64 == real {
            Self::from_integer(whole)
        } else {
            None
        }
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Number for $integer {
            #[inline]
            fn from_integer(integer: i64) -> Option<Self> {
                i128::from(integer).try_into().ok()
            }
        }

        impl Argument<Bool> for $integer {
            #[inline]
            fn read(input: &mut Input) -> Self {
                Self::from(input.take() == [1])
            }
        }

        impl Answer<Bool> for $integer {
            fn write(&self, out: &mut Output) -> io::Result<()> {
                match self {
                    0 | 1 => write!(out, "{}", *self == 1),
                    other => write!(out, "{other}"),
                }
            }
        }

        numbers!($integer);
    )*};
}

macro_rules! reals {
    ($($real:ty)*) => {$(
        impl Number for $real {
            #[inline]
            fn from_integer(integer: i64) -> Option<Self> {
                Some(integer as Self).filter(|&real| real as i128 == i128::from(integer))
            }

            /// An `f32` may round a fraction, but it may not overflow.
            #[inline]
            fn from_real(real: f64) -> Option<Self> {
                Some(real as Self).filter(|real| real.is_finite())
            }
        }

        numbers!($real);
    )*};
}

macro_rules! number_argument {
    ($number:ty, $wanted:ty, $sent:ty, $convert:ident) => {
        impl Argument<$wanted> for $number {
            #[inline]
            fn read(input: &mut Input) -> Self {
                let sent = <$sent>::from_le_bytes(input.take());
                input.fitted(sent, Self::$convert(sent.into()))
            }
        }
    };
}

/// `NaN` and `inf` are not JSON, so the judge quotes them as a wrong answer.
macro_rules! plain_answer {
    ($answer:ty, $($wanted:ty),*) => {$(
        impl Answer<$wanted> for $answer {
            fn write(&self, out: &mut Output) -> io::Result<()> {
                write!(out, "{self:?}")
            }
        }
    )*};
}

macro_rules! numbers {
    ($number:ty) => {
        number_argument!($number, Int, i32, from_integer);
        number_argument!($number, Long, i64, from_integer);
        number_argument!($number, Double, f64, from_real);
        plain_answer!($number, Int, Long, Double);
    };
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
reals!(f32 f64);

/// A grid of zeros and ones may be declared with `bool`.
impl Number for bool {
    #[inline]
    fn from_integer(integer: i64) -> Option<Self> {
        matches!(integer, 0 | 1).then_some(integer == 1)
    }
}
number_argument!(bool, Int, i32, from_integer);
plain_answer!(bool, Bool);

impl Argument<Bool> for bool {
    #[inline]
    fn read(input: &mut Input) -> Self {
        input.take() == [1]
    }
}

fn leak<'a, T>(value: T) -> &'a mut T {
    Box::leak(Box::new(value))
}

macro_rules! text_arguments {
    ($($form:ty => $convert:expr,)*) => {$(
        impl Argument<wanted::String> for $form {
            fn read(input: &mut Input) -> Self {
                $convert(input.text())
            }
        }
    )*};
}
text_arguments! {
    String => String::from,
    &String => leak,
    &mut String => leak,
    &str => String::leak,
    Vec<u8> => String::into_bytes,
    &[u8] => |text: String| text.into_bytes().leak(),
    Vec<char> => |text: String| text.chars().collect(),
}

impl Argument<wanted::String> for char {
    fn read(input: &mut Input) -> Self {
        let text = input.text();
        text.parse().unwrap_or_else(|_| {
            input.refuse(format_args!("a length of {}", text.chars().count()), "char")
        })
    }
}

fn read_items<Wanted, Item: Argument<Wanted>>(input: &mut Input) -> Vec<Item> {
    (0..input.length()).map(|_| Item::read(input)).collect()
}

macro_rules! array_arguments {
    ($($form:ty => $convert:expr,)*) => {$(
        impl<Wanted, Item: Argument<Wanted>> Argument<Array<Wanted>> for $form {
            fn read(input: &mut Input) -> Self {
                $convert(read_items::<Wanted, Item>(input))
            }
        }
    )*};
}
array_arguments! {
    Vec<Item> => Vec::from,
    &Vec<Item> => leak,
    &mut Vec<Item> => leak,
    &[Item] => Vec::leak,
    &mut [Item] => Vec::leak,
    Box<[Item]> => Vec::into_boxed_slice,
    VecDeque<Item> => VecDeque::from,
}

impl<Wanted, Item: Argument<Wanted>, const N: usize> Argument<Array<Wanted>> for [Item; N] {
    fn read(input: &mut Input) -> Self {
        let items = read_items::<Wanted, Item>(input);
        let count = items.len();
        Self::try_from(items).unwrap_or_else(|_| {
            input.refuse(format_args!("a length of {count}"), type_name::<Self>())
        })
    }
}

fn write_text(text: &str, out: &mut Output) -> io::Result<()> {
    out.write_all(b"\"")?;
    for byte in text.bytes() {
        match byte {
            b'"' | b'\\' => out.write_all(&[b'\\', byte])?,
            ..b' ' => write!(out, "\\u{byte:04x}")?,
            _ => out.write_all(&[byte])?,
        }
    }
    out.write_all(b"\"")
}

macro_rules! text_answers {
    ($($form:ty => $convert:expr,)*) => {$(
        impl Answer<wanted::String> for $form {
            fn write(&self, out: &mut Output) -> io::Result<()> {
                write_text(&$convert(self), out)
            }
        }
    )*};
}
text_answers! {
    str => std::convert::identity,
    String => String::as_str,
    Cow<'_, str> => std::convert::identity,
    char => char::to_string,
    Vec<char> => String::from_iter,
}

impl<Wanted, T: Answer<Wanted> + ?Sized> Answer<Wanted> for &T {
    fn write(&self, out: &mut Output) -> io::Result<()> {
        T::write(self, out)
    }
}

impl<Wanted, T: Answer<Wanted> + ?Sized> Answer<Wanted> for Box<T> {
    fn write(&self, out: &mut Output) -> io::Result<()> {
        T::write(self, out)
    }
}

fn write_items<Wanted>(
    items: impl IntoIterator<Item = impl Answer<Wanted>>,
    out: &mut Output,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (place, item) in items.into_iter().enumerate() {
        if place > 0 {
            out.write_all(b",")?;
        }
        item.write(out)?;
    }
    out.write_all(b"]")
}

macro_rules! array_answers {
    ($($form:ty),*) => {$(
        impl<Wanted, Item: Answer<Wanted>> Answer<Array<Wanted>> for $form {
            fn write(&self, out: &mut Output) -> io::Result<()> {
                write_items::<Wanted>(self, out)
            }
        }
    )*};
}
array_answers!(
    [Item],
    Vec<Item>,
    VecDeque<Item>,
    LinkedList<Item>,
    BTreeSet<Item>
);

impl<Wanted, Item: Answer<Wanted>, const N: usize> Answer<Array<Wanted>> for [Item; N] {
    fn write(&self, out: &mut Output) -> io::Result<()> {
        write_items::<Wanted>(self, out)
    }
}

macro_rules! tuple_answer {
    ($($member:ident $place:tt),*) => {
        impl<Wanted, $($member: Answer<Wanted>),*> Answer<Array<Wanted>> for ($($member),*) {
            fn write(&self, out: &mut Output) -> io::Result<()> {
                write_items([$(&self.$place as &dyn Answer<Wanted>),*], out)
            }
        }
    };
}
tuple_answer!(A 0, B 1);
tuple_answer!(A 0, B 1, C 2);
tuple_answer!(A 0, B 1, C 2, D 3);
