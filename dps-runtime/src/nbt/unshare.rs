//! Copy on write.

use triomphe::Arc;

/// [`Arc::make_mut`], with the check that almost always decides it in line.
#[inline(always)]
pub fn unshare<T: Clone>(shared: &mut Arc<T>) -> &mut T {
    #[cold]
    fn copy<T: Clone>(shared: &mut Arc<T>) {
        Arc::make_mut(shared);
    }
    if !shared.is_unique() {
        copy(shared);
    }
    Arc::get_mut(shared).expect("a fresh copy is not shared")
}
