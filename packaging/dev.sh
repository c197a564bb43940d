#!/usr/bin/env bash
# Builds, runs and checks Railyard on Debian 12. It requires GCC 16 and CMake 4.4, and installs missing libraries.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build
preset=release
configure_options=()
source_directories=(app model sim views tests)
compiler=${CXX:-g++}

# require_version NAME MINIMUM FOUND REMEDY
require_version() {
    [[ -n $3 && $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) == "$2" ]] && return
    echo "Railyard requires $1 $2 or later, but found ${3:-none}. $4" >&2
    exit 2
}

check_toolchain() {
    require_version GCC 16 "$("$compiler" -dumpfullversion 2>/dev/null)" \
        "Install it, then put its g++ first in PATH or set CXX to it."
    require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p')" \
        "Install it, then put it first in PATH."
}

install_missing_packages() {
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_dependencies [EXTRA-PACKAGE...]
install_dependencies() {
    check_toolchain
    local packages
    mapfile -t packages <"$root/packaging/debian-packages.txt"
    install_missing_packages "${packages[@]}" "$@"
}

# build_targets TARGET...
build_targets() {
    install_dependencies
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime CCACHE_BASEDIR=$root
    [[ -f $build/build.ninja ]] || CXX=$compiler cmake -S "$root" --preset "$preset" "${configure_options[@]}" \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_LINKER_TYPE=MOLD >&2
    cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}

list_sources() {
    (cd "$root" && find "${source_directories[@]}" -name '*.cpp' -o -name '*.h')
}

# Prints the flags that make Clang use the standard library headers of GCC 16, and not those of Debian's GCC 12.
get_libstdcxx_flags() {
    echo -nostdinc++
    "$compiler" -xc++ -E -v /dev/null 2>&1 | sed -n 's|^ \(/[^ ]*/c++[^ ]*\)$|-isystem\1|p'
}

check_translations() {
    sort translations/*.ts >"$build/lint/texts"
    packaging/update-translations.sh
    sort translations/*.ts | diff "$build/lint/texts" -
}

# clang-tidy reads the build's unity sources, without the precompiled headers that only GCC can read.
run_lint() {
    install_dependencies clang-format-22 clang-tidy-22
    cd "$root"
    list_sources | xargs clang-format-22 --dry-run --Werror
    build_targets all all_verify_interface_header_sets
    mkdir -p "$build/lint"
    check_translations
    sed -E 's/ -Winvalid-pch| -include [^ ]*cmake_pch\.hxx//g' "$build/compile_commands.json" >"$build/lint/compile_commands.json"
    local directories flags
    directories=$(IFS='|' && echo "${source_directories[*]}")
    mapfile -t flags < <(get_libstdcxx_flags)
    run-clang-tidy-22 -quiet -j "$(nproc)" -p "$build/lint" "${flags[@]/#/-extra-arg=}" \
        -header-filter "^$root/($directories)/" -config-file "$root/.clang-tidy" "/Unity/|^$root/($directories)/"
}

# Selects a preset of CMakePresets.json that has its own build directory.
select_preset() {
    preset=$1
    build=$root/build/$1
}

run_sanitizers() {
    export QTEST_FUNCTION_TIMEOUT=3600000
    select_preset address
    build_targets test_model test_views
    "$build/tests/test_model" DocumentsTest
    "$build/tests/test_model" CableListTest
    RAILYARD_TRIALS=${RAILYARD_TRIALS:-3000} "$build/tests/test_views" RandomUseTest
    select_preset thread
    build_targets test_views
    local suite
    for suite in RandomUseTest CompareTest SimulateViewsTest; do
        TSAN_OPTIONS="suppressions=$root/tests/support/thread-sanitizer.txt" "$build/tests/test_views" $suite
    done
}

# run_fuzzers [SECONDS-PER-READER]
run_fuzzers() {
    install_dependencies clang-22 libclang-rt-22-dev llvm-22
    select_preset fuzz
    configure_options=("-DCMAKE_CXX_FLAGS=$(get_libstdcxx_flags | xargs)"
        "-DCMAKE_EXE_LINKER_FLAGS=-L$(dirname "$("$compiler" -print-file-name=libstdc++.a)")")
    build_targets fuzz_readers
    local seeds
    for seeds in "$root"/tests/fuzz/seeds/*/; do
        mkdir -p "$build/corpus/$(basename "$seeds")"
        RAILYARD_READER=$(basename "$seeds") "$build/bin/fuzz_readers" -max_total_time="${1:-60}" -max_len=16384 -timeout=20 \
            -artifact_prefix="$build/" "$build/corpus/$(basename "$seeds")" "$seeds"
    done
}

command=${1:-}
shift || true
case $command in
build) build_targets railyard railyard-cli ;;
run)
    build_targets railyard railyard-cli
    exec "$build/bin/railyard" "$@"
    ;;
test)
    install_dependencies ibsim-utils opensm infiniband-diags
    build_targets all
    ctest --test-dir "$build" --verbose --parallel "$(nproc)" "$@"
    ;;
bench)
    build_targets railyard-bench
    exec "$build/bin/railyard-bench" "$@"
    ;;
package)
    install_dependencies dpkg-dev file
    build_targets railyard railyard-cli
    cd "$build"
    cpack
    ;;
lint) run_lint ;;
sanitize) run_sanitizers ;;
fuzz) run_fuzzers "$@" ;;
format)
    install_missing_packages clang-format-22
    cd "$root"
    list_sources | xargs clang-format-22 -i
    ;;
*)
    echo "Usage: packaging/dev.sh run [FILE] | build | test | bench [SECTION...] | package | lint | format | sanitize | fuzz" >&2
    exit 2
    ;;
esac
