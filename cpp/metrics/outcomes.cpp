#include "metrics/outcomes.hpp"

#include <array>

#include "base/blocks.hpp"

namespace hitmiss {

Outcomes count_outcomes(std::span<const ClassCode> truth, std::span<const ClassCode> predicted,
                        ClassCode positive, std::span<const double> weights) {
  if (!weights.empty()) {
    std::array<double, 4> cells{};
    each_index(truth.size(), [=, &cells](std::size_t row) {
      cells[(truth[row] == positive ? 2 : 0) + (predicted[row] == positive ? 1 : 0)] += weights[row];
    });
    return {.tp = cells[3], .fp = cells[1], .fn = cells[2], .tn = cells[0]};
  }
  Outcomes outcomes;
  in_blocks(truth.size(), [&](std::size_t begin, std::size_t end) {
    // Sums as narrow as the codes vectorise best, and a block can't overflow them.
    std::uint16_t actual = 0;
    std::uint16_t called = 0;
    std::uint16_t both = 0;
    for (std::size_t row = begin; row < end; ++row) {
      const std::uint16_t is = truth[row] == positive ? 1 : 0;
      const std::uint16_t says = predicted[row] == positive ? 1 : 0;
      actual += is;
      called += says;
      both += is & says;
    }
    outcomes.tp += both;
    outcomes.fp += called - both;
    outcomes.fn += actual - both;
  });
  outcomes.tn = static_cast<double>(truth.size()) - outcomes.total();
  return outcomes;
}

}  // namespace hitmiss
