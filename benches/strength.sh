#!/bin/sh
# Plays the matches behind the figures in docs/bots.md, with seats alternated.
# Usage: benches/strength.sh [GAMES]
set -eu
games=${1:-500}
mehen=${MEHEN:-target/release/mehen}

match() {
    first=$1 second=$2
    shift 2
    echo "$*: $first against $second"
    "$mehen" sim "$@" --bot "1=$first" --bot "2=$second" --rotate --games "$games" --seed 1 |
        grep -E '^  ([12]: |tie  |unfinished  |throws a game  )'
}

for game in ur-finkel mehen-sticks; do
    match greedy random "$game"
    match search:500 random "$game"
    match search:500 greedy "$game"
done
match search:500 search:500 mehen-sticks
match search:500 perfect ur-finkel --set stones=2
match search:20000 random ur-finkel
