#!/usr/bin/env bash
# compare.sh PATH COMMAND...
#
# One vector path of the command must give the scores of the portable path, after the same number of nodes.
set -euo pipefail
path=$1
shift
cd "$(dirname "$0")/../.."
positions=(
    62431342 157434571 412355323 2174324572 7663362571 55643557763 41355523654 635365143366 2524721521516
    3563744267363 132234633115765 5552451123754416
)

# A position that states its board is solved on it. These take each geometry of the search.
for board in '6x6 4 fcafcffedefb' '8x8 4 adfghdbfgcdhbggdeaeaebcehgebea' '6x6 5 eacaaafeadfbdf' \
    '9x5 4 bfagbgccfbgbidbfgf' '10x7 4 edgjbidbjcadihhieghffgjgghjjidjccicgighjcc'; do
    read -r size connect moves <<<"$board"
    positions+=("$(build/bestmove c4 convert --size "$size" --connect "$connect" --to json "$moves")")
done

solve() {
    "${@:2}" c4 solve --no-book --table-mb 4 --stats --simd "$1" "${positions[@]}" | cut -d ' ' -f 1-3
}

expected=$(solve portable build/bestmove)
diff <(echo "$expected") <(solve "$path" "$@")
echo "$path agrees with the portable path on ${#positions[@]} positions"
