#pragma once

#include <cmath>
#include <optional>

namespace hitmiss {

/// An optional that a report writes as `null`. A plain optional field is left out instead.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::optional;
};

/// Null for NaN, which is how a computation says "undefined".
inline Nullable<double> defined(double value) { return std::isnan(value) ? Nullable<double>() : value; }

}  // namespace hitmiss
