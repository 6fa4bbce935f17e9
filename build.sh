#!/usr/bin/env bash
# Builds, serves, tests and measures Hop, Drop, Flip. Run "./build.sh help".
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
unset GOOS GOARCH

usage() {
  cat <<'END'
usage: ./build.sh [COMMAND]

  (none)        build the static site into web/dist/
  serve [PORT]  build it and serve it on loopback (port 8080, or a free one)
  test [PART]   run the "native" tests, those in a real "browser", or both
  lint [PART]   check the "go" code, the "scripts" and styles, or both
  bench [PART]  measure the "solver", the "page", or both
  dist          pack the site for publishing, as a .tar.gz and a .zip
  pictures      record the README's pictures and the icons from the product

With SITE_URL set to the site's address, shared links unfurl with a picture.
END
}

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

# Installs Debian packages where that is possible without asking.
apt_install() {
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    return 1
  fi
  say "Installing from Debian: $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Succeeds if there is a browser, installing one if it can.
ensure_browser() {
  go run ./web/internal/browser/find >/dev/null 2>&1 && return
  if [ -n "${CHROME:-}" ]; then
    say "CHROME is set to \"$CHROME\", which is not a program."
    exit 1
  fi
  apt_install chromium fonts-liberation
}

need_browser() {
  ensure_browser || { say "This needs Chromium or Chrome, on PATH or in CHROME." && exit 1; }
}

# Succeeds if the JavaScript tools are installed, in their locked versions.
tools=.ci/node_modules
ensure_node_tools() {
  cmp -s .ci/package-lock.json "$tools/.installed" && return
  have npm || return 1
  say "Installing the JavaScript tools into $tools"
  (cd .ci && npm ci --silent --no-audit --no-fund) && cp .ci/package-lock.json "$tools/.installed"
}

browser_tests=hopdropflip/web/internal/e2e

test_native() {
  go list ./... | grep -vxF "$browser_tests" | xargs go test -count=1
}

# With the build's own flags, the packages are compiled for the browser only once.
wasm_flags() { echo "$(go env GOFLAGS) $(go run ./web/cmd/site flags)"; }

# Every device must deal the same puzzle on a date. Go's runner has little room for an environment.
test_days_in_wasm() {
  local flags
  flags=$(wasm_flags)
  GOFLAGS=$flags GOOS=js GOARCH=wasm go test -count=1 -run Pinned ./game/internal/deal \
    -exec "env -i '$(command -v node)' '$(go env GOROOT)/lib/wasm/wasm_exec_node.js'"
}

test_browser() {
  local skipped=""
  if ! ensure_browser; then
    skipped="the browser tests: no Chromium or Chrome was found. Install one (Debian: apt-get install chromium) or name it in CHROME."
  elif ! ensure_node_tools; then
    skipped="the axe-core accessibility test and, without Node.js, the budgets and the days in WebAssembly: npm is missing or could not install axe-core. Install Node.js to run them."
  fi
  if [ -n "$skipped" ] && [ "${CI:-}" = true ]; then
    say "CI must not skip $skipped"
    exit 1
  fi
  if have node; then
    test_days_in_wasm
  fi
  go test -count=1 -timeout 30m "$browser_tests"
  if ! have WebKitWebDriver || ! have xvfb-run; then
    say "SKIPPED the WebKit test: it needs Debian's webkit2gtk-driver and xvfb, as .ci/run installs them."
  fi
  if ! have firefox-esr && ! have firefox; then
    say "SKIPPED the Firefox test: it needs Firefox on PATH (Debian: firefox-esr)."
  fi
  if [ -n "$skipped" ]; then
    say "SKIPPED $skipped"
  fi
}

run_tests() {
  case "${1:-both}" in
    native) test_native ;;
    browser) test_browser ;;
    both) test_native; test_browser ;;
    *) usage >&2 && exit 2 ;;
  esac
}

