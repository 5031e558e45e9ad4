#include "metrics/ranking/sort_sides.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include "metrics/blocks.hpp"
#include "metrics/ranking/score_grid.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t rows_in_bucket = 8192;
constexpr std::size_t most_buckets = 1024;
constexpr std::size_t largest_cached_sort = 1U << 17U;
constexpr std::uint32_t most_for_insertion = 24;

struct WeightedScore {
  double score;
  double weight;
};

double score_of(double item) { return item; }
double score_of(const WeightedScore& item) { return item.score; }

template <class Item>
void comparison_sort(std::span<Item> items) {
  boost::sort::pdqsort_branchless(items.begin(), items.end(),
                                  [](const Item& a, const Item& b) { return score_of(a) < score_of(b); });
}

/// Ranges of scores that hold about equally many rows, going by a sample.
class Buckets {
 public:
  explicit Buckets(std::span<const double> scores)
      : count_(std::clamp<std::size_t>(scores.size() / rows_in_bucket, 1, most_buckets)),
        sample_(sorted_sample(scores, std::min(scores.size(), 32 * count_))),
        grid_(sample_, static_cast<std::uint32_t>(32 * count_)),
        bucket_of_cell_(grid_.cells()) {
    std::size_t below = 0;
    for (std::uint32_t cell = 0; cell < grid_.cells(); ++cell) {
      while (below < sample_.size() && grid_.cell(sample_[below]) < cell) ++below;
      bucket_of_cell_[cell] = static_cast<std::uint16_t>(below * count_ / (sample_.size() + 1));
    }
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  void place(std::span<const double> scores, std::span<std::uint32_t> buckets) const {
    grid_.place(scores, buckets);
    const std::uint16_t* const bucket_of_cell = bucket_of_cell_.data();
    for (std::uint32_t& bucket : buckets) bucket = bucket_of_cell[bucket];
  }

 private:
  static std::vector<double> sorted_sample(std::span<const double> scores, std::size_t size) {
    constexpr std::uint64_t large_prime = 2654435761;  // a stride that no period of the rows matches
    std::vector<double> sample(size);
    for (std::size_t index = 0; index < size; ++index)
      sample[index] = scores[index * large_prime % scores.size()];
    comparison_sort(std::span(sample));
    return sample;
  }

  std::size_t count_;
  std::vector<double> sample_;
  ScoreGrid grid_;
  std::vector<std::uint16_t> bucket_of_cell_;
};

/// Sorts a bucket by dealing its items into more cells than there are items, which leaves little to compare.
template <class Item>
class BucketSorter {
 public:
  [[gnu::noinline]] void sort(std::span<Item> items) {
    if (items.size() < 64 || items.size() > largest_cached_sort) return comparison_sort(items);
    double lowest = score_of(items.front());
    double highest = lowest;
    for (const Item& item : items) {
      lowest = std::min(lowest, score_of(item));
      highest = std::max(highest, score_of(item));
    }
    if (lowest == highest) return;
    const auto cells = static_cast<std::uint32_t>(2 * items.size());
    const double scale = (cells - 1) / (highest - lowest);
    if (!std::isnormal(scale)) return comparison_sort(items);
    deal(items, cells, lowest, scale);
    insert_back(items);
  }

 private:
  /// Leaves the items in `dealt_`, each among a few neighbours of its final place.
  void deal(std::span<const Item> items, std::uint32_t cells, double lowest, double scale) {
    cell_of_item_.resize(std::max(cell_of_item_.size(), items.size()));
    dealt_.resize(cell_of_item_.size());
    places_.assign(cells, 0);
    std::uint32_t* const cell_of_item = cell_of_item_.data();
    std::uint32_t* const places = places_.data();
    Item* const dealt = dealt_.data();

    for (std::size_t index = 0; index < items.size(); ++index) {
      // Adding 2^52 rounds to a whole number in the low bits, without the checks of a conversion.
      const double cell = (score_of(items[index]) - lowest) * scale + 0x1p52;
      cell_of_item[index] = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(cell));
      ++places[cell_of_item[index]];
    }
    crowded_.clear();
    std::uint32_t start = 0;
    for (std::uint32_t cell = 0; cell < cells; ++cell) {
      const std::uint32_t size = std::exchange(places[cell], start);
      if (size > most_for_insertion) [[unlikely]]
        crowded_.emplace_back(dealt + start, size);
      start += size;
    }
    for (std::size_t index = 0; index < items.size(); ++index)
      dealt[places[cell_of_item[index]]++] = items[index];
    for (const auto cell : crowded_) comparison_sort(cell);
  }

