#include "evaluation/groups/bins.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "evaluation/rows/rows_where.hpp"
#include "metrics/ranking/sort_sides.hpp"

namespace hitmiss {
namespace {

constexpr int fewest_digits = 3;
constexpr int all_digits = 17;

/// The first bin that reaches up to the value, which none does to NaN. The search takes no branch on the
/// value, since the processor could not predict it.
std::ptrdiff_t first_reaching(std::span<const ValueBin> bins, double value) {
  if (bins.empty()) return 0;
  const ValueBin* first = bins.data();
  for (std::size_t left = bins.size(); left > 1; left -= left / 2) {
    first += first[left / 2 - 1].greatest >= value ? 0 : left / 2;
  }
  return first - bins.data() + (first->greatest >= value ? 0 : 1);
}

SortedSide sorted_values(std::span<const double> values, std::span<const double> counts) {
  const auto present = rows_where(values.size(), [=](std::size_t row) { return !std::isnan(values[row]); });
  if (present.size() == values.size()) return sort_side(values, counts);
  return sort_side(Column(values, nullptr).at_rows(present), Column(counts, nullptr).at_rows(present));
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
  each_index(values.size(), [&](std::size_t row) {
    const double value = values[row];
    if (bins.size() > most || std::isnan(value)) return;
    const auto place = bins.begin() + first_reaching(bins, value);
    if (place == bins.end() || place->greatest != value) bins.insert(place, {value, value});
  });
  if (bins.size() > most) return std::nullopt;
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

std::vector<std::uint32_t> bins_of(std::span<const ValueBin> bins, std::span<const double> values) {
  std::vector<std::uint32_t> indexes(values.size());
  each_index(values.size(), [bins, values, found = indexes.data()](std::size_t row) {
    found[row] = static_cast<std::uint32_t>(first_reaching(bins, values[row]));
  });
  return indexes;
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