# Holds the page to .browserslistrc. Each sample in .ci/too-new must be refused,
# which shows that the linters still see such things.
lint_for_old_browsers() {
  local css=("$tools/.bin/stylelint" --config .ci/stylelint.config.mjs)
  local js=("$tools/.bin/eslint" --config .ci/eslint.config.mjs --max-warnings 0)
  "${css[@]}" web/page/style/*.css
  "${js[@]}" web/page

  local refusals sample
  refusals=$({ "${css[@]}" .ci/too-new/*.css || true; "${js[@]}" .ci/too-new || true; } 2>&1)
  for sample in .ci/too-new/*; do
    grep -qF "$sample" <<<"$refusals" || { say "The linters let $sample pass." && exit 1; }
  done
}

# Prints "PACKAGE FILE" for each Go file of the present target, tests included.
go_files() {
  local line='{{$.ImportPath}} {{.}}{{println}}'
  go list -f "{{range .GoFiles}}$line{{end}}{{range .TestGoFiles}}$line{{end}}{{range .XTestGoFiles}}$line{{end}}" ./... | sort
}

# Only these need a second pass of the linters: the others are the same on both targets.
packages_with_browser_files() {
  comm -13 <(go_files) <(GOOS=js GOARCH=wasm go_files) | cut -d ' ' -f 1 | uniq
}

lint_go() {
  local unformatted staticcheck=.cache/staticcheck
  unformatted=$(gofmt -l assets game solver web)
  if [ -n "$unformatted" ]; then
    say "gofmt would change:" "$unformatted"
    exit 1
  fi
  # "go tool" would ignore GOFLAGS, and so compile the standard library once more.
  go build -o "$staticcheck" honnef.co/go/tools/cmd/staticcheck
  go vet ./...
  "$staticcheck" ./...
  local browser_packages flags
  flags=$(wasm_flags)
  browser_packages=$(packages_with_browser_files)
  GOFLAGS=$flags GOOS=js GOARCH=wasm xargs go vet <<<"$browser_packages"
  GOFLAGS=$flags GOOS=js GOARCH=wasm xargs "$staticcheck" <<<"$browser_packages"
}

lint_scripts() {
  have shellcheck || apt_install shellcheck || { say "Linting needs shellcheck." && exit 1; }
  ensure_node_tools || { say "Linting needs Node.js 20.19 or later, and npm." && exit 1; }
  "$tools/.bin/biome" ci --error-on-warnings --colors=off web/page
  lint_for_old_browsers
  local check=("$tools/.bin/tsc" --checkJs --allowJs --noEmit --strict --target es2022 --module es2022 web/page/built.d.ts)
  "${check[@]}" --lib es2022,dom,dom.iterable web/page/globals.d.ts web/page/guard.js web/page/loader/*.js
  "${check[@]}" --lib es2022,webworker web/page/{worker,sw}.js
  shellcheck build.sh .ci/run assets/fonts/subset.sh
}

run_lint() {
  case "${1:-both}" in
    go) lint_go ;;
    scripts) lint_scripts ;;
    both) lint_go; lint_scripts ;;
    *) usage >&2 && exit 2 ;;
  esac
  say "Lint passed."
}

run_bench() {
  case "${1:-both}" in
    solver) go run ./solver/internal/bench ;;
    page) need_browser && go run ./web/internal/bench "${@:2}" ;;
    both) run_bench solver && run_bench page ;;
    *) usage >&2 && exit 2 ;;
  esac
}

case "${1:-}" in
  help | -h | --help) usage && exit ;;
esac
have go || { say "This needs Go 1.26 or later: https://go.dev/dl/" && exit 1; }

case "${1:-}" in
  "") go run ./web/cmd/site build ;;
  serve)
    # Run as itself, not under "go run", the server gets the signals meant for it.
    go build -o .cache/site ./web/cmd/site
    exec .cache/site serve "${2:-${PORT:-8080}}"
    ;;
  dist) go run ./web/cmd/site dist ;;
  test) run_tests "${@:2}" ;;
  lint) run_lint "${@:2}" ;;
  bench) run_bench "${@:2}" ;;
  pictures) need_browser && go run ./web/internal/pictures ;;
  *) usage >&2 && exit 2 ;;
esac
