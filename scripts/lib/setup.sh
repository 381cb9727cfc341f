# shellcheck shell=bash
# What the scripts share: installing packages and building a preset. All output goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(g++ cmake ninja-build pkgconf bubblewrap libarchive-dev libcli11-dev libdtl-dev
  libfmt-dev libseccomp-dev libtbb-dev libtomlplusplus-dev libtree-sitter-dev libutf8proc-dev
  libcmark-dev libyaml-cpp-dev nettle-dev nlohmann-json3-dev valgrind)
# What the static libarchive links with. Debian 12 does not install these along with it.
build_packages+=(libacl1-dev libbz2-dev liblz4-dev liblzma-dev libxml2-dev libzstd-dev zlib1g-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev time)
# What the tests run: the judge's languages, and then the tools for installing and for diffs.
# shellcheck disable=SC2034 # The scripts that run tests use it.
tested_packages=(gcc default-jdk-headless python3 pypy3 dpkg-dev file git groff-base patch zsh)

say() {
  printf '%s: %s\n' "$(basename "$0")" "$*" >&2
}

# Takes the English and the Korean, and says the one that the user reads.
say_in_language() {
  case ${BESTPLAY_LANG:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
    ko*) say "$2" ;;
    *) say "$1" ;;
  esac
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
  if ((EUID != 0)); then
    command=(sudo "${command[@]}")
  fi
  "${command[@]}" >&2 </dev/null
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Before anything is installed. Takes the path of os-release.
require_recent_system() {
  local name version
  name=$(sed -n 's/^ID=//p' "$1" 2>/dev/null | tr -d '"') || return 0
  version=$(sed -n 's/^VERSION_ID="\?\([0-9]*\).*/\1/p' "$1")
  if [[ $name == ubuntu && ${version:-99} -lt 24 || $name == debian && ${version:-99} -lt 12 ]]; then
    say_in_language \
      "this needs Debian 12 or Ubuntu 24.04, or later, for g++ 12 and toml++. Under WSL: wsl --install -d Ubuntu-24.04" \
      "g++ 12와 toml++가 있는 Debian 12나 Ubuntu 24.04 이상이 필요합니다. WSL에서는: wsl --install -d Ubuntu-24.04"
    exit 2
  fi
}

# Installs those of the packages named that are missing.
need() {
  if ! command -v dpkg-query >/dev/null; then
    say_in_language "this is not Debian or Ubuntu; it is up to you to provide: $*" \
      "Debian이나 Ubuntu가 아니므로 다음을 직접 설치해야 합니다: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  require_recent_system /etc/os-release
  say_in_language "installing ${missing[*]}" "패키지를 설치합니다: ${missing[*]}"
  apt_get update || true # One broken source need not stop the install.
  if ! apt_get install --yes --no-install-recommends "${missing[@]}"; then
    say_in_language "that failed; as root, run: apt-get install ${missing[*]}" \
      "설치하지 못했습니다. root로 다음을 실행하세요: apt-get install ${missing[*]}"
    exit 2
  fi
}

# Prints the name of that version of one of LLVM's tools, or of the system's usual one if it has no
# such version. The package has the same name.
llvm_tool() {
  if is_installed "$1-$2" || { apt_get update || true; apt-cache show "$1-$2" >/dev/null 2>&1; }; then
    echo "$1-$2"
  else
    echo "$1"
  fi
}

# Runs two commands at once, and fails if either does. They share a pipeline only because Ctrl-C
# would not reach a job in the background.
side_by_side() {
  "$1" >&2 | "$2"
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local printed
  printed=$("$@" 2>&1) || { printf '%s\n' "$printed" && return 1; }
}

# Node, and the packages of the package.json in that folder.
need_npm_packages() {
  [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || return 0
  command -v npm >/dev/null || need nodejs npm
  npm ci --prefix "$1" --no-audit --no-fund >&2
}

# Only the page's tests and linters use these.
need_node_tools() {
  command -v node >/dev/null || need nodejs
  need_npm_packages "$root"
}

need_browsers() {
  need_node_tools
  need firefox-esr
  [[ -n ${CHROMIUM:-} ]] || need chromium-headless-shell fonts-nanum
}

need_workbench() {
  need libcpp-httplib-dev
  need_npm_packages "$root/web"
}

# build PRESET [CMAKE OPTIONS...], of the target in `only` or else of all.
build() {
  local preset=$1
  shift
  need_npm_packages "$root/grammars" || return
  if [[ ! -f $root/build/$preset/build.ninja ]]; then
    cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null </dev/null || return
  fi
  cmake --build "$root/build/$preset" --parallel "$(nproc)" ${only:+--target "$only"} >&2 </dev/null
}

need_for_tests() {
  need "${build_packages[@]}" "${test_packages[@]}"
  need_workbench
}

build_for_tests() {
  need_for_tests
  build test
}

# Takes the preset.
build_with_sanitizers() {
  local clang
  clang=$(llvm_tool clang 19)
  need "$clang" "libclang-rt${clang#clang}-dev"
  need_for_tests
  build "$1" "-DCMAKE_CXX_COMPILER=clang++${clang#clang}"
}
