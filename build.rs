//! Under the feature `shim`, puts the C++ shim into the static library.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "shim")]
    compile_shim();
}

#[cfg(feature = "shim")]
fn compile_shim() {
    for source in ["cpp/solution.cpp", "cpp/solution.hpp", "include/bestmove.h"] {
        println!("cargo::rerun-if-changed={source}");
    }
    // Whoever calls the shim links with a C++ compiler. Naming the C++ library here would tie C callers to it.
    cc::Build::new()
        .cpp(true)
        .cpp_link_stdlib(None)
        .std("c++11")
        .include("include")
        .file("cpp/solution.cpp")
        .compile("bestmove_shim");
}
