#include "metrics/ranking/sort_sides.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>

#include "base/blocks.hpp"
#include "metrics/ranking/bucket_sorter.hpp"
#include "metrics/ranking/score_grid.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t rows_in_bucket = 16384;
constexpr std::size_t most_buckets = 2048;
/// So few scores that the processor fetches the next ones while it deals these.
constexpr std::size_t short_block = 128;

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

template <class Item>
struct SortedItems {
  std::shared_ptr<Item[]> owner;
  std::array<std::span<Item>, 2> sides;
};

bool is_in_order(std::span<const double> scores, bool falling) {
  bool in_order = true;
  in_blocks(scores.size(), [&](std::size_t begin, std::size_t end) {
    const auto block = scores.first(end).subspan(begin - std::min<std::size_t>(begin, 1));
    in_order =
        in_order && (falling ? std::ranges::is_sorted(block, std::greater()) : std::ranges::is_sorted(block));
  });
  return in_order;
}

/// Fills `items` from rows that rise or fall already, as many exports do, and gives the size of the first
/// side.
template <class Item, class ItemAt>
std::size_t part_sides(std::span<Item> items, std::span<const ClassCode> truth, ClassCode score_class,
                       bool falling, ItemAt item_at) {
  std::size_t split = 0;
  each_index(truth.size(), [&](std::size_t row) { split += truth[row] == score_class ? 0 : 1; });
  std::size_t positives = 0;
  in_blocks(truth.size(), [&](std::size_t begin, std::size_t end) {
    std::size_t placed = positives;
    for (std::size_t index = begin; index < end; ++index) {
      const std::size_t row = falling ? truth.size() - 1 - index : index;
      const std::size_t is_positive = truth[row] == score_class ? 1 : 0;
      // Arithmetic instead of a choice, which the processor could not predict.
      items[index - placed + is_positive * (split + 2 * placed - index)] = item_at(row);
      placed += is_positive;
    }
    positives = placed;
  });
  return split;
}

/// The same from rows in any order.
template <class Item, class ItemAt>
std::size_t deal_and_sort(std::span<Item> items, std::span<const double> scores,
                          std::span<const ClassCode> truth, ClassCode score_class, ItemAt item_at) {
  const Buckets buckets(scores);
  // A pile is one side's rows in one bucket.
  const auto each_row_and_pile = [&](auto visit) {
    in_blocks<short_block>(scores.size(), [&](std::size_t begin, std::size_t end) {
      std::array<std::uint32_t, short_block> room;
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

  const std::size_t split = places[buckets.count()];
  each_row_and_pile(
      [=, next = places.data()](std::size_t row, std::uint32_t pile) { items[next[pile]++] = item_at(row); });

  BucketSorter<Item> sorter;
  std::size_t begin = 0;
  for (const std::size_t end : places) {
    sorter.sort(items.subspan(begin, end - begin));
    begin = end;
  }
  return split;
}

template <class Item, class ItemAt>
SortedItems<Item> sort_items(std::span<const double> scores, std::span<const ClassCode> truth,
                             ClassCode score_class, ItemAt item_at) {
  const std::shared_ptr<Item[]> owner = std::make_unique_for_overwrite<Item[]>(scores.size());
  const std::span items(owner.get(), scores.size());
  const bool falling = !scores.empty() && scores.back() < scores.front();
  const std::size_t split = is_in_order(scores, falling)
                                ? part_sides(items, truth, score_class, falling, item_at)
                                : deal_and_sort(items, scores, truth, score_class, item_at);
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
