# Builds motion/ into .github/motion/ and commits what changed, so that the README's banner stays fresh.
# Set the repository variable KINETYPE_REPOSITORY to the owner/name of the Kinetype source that you use.
name: Kinetype
on:
  push:
    branches: ["**"]
    paths: [motion/**, .github/workflows/kinetype.yml]
  workflow_dispatch:
permissions:
  contents: write
concurrency: kinetype
jobs:
  banner:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - name: Check the set-up
        env:
          SOURCE: ${{ vars.KINETYPE_REPOSITORY }}
        run: test -n "$SOURCE" || { echo "Set the repository variable KINETYPE_REPOSITORY."; exit 1; }
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.KINETYPE_REPOSITORY }}
          path: .kinetype
      - uses: actions/cache@v4
        with:
          path: .kinetype/.build
          key: kinetype-${{ hashFiles('.kinetype/Sources/**', '.kinetype/Templates/**') }}
      - run: apt-get update && apt-get install --yes make && make -C .kinetype install
      - run: kinetype build motion -o .github/motion
      - name: Commit what changed
        run: |
          git config --global --add safe.directory "$PWD"
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add .github/motion
          git diff --cached --quiet || { git commit --message "Update the banner" && git push; }
