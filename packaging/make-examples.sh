#!/usr/bin/env bash
# Generates the bundled examples again: make-examples.sh [BUILD-FOLDER]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=${1:-$root/build}
cmake --build "$build" --target railyard-cli make_examples

example() {
    rm -f "$root/resources/examples/$1.railyard" # Overwriting would leave a backup.
    "$build/bin/railyard-cli" design "${@:2}" -o "$root/resources/examples/$1.railyard" >/dev/null
}

example h100-256-infiniband --server dgx-h100 --servers 32 --switch qm9700
example h100-256-ethernet --server dgx-h100 --servers 32 --switch sn5600
example h100-1024-three-networks --server dgx-h100 --servers 128 --switch qm9700 --storage separate --management
example gb300-two-planes --server gb300-nvl72 --servers 72 --switch sn5600 --spines 8
example two-sites --server dgx-h100 --servers 64 --switch sn5600 --second-hall 20000
example inference --server hgx-h100 --nic bluefield-3 --servers 96 --switch sn5400 --nics-per-server 1 \
    --servers-per-leaf 32 --oversubscription 2
example a100-hdr --server dgx-a100 --servers 20 --switch qm8700
example a100-200gbe --server dgx-a100 --servers 20 --switch sn3700
"$build/tests/make_examples" "$root/resources/examples"
