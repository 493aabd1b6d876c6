#!/bin/sh
# Prints new random secrets as NAME=value lines.
# Store the output: a new JT808_AUTH_SECRET invalidates every terminal's auth code (鉴权码).
set -eu

generate_hex() { od -An -N"$1" -tx1 /dev/urandom | tr -d ' \n'; }

for name in API_TOKEN ADMIN_TOKEN JT808_AUTH_SECRET ATTACHMENT_SECRET; do echo "$name=$(generate_hex 32)"; done
if [ "${1-}" = --servers ]; then
  for name in MYSQL_PASSWORD REDIS_PASSWORD; do echo "$name=$(generate_hex 24)"; done
  # TDengine requires three character classes in a password.
  echo "TDENGINE_PASSWORD=Td_$(generate_hex 12)"
fi
