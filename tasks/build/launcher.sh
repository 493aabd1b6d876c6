#!/bin/sh
# A vehicle-ingest executable. This script is followed by Deno and the program's files, each compressed with gzip.
# The script unpacks them on the first start, and then replaces its process with the program.
# Variables have the prefix vi_, because assigning to an exported variable would change the program's environment.

vi_script_bytes=@SCRIPT_BYTES@

vi_fail() {
  echo "@NAME@: $1" >&2
  exit 1
}

# Sets vi_root to the directory $1, creating it if needed. Fails if another user could write to it or replace it.
vi_select_root() {
  vi_error="cannot be created"
  [ -d "$1" ] || (umask 077 && mkdir -p "$1") 2>/dev/null || return
  # Symbolic links in the parent path are resolved once, here. Only the real path is used afterwards.
  vi_root=$(CDPATH='' cd -P -- "$1/.." 2>/dev/null && pwd) || return
  vi_root=${vi_root%/}/${1##*/}
  vi_error="is a symbolic link, or another user can modify it or a parent directory"
  [ ! -h "$1" ] || return
  set -- /
  vi_path=$vi_root
  while [ -n "$vi_path" ]; do
    set -- "$@" "$vi_path"
    vi_path=${vi_path%/*}
  done
  # A shared parent directory, such as /tmp, is safe if it has the sticky bit.
  vi_unsafe=$(find "$@" -prune \( ! -type d -o ! -user 0 ! -user "$vi_user" -o \
    \( -perm -020 -o -perm -002 \) \( ! -perm -1000 -o -samefile "$vi_root" \) \) -print) && [ -z "$vi_unsafe" ]
}

# Decompresses the $2 bytes at position $1 after this script to the path $3, unless that file exists.
vi_unpack() {
  [ -s "$vi_root/$3" ] && return
  vi_error="cannot be written"
  vi_temp_file=$(umask 077 && mkdir -p "$vi_root/${3%/*}" 2>/dev/null && mktemp "$vi_root/$3.XXXXXX" 2>/dev/null) || return
  vi_error="is full, or this executable is corrupt or unreadable"
  # Concurrent starts write identical bytes, so the order of their renames does not matter.
  tail -c "+$((vi_script_bytes + $1))" "$0" 2>/dev/null | head -c "$2" | gzip -dc >"$vi_temp_file" &&
    chmod 500 "$vi_temp_file" && sync "$vi_temp_file" && mv -f "$vi_temp_file" "$vi_root/$3" && return
  rm -f "$vi_temp_file"
  return 1
}

vi_prepare_root() {
  vi_select_root "$1" &&
    @UNPACK@ &&
    vi_error="is on a file system that is mounted noexec" && [ -x "$vi_root/@DENO@" ]
}

vi_user=$(id -u) || exit
if [ -n "${VEHICLE_UNPACK_DIR-}" ]; then
  vi_prepare_root "${VEHICLE_UNPACK_DIR%/}" || vi_fail "Cannot unpack: VEHICLE_UNPACK_DIR \"$VEHICLE_UNPACK_DIR\" $vi_error."
else
  # Under sudo, HOME can belong to another user. Do not create a directory there that its owner cannot write to.
  # shellcheck disable=SC3067 # dash, bash and BusyBox all have -O.
  if [ -O "${HOME-}" ]; then vi_cache=${XDG_CACHE_HOME:-$HOME/.cache}; else vi_cache=; fi
  vi_shared=${TMPDIR:-/tmp}/vehicle-ingest-$vi_user
  { [ -n "$vi_cache" ] && vi_prepare_root "$vi_cache/vehicle-ingest/unpacked"; } || vi_prepare_root "$vi_shared" ||
    vi_fail "Cannot unpack: \"$vi_shared\" $vi_error. Set VEHICLE_UNPACK_DIR to a directory that this user owns."
fi

export DENO_DIR="$vi_root/cache" DENO_NO_UPDATE_CHECK=1 DENO_NO_PACKAGE_JSON=1
# shellcheck disable=SC2093 # The rest of the file is data.
exec "$vi_root/@DENO@" run --quiet @FLAGS@ "$vi_root/@MAIN@" "$@"
