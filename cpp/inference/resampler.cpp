#include "inference/resampler.hpp"

#include <algorithm>
#include <numeric>

namespace hitmiss {
namespace {

/// A binomial draw costs about as much as drawing this many cases one by one.
constexpr double cases_per_binomial = 16;
constexpr double most_listed_cases = 1 << 26;

/// Calls `take` with `cases` places below `cases`. A place needs only half of a draw's bits; the few values
/// that would favour some places are thrown away (Lemire 2019).
template <class Take>
void draw_places(Random random, std::uint32_t cases, Take take) {
  if (cases == 0) return;
  const std::uint32_t unfair_below = (0U - cases) % cases;
  std::uint32_t left = cases;
  const auto use = [&](std::uint64_t half) {
    const std::uint64_t scaled = half * cases;
    if (static_cast<std::uint32_t>(scaled) < unfair_below) return;
    take(static_cast<std::uint32_t>(scaled >> 32));
    --left;
  };
  while (left > 0) {
    const std::uint64_t bits = random.bits();
    use(bits >> 32);
    if (left > 0) use(bits & UINT32_MAX);
  }
}

}  // namespace

Resampler::Resampler(std::span<const double> sizes)
    : cells_(sizes.size()), cases_(std::accumulate(sizes.begin(), sizes.end(), 0.0)) {
  if (std::ranges::all_of(sizes, [](double size) { return size == 1; })) return;
  if (cases_ == 0 || cases_ > std::min(cases_per_binomial * static_cast<double>(cells_), most_listed_cases)) {
    sizes_.assign(sizes.begin(), sizes.end());
    return;
  }
  cell_of_case_.reserve(static_cast<std::size_t>(cases_));
  for (std::uint32_t cell = 0; cell < cells_; ++cell) {
    cell_of_case_.insert(cell_of_case_.end(), static_cast<std::size_t>(sizes[cell]), cell);
  }
}

void Resampler::draw(Random random, std::span<double> counts) const {
  if (!sizes_.empty()) return draw_cell_by_cell(random, counts);
  std::ranges::fill(counts, 0);
  if (cell_of_case_.empty()) {
    draw_places(random, static_cast<std::uint32_t>(cells_), [&](std::uint32_t place) { ++counts[place]; });
  } else {
    draw_places(random, static_cast<std::uint32_t>(cell_of_case_.size()),
                [&](std::uint32_t place) { ++counts[cell_of_case_[place]]; });
  }
}

/// A multinomial draw, as a chain of binomial ones.
void Resampler::draw_cell_by_cell(Random random, std::span<double> counts) const {
  double to_draw = cases_;
  double not_passed = cases_;
  for (std::size_t cell = 0; cell < cells_; ++cell) {
    counts[cell] = sizes_[cell] > 0 ? random.binomial(to_draw, sizes_[cell] / not_passed) : 0;
    to_draw -= counts[cell];
    not_passed -= sizes_[cell];
  }
}

}  // namespace hitmiss
