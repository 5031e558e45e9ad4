#include "evaluation/teaching/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "evaluation/refusals.hpp"

namespace hitmiss {
namespace {

/// Sums of a hundred by a hundred such counts are still exact in a double.
constexpr double largest_count = 1e11;

Result<void> check_classes(const std::vector<std::string>& classes) {
  if (classes.size() < 2) return refusal(Cause::unsuitable, "A matrix needs at least two classes.");
  if (classes.size() > most_matrix_classes) {
    return refusal(Cause::past_limit, concat("A matrix can have at most ", most_matrix_classes, " classes."));
  }
  for (const auto& name : classes) {
    if (name.empty()) return refusal(Cause::bad_value, "Every class needs a name.");
    if (std::ranges::count(classes, name) > 1) {
      return refusal(Cause::bad_value, concat("Two classes are named ", in_quotes(name), "."));
    }
  }
  return {};
}

Result<void> check_count(double count, const std::string& actual, const std::string& predicted) {
  if (count >= 0 && count <= largest_count && count == std::floor(count)) return {};
  return refusal(Cause::bad_value,
                 concat("The count of actual ", in_quotes(actual), " predicted as ", in_quotes(predicted),
                        " must be a whole number from 0 to 100 billion."));
}

}  // namespace

Result<Evaluation> from_matrix(const std::vector<std::string>& classes,
                               const std::vector<std::vector<double>>& counts) {
  if (const auto checked = check_classes(classes); !checked) return std::unexpected(checked.error());
  const std::size_t size = classes.size();
  if (counts.size() != size || std::ranges::any_of(counts, [&](auto& row) { return row.size() != size; })) {
    return refusal(Cause::malformed,
                   concat("With ", size, " classes the matrix needs ", size, " rows of ", size, " counts."));
  }

  std::vector<ClassCode> truth;
  std::vector<ClassCode> predicted;
  std::vector<double> repeats;
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column < size; ++column) {
      const double count = counts[row][column];
      if (const auto checked = check_count(count, classes[row], classes[column]); !checked) {
        return std::unexpected(checked.error());
      }
      if (count == 0) continue;
      truth.push_back(static_cast<ClassCode>(row));
      predicted.push_back(static_cast<ClassCode>(column));
      repeats.push_back(count);
    }
  }
  if (repeats.empty()) return refusal(Cause::empty, "Every count is 0, so there is nothing to evaluate.");

  const auto rows = static_cast<std::uint32_t>(repeats.size());
  Predictions predictions{.truth = std::move(truth), .predicted = std::move(predicted)};
  return Evaluation({
      .task = size == 2 ? Task::binary : Task::multiclass,
      .classes = classes,
      .positive = size == 2 ? std::optional<ClassCode>(0) : std::nullopt,
      .weighting = Weighting::counts,
      .models = {{.name = "matrix", .targets = {std::move(predictions)}, .weights = std::move(repeats)}},
      .rows_read = rows,
      .rows_used = rows,
  });
}

Result<Outcomes> with_positives(const Outcomes& outcomes, double positives) {
  const double negatives = outcomes.total() - positives;
  if (!(positives >= 0 && negatives >= 0 && outcomes.positives() > 0 && outcomes.negatives() > 0)) {
    return bad_setting("The matrix must hold both classes, and at least that many cases.");
  }
  const double tp = std::round(positives * outcomes.tp / outcomes.positives());
  const double fp = std::round(negatives * outcomes.fp / outcomes.negatives());
  return Outcomes{.tp = tp, .fp = fp, .fn = positives - tp, .tn = negatives - fp};
}

}  // namespace hitmiss
