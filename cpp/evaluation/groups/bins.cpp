#include "evaluation/groups/bins.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "metrics/ranking/ranking.hpp"

namespace hitmiss {
namespace {

constexpr int fewest_digits = 3;
constexpr int all_digits = 17;

SortedSide sorted_values(std::span<const double> values, std::span<const double> counts) {
  std::vector<double> present;
  std::vector<double> their_counts;
  present.reserve(values.size());
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (std::isnan(values[row])) continue;
    present.push_back(values[row]);
    if (!counts.empty()) their_counts.push_back(counts[row]);
  }
  return Ranking(present, std::vector<ClassCode>(present.size(), 1), 1, their_counts).positives();
}

std::string edge_text(double value, int digits) {
  if (value == std::trunc(value) && std::abs(value) < 1e15) return concat(static_cast<std::int64_t>(value));
  return digits == all_digits ? number_text(value) : rounded_text(value, digits);
}

bool tells_apart(std::span<const ValueBin> bins, int digits) {
  const auto touch = [&](const ValueBin& lower, const ValueBin& upper) {
    return edge_text(lower.greatest, digits) == edge_text(upper.least, digits);
  };
  const auto looks_single = [&](const ValueBin& bin) {
    return bin.least != bin.greatest && edge_text(bin.least, digits) == edge_text(bin.greatest, digits);
  };
  return std::ranges::adjacent_find(bins, touch) == bins.end() && std::ranges::none_of(bins, looks_single);
}

}  // namespace

std::optional<std::vector<ValueBin>> bin_for_each_value(std::span<const double> values, std::size_t most) {
  std::vector<ValueBin> bins;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    const auto place = std::ranges::lower_bound(bins, value, {}, &ValueBin::greatest);
    if (place != bins.end() && place->greatest == value) continue;
    if (bins.size() == most) return std::nullopt;
    bins.insert(place, {value, value});
  }
  return bins;
}

std::vector<ValueBin> equal_bins(std::span<const double> values, std::span<const double> counts,
                                 std::uint32_t bins) {
  const SortedSide sorted = sorted_values(values, counts);
  const Column<double>& rising = sorted.scores;
  std::vector<ValueBin> made;
  for (std::size_t start = 0; start < rising.size(); --bins) {
    const double to_leave = sorted.weight_from(start) * (bins - 1) / bins;
    const std::size_t last =
        *std::ranges::partition_point(std::views::iota(start, rising.size()),
                                      [&](std::size_t at) { return sorted.weight_from(at + 1) > to_leave; });
    const auto ties = std::ranges::equal_range(rising, rising[last]);
    // Ties at the top would otherwise swallow the bins that are left.
    const bool stops_short = bins > 1 && ties.end() == rising.end() && rising[start] < rising[last];
    const auto end = static_cast<std::size_t>((stops_short ? ties.begin() : ties.end()) - rising.begin());
    made.push_back({rising[start], rising[end - 1]});
    start = end;
  }
  return made;
}

std::uint32_t bin_of(std::span<const ValueBin> bins, double value) {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(bins, value, {}, &ValueBin::greatest) -
                                    bins.begin());
}

std::vector<std::string> names_of(std::span<const ValueBin> bins) {
  int digits = fewest_digits;
  while (digits < all_digits && !tells_apart(bins, digits)) ++digits;
  std::vector<std::string> names;
  for (const auto [least, greatest] : bins) {
    names.push_back(least == greatest
                        ? edge_text(least, all_digits)
                        : concat(edge_text(least, digits), " to ", edge_text(greatest, digits)));
  }
  return names;
}

}  // namespace hitmiss