  void insert_back(std::span<Item> items) const {
    const Item* const dealt = dealt_.data();
    for (std::size_t index = 0; index < items.size(); ++index) {
      const Item item = dealt[index];
      std::size_t place = index;
      for (; place > 0 && score_of(item) < score_of(items[place - 1]); --place)
        items[place] = items[place - 1];
      items[place] = item;
    }
  }

  std::vector<std::uint32_t> cell_of_item_;
  std::vector<std::uint32_t> places_;
  std::vector<Item> dealt_;
  std::vector<std::span<Item>> crowded_;
};

template <class Item>
struct SortedItems {
  std::shared_ptr<Item[]> owner;
  std::array<std::span<Item>, 2> sides;
};

template <class Item, class ItemAt>
SortedItems<Item> sort_items(std::span<const double> scores, std::span<const ClassCode> truth,
                             ClassCode score_class, ItemAt item_at) {
  const Buckets buckets(scores);
  // A pile is one side's rows in one bucket.
  const auto each_row_and_pile = [&](auto visit) {
    in_blocks(scores.size(), [&](std::size_t begin, std::size_t end) {
      std::array<std::uint32_t, block_size> room;
      const auto piles = std::span(room).first(end - begin);
      const auto count = static_cast<std::uint32_t>(buckets.count());
      buckets.place(scores.subspan(begin, piles.size()), piles);
      for (std::size_t row = begin; row < end; ++row)
        piles[row - begin] += truth[row] == score_class ? count : 0;
      const auto local = visit;
      for (std::size_t row = begin; row < end; ++row) local(row, piles[row - begin]);
    });
  };
  std::vector<std::uint32_t> places(2 * buckets.count());
  each_row_and_pile([sizes = places.data()](std::size_t, std::uint32_t pile) { ++sizes[pile]; });
  std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);

  const std::shared_ptr<Item[]> owner = std::make_unique_for_overwrite<Item[]>(scores.size());
  const std::span items(owner.get(), scores.size());
  const std::size_t split = places[buckets.count()];
  each_row_and_pile(
      [=, next = places.data()](std::size_t row, std::uint32_t pile) { items[next[pile]++] = item_at(row); });

  BucketSorter<Item> sorter;
  std::size_t begin = 0;
  for (const std::size_t end : places) {
    sorter.sort(items.subspan(begin, end - begin));
    begin = end;
  }
  return {owner, {items.first(split), items.subspan(split)}};
}

SortedSide weighted_side(std::span<const WeightedScore> sorted) {
  const auto counts = [](const WeightedScore& item) { return item.weight > 0; };
  auto place = static_cast<std::size_t>(std::ranges::count_if(sorted, counts));
  std::vector<double> scores(place);
  std::vector<double> tail_weights(place + 1);
  each_index(sorted.size(), [&](std::size_t index) {
    const WeightedScore& item = sorted[sorted.size() - 1 - index];
    if (!counts(item)) return;
    --place;
    scores[place] = item.score;
    tail_weights[place] = tail_weights[place + 1] + item.weight;
  });
  return {std::move(scores), std::move(tail_weights)};
}

}  // namespace

std::array<SortedSide, 2> sort_sides(std::span<const double> scores, std::span<const ClassCode> truth,
                                     ClassCode score_class, std::span<const double> weights) {
  if (weights.empty()) {
    const auto [owner, sides] =
        sort_items<double>(scores, truth, score_class, [=](std::size_t row) { return scores[row]; });
    return {SortedSide{{sides[0], owner}}, SortedSide{{sides[1], owner}}};
  }
  const auto [owner, sides] = sort_items<WeightedScore>(
      scores, truth, score_class, [=](std::size_t row) { return WeightedScore{scores[row], weights[row]}; });
  return {weighted_side(sides[0]), weighted_side(sides[1])};
}

SortedSide sort_side(std::span<const double> scores, std::span<const double> weights) {
  return sort_sides(scores, std::vector<ClassCode>(scores.size()), 0, weights)[1];
}

}  // namespace hitmiss
