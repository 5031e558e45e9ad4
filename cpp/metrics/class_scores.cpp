#include "metrics/class_scores.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/blocks.hpp"
#include "base/simd.hpp"
#include "metrics/ranking/curves.hpp"
#include "metrics/ranking/score_finder.hpp"
#include "metrics/ranking/sort_sides.hpp"

namespace hitmiss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct TrueClasses {
  std::vector<std::vector<std::uint32_t>> rows;
  std::vector<double> sizes;
  std::vector<double> share_of_row;  // a row's weight over that of its class
};

TrueClasses true_classes(std::span<const ClassCode> truth, std::size_t classes,
                         std::span<const double> weights) {
  TrueClasses found{.rows = std::vector<std::vector<std::uint32_t>>(classes),
                    .sizes = std::vector<double>(classes)};
  const auto weight = [&](std::size_t row) { return weights.empty() ? 1 : weights[row]; };
  each_index(truth.size(), [&](std::size_t row) {
    found.rows[truth[row]].push_back(static_cast<std::uint32_t>(row));
    found.sizes[truth[row]] += weight(row);
  });
  found.share_of_row.resize(truth.size());
  each_index(truth.size(), [&](std::size_t row) {
    found.share_of_row[row] = weight(row) > 0 ? weight(row) / found.sizes[truth[row]] : 0;
  });
  return found;
}

/// The rows of other classes in one place: on a score of the class itself, or between two of them.
struct Others {
  double weight = 0;
  double share = 0;
};

/// Place 2i is below `levels[i]` and above the one before; place 2i + 1 is on it.
std::vector<Others> place_others(std::span<const double> levels, std::span<const double> scores,
                                 std::span<const ClassCode> truth, ClassCode code,
                                 std::span<const double> weights, std::span<const double> share_of_row) {
  std::vector<Others> places(2 * levels.size() + 1);
  const ScoreFinder finder(levels);
  const double lowest = levels.empty() ? infinity : levels.front();
  in_blocks(scores.size(), [&](std::size_t begin, std::size_t end) {
    // With many classes, most other rows lie below every level and need no search.
    std::array<double, block_size> reaching;
    std::array<std::uint32_t, block_size> rows;
    std::array<std::uint32_t, block_size> counts;
    std::size_t size = 0;
    double weight_below = 0;
    for (std::size_t row = begin; row < end; ++row) {
      const bool other = truth[row] != code;
      const bool below = scores[row] < lowest;
      reaching[size] = scores[row];
      rows[size] = static_cast<std::uint32_t>(row);
      size += other && !below ? 1 : 0;
      weight_below += (other && below ? 1 : 0) * (weights.empty() ? 1 : weights[row]);
    }
    places.front().weight += weight_below;
    finder.count_up_to(std::span(reaching).first(size), counts);
    for (std::size_t index = 0; index < size; ++index) {
      const std::uint32_t count = counts[index];
      Others& place = places[2 * count - (count > 0 && levels[count - 1] == reaching[index] ? 1 : 0)];
      place.weight += weights.empty() ? 1 : weights[rows[index]];
      place.share += share_of_row[rows[index]];
    }
  });
  return places;
}

struct AgainstRest {
  std::vector<Step> steps;
  double share_ahead = 0;  // summed over the other classes, the chance that their case outranks this class's
};

AgainstRest rank_against_rest(const SortedSide& own, std::span<const double> levels,
                              std::span<const Others> places) {
  AgainstRest found;
  found.steps.reserve(places.size());
  std::size_t unpassed = own.scores.size();
  double fp = 0;
  each_index(places.size(), [&](std::size_t index) {
    const std::size_t place = places.size() - 1 - index;
    const double tp_before = own.weight_from(unpassed);
    double threshold = -infinity;
    if (place % 2 == 1) {
      threshold = levels[place / 2];
      while (unpassed > 0 && own.scores[unpassed - 1] == threshold) --unpassed;
    } else if (places[place].weight == 0) {
      return;
    } else if (place > 0) {
      threshold = std::nextafter(levels[place / 2 - 1], infinity);
    }
    const double tp = own.weight_from(unpassed);
    fp += places[place].weight;
    found.steps.push_back({threshold, tp, fp});
    found.share_ahead += places[place].share * (own.total() - (tp_before + tp) / 2);
  });
  found.share_ahead = own.total() > 0 ? found.share_ahead / own.total() : 0;
  return found;
}

