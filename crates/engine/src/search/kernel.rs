//! The search, compiled once for each instruction set.

use super::lanes::Lanes;
use super::question::Node;
use super::{Host, Search, Simd};

/// The recursion goes through here, so that everything in between is inlined and uses the set's instructions.
///
/// Each function is [`Search`]'s of the same name. It is unsafe to call unless the CPU has the instructions.
pub(super) trait Kernel: Lanes {
    unsafe fn forced<const ATTACKS: bool>(search: &mut Search<impl Host>, node: &Node) -> bool;
    unsafe fn small<const ATTACKS: bool>(search: &mut Search<impl Host>, node: &Node) -> bool;
    unsafe fn large<const ATTACKS: bool>(search: &mut Search<impl Host>, node: &Node) -> u64;
}

macro_rules! kernel {
    ($lanes:ty $(, $features:literal)?) => {
        impl Kernel for $lanes {
            kernel!(@ forced -> bool $(, $features)?);
            kernel!(@ small -> bool $(, $features)?);
            kernel!(@ large -> u64 $(, $features)?);
        }
    };
    (@ $name:ident -> $result:ty $(, $features:literal)?) => {
        $(#[target_feature(enable = $features)])?
        #[inline(never)]
        unsafe fn $name<const ATTACKS: bool>(search: &mut Search<impl Host>, node: &Node) -> $result {
            search.$name::<Self, ATTACKS>(node)
        }
    };
}

kernel!(u64);
#[cfg(target_arch = "x86_64")]
kernel!(super::lanes::Avx2, "avx2,bmi1,bmi2,popcnt");
#[cfg(target_arch = "x86_64")]
kernel!(super::lanes::Avx512, "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl");

impl<H: Host> Search<'_, H> {
    /// Enters the kernel that was chosen: a move that succeeds at the root, or 0.
    pub(super) fn enter<const ATTACKS: bool>(&mut self, root: &Node) -> u64 {
        let simd = self.host.simd();
        assert!(simd.is_supported());
        // SAFETY: the CPU has these instructions.
        unsafe {
            match simd {
                #[cfg(target_arch = "x86_64")]
                Simd::Avx512 => super::lanes::Avx512::large::<ATTACKS>(self, root),
                #[cfg(target_arch = "x86_64")]
                Simd::Avx2 => super::lanes::Avx2::large::<ATTACKS>(self, root),
                _ => u64::large::<ATTACKS>(self, root),
            }
        }
    }
}
