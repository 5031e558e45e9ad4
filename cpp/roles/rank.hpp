#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace hitmiss {

/// Sorts by falling points, keeping the order of ties, and returns the points. All callers share one sort,
/// which keeps the page small.
template <class Item, class Points>
std::vector<int> rank_by(std::vector<Item>& items, Points points_of) {
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(items.size());
  for (const auto& item : items) order.emplace_back(-points_of(item), order.size());
  std::ranges::sort(order);
  auto unsorted = std::exchange(items, {});
  std::vector<int> points;
  for (const auto& [negated, at] : order) {
    items.push_back(std::move(unsorted[at]));
    points.push_back(-negated);
  }
  return points;
}

}  // namespace hitmiss
