//! Measures the peak heap of a call. Only the binary installs the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::sync::LazyLock;

thread_local! {
    // Signed, because a thread may free what another one allocated.
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

/// The system allocator, counting each thread's live bytes.
pub struct CountingAllocator;

#[inline]
fn count(change: isize) {
    let live = LIVE.get().wrapping_add(change);
    LIVE.set(live);
    PEAK.set(PEAK.get().max(live));
}

// SAFETY: every call is passed unchanged to `System`, and counting does not allocate.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller keeps the contract of `alloc_zeroed`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the contract of `realloc`.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the contract of `dealloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs `call`, and gives the most bytes that it held at once on this thread. Calls may nest.
#[inline]
pub(crate) fn peak_of<T>(call: impl FnOnce() -> T) -> (T, u64) {
    let before = LIVE.get();
    let outer_peak = PEAK.replace(before);
    let value = call();
    let peak = PEAK.get();
    PEAK.set(peak.max(outer_peak));
    (value, (peak - before) as u64)
}

/// Says whether this program runs on [`CountingAllocator`].
#[inline]
pub(crate) fn is_counted() -> bool {
    static COUNTED: LazyLock<bool> = LazyLock::new(|| peak_of(|| black_box(Box::new(0u8))).1 > 0);
    *COUNTED
}

/// Makes glibc grow its heaps in large steps. Each small step takes a lock that stalls every other
/// thread's page faults. Untouched pages use no memory.
pub(crate) fn grow_in_large_steps() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` only sets a parameter, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, 16 << 20);
    }
}
