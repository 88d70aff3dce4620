#!/usr/bin/env bash
# Builds consumer/ by every way of getting the library, and runs it.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

copy_consumer() { cp "$here"/consumer/* .; }

add_checkout_as_subproject() {
    mkdir subprojects
    ln -s "$source_dir" subprojects/fog_spheres
}

# Unpacks CPack's archive, with this extension, under a prefix that it was not configured for.
unpack_archive() {
    cpack --config "$build_dir/CPackConfig.cmake" -B archives
    cmake -E tar xf archives/fog_spheres-*."$1"
    rm -r archives
    mv fog_spheres-* prefix
}

# Builds and runs the configured consumer, whose one source must be all that is compiled.
run_alone() {
    ninja -C build
    [[ $(find build -name '*.o' | wc -l) == 1 ]]
    build/consumer
}

# build_with_cmake WAY_IN [CMAKE_OPTION...]
build_with_cmake() {
    copy_consumer
    cmake -S . -B build -G Ninja -DWAY_IN="$1" "${@:2}"
    run_alone
    cmake --install build --prefix installed
    [[ ! -e installed ]]
}

by_one_file() {
    copy_consumer
    cp "$build_dir/single_header/fog_spheres.hpp" .
    g++ -std=c++17 "${warnings[@]}" -I . main.cpp "$here/guest/every_call.cpp" "${gl_libraries[@]}"
    ./a.out
}

by_add_subdirectory() {
    add_checkout_as_subproject
    build_with_cmake add_subdirectory
}

by_fetch_content() {
    build_with_cmake FetchContent -DREPOSITORY="file://$source_dir" \
        -DCOMMIT="$(git -C "$source_dir" rev-parse HEAD)"
}

by_find_package() {
    unpack_archive zip
    build_with_cmake find_package -DCMAKE_PREFIX_PATH="$PWD/prefix"
    grep --fixed-strings "$PWD/prefix/include" build/build.ninja
}

by_pkg_config() {
    local flags
    copy_consumer
    unpack_archive tar.gz
    export PKG_CONFIG_PATH=$PWD/prefix/share/pkgconfig
    [[ $(pkg-config --print-requires --print-requires-private fog_spheres) == glm ]]
    read -ra flags < <(pkg-config --cflags --libs fog_spheres)
    [[ ${flags[0]} == -I$PWD/prefix/* ]]
    g++ -std=c++17 main.cpp "${flags[@]}" "${gl_libraries[@]}"
    ./a.out
}

by_meson_subproject() {
    copy_consumer
    add_checkout_as_subproject
    meson setup build --force-fallback-for=fog_spheres
    run_alone
    [[ $(meson introspect build --dependencies | jq -c 'map(.name) - ["egl", "opengl"]') == '["glm"]' ]]
    [[ $(meson introspect build --installed) == '{}' ]]
}

check "the one-file header, copied alone" by_one_file
check "add_subdirectory" by_add_subdirectory
check "FetchContent of the last commit" by_fetch_content
check "find_package in a CPack archive" by_find_package
check "pkg-config in a CPack archive" by_pkg_config
check "a Meson subproject" by_meson_subproject
