# shellcheck shell=bash
# The sources of Dear ImGui and utf8proc, the npm packages and the browsers to test in.

imgui_version=1.90.1
imgui_commit=d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb
imgui_debian_sha256=ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c

# Debian's binary packages hold no .cpp files; Debian 13's source package does.
imgui_from_debian() {
  local download=$1/download
  local archive=$download/imgui_$imgui_version+ds.orig.tar.xz
  debian_source "$download" trixie imgui &&
    sha256sum --check --quiet <<<"$imgui_debian_sha256  $archive" &&
    tar -xf "$archive" -C "$1" --strip-components=1 --no-same-owner &&
    rm -rf "$download"
}

imgui_from_its_makers() {
  rm -rf "$1"
  git clone --depth 1 --branch "v$imgui_version" https://github.com/ocornut/imgui.git "$1" >&2 &&
    [[ $(git -C "$1" rev-parse HEAD) == "$imgui_commit" ]]
}

fetch_imgui() {
  say "Fetching Dear ImGui $imgui_version, once"
  imgui_from_debian "$1" || imgui_from_its_makers "$1" ||
    missing "Dear ImGui $imgui_version, and neither Debian's source package nor its makers' repository gave it" \
      "Get tag v$imgui_version of https://github.com/ocornut/imgui and set IMGUI_DIR to its folder."
}

need_imgui() {
  [[ -n ${IMGUI_DIR:-} ]] && return
  provide "imgui-$imgui_version" fetch_imgui
  export IMGUI_DIR=$provided
}

utf8proc_version=2.9.0
utf8proc_sha256=18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1

# Debian's source package holds its makers' archive unchanged.
fetch_utf8proc() {
  local archive=$1/download/utf8proc_$utf8proc_version.orig.tar.gz
  say "Fetching utf8proc $utf8proc_version, once"
  debian_source "$1/download" trixie utf8proc ||
    curl --fail --location --create-dirs --output "$archive" \
      "https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v$utf8proc_version.tar.gz" >&2 || true
  { sha256sum --check --quiet <<<"$utf8proc_sha256  $archive" &&
    tar -xf "$archive" -C "$1" --strip-components=1 --no-same-owner; } ||
    missing "utf8proc $utf8proc_version, and neither Debian's source package nor its makers' repository gave it" \
      "Get tag v$utf8proc_version of https://github.com/JuliaStrings/utf8proc and set UTF8PROC_DIR to its folder."
  rm -rf "$1/download"
}

need_utf8proc() {
  [[ -n ${UTF8PROC_DIR:-} ]] && return
  provide "utf8proc-$utf8proc_version" fetch_utf8proc
  export UTF8PROC_DIR=$provided
}

need_npm_packages() {
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  say "Installing the npm packages (typeface, bundler, linters, browser driver)"
  npm ci --ignore-scripts >&2 ||
    missing "the npm packages in package.json, which could not be installed" \
      "Check the network and npm's registry setting, then run this again."
  cp package-lock.json node_modules/.installed-lock.json
}

# write_launcher FOLDER NAME: FOLDER/NAME starts the browser that is unpacked there, with the libraries beside it.
write_launcher() {
  cat >"$1/$2" <<'LAUNCHER'
#!/bin/sh
root=$(dirname "$0")
name=$(basename "$0")
for folder in "$root"/usr/lib/*-linux-gnu "$root"/usr/lib/*-linux-gnu/*/ "$root"/lib/*-linux-gnu; do
  export LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
for folder in "$root"/usr/lib/*-linux-gnu/dri; do
  [ -d "$folder" ] && export LIBGL_DRIVERS_PATH="$folder" __EGL_VENDOR_LIBRARY_DIRS="$root/usr/share/glvnd/egl_vendor.d"
done
exec "$root/usr/lib/$name/$name" "$@"
LAUNCHER
  chmod +x "$1/$2"
}

fetch_chromium() {
  say "Fetching Debian's Chromium, once"
  debian_unpack "$1" chromium chromium-common ||
    missing "Chromium or Chrome for the browser tests" \
      "Install it with your system's package manager, or set CHROMIUM to the program's path."
  write_launcher "$1" chromium
}

need_chromium() {
  local name
  # Whoever names a browser wants it tested.
  if [[ -z ${CHROMIUM:-} ]] && have chromium-headless-shell; then
    CHROMIUM_HEADLESS_SHELL=$(command -v chromium-headless-shell)
    export CHROMIUM_HEADLESS_SHELL
  fi
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  provide chromium fetch_chromium
  export CHROMIUM=$provided/chromium
}

# Firefox has no software WebGL of its own, so Mesa comes with it.
fetch_firefox() {
  say "Fetching Debian's Firefox, once"
  debian_unpack "$1" firefox-esr libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri ||
    missing "Firefox, and on Linux Mesa's EGL, for the Firefox tests" \
      "Install them with your system's package manager, or set FIREFOX to the program's path."
  write_launcher "$1" firefox-esr
}

need_firefox() {
  local name
  for name in "${FIREFOX:-}" firefox-esr firefox; do
    FIREFOX=$(command -v "$name") && export FIREFOX && return
  done
  provide firefox fetch_firefox
  export FIREFOX=$provided/firefox-esr
}

# WebKit finds its helper programs by absolute paths, so it cannot be unpacked into the cache.
has_webkit() { have WebKitWebDriver && have Xvfb && have xdotool; }

need_webkit() {
  has_webkit || missing "WebKitGTK's driver, Xvfb and xdotool for the WebKit tests" \
    "On Debian, install webkit2gtk-driver, xvfb and xdotool."
}
