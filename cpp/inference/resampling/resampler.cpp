#include "inference/resampling/resampler.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace hitmiss {
namespace {

/// A binomial draw costs about as much as drawing this many cases one by one.
constexpr double cases_per_binomial = 32;
constexpr double most_listed_cases = 1 << 26;

/// Calls `take` with `cases` places below `cases`. A binomial draw says how many fall in each block of
/// places. Blocks fit the processor's cache, and since their sizes are powers of two, 64 bits give five fair
/// places.
template <class Take>
void draw_places(Random random, std::size_t cases, Take take) {
  constexpr int place_bits = 12;
  constexpr std::size_t places_per_draw = 64 / place_bits;
  for (std::size_t start = 0, to_draw = cases; to_draw > 0;) {
    const std::size_t block = std::bit_floor(std::min(cases - start, std::size_t{1} << place_bits));
    const double chance = static_cast<double>(block) / static_cast<double>(cases - start);
    auto here = static_cast<std::size_t>(random.binomial(static_cast<double>(to_draw), chance));
    to_draw -= here;
    const auto take_some = [&](std::size_t places) {
      const std::uint64_t bits = random.bits();
      for (std::size_t i = 0; i < places; ++i) take(start + ((bits >> (i * place_bits)) & (block - 1)));
    };
    for (; here > places_per_draw; here -= places_per_draw) take_some(places_per_draw);
    take_some(here);
    start += block;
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

std::size_t Resampler::work() const {
  return static_cast<std::size_t>(sizes_.empty() ? cases_ : cases_per_binomial * static_cast<double>(cells_));
}

void Resampler::draw(Random random, std::span<double> counts) const {
  if (!sizes_.empty()) return draw_cell_by_cell(random, counts);
  std::ranges::fill(counts, 0);
  if (cell_of_case_.empty()) {
    draw_places(random, cells_, [&](std::size_t place) { ++counts[place]; });
  } else {
    draw_places(random, cell_of_case_.size(), [&](std::size_t place) { ++counts[cell_of_case_[place]]; });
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
