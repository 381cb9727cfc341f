# shellcheck shell=bash
# What only the site needs: emscripten, and the sources of the libraries that it compiles.

# shellcheck disable=SC2154 # setup.sh sets it.
site_tools=$root/build/site-tools

# Debian's emscripten is too old for C++20's ranges. The Python is of Pyodide's version.
need_emscripten() {
  local prefix=$site_tools/emscripten
  if [[ ! -x $prefix/bin/emcmake ]]; then
    if ! command -v micromamba >/dev/null; then
      say "the site is built with conda-forge's emscripten: install micromamba, and run this again"
      exit 2
    fi
    say "installing emscripten"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge emscripten=4.0.9 python=3.14 >&2
  fi
}

# Runs a command with emscripten at hand.
with_emscripten() {
  micromamba run --prefix "$site_tools/emscripten" "$@"
}

# From the system's own repositories, so that the site and the command have the same versions.
need_library_sources() {
  local into=$site_tools/libraries
  [[ ! -d $into ]] || return 0
  local work=$site_tools/downloads list package
  rm -rf "$work"
  mkdir -p "$work"/{sources,lists/partial,unpacked}
  eval "$(apt-config shell parts Dir::Etc::SourceParts/d)"
  for list in "${parts:?}"{debian,ubuntu}.sources; do
    [[ ! -f $list ]] || sed 's/^Types:.*/Types: deb-src/' "$list" >"$work/sources/${list##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  say "fetching the libraries' sources"
  "${apt[@]}" update >&2
  for package in cmark fmtlib tree-sitter utf8proc; do
    (cd "$work" && quietly "${apt[@]}" source --download-only --only-source "$package")
    quietly dpkg-source --extract "$work/$package"_*.dsc "$work/unpacked/$package"
  done
  mv "$work/unpacked" "$into"
  rm -rf "$work"
}
