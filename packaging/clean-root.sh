#!/usr/bin/env bash
# Verifies an installation in a bare Debian 12 root, which it creates with debootstrap. Run it as root.
#   package:                installs the .deb of `dev.sh package`, and does the main job with it.
#   source TOOLCHAIN-PATH...: copies these files and directories, which must hold GCC 16 and CMake 4.4 and put them in
#                           /usr/local/bin. Then it clones the last commit and runs the README's two commands.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
mode=${1:?Usage: packaging/clean-root.sh package | source TOOLCHAIN-PATH...}
shift
root=$project/build/clean-root-$mode

rm -rf --one-file-system "$root"
debootstrap --variant=minbase bookworm "$root"

# A private mount namespace gives the root its own /proc, which ends with the command.
run_in_root() {
    unshare --mount --pid --fork --mount-proc="$root/proc" chroot "$root" env -i HOME=/root LANG=C.UTF-8 \
        PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -euxc "$1"
}

# The window must still be open when `timeout` ends it.
verify_package() {
    cp "$project"/build/railyard_*.deb "$root/tmp/railyard.deb"
    run_in_root 'apt-get update -qq
        apt-get install -y -qq --no-install-recommends /tmp/railyard.deb
        cd /root
        railyard-cli design --server dgx-h100 --servers 64 --switch qm9700 -o pod.railyard
        railyard-cli check pod.railyard
        railyard-cli simulate pod.railyard --collective all-reduce --size 8GiB
        for kind in csv xlsx pdf; do railyard-cli export pod.railyard --as cables -o cables.$kind; done
        apt-get install -y -qq --no-install-recommends xvfb xauth
        status=0
        xvfb-run -a timeout 10 railyard pod.railyard || status=$?
        test $status = 124'
}

verify_source() {
    cp -a --parents "${@:?Name the paths of the toolchain.}" "$root"
    git clone --quiet --bare "$project" "$root/srv/railyard.git"
    run_in_root 'apt-get update -qq
        apt-get install -y -qq --no-install-recommends git
        git clone file:///srv/railyard.git /root/railyard
        cd /root/railyard
        packaging/dev.sh test
        apt-get install -y -qq --no-install-recommends xvfb xauth
        status=0
        xvfb-run -a timeout 30 packaging/dev.sh run || status=$?
        test $status = 124'
}

"verify_$mode" "$@"
echo "Verified: $mode"
