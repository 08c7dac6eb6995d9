#!/usr/bin/env bash
# Runs a TAP test again if it gave up waiting, as it does when a busy machine loses it a click.
# A crash, a warning or a failed assertion is never retried.
set -uo pipefail

output=$("$@")
status=$?
if ((status != 0)) && stall=$(grep -a '^Bail out!.* should give ' <<<"$output"); then
    echo "Trying again after: $stall" >&2
    exec "$@"
fi
echo "$output"
exit "$status"
