#!/usr/bin/env bash
# Compiles each block of C++, C and GLSL in the manual. Errors name the page and its line.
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

# as_function BLOCK PAGE FIRST_LINE: prints it as a function's body, with its #includes moved above.
as_function() {
    sed -n '/^ *#include/p' "$1"
    echo 'void block(void) {'
    echo "#line $3 \"$2\""
    sed 's/^ *#include.*//' "$1"
    echo '}'
}

options=(-Wall -Wextra -Wpedantic -Wno-unused -Werror -fsyntax-only -I "$source_dir/include")

cpp_compiles() {
    as_function "$@" >block.cpp
    g++ -std=c++17 "${options[@]}" -isystem "$work/glad/include" -include "$here/docs/host.hpp" block.cpp
}

c_compiles() {
    as_function "$@" >block.c
    gcc -std=c99 "${options[@]}" -include "$here/docs/host.h" block.c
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

# A recipe is compiled and run by its test, so it must be there word for word.
is_in_recipes_test() {
    [[ $(tr -d ' \n' <"$source_dir/tests/recipes_test.cpp") == *"$(tr -d ' \n' <"$1")"* ]]
}

for block in "$work"/blocks/*.{cpp,c,glsl}; do
    [[ ${block##*/} =~ (.+):([0-9]+)\.(.+) ]] || { echo "FAILED: no ${block##*/} block" >&2 && exit 1; }
    page=${BASH_REMATCH[1]} line=$((BASH_REMATCH[2] + 1)) language=${BASH_REMATCH[3]}
    judge=${language}_compiles
    [[ $page != recipes.md ]] || judge=is_in_recipes_test
    check "$language at $page:$line" "$judge" "$block" "$page" "$line"
done
