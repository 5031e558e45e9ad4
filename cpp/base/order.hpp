#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hitmiss {

/// The indexes of `keys` from the least key to the greatest, ties in their own order. No key may be NaN.
/// Each type that is sorted adds about 10 kB to the page, so short lists share this one sort.
std::vector<std::uint32_t> rising_order(std::span<const double> keys);

template <class T, class Key>
std::vector<T> sorted_by(std::vector<T> items, Key key_of) {
  std::vector<double> keys;
  keys.reserve(items.size());
  for (const T& item : items) keys.push_back(key_of(item));
  std::vector<T> sorted;
  sorted.reserve(items.size());
  for (const std::uint32_t index : rising_order(keys)) sorted.push_back(std::move(items[index]));
  return sorted;
}

}  // namespace hitmiss
