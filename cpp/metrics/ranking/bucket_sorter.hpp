#pragma once

#include <algorithm>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "base/simd.hpp"

// Sorts as many scores as fit in the processor's cache. An item is a score, or a WeightedScore.
namespace hitmiss {

struct WeightedScore {
  double score;
  double weight;
};

inline double score_of(double item) { return item; }
inline double score_of(const WeightedScore& item) { return item.score; }

/// Leaves the higher of two items in `kept`, and gives the other.
inline WeightedScore exchange_for_lower(WeightedScore& kept, WeightedScore item) {
  return item.score < kept.score ? item : std::exchange(kept, item);
}
inline double exchange_for_lower(double& kept, double item) {
  // In WebAssembly, only vectors have a minimum that takes no branch.
  const DoublePair one(kept);
  const DoublePair other(item);
  kept = xsimd::max(one, other).first();
  return xsimd::min(other, one).first();
}

template <class Item>
void comparison_sort(std::span<Item> items) {
  boost::sort::pdqsort_branchless(items.begin(), items.end(),
                                  [](const Item& a, const Item& b) { return score_of(a) < score_of(b); });
}

/// Sorts a bucket by dealing its items into more cells than there are items, which leaves little to compare.
template <class Item>
class BucketSorter {
 public:
  [[gnu::noinline]] void sort(std::span<Item> items) {
    if (items.empty()) return;
    DoublePair low(score_of(items.front()));
    DoublePair high = low;
    for (std::size_t index = items.size() % 2; index < items.size(); index += 2) {
      const DoublePair scores(score_of(items[index]), score_of(items[index + 1]));
      low = xsimd::min(low, scores);
      high = xsimd::max(high, scores);
    }
    const double lowest = xsimd::reduce_min(low);
    const double highest = xsimd::reduce_max(high);
    if (lowest == highest) return;
    const auto cells = static_cast<std::uint32_t>(4 * items.size());
    const double scale = (cells - 1) / (highest - lowest);
    if (items.size() < 64 || items.size() > UINT16_MAX || !std::isnormal(scale))
      return comparison_sort(items);
    deal(items, cells, lowest, scale);
    insert_back(items);
  }

 private:
  static constexpr std::uint32_t most_for_insertion = 24;

  /// Leaves the items in `dealt_`, each among a few neighbours of its final place.
  void deal(std::span<const Item> items, std::uint32_t cells, double lowest, double scale) {
    cell_of_item_.resize(std::max(cell_of_item_.size(), items.size()));
    dealt_.resize(cell_of_item_.size());
    places_.resize(std::max<std::size_t>(places_.size(), cells));
    std::uint32_t* const cell_of_item = cell_of_item_.data();
    std::uint16_t* const places = places_.data();
    Item* const dealt = dealt_.data();

    std::fill_n(places, cells, 0);
    const double two_to_52 = held(0x1p52);
    for (std::size_t index = 0; index < items.size(); ++index) {
      // Adding 2^52 rounds to a whole number in the low bits, without the checks of a conversion.
      const double cell = (score_of(items[index]) - lowest) * scale + two_to_52;
      cell_of_item[index] = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(cell));
    }
    for (std::size_t index = 0; index < items.size(); ++index) ++places[cell_of_item[index]];
    turn_sizes_into_starts(cells);
    for (std::size_t index = 0; index < items.size(); ++index)
      dealt[places[cell_of_item[index]]++] = items[index];
    for (const auto cell : crowded_) comparison_sort(cell);
  }

  /// Goes by four cells in one word, where a multiplication adds each to those after it.
  void turn_sizes_into_starts(std::uint32_t cells) {
    constexpr std::uint64_t each_of_four = 0x0001'0001'0001'0001;
    std::uint16_t* const places = places_.data();
    crowded_.clear();
    std::uint64_t start = 0;
    for (std::uint32_t cell = 0; cell < cells; cell += 4) {
      std::uint64_t sizes = 0;
      std::memcpy(&sizes, places + cell, sizeof sizes);
      const std::uint64_t starts = ((sizes << 16U) + start) * each_of_four;
      std::memcpy(places + cell, &starts, sizeof starts);
      const std::uint64_t size = sizes * each_of_four >> 48U;
      if (size > most_for_insertion) [[unlikely]]
        crowded_.emplace_back(dealt_.data() + start, size);
      start += size;
    }
  }

  void insert_back(std::span<Item> items) const {
    const Item* const dealt = dealt_.data();
    // The highest so far is held back, so that two neighbours change places without a branch.
    Item highest = dealt[0];
    double last_written = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < items.size(); ++index) {
      const Item item = exchange_for_lower(highest, dealt[index]);
      std::size_t place = index - 1;
      if (score_of(item) < last_written) [[unlikely]] {
        for (; place > 0 && score_of(item) < score_of(items[place - 1]); --place)
          items[place] = items[place - 1];
      } else {
        last_written = score_of(item);
      }
      items[place] = item;
    }
    items.back() = highest;
  }

  std::vector<std::uint32_t> cell_of_item_;
  std::vector<std::uint16_t> places_;
  std::vector<Item> dealt_;
  std::vector<std::span<Item>> crowded_;
};

}  // namespace hitmiss