ClassTrace trace_from(std::span<const Step> steps) {
  const Step origin{.threshold = infinity};
  if (steps.empty()) return {areas_of(steps), {origin}};
  StepThinner thinner(origin, steps.back().tp, steps.back().fp);
  thinner.add(steps);
  return {areas_of(steps), thinner.finish()};
}

}  // namespace

std::vector<ClassCode> highest_scoring(const Predictions& predictions) {
  const auto& columns = predictions.scores;
  const auto first = std::ranges::find_if_not(columns, &Column<double>::empty) - columns.begin();
  std::vector<ClassCode> best(predictions.truth.size(), static_cast<ClassCode>(first));
  in_blocks(best.size(), [&](std::size_t begin, std::size_t end) {
    std::array<double, block_size> highest;
    std::array<double, block_size> codes;  // as wide as a score, so that the loop vectorises
    highest.fill(-infinity);
    codes.fill(static_cast<double>(first));
    for (std::size_t code = 0; code < columns.size(); ++code) {
      if (columns[code].empty()) continue;
      const double* const scores = &columns[code][begin];
      for (std::size_t row = 0; row < end - begin; ++row) {
        codes[row] = std::max(codes[row], scores[row] > highest[row] ? static_cast<double>(code) : 0);
        highest[row] = std::max(highest[row], scores[row]);
      }
    }
    for (std::size_t row = begin; row < end; ++row) best[row] = static_cast<ClassCode>(codes[row - begin]);
  });
  return best;
}

std::vector<std::uint16_t> true_class_ranks(const Predictions& predictions) {
  const auto& columns = predictions.scores;
  const auto& truth = predictions.truth;
  std::vector<std::uint16_t> ranks(truth.size(), static_cast<std::uint16_t>(columns.size() - 1));
  in_blocks(truth.size(), [&](std::size_t begin, std::size_t end) {
    std::array<double, block_size> own;
    std::array<double, block_size> own_code;
    std::array<double, block_size> ahead{};
    const double one = held(1.0);
    for (std::size_t row = begin; row < end; ++row) {
      own[row - begin] = columns[truth[row]].empty() ? 0 : columns[truth[row]][row];
      own_code[row - begin] = truth[row];
    }
    for (std::size_t code = 0; code < columns.size(); ++code) {
      if (columns[code].empty()) continue;
      const double* const scores = &columns[code][begin];
      for (std::size_t row = 0; row < end - begin; ++row) {
        const double on_tie = static_cast<double>(code) > own_code[row] ? one : 0;
        const double unless_higher = scores[row] == own[row] ? on_tie : 0;
        ahead[row] += scores[row] > own[row] ? one : unless_higher;
      }
    }
    for (std::size_t row = begin; row < end; ++row) {
      if (!columns[truth[row]].empty()) ranks[row] = static_cast<std::uint16_t>(ahead[row - begin]);
    }
  });
  return ranks;
}

ClassTraces trace_classes(const Predictions& predictions, std::span<const double> weights) {
  const auto& columns = predictions.scores;
  const TrueClasses truth = true_classes(predictions.truth, columns.size(), weights);
  const auto occurring =
      static_cast<double>(std::ranges::count_if(truth.sizes, [](double size) { return size > 0; }));
  ClassTraces traces;
  traces.classes.resize(columns.size());
  double share_ahead = 0;
  double pairs = 0;
  for (std::size_t code = 0; code < columns.size(); ++code) {
    if (columns[code].empty()) continue;
    const auto& rows = truth.rows[code];
    const SortedSide own =
        sort_side(columns[code].at_rows(rows), Column<double>(weights, nullptr).at_rows(rows));
    std::vector<double> levels;
    std::ranges::unique_copy(own.scores, std::back_inserter(levels));
    const auto places = place_others(levels, columns[code], predictions.truth, static_cast<ClassCode>(code),
                                     weights, truth.share_of_row);
    const AgainstRest ranked = rank_against_rest(own, levels, places);
    traces.classes[code] = trace_from(ranked.steps);
    share_ahead += ranked.share_ahead;
    pairs += truth.sizes[code] > 0 ? occurring - 1 : 0;
  }
  traces.hand_till = pairs > 0 ? 1 - share_ahead / pairs : std::numeric_limits<double>::quiet_NaN();
  return traces;
}

}  // namespace hitmiss
