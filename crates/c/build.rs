//! Gives the shared library its own name. The ABI only grows, so the number in it does not follow the version.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libbestmove.0.dylib");
    } else if var("CARGO_CFG_UNIX").is_ok() {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libbestmove.so.0");
    }
}
