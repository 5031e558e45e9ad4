#pragma once

#include <optional>

namespace hitmiss {

/// An optional that a report writes as `null`. A plain optional field is left out instead.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::optional;
};

}  // namespace hitmiss
