//! Stands in for the `static_assertions` crate, so that one call of rustc builds the submission.

#[macro_export]
macro_rules! const_assert {
    ($condition:expr $(,)?) => {
        const _: () = assert!($condition);
    };
}

#[macro_export]
macro_rules! const_assert_eq {
    ($left:expr, $right:expr $(,)?) => {
        $crate::const_assert!($left == $right);
    };
}
