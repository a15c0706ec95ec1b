//! Chooses between vector and scalar code, once, at run time.

use std::sync::LazyLock;

/// An `Avx2` is proof that this processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub(crate) struct Avx2(());

/// Returns the vector instructions to use. `LOCKJUDGE_SIMD=off` selects the scalar twins.
#[inline]
pub(crate) fn vectors() -> Option<Avx2> {
    static CHOICE: LazyLock<Option<Avx2>> = LazyLock::new(|| {
        let off = std::env::var_os("LOCKJUDGE_SIMD").is_some_and(|value| value == "off");
        if off { None } else { detect() }
    });
    *CHOICE
}

/// Returns the vector instructions that the processor has.
pub(crate) fn detect() -> Option<Avx2> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        return Some(Avx2(()));
    }
    None
}
