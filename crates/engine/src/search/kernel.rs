//! The search, compiled once for each instruction set.

use super::children::Children;
use super::outlook::Outlook;
use super::pass::Pass;
use super::question::Node;
use crate::geometry::Geometry;
use crate::lanes::Lanes;

/// The recursion goes through here, so that everything in between is inlined and uses the set's instructions.
///
/// Each function is unsafe to call unless the CPU has the instructions.
pub(super) trait Kernel: Lanes {
    unsafe fn forced<G: Geometry, const ATTACKS: bool>(pass: &mut Pass<G>, node: &Node<G::Word>) -> bool;
    unsafe fn small<G: Geometry, const ATTACKS: bool>(pass: &mut Pass<G>, node: &Node<G::Word>) -> bool;
    unsafe fn large<G: Geometry, const ATTACKS: bool>(pass: &mut Pass<G>, node: &Node<G::Word>) -> G::Word;
    unsafe fn rank_by_outlook<G: Geometry>(
        pass: &Pass<G>,
        weights: &Outlook,
        node: &Node<G::Word>,
        children: &mut Children<G>,
    );
    unsafe fn heed_guide<G: Geometry>(pass: &mut Pass<G>, node: &Node<G::Word>, children: &mut Children<G>);
}

macro_rules! kernel {
    ($lanes:ty $(, $features:literal)?) => {
        impl Kernel for $lanes {
            kernel!(@ forced -> bool $(, $features)?);
            kernel!(@ small -> bool $(, $features)?);
            kernel!(@ large -> G::Word $(, $features)?);

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            unsafe fn rank_by_outlook<G: Geometry>(
                pass: &Pass<G>,
                weights: &Outlook,
                node: &Node<G::Word>,
                children: &mut Children<G>,
            ) {
                weights.rank::<G, Self>(&pass.geometry, pass.question, node, children);
            }

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            unsafe fn heed_guide<G: Geometry>(
                pass: &mut Pass<G>,
                node: &Node<G::Word>,
                children: &mut Children<G>,
            ) {
                pass.heed_guide::<Self>(node, children);
            }
        }
    };
    (@ $name:ident -> $result:ty $(, $features:literal)?) => {
        $(#[target_feature(enable = $features)])?
        #[inline(never)]
        unsafe fn $name<G: Geometry, const ATTACKS: bool>(pass: &mut Pass<G>, node: &Node<G::Word>) -> $result {
            pass.$name::<Self, ATTACKS>(node)
        }
    };
}

kernel!(u64);
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
kernel!(crate::lanes::Neon);
#[cfg(target_feature = "simd128")]
kernel!(crate::lanes::Simd128);
#[cfg(target_arch = "x86_64")]
kernel!(crate::lanes::Avx2, "avx2,bmi1,bmi2,popcnt");
#[cfg(target_arch = "x86_64")]
kernel!(crate::lanes::Avx512, "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl");

impl<G: Geometry> Pass<'_, G> {
    /// Enters the kernel that was chosen: a move that succeeds at the root, or 0.
    pub(super) fn enter<const ATTACKS: bool>(&mut self, root: &Node<G::Word>) -> G::Word {
        let simd = self.aids().simd;
        assert!(simd.is_supported());
        // SAFETY: the CPU has these instructions.
        unsafe {
            match simd {
                #[cfg(target_arch = "x86_64")]
                super::Simd::Avx512 => crate::lanes::Avx512::large::<G, ATTACKS>(self, root),
                #[cfg(target_arch = "x86_64")]
                super::Simd::Avx2 => crate::lanes::Avx2::large::<G, ATTACKS>(self, root),
                #[cfg(target_feature = "simd128")]
                super::Simd::Simd128 => crate::lanes::Simd128::large::<G, ATTACKS>(self, root),
                #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
                super::Simd::Neon => crate::lanes::Neon::large::<G, ATTACKS>(self, root),
                _ => u64::large::<G, ATTACKS>(self, root),
            }
        }
    }
}
