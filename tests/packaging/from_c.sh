#!/usr/bin/env bash
# Builds c_consumer/ by every way of getting the C library, static and shared, and runs it.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

consumer=$here/c_consumer

# Padding would let a later field land inside an older program's struct.
is_strict_c99() {
    "$1" -std=c99 -pedantic-errors "${warnings[@]}" -Wpadded -Wstrict-prototypes -fsyntax-only \
        -I "$source_dir/include" "$consumer/main.c"
}

run_with_cmake() {
    cmake -S "$consumer" -B consumer -G Ninja "$@"
    ninja -C consumer
    consumer/consumer
}

# Uses the library that is installed under prefix/, which is static or shared as the argument says.
use_installed() {
    local flags static=()
    [[ $1 == shared ]] || static=(--static)
    run_with_cmake -DCMAKE_PREFIX_PATH="$PWD/prefix" -DSTATIC="${static[*]}"
    read -ra flags < <(PKG_CONFIG_LIBDIR=$PWD/prefix/lib/pkgconfig \
        pkg-config "${static[@]}" --cflags --libs fog_spheres_c)
    gcc "$consumer/main.c" "${flags[@]}"
    LD_LIBRARY_PATH=prefix/lib ./a.out
    if [[ $1 == shared ]]; then exports_what_the_header_declares; else [[ ! -e prefix/lib/libfog_spheres_c.so ]]; fi
}

exports_what_the_header_declares() {
    diff <(gcc -E -P "$source_dir/include/fog_spheres.h" | grep -oP 'fog_spheres_\w+(?=\()' | sort) \
        <(nm --dynamic --defined-only --format=just-symbols prefix/lib/libfog_spheres_c.so | grep fog_spheres | sort)
}

installed_by_cmake() {
    local shared=OFF
    [[ $1 == static ]] || shared=ON
    cmake -S "$source_dir" -B build -G Ninja -DFOG_SPHERES_BUILD_EXAMPLES=OFF -DFOG_SPHERES_BUILD_TESTS=OFF \
        -DFOG_SPHERES_BUILD_C=ON -DFOG_SPHERES_C_SHARED=$shared -DCMAKE_INSTALL_LIBDIR=lib
    ninja -C build
    cmake --install build --prefix elsewhere
    mv elsewhere prefix
    use_installed "$1"
}

installed_by_meson() {
    meson setup build "$source_dir" --prefix "$PWD/prefix" --libdir lib --buildtype plain \
        --default-library "$1" -Dexamples=false -Dtests=false -Dbuild_c=true
    meson install -C build
    use_installed "$1"
}

by_meson_subproject() {
    cp "$consumer"/* .
    mkdir subprojects
    ln -s "$source_dir" subprojects/fog_spheres
    meson setup build --force-fallback-for=fog_spheres
    ninja -C build
    build/consumer
}

for compiler in gcc clang x86_64-w64-mingw32-gcc-posix; do
    check "$compiler: the C header is strict C99" is_strict_c99 $compiler
done
check "C: add_subdirectory" run_with_cmake -DCHECKOUT="$source_dir"
check "C: a Meson subproject" by_meson_subproject
for kind in static shared; do
    check "C: $kind, installed by CMake" installed_by_cmake $kind
    check "C: $kind, installed by Meson" installed_by_meson $kind
done
