#!/usr/bin/env bash
# Cuts the page's fonts down to the characters that it shows. Run it when a
# test reports a missing glyph. It needs npm, hb-subset and woff2_decompress
# (Debian: libharfbuzz-bin and woff2).
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fetch() { # package, folder
  mkdir "$work/$2"
  tar -xzf "$work/$(cd "$work" && npm pack --silent "$1")" -C "$work/$2" --strip-components=1
}
subset() { # woff2 source, output, further options
  woff2_decompress "$1"
  hb-subset "${1%.woff2}.ttf" --output-file="$2" --no-hinting --layout-features=kern,tnum "${@:3}"
}

fetch @fontsource-variable/nunito@5.3.1 nunito
fetch @fontsource/noto-sans-kr@5.3.0 noto
cp "$work/nunito/LICENSE" LICENSE-Nunito.txt
cp "$work/noto/LICENSE" LICENSE-NotoSansKR.txt

subset "$work/nunito/files/nunito-latin-wght-normal.woff2" latin.ttf --unicodes=20-7e,a0,b7,d7,2018,2019,201c,201d,2026,2039,203a
korean="$work/noto/files/noto-sans-kr-korean-500-normal.woff2"
subset "$korean" korean-name.ttf --text='한국어'
# Particles are chosen while the page runs, so not all of them are in the catalogue.
{ cat ../messages/ko/*.json | LC_ALL=C tr -d '\000-\177' && echo '은는이가을를과와으로예요'; } >"$work/korean.txt"
subset "$korean" korean.ttf --text-file="$work/korean.txt"
LC_ALL=C tr -d '\000-\177' <../../docs/teaching.ko.md | cat - "$work/korean.txt" >"$work/guide.txt"
subset "$korean" korean-guide.ttf --text-file="$work/guide.txt"
