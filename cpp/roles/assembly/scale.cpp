#include "roles/assembly/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/blocks.hpp"
#include "base/text.hpp"
#include "roles/evidence.hpp"

namespace hitmiss {
namespace {

bool outside_unit_range(double value) { return value < 0 || value > 1 + 1e-6; }

/// The first value outside 0 to 1, as a problem with its place.
Problem first_outlier(const Draft& draft, const Dataset& data) {
  const auto& part = *std::ranges::find(draft.scores.parts, false, &Numbers::in_unit_range);
  const auto row =
      static_cast<std::size_t>(std::ranges::find_if(part.values, outside_unit_range) - part.values.begin());
  return problem_at(
      data, *part.source, draft.dataset_row(row),
      {.cause = Cause::bad_value, .message = concat(part.values[row], " is not a probability")});
}

[[gnu::noinline]] void add_to(double* __restrict sums, std::span<const double> values) {
  for (std::size_t row = 0; row < values.size(); ++row) sums[row] += values[row];
}

void note_bad_sums(const Draft& draft, Dataset& data) {
  const double tolerance = sum_tolerance(draft.scores.parts.size());
  const Origin& origin = data.origins[draft.scores.source().place.file];
  std::vector<std::uint64_t> lines;
  std::size_t count = 0;
  in_blocks(draft.size(), [&](std::size_t begin, std::size_t end) {
    std::array<double, block_size> sums{};
    for (const auto& part : draft.scores.parts) add_to(sums.data(), part.values.subspan(begin, end - begin));
    for (std::size_t row = begin; row < end; ++row) {
      if (std::abs(sums[row - begin] - 1) > tolerance && ++count <= most_listed) {
        lines.push_back(origin.lines.line_of(origin.file_row(draft.dataset_row(row))));
      }
    }
  });
  if (count == 0) return;
  data.notes.push_back(
      {"probabilities-do-not-sum",
       concat("The probabilities of ", in_quotes(draft.name), " don't sum to 1 in ", counted(count, "row"),
              " (", line_list(lines, count), "). They are used as they are.")});
}

bool never_positive(const Scores& scores) {
  return std::ranges::all_of(scores.parts, [](const Numbers& part) {
    return std::ranges::none_of(part.values, [](double value) { return value > 0; });
  });
}

Scale guess_scale(const Scores& scores, bool one_for_each_class) {
  const Profile& column = scores.source();
  const bool unit_range = std::ranges::all_of(scores.parts, &Numbers::in_unit_range);
  if (column.has(cue::logit) && !(unit_range && one_for_each_class && sums_to_one(values_of(scores))))
    return Scale::logit;
  if (column.has(cue::margin)) return Scale::raw;
  if (unit_range) return Scale::probability;
  if (column.has(cue::logarithm) && never_positive(scores))
    return one_for_each_class ? Scale::logit : Scale::log_probability;
  // A network's outputs are logits under any name; what is called a score could be anything.
  const bool signed_outputs =
      std::ranges::any_of(scores.parts, &Numbers::negatives) && !column.has(cue::score);
  return one_for_each_class && signed_outputs && !sums_to_one(values_of(scores)) ? Scale::logit : Scale::raw;
}

}  // namespace

Attempt<Scale> scale_of(const Draft& draft, bool one_for_each_class, Dataset& data) {
  const auto kind = data.settings.score_kind;
  if (kind == ScoreKind::logit) return Scale::logit;
  if (kind == ScoreKind::raw) return Scale::raw;
  const bool unit_range = std::ranges::all_of(draft.scores.parts, &Numbers::in_unit_range);
  if (kind == ScoreKind::probability && !unit_range) {
    Problem problem = first_outlier(draft, data);
    problem.message += '.';
    problem.remedy = "Correct the value, or use --score-kind raw.";
    return refuse(std::move(problem));
  }
  const Scale scale =
      kind == ScoreKind::probability ? Scale::probability : guess_scale(draft.scores, one_for_each_class);
  if (scale == Scale::probability && one_for_each_class) note_bad_sums(draft, data);

  const auto& first = draft.scores.parts.front().values;
  const auto mostly_inside = [&] {
    return static_cast<std::size_t>(std::ranges::count_if(first, outside_unit_range)) * 4 <= first.size();
  };
  if (scale == Scale::raw && !unit_range && draft.scores.source().has(cue::probability) && mostly_inside()) {
    const Problem outlier = first_outlier(draft, data);
    data.notes.push_back(
        {"not-probabilities",
         concat(outlier.message, " (line ", outlier.line.value_or(0), "), so ", in_quotes(draft.name),
                " is ranked as a plain score, without log loss or calibration.")});
  }
  return scale;
}

Column<double> as_confidence(const Numbers& column) {
  if (column.in_unit_range) return column.values;
  if (column.negatives || !column.source->has(cue::confidence | cue::probability) ||
      std::ranges::max(column.values) > 100)
    return {};
  std::vector<double> shares(column.values.size());
  std::ranges::transform(column.values, shares.begin(), [](double percent) { return percent / 100; });
  return shares;
}

Column<double> probability_of(ClassCode label, std::span<const double> confidence,
                              std::span<const ClassCode> predicted) {
  std::vector<double> scores(confidence.size());
  for (std::size_t row = 0; row < scores.size(); ++row)
    scores[row] = predicted[row] == label ? confidence[row] : 1 - confidence[row];
  return scores;
}

Column<double> difference(std::span<const double> first, std::span<const double> second) {
  std::vector<double> gaps(first.size());
  // Equal infinities would give NaN.
  for (std::size_t row = 0; row < gaps.size(); ++row)
    gaps[row] = first[row] == second[row] ? 0 : first[row] - second[row];
  return gaps;
}

std::vector<Column<double>> log_softmax(std::span<const Column<double>> logits) {
  const auto rows = std::ranges::max(logits, {}, [](const auto& column) { return column.size(); }).size();
  std::vector highest(rows, -std::numeric_limits<double>::infinity());
  for (const auto& column : logits) {
    for (std::size_t row = 0; row < column.size(); ++row) highest[row] = std::max(highest[row], column[row]);
  }
  std::vector<std::vector<double>> shifted;
  std::vector<double> totals(rows);
  for (const auto& column : logits) {
    auto& values = shifted.emplace_back(column.size());
    for (std::size_t row = 0; row < column.size(); ++row) {
      values[row] = column[row] == highest[row] ? 0 : column[row] - highest[row];
      totals[row] += std::exp(values[row]);
    }
  }
  for (auto& total : totals) total = std::log(total);
  std::vector<Column<double>> columns;
  for (auto& values : shifted) {
    for (std::size_t row = 0; row < values.size(); ++row) values[row] -= totals[row];
    columns.emplace_back(std::move(values));
  }
  return columns;
}

}  // namespace hitmiss
