# The linters. `npm run lint` installs them in build/linters.
channels: [conda-forge]
dependencies:
  # Unlike the toolchain's release, this clang-tidy skips system headers, which makes it several times faster.
  - clang-tools=22
  # For the built-in headers of the same release.
  - clang=22
  - actionlint=1.7
