//! Reads a regularly written grid of side 2 to 20 by comparing each row with a template.
//!
//! Once the style and the side are known, so is every byte but the lowest bit of each digit.
//! A row is at most 62 bytes: two vectors to compare, and one `pext` to gather its cells.

use std::sync::LazyLock;

use crate::lock_and_key::puzzle::{INLINE_SIDE, InlineRows};
use crate::support::cpu::Avx2;

/// This many bytes are read for one row, whatever its length.
const WINDOW: usize = 64;

/// Brackets or braces, with or without spaces, and slashes.
const STYLES: [GridStyle; 5] = [
    GridStyle {
        open: "[",
        comma: ", ",
        close: "]",
    },
    GridStyle {
        open: "[",
        comma: ",",
        close: "]",
    },
    GridStyle {
        open: "{",
        comma: ", ",
        close: "}",
    },
    GridStyle {
        open: "{",
        comma: ",",
        close: "}",
    },
    GridStyle {
        open: "",
        comma: "",
        close: "",
    },
];

struct GridStyle {
    open: &'static str,
    comma: &'static str,
    close: &'static str,
}

#[repr(align(64))]
struct Template {
    /// This is a row of zeros, and what separates it from the next.
    bytes: [u8; WINDOW],
    /// This holds the bits that must match, in any row but the last and in the last.
    fixed: [[u8; WINDOW]; 2],
    /// This has one bit for each byte that is a digit.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    digits: u64,
    first_digit: usize,
    cell_stride: usize,
    row_stride: usize,
    last_row_length: usize,
    side: usize,
}

static TEMPLATES: LazyLock<Vec<Template>> = LazyLock::new(|| {
    STYLES
        .iter()
        .flat_map(|style| (0..=INLINE_SIDE).map(|side| Template::new(style, side)))
        .collect()
});

impl Template {
    fn new(style: &GridStyle, side: usize) -> Self {
        let last_row = [style.open, &vec!["0"; side].join(style.comma), style.close].concat();
        let row = [
            last_row.as_str(),
            if style.open.is_empty() {
                "/"
            } else {
                style.comma
            },
        ]
        .concat();
        let fixed = |row: &str| {
            std::array::from_fn(|index| {
                row.as_bytes()
                    .get(index)
                    .map_or(0, |&byte| if byte == b'0' { 0xfe } else { 0xff })
            })
        };
        Self {
            bytes: std::array::from_fn(|index| row.as_bytes().get(index).copied().unwrap_or(0)),
            fixed: [fixed(&row), fixed(&last_row)],
            digits: row.match_indices('0').map(|(index, _)| 1 << index).sum(),
            first_digit: style.open.len(),
            cell_stride: 1 + style.comma.len(),
            row_stride: row.len(),
            last_row_length: last_row.len(),
            side,
        }
    }
}

/// Fills `rows` from the grid that opens `bytes`, and gives its side and length.
/// At least a window of bytes must follow the start of its last row.
#[inline]
pub(super) fn read(
    bytes: &[u8],
    rows: &mut InlineRows,
    vectors: Option<Avx2>,
) -> Option<(usize, usize)> {
    let (style, row_end) = match *bytes.first_chunk()? {
        [b'[', _, _, _, fifth] => (usize::from(fifth != b' '), b']'),
        [b'{', _, _, _, fifth] => (2 + usize::from(fifth != b' '), b'}'),
        _ => (4, b'/'),
    };
    let outer = usize::from(style < 4);
    let body = &bytes[outer..];
    let first_end = memchr::memchr(row_end, body.get(..WINDOW)?)?;
    let side = [(first_end + 1) / 3, first_end / 2][style % 2];
    let side = if outer == 0 { first_end } else { side };
    if !(2..=INLINE_SIDE).contains(&side) {
        return None;
    }
    let template = &TEMPLATES[style * (INLINE_SIDE + 1) + side];
    let last_row = (side - 1) * template.row_stride;
    let text = body.get(..last_row + WINDOW)?;
    let matched = match vectors {
        // SAFETY: `Avx2` proves the features that the function enables.
        #[cfg(target_arch = "x86_64")]
        Some(_) => unsafe { read_rows_avx2(text, template, rows) },
        _ => read_rows_scalar(text, template, rows),
    };
    let end = last_row + template.last_row_length;
    (matched && (outer == 0 || body[end] == row_end)).then_some((side, end + 2 * outer))
}

fn read_rows_scalar(text: &[u8], template: &Template, rows: &mut InlineRows) -> bool {
    let mut differences = [0u8; WINDOW];
    for (index, row) in rows[..template.side].iter_mut().enumerate() {
        let window = &text[index * template.row_stride..][..WINDOW];
        let fixed = &template.fixed[usize::from(index + 1 == template.side)];
        for at in 0..WINDOW {
            differences[at] |= (window[at] ^ template.bytes[at]) & fixed[at];
        }
        let digit =
            |column: usize| window[(template.first_digit + column * template.cell_stride) % WINDOW];
        *row = (0..template.side)
            .rev()
            .fold(0, |cells, column| cells << 1 | u32::from(digit(column) & 1));
    }
    differences == [0; WINDOW]
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi2")]
fn read_rows_avx2(text: &[u8], template: &Template, rows: &mut InlineRows) -> bool {
    use std::arch::x86_64::*;

    // SAFETY: the slice is cut to the 64 bytes that are read, and the read needs no alignment.
    let load = |bytes: &[u8]| unsafe {
        bytes[..WINDOW]
            .as_ptr()
            .cast::<[__m256i; 2]>()
            .read_unaligned()
    };
    let expected = load(&template.bytes);
    let mut differences = _mm256_setzero_si256();
    for (index, row) in rows[..template.side].iter_mut().enumerate() {
        let window = load(&text[index * template.row_stride..]);
        let fixed = load(&template.fixed[usize::from(index + 1 == template.side)]);
        let mut lowest_bits = 0;
        for half in 0..2 {
            differences = _mm256_or_si256(
                differences,
                _mm256_and_si256(_mm256_xor_si256(window[half], expected[half]), fixed[half]),
            );
            lowest_bits |=
                u64::from(_mm256_movemask_epi8(_mm256_slli_epi16::<7>(window[half])) as u32)
                    << (32 * half);
        }
        *row = _pext_u64(lowest_bits, template.digits) as u32;
    }
    _mm256_testz_si256(differences, differences) == 1
}
