//! The search, compiled once for each instruction set.

use super::children::Children;
use super::pass::Pass;
use super::question::{Claim, Node};
#[cfg(feature = "full")]
use super::transcript::{Transcript, Written};
use crate::geometry::Geometry;
use crate::lanes::Lanes;

/// Makes [`Kernel`] of these methods of [`Pass`].
macro_rules! kernels {
    ($methods:tt) => {
        kernels!(@trait $methods);
        kernels!(@impl u64, {}, $methods);
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        kernels!(@impl crate::lanes::Neon, {}, $methods);
        #[cfg(target_feature = "simd128")]
        kernels!(@impl crate::lanes::Simd128, {}, $methods);
        #[cfg(target_arch = "x86_64")]
        kernels!(@impl crate::lanes::Avx2, {"avx2,bmi1,bmi2,popcnt"}, $methods);
        #[cfg(target_arch = "x86_64")]
        kernels!(@impl crate::lanes::Avx512, {"avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl"}, $methods);
    };
    (@trait {$($(#[$only:meta])? $name:ident $(<$flag:ident>)? ($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*}) => {
        /// The calls that are not inlined go through here, so that everything in between uses the set's instructions.
        ///
        /// Each function is unsafe to call unless the CPU has the instructions.
        pub(super) trait Kernel: Lanes {
            $($(#[$only])? unsafe fn $name<G: Geometry $(, const $flag: bool)?>(pass: &mut Pass<G>, $($argument: $type),*) $(-> $result)?;)*
        }
    };
    (@impl $lanes:ty, $features:tt, {$($(#[$only:meta])? $name:ident $(<$flag:ident>)? ($($arguments:tt)*) $(-> $result:ty)?;)*}) => {
        impl Kernel for $lanes {
            $($(#[$only])? kernels!(@fn $features $name $(<$flag>)? ($($arguments)*) $(-> $result)?);)*
        }
    };
    (@fn {$($features:literal)?} $name:ident $(<$flag:ident>)? ($($argument:ident: $type:ty),*) $(-> $result:ty)?) => {
        $(#[target_feature(enable = $features)])?
        #[inline(never)]
        unsafe fn $name<G: Geometry $(, const $flag: bool)?>(pass: &mut Pass<G>, $($argument: $type),*) $(-> $result)? {
            pass.$name::<Self $(, $flag)?>($($argument),*)
        }
    };
}

kernels!({
    visit<ATTACKS>(node: &Node<G::Word>) -> G::Word;
    play_forced<ATTACKS>(node: &Node<G::Word>) -> bool;
    win_in_two(node: &Node<G::Word>) -> G::Word;
    prove_by_rule(node: &Node<G::Word>);
    recall(claim: &Claim<G::Word>) -> bool;
    arrive(node: &Node<G::Word>) -> bool;
    consult(node: &Node<G::Word>, children: &mut Children<G>) -> G::Word;
    leave(node: &Node<G::Word>, cell: G::Word, nodes: u64) -> G::Word;
    heed_guide(node: &Node<G::Word>, children: &mut Children<G>, merits: &mut [i32]);
    #[cfg(feature = "full")]
    write_step(text: &mut Transcript<G::Word>, node: &Node<G::Word>) -> Written;
    #[cfg(feature = "full")]
    write_reply(text: &mut Transcript<G::Word>, node: &Node<G::Word>) -> Written;
});

/// Calls an unsafe method of a pass with the kernel that was chosen.
macro_rules! in_kernel {
    ($pass:ident.$method:ident($($argument:expr),*)) => {{
        let simd = $pass.aids().simd;
        assert!(simd.is_supported());
        // SAFETY: the CPU has these instructions.
        unsafe {
            match simd {
                #[cfg(target_arch = "x86_64")]
                super::Simd::Avx512 => $pass.$method::<crate::lanes::Avx512>($($argument),*),
                #[cfg(target_arch = "x86_64")]
                super::Simd::Avx2 => $pass.$method::<crate::lanes::Avx2>($($argument),*),
                #[cfg(target_feature = "simd128")]
                super::Simd::Simd128 => $pass.$method::<crate::lanes::Simd128>($($argument),*),
                #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
                super::Simd::Neon => $pass.$method::<crate::lanes::Neon>($($argument),*),
                _ => $pass.$method::<u64>($($argument),*),
            }
        }
    }};
}

impl<G: Geometry> Pass<'_, G> {
    /// A move that succeeds at the root, or none.
    pub(super) fn enter(&mut self, root: &Node<G::Word>) -> G::Word {
        in_kernel!(self.start(root))
    }

    /// Writes the strategy of the mover, or else of the waiter.
    #[cfg(feature = "full")]
    pub(super) fn transcribe(
        &mut self,
        text: &mut Transcript<G::Word>,
        root: &Node<G::Word>,
        moves: bool,
        attacks: bool,
    ) -> Written {
        in_kernel!(self.write_root(text, root, moves, attacks))
    }

    /// # Safety
    /// The CPU has the instructions of `K`.
    pub(super) unsafe fn start<K: Kernel>(&mut self, root: &Node<G::Word>) -> G::Word {
        // SAFETY: the caller vouches for the CPU.
        unsafe {
            match root.attacks() {
                true if root.plies == 3 => K::win_in_two(self, root),
                true => K::visit::<G, true>(self, root),
                false => K::visit::<G, false>(self, root),
            }
        }
    }
}
