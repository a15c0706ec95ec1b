//! Sharing between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic elsewhere has already ended the run, so poisoning tells nothing new.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
