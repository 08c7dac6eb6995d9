#!/usr/bin/env bash
# Usage: embed.sh SYMBOL FOLDER FILE...
# Prints C source that defines SYMBOL, a table of QpEmbeddedFile. Each FILE is found at FOLDER/NAME.
set -euo pipefail
symbol=$1 folder=$2
shift 2

echo '#include "base/embedded.h"'
echo "const QpEmbeddedFile ${symbol}[] = {"
for file; do
    echo "{\"$folder/$(basename "$file")\", (const unsigned char[]){"
    od -A n -v -t u1 "$file" | sed 's/[0-9]\{1,\}/&,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{NULL}};'
