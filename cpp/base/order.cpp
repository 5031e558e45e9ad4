#include "base/order.hpp"

#include <algorithm>

namespace hitmiss {

std::vector<std::uint32_t> rising_order(std::span<const double> keys) {
  struct Keyed {
    double key;
    std::uint32_t index;
  };
  std::vector<Keyed> keyed(keys.size());
  for (std::uint32_t index = 0; index < keys.size(); ++index) keyed[index] = {keys[index], index};
  std::ranges::sort(keyed, [](const Keyed& a, const Keyed& b) {
    return a.key < b.key || (a.key == b.key && a.index < b.index);
  });
  std::vector<std::uint32_t> order(keys.size());
  std::ranges::transform(keyed, order.begin(), &Keyed::index);
  return order;
}

}  // namespace hitmiss
