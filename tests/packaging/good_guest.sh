#!/usr/bin/env bash
# Compiles the header, warnings as errors, under the settings and beside the headers of its hosts.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

every_call=$here/guest/every_call.cpp
mingw=x86_64-w64-mingw32-g++-posix

glad --quiet --reproducible --api gl:core=3.3 --extensions '' --out-path glad c
# A cross compiler must see glm, but none of the host's other headers.
mkdir only_glm
ln -s "$(pkg-config --variable=includedir glm)/glm" only_glm/glm

# compile COMPILER ARGUMENT...: with -I, since warnings in a system header would be hidden.
compile() { "$1" -std=c++17 "${warnings[@]}" -I "$source_dir/include" "${@:2}"; }

parses() { compile "$@" -fsyntax-only; }

# Links two translation units that both use the library, and checks the picture.
renders() {
    compile "$@" "$here/consumer/main.cpp" "$every_call" "${gl_libraries[@]}"
    ./a.out
}

# parses_beside HEADER COMPILER [OPTION...]
parses_beside() {
    parses "${@:2}" -include "$1" "$every_call"
    parses "${@:2}" -include fog_spheres.hpp -include "$1" "$every_call"
}

# Each header includes what it uses. interface.hpp is the second half of fog_spheres.hpp.
headers_stand_alone() {
    find "$source_dir/include/fog_spheres" -name '*.hpp' -not -name interface.hpp -not -path '*/c/*' |
        while read -r header; do parses g++ -include "$header" -x c++ /dev/null; done
}
check "each header compiles alone" headers_stand_alone

is_ascii() { ! LC_ALL=C grep -rnP '[^\x00-\x7F]' "$source_dir/include"; }
check "the headers are ASCII" is_ascii

for compiler in g++ clang++; do
    # Some warnings come only from the optimiser.
    check "$compiler: C++17, optimised" renders $compiler -O2
    check "$compiler: C++20, no exceptions or RTTI" \
        renders $compiler -std=c++20 -fno-exceptions -fno-rtti
    check "$compiler: every loader" parses $compiler "$here/guest/loaders.cpp"

    for header in glad/gl.h GL/glew.h epoxy/gl.h GL/glx.h; do
        check "$compiler: before and after <$header>" \
            parses_beside $header $compiler -isystem "$work/glad/include"
    done

    # glm aligns its types only if it may use intrinsics.
    for settings in 'INTRINSICS DEFAULT_ALIGNED_GENTYPES' \
        'INTRINSICS DEFAULT_ALIGNED_GENTYPES SWIZZLE LEFT_HANDED' \
        'DEPTH_ZERO_TO_ONE EXPLICIT_CTOR SWIZZLE' \
        'DEPTH_ZERO_TO_ONE LEFT_HANDED XYZW_ONLY CTOR_INIT SIZE_T_LENGTH'; do
        read -ra names <<<"$settings"
        check "$compiler: GLM_FORCE_ $settings" renders $compiler "${names[@]/#/-DGLM_FORCE_}"
    done
done

check "MinGW: before and after <windows.h>" parses_beside windows.h $mingw -isystem "$work/only_glm"
check "MinGW: the same with NO_STRICT" parses_beside windows.h $mingw -isystem "$work/only_glm" -DNO_STRICT
check "MinGW: two translation units link" compile $mingw -isystem "$work/only_glm" -O2 \
    -include windows.h -shared "$every_call" "$here/guest/loaders.cpp" -lopengl32
