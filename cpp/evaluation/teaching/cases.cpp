#include "evaluation/teaching/cases.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>

#include "base/text.hpp"
#include "evaluation/binary_question.hpp"
#include "evaluation/refusals.hpp"
#include "inference/resampling/random.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t most_drawn = 100'000;

Result<BinaryQuestion> scored_question(Evaluation& evaluation, const View& view, std::uint32_t drawn) {
  if (const auto checked = check_view(evaluation.data(), view); !checked) {
    return std::unexpected(checked.error());
  }
  if (drawn < 2 || drawn > most_drawn) {
    return bad_setting(concat("From 2 to ", most_drawn, " cases can be drawn."));
  }
  auto question = binary_question(evaluation, view, view.model);
  if (!question || !question->ranking || question->ranking->positives().scores.empty() ||
      question->ranking->negatives().scores.empty()) {
    return refusal(Cause::unsuitable, "This needs scores of positive and negative cases.");
  }
  return *std::move(question);
}

/// The score that has this share of the side's weight above it.
double score_at(const SortedSide& side, double share) {
  const auto indexes = std::views::iota(std::size_t{1}, side.scores.size());
  const auto past = std::ranges::partition_point(
      indexes, [&](std::size_t index) { return side.weight_from(index) > share * side.total(); });
  return side.scores[static_cast<std::size_t>(past - indexes.begin())];
}

/// `count` cases at even steps through one class, the most positive first.
std::vector<RankedCase> cases_of(const BinaryQuestion& question, bool positive, double count) {
  const SortedSide& side = positive ? question.ranking->positives() : question.ranking->negatives();
  std::vector<RankedCase> cases;
  for (std::uint32_t i = 0; i < static_cast<std::uint32_t>(count); ++i) {
    const double share = (i + 0.5) / count;
    const double score = score_at(side, question.reversed ? 1 - share : share);
    cases.push_back({.score = score,
                     .positive = positive,
                     .flagged = (score >= question.threshold) != question.reversed,
                     .threshold = question.reversed ? std::nextafter(score, HUGE_VAL) : score});
  }
  return cases;
}

}  // namespace

Result<std::vector<RankedCase>> ranked_cases(Evaluation& evaluation, const View& view, std::uint32_t most) {
  return scored_question(evaluation, view, most).transform([&](const BinaryQuestion& question) {
    const SortedSide& positives = question.ranking->positives();
    const SortedSide& negatives = question.ranking->negatives();
    const double total = positives.total() + negatives.total();
    const auto rows = static_cast<double>(positives.scores.size() + negatives.scores.size());
    const double size =
        std::clamp<double>(evaluation.data().weighting == Weighting::counts ? total : rows, 2, most);
    const double positive_size = std::clamp(std::round(size * positives.total() / total), 1.0, size - 1);

    std::vector<RankedCase> cases;
    std::ranges::merge(cases_of(question, true, positive_size),
                       cases_of(question, false, size - positive_size), std::back_inserter(cases),
                       [&](const RankedCase& first, const RankedCase& second) {
                         return question.reversed ? first.score < second.score : first.score > second.score;
                       });
    return cases;
  });
}

Result<DrawnPairs> draw_pairs(Evaluation& evaluation, const View& view, std::uint32_t pairs,
                              std::uint32_t seed) {
  return scored_question(evaluation, view, 2 * std::min(pairs, most_drawn))
      .transform([&](const BinaryQuestion& question) {
        Random random(seed);
        DrawnPairs drawn;
        for (std::uint32_t pair = 1; pair <= pairs; ++pair) {
          drawn.positive_score = score_at(question.ranking->positives(), random.uniform());
          drawn.negative_score = score_at(question.ranking->negatives(), random.uniform());
          const bool is_won = (drawn.positive_score > drawn.negative_score) != question.reversed;
          drawn.credit = drawn.positive_score == drawn.negative_score ? 0.5 : is_won ? 1 : 0;
          drawn.won += drawn.credit;
          drawn.share.push_back(drawn.won / pair);
        }
        return drawn;
      });
}

}  // namespace hitmiss
