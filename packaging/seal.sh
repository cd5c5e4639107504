#!/bin/sh
# seal.sh SYSTEM FROM TO
#
# Rewrites cargo's static library as one object whose only global names are ours, so that it links beside another
# Rust library. The shim, if it is there, stays an object of its own: a C program must not need the C++ library.
# SYSTEM is Darwin, or any other that has GNU's or LLVM's binutils. CC, AR and OBJCOPY name the tools.
set -eu
system=$1 from=$2 to=$3
work=$to.parts
mkdir -p "$work"
trap 'rm -r "$work"' EXIT

# The linker takes from the archive just what these need.
wanted() {
    sed -n "s/^function \(bestmove_[a-z0-9_]*\).*/-Wl,-u,$1\1/p" "$(dirname "$0")/../include/abi.txt"
}

if [ "$system" = Darwin ]; then
    ${CC:-cc} -r -nostdlib $(wanted _) '-Wl,-exported_symbol,_bestmove_*' "$from" -o "$work/bestmove.o"
else
    ${CC:-cc} -r -nostdlib -Wl,--gc-sections,--strip-debug $(wanted '') "$from" -o "$work/bestmove.o"
    # Of two groups with one name the linker would drop ours, and with it what has become local.
    # What only the dropped code called stays listed, even where it was optional, and would be demanded of libc.
    # So the names that nothing refers to go, except those of Rust's functions, which debuggers show.
    "${OBJCOPY:-objcopy}" --wildcard '--keep-global-symbol=bestmove_*' \
        --strip-unneeded '--keep-symbol=_R*' '--keep-symbol=_ZN*' \
        --remove-section=.group --remove-section=.llvmbc --remove-section=.llvmcmd "$work/bestmove.o"
fi
for shim in $("${AR:-ar}" t "$from" | grep 'solution\.o$'); do
    "${AR:-ar}" p "$from" "$shim" >"$work/solution.o"
done
"${AR:-ar}" rcs "$work/sealed.a" "$work"/*.o
mv "$work/sealed.a" "$to"
