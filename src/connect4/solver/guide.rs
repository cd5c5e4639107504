//! The weights of the guide, the largest network. A page need not wait for them, so WebAssembly gets them from its host.

use bestmove_engine::search::guide::Guide;

#[cfg(not(target_family = "wasm"))]
pub(super) fn weights() -> Option<&'static Guide> {
    static EMBEDDED: Guide = Guide::from_bytes(include_bytes!("../../../data/guide.weights")).unwrap();
    Some(&EMBEDDED)
}

#[cfg(target_family = "wasm")]
static GIVEN: std::sync::OnceLock<Guide> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
pub(super) fn weights() -> Option<&'static Guide> {
    GIVEN.get()
}

#[cfg(target_family = "wasm")]
impl super::Solver {
    /// Gives every solver the bytes of `data/guide.weights`, without which hard openings take longer.
    /// It is false if they are not such a file. It needs 2 MiB of stack.
    pub fn load_guide(bytes: &[u8]) -> bool {
        Guide::from_bytes(bytes).map(|guide| GIVEN.get_or_init(|| guide)).is_some()
    }
}
