#!/usr/bin/env bash
# Compiles every program on Mesa's AMD (RDNA2) and Intel (Xe) compilers, and prints the registers
# and spills of each. It needs no GPU: the drivers run over a pretended one that executes nothing.
#
#   tests/vendors/run.sh [amd] [intel]
#
# It fails if a program does not compile, but not if one spills.
set -euo pipefail
# shellcheck source=cmake/build.sh
. "$(dirname "$0")/../../cmake/build.sh"
# shellcheck source=cmake/debian_archive.sh
. "$source_dir/cmake/debian_archive.sh"

if [[ $debian_release != bookworm ]]; then
    echo "This needs Debian 12, whose backports hold the Mesa that it was written for." >&2
    exit 1
fi

mesa=$(realpath --canonicalize-missing "$build_dir/vendor_mesa")
libraries=$mesa/usr/lib/$(uname -m)-linux-gnu
amd_node=$libraries/libamdgpu_noop_drm_shim.so

# The release's own Mesa predates both the pretended AMD GPU and the use of ACO for OpenGL. The
# newer one is only unpacked, so that the other tests keep their driver.
unpack_mesa() {
    local package
    fetch_from_debian "$mesa/packages" deb bookworm-backports download -t bookworm-backports \
        mesa-libgallium libgl1-mesa-dri libegl-mesa0 libgbm1 libdrm2 libdrm-amdgpu1 libdrm-intel1 \
        mesa-drm-shim
    for package in "$mesa"/packages/*.deb; do dpkg --extract "$package" "$mesa"; done
    touch "$mesa/unpacked"
}

# report VENDOR VARIABLE=VALUE...
report() {
    # A cached shader gives no figures, and the driver's own thread drops debug messages.
    env LD_LIBRARY_PATH="$libraries" MESA_SHADER_CACHE_DISABLE=true GALLIUM_THREAD=0 "${@:2}" \
        "$build_dir/tests/fog_vendor_report" "$1"
}

report_amd() {
    report amd LD_PRELOAD="$amd_node" AMDGPU_GPU_ID=navi21 AMD_DEBUG=useaco
}

report_intel() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs libdrm)
    gcc -Wall -Wextra -Werror -shared -fPIC "$source_dir/tests/vendors/pretend_intel_gpu.c" \
        -Wl,--no-as-needed "${flags[@]}" -o "$mesa/pretend_intel_gpu.so"
    report intel LD_PRELOAD="$mesa/pretend_intel_gpu.so:$amd_node" MESA_LOADER_DRIVER_OVERRIDE=iris
}

install_packages gcc libdrm-dev libllvm15 libxcb-randr0 libwayland-client0 libwayland-server0
configure_project -DFOG_SPHERES_BUILD_TESTS=ON
build_target fog_vendor_report
[[ -f $mesa/unpacked ]] || unpack_mesa

(($# > 0)) || set -- amd intel
for vendor in "$@"; do "report_$vendor"; done
