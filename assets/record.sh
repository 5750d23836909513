#!/usr/bin/env bash
# Remakes the pictures in this folder from the real program. Name some, as in
# `assets/record.sh menu`, to remake only those. Needs vhs, ttyd, Chromium, ffmpeg, gifsicle and
# the font DejaVu Sans Mono, and a quiet machine: a busy one drops frames.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export PATH="$PWD/target/release:$PATH" COLORTERM=truecolor LC_ALL=C.UTF-8
unset NO_COLOR STY
# The browser that vhs draws in will not start as root with its sandbox on.
[ "$(id -u)" != 0 ] || export VHS_NO_SANDBOX=true

# vhs dithers its own GIFs, which blurs text and triples their size, so it only takes the frames.
filter='pad=iw+24:ih+24:12:12:0x17161a,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none'
mkdir -p target/frames
[ $# != 0 ] || set -- twenty-one wild-west menu standings
for picture in "$@"; do
  rm -rf "target/frames/$picture"
  XDG_STATE_HOME="$scratch/$picture" vhs --quiet "assets/$picture.tape"
  ffmpeg -loglevel error -y -framerate 25 -i "target/frames/$picture/frame-text-%05d.png" \
    -filter_complex "$filter" "assets/$picture.gif"
  gifsicle --batch --optimize=3 "assets/$picture.gif"
done
