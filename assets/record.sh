#!/usr/bin/env bash
# Remakes the pictures in this folder from the real program. Needs vhs, ffmpeg and gifsicle.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release
XDG_STATE_HOME=$(mktemp -d)
trap 'rm -r "$XDG_STATE_HOME"' EXIT
export XDG_STATE_HOME PATH="$PWD/target/release:$PATH"
# The browser that vhs draws in will not start as root with its sandbox on.
[ "$(id -u)" != 0 ] || export VHS_NO_SANDBOX=true

# vhs dithers its own GIFs, which blurs text and triples their size, so it only takes the frames.
filter='pad=iw+24:ih+24:12:12:0x17161a,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none'
rm -rf target/frames && mkdir -p target/frames
for picture in twenty-one wild-west menu; do
  vhs --quiet "assets/$picture.tape"
  ffmpeg -loglevel error -y -framerate 16 -i "target/frames/$picture/frame-text-%05d.png" \
    -filter_complex "$filter" "assets/$picture.gif"
  gifsicle --batch --optimize=3 "assets/$picture.gif"
done
