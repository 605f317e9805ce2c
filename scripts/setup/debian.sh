# shellcheck shell=bash
# Downloads from Debian without being root: apt runs on a private state, and the system's is untouched.

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

# Prints the Debian mirror that this machine's apt is set up to use, if there is one.
debian_mirror() {
  have apt-get && [[ -r $debian_keyring ]] || return 0
  # shellcheck disable=SC2016 # apt expands these fields
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$' || true
}

# private_apt FOLDER ARG...: apt-get, with its lists and downloads kept under FOLDER.
private_apt() {
  local state=$1
  shift
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  apt-get -q -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o Debug::NoLocking=true \
    -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@" >&2
}

# debian_source FOLDER SUITE PACKAGE: downloads a source package's archives into FOLDER.
debian_source() {
  local folder=$1 mirror
  mirror=$(debian_mirror)
  [[ -n $mirror ]] || return 1
  mkdir -p "$folder/no-parts"
  echo "deb-src [signed-by=$debian_keyring] $mirror $2 main" >"$folder/sources.list"
  local sources=(-o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts="$folder/no-parts")
  private_apt "$folder" "${sources[@]}" update &&
    (cd "$folder" && private_apt "$folder" "${sources[@]}" source --download-only "$3")
}

# debian_unpack FOLDER PACKAGE...: unpacks packages, and whatever they need that the system lacks, into FOLDER.
debian_unpack() {
  local folder=$1 archive
  [[ -n $(debian_mirror) ]] || return 1
  # Other sources of this machine may be out of reach; the download below is what must succeed.
  private_apt "$folder/apt" update || true
  private_apt "$folder/apt" install --download-only --reinstall --no-install-recommends -y "${@:2}" || return 1
  for archive in "$folder"/apt/archives/*.deb; do
    dpkg-deb --extract "$archive" "$folder" || return 1
  done
  rm -rf "$folder/apt"
}
