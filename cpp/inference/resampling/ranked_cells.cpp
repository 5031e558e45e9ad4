#include "inference/resampling/ranked_cells.hpp"

#include <algorithm>
#include <numeric>

namespace hitmiss {

RankedCells::RankedCells(std::span<const std::uint32_t> step_of_cell, const std::vector<bool>& is_positive)
    : entries_(step_of_cell.size()) {
  const std::size_t steps = std::ranges::max(step_of_cell) + 1;
  std::vector<std::uint32_t> next_place(steps + 1);
  std::vector<bool> has_positives(steps + 1);
  has_positives.back() = true;
  for (std::size_t cell = 0; cell < entries_.size(); ++cell) {
    ++next_place[step_of_cell[cell] + 1];
    if (is_positive[cell]) has_positives[step_of_cell[cell]] = true;
  }
  std::partial_sum(next_place.begin(), next_place.end(), next_place.begin());
  for (std::uint32_t cell = 0; cell < entries_.size(); ++cell) {
    entries_[next_place[step_of_cell[cell]]++] = {
        .cell = cell, .is_positive = is_positive[cell], .ends_step = 0};
  }
  for (std::size_t step = 0; step < steps; ++step) {
    if (next_place[step] == 0 || !(has_positives[step] || has_positives[step + 1])) continue;
    entries_[next_place[step] - 1].ends_step = 1;
    ++steps_;
  }
}

std::span<const Step> RankedCells::steps(std::span<const double> weights, std::vector<Step>& buffer) const {
  if (buffer.size() <= steps_) buffer.resize(steps_ + 1);
  buffer.front() = {};
  Step* next = &buffer[1];
  double tp = 0;
  double fp = 0;
  // Without branches, which the mixed order of the two sides would defeat.
  for (const Entry entry : entries_) {
    const double weight = weights[entry.cell];
    const double positive = weight * entry.is_positive;
    next->tp = tp += positive;
    next->fp = fp += weight - positive;
    next += entry.ends_step;
  }
  return {buffer.data(), next};
}

}  // namespace hitmiss
