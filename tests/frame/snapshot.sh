#!/bin/sh
# snapshot.sh REPOSITORY: makes a git repository of the source as it stands, committed or not.
set -eu
git init --quiet --bare --initial-branch=main "$1"
export GIT_DIR="$1" GIT_WORK_TREE=.
cd "$(dirname "$0")/../.."
git add --all
git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit --quiet --no-verify --message Snapshot
