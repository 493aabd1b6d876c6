#!/usr/bin/env bash
# Runs taosd and taosAdapter in TDengine's container. With the argument "check", it is the health check.
#
# It replaces the image's entrypoint, which keeps running after taosd has exited, does not wait for taosd on a stop,
# and prints the root password.
set -u

readonly DEFAULT_PASSWORD=taosdata
readonly password=${TAOS_ROOT_PASSWORD:?}

# Runs the SQL $2 as root with the password $1. curl reads both from its input, so they are not in its arguments.
run_sql() {
  printf 'user = "root:%s"\ndata-raw = "%s"\n' "$1" "$2" |
    curl --silent --max-time 10 --noproxy '*' --config - "http://127.0.0.1:${TAOS_ADAPTER_PORT:-6041}/rest/sql"
}

is_success() { [[ $1 == *'"code":0,'* ]]; }

if [[ ${1-} == check ]]; then
  # 1 means that the cluster is available, and 2 that part of it is.
  [[ $(run_sql "$password" "SHOW CLUSTER ALIVE") == *'"data":[['[12]']]'* ]]
  exit
fi

if [[ $password == *[\'\"\\]* ]]; then
  echo "TDENGINE_PASSWORD must not contain a quotation mark or a backslash." >&2
  exit 1
fi

# A new data directory has the default password. Retries until taosd is up.
set_root_password() {
  until is_success "$(run_sql "$password" "SHOW DATABASES")"; do
    is_success "$(run_sql "$DEFAULT_PASSWORD" "ALTER USER root PASS '$password'")" && return
    sleep 1
  done
}

stop_process() {
  kill -TERM "$1" 2>/dev/null
  wait "$1"
}

exit_code=1
trap 'exit_code=0' TERM INT

taosd &
taosd_pid=$!
taosadapter &
adapter_pid=$!
set_root_password &
setup_pid=$!

while ((exit_code)) && kill -0 "$taosd_pid" 2>/dev/null && kill -0 "$adapter_pid" 2>/dev/null; do sleep 0.5; done
((exit_code == 0)) || echo "taosd or taosAdapter has exited. Stopping the container, so that it is restarted." >&2

# taosd stops last, and flushes its memory tables before it exits.
trap '' TERM INT
stop_process "$setup_pid"
stop_process "$adapter_pid"
stop_process "$taosd_pid"
exit "$exit_code"
