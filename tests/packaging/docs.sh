#!/usr/bin/env bash
# Compiles each block of C++ and GLSL in the manual. Errors name the page and its line.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

# Writes each fenced block to blocks/PAGE:LINE.LANGUAGE, where LINE is that of its opening fence.
mkdir blocks
awk '/^ *```/ {
         if (file) { close(file); file = ""; next }
         page = FILENAME; sub(/.*\//, "", page)
         language = $0; gsub(/[ `]/, "", language)
         file = "blocks/" page ":" FNR "." language
         next
     }
     file { print > file }' "$source_dir/README.md" "$source_dir"/docs/*.md

g++ -std=c++17 -I "$source_dir/include" "$here/docs/print_transparency_glsl.cpp" -o print_glsl
glad --quiet --reproducible --api gl:core=4.5 --extensions '' --out-path glad c

# cpp_compiles BLOCK PAGE FIRST_LINE: as the body of a function, with its #includes moved above.
cpp_compiles() {
    {
        sed -n '/^ *#include/p' "$1"
        echo 'void block() {'
        echo "#line $3 \"$2\""
        sed 's/^ *#include.*//' "$1"
        echo '}'
    } >block.cpp
    g++ -std=c++17 -Wall -Wextra -Wpedantic -Wno-unused -Werror -fsyntax-only \
        -I "$source_dir/include" -isystem "$work/glad/include" -include "$here/docs/host.hpp" block.cpp
}

# glsl_compiles BLOCK PAGE FIRST_LINE: as a fragment shader that starts with transparency_glsl.
glsl_compiles() {
    {
        echo '#version 430'
        "$work/print_glsl"
        echo "#line $3"
        sed 's/^ *#version.*//' "$1"
    } >block.frag
    glslangValidator block.frag
}

for block in "$work"/blocks/*.{cpp,glsl}; do
    [[ ${block##*/} =~ (.+):([0-9]+)\.(.+) ]] || { echo "FAILED: no ${block##*/} block" >&2 && exit 1; }
    page=${BASH_REMATCH[1]} line=$((BASH_REMATCH[2] + 1)) language=${BASH_REMATCH[3]}
    check "$language at $page:$line" "${language}_compiles" "$block" "$page" "$line"
done
