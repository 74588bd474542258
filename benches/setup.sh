# shellcheck shell=bash
# Sourced by each benchmark, from the top of the repository. It makes the folder $out, and
# puts the binary to be timed first on the PATH: $COLDPRESS_BINARY, or else a fresh build.

out=$(mktemp -d)
trap 'rm -r "$out"' EXIT

if [ -z "${COLDPRESS_BINARY:-}" ]; then
    cargo build --release --quiet
    COLDPRESS_BINARY="${CARGO_TARGET_DIR:-target}/release/coldpress"
fi
"$COLDPRESS_BINARY" --version

mkdir "$out/bin"
ln -s "$(realpath "$COLDPRESS_BINARY")" "$out/bin/coldpress"
PATH="$out/bin:$PATH"
