#include "roles/evidence.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"

namespace hitmiss {
namespace {

constexpr double widest_tolerance = 0.05;

bool nearly_all(std::size_t hits, std::size_t rows) { return rows > 0 && hits * 10 >= rows * 9; }

/// Sums along a few rows, so that the sum of any run of columns takes one subtraction for each row.
class RunningSums {
 public:
  explicit RunningSums(std::span<const Values> columns) {
    for (const auto row : spread_rows(columns.front().size(), 48)) {
      std::vector<double> sums{0};
      for (const auto column : columns)
        sums.push_back(sums.back() + (std::isnan(column[row]) ? 0 : column[row]));
      if (sums.back() > 0) rows_.push_back(std::move(sums));
    }
  }

  /// The end of the run that starts at `first` and comes closest to 1; `first` if none does.
  [[nodiscard]] std::size_t run_end(std::size_t first) const {
    if (rows_.empty()) return first;
    std::vector<double> reaches;
    reaches.reserve(rows_.size());
    for (const auto& sums : rows_) {
      reaches.push_back(static_cast<double>(
          std::ranges::lower_bound(sums, sums[first] + 1 - widest_tolerance) - sums.begin()));
    }
    auto end = static_cast<std::size_t>(reaches[rising_order(reaches)[(reaches.size() * 9 - 1) / 10]]);
    const std::size_t stop = rows_.front().size();
    if (end == stop || !fits(first, end, widest_tolerance)) return first;
    // Classes that are hardly ever likely still belong to the run.
    while (end + 1 < stop && error(first, end + 1) <= error(first, end) + 1e-12) ++end;
    return fits(first, end, sum_tolerance(end - first)) ? end : first;
  }

 private:
  [[nodiscard]] bool fits(std::size_t first, std::size_t end, double tolerance) const {
    const auto hits = std::ranges::count_if(
        rows_, [&](const auto& row) { return std::abs(row[end] - row[first] - 1) <= tolerance; });
    return nearly_all(static_cast<std::size_t>(hits), rows_.size());
  }

  [[nodiscard]] double error(std::size_t first, std::size_t end) const {
    double total = 0;
    for (const auto& row : rows_) total += std::abs(row[end] - row[first] - 1);
    return total;
  }

  std::vector<std::vector<double>> rows_;
};

std::vector<std::array<double, 2>> finite_pairs(Values first, Values second, std::size_t most) {
  std::vector<std::array<double, 2>> pairs;
  for (const auto row : spread_rows(first.size(), most)) {
    if (std::isfinite(first[row]) && std::isfinite(second[row])) pairs.push_back({first[row], second[row]});
  }
  return pairs;
}

}  // namespace

std::vector<std::size_t> spread_rows(std::size_t rows, std::size_t most) {
  const std::size_t count = std::min(rows, most);
  std::vector<std::size_t> spread(count);
  for (std::size_t at = 0; at < count; ++at)
    spread[at] = static_cast<std::size_t>(std::uint64_t{at} * rows / count);
  return spread;
}

double sum_tolerance(std::size_t columns) {
  return std::min(widest_tolerance, 0.0051 * static_cast<double>(columns));
}

bool sums_to_one(std::span<const Values> columns) {
  const double tolerance = sum_tolerance(columns.size());
  std::size_t rows = 0;
  std::size_t hits = 0;
  for (const auto row : spread_rows(columns.front().size(), 64)) {
    double sum = 0;
    for (const auto column : columns) sum += column[row];
    if (std::isnan(sum)) continue;
    ++rows;
    if (std::abs(sum - 1) <= tolerance || std::abs(sum / 100 - 1) <= tolerance) ++hits;
  }
  return nearly_all(hits, rows);
}

std::vector<ColumnRun> runs_summing_to_one(std::span<const Values> columns) {
  std::vector<ColumnRun> runs;
  for (std::size_t start = 0; start < columns.size();) {
    std::size_t stop = start;
    while (stop < columns.size() && !columns[stop].empty()) ++stop;
    if (stop - start >= 2) {
      const RunningSums sums(columns.subspan(start, stop - start));
      for (std::size_t first = 0; start + first < stop;) {
        const std::size_t end = sums.run_end(first);
        if (end >= first + 2) runs.push_back({start + first, end - first});
        first = std::max(end, first + 1);
      }
    }
    start = stop + 1;
  }
  return runs;
}

double correlation(Values first, Values second) {
  const auto pairs = finite_pairs(first, second, 2048);
  std::array<double, 2> mean{};
  for (const auto& [x, y] : pairs) {
    mean[0] += x / static_cast<double>(pairs.size());
    mean[1] += y / static_cast<double>(pairs.size());
  }
  double xx = 0;
  double yy = 0;
  double xy = 0;
  for (const auto& [x, y] : pairs) {
    xx += (x - mean[0]) * (x - mean[0]);
    yy += (y - mean[1]) * (y - mean[1]);
    xy += (x - mean[0]) * (y - mean[1]);
  }
  return xx > 0 && yy > 0 ? xy / std::sqrt(xx * yy) : 0;
}

bool rise_together(Values first, Values second) {
  const auto pairs = finite_pairs(first, second, 256);
  return std::ranges::all_of(pairs, [&](const auto& low) {
    return std::ranges::none_of(pairs,
                                [&](const auto& high) { return high[0] > low[0] && high[1] < low[1]; });
  });
}

std::optional<std::uint16_t> ScoreSplit::upper() const {
  if (sides[0].rows == 0 || sides[1].rows == 0) return std::nullopt;
  // Rounded scores may tie at the threshold.
  const auto above = [](const Side& high, const Side& low) {
    return high.least >= low.most && high.most > low.least;
  };
  if (above(sides[1], sides[0])) return 1;
  if (above(sides[0], sides[1])) return 0;
  return std::nullopt;
}

ScoreSplit split_by_class(Values scores, std::span<const std::uint16_t> codes, double middle) {
  constexpr std::size_t enough = 20;
  for (std::size_t stride = (scores.size() / 8192) | 1U;; stride = 1) {
    ScoreSplit split;
    for (std::size_t row = 0; row < scores.size(); row += stride) {
      if (codes[row] > 1 || std::isnan(scores[row])) continue;
      auto& side = split.sides[codes[row]];
      ++side.rows;
      side.high += scores[row] >= middle ? 1 : 0;
      side.least = std::min(side.least, scores[row]);
      side.most = std::max(side.most, scores[row]);
    }
    if (stride == 1 || std::min(split.sides[0].rows, split.sides[1].rows) >= enough) return split;
  }
}

}  // namespace hitmiss
