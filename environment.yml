# The C++ toolchain. `npm run build` installs it in .toolchain.
channels: [conda-forge]
dependencies:
  - emscripten=4.0.9
  - compiler-rt=21
  - cmake=4
  - ninja=1
  - catch2=3.16
  - fast_float=8.1
  - xsimd=14.2
  - libboost-headers=1.91
  - libdeflate=1
