#pragma once

#include <xsimd/xsimd.hpp>

namespace hitmiss {

using DoublePair = xsimd::make_sized_batch_t<double, 2>;

/// Hides a constant from the compiler; call it before a vectorised loop. Chromium builds a SIMD constant anew
/// at each use, in three to five instructions, but keeps a variable in a register.
template <class T>
T held(T constant) {
  const volatile T copy = constant;
  return copy;
}

}  // namespace hitmiss
