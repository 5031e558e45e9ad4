#include "base/order.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hitmiss {

std::vector<std::uint32_t> rising_order(std::span<const double> keys) {
  std::vector<std::uint32_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::sort(order, {}, [&](std::uint32_t index) { return std::pair(keys[index], index); });
  return order;
}

}  // namespace hitmiss
