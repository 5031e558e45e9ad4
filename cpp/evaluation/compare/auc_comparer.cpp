#include "evaluation/compare/auc_comparer.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "metrics/areas.hpp"
#include "metrics/blocks.hpp"

namespace hitmiss {
namespace {

/// The origin, then the ranking's steps with only the picked rows counted.
std::vector<Step> steps_of_pick(const RowPick& pick, const RankedRows& ranked,
                                std::span<const double> weights) {
  std::vector<Step> steps(std::ranges::max(ranked.step_of_row) + 2);
  each_index(pick.size, [&](std::size_t place) {
    const std::size_t row = pick[place];
    Step& step = steps[ranked.step_of_row[row] + 1];
    (ranked.is_positive(row) ? step.tp : step.fp) += weights.empty() ? 1 : weights[row];
  });
  each_index(steps.size() - 1, [&](std::size_t step) {
    steps[step + 1].tp += steps[step].tp;
    steps[step + 1].fp += steps[step].fp;
  });
  return steps;
}

}  // namespace

void AucComparer::place_class(const RowPick& pick, ClassCode positive, Placed& sums) {
  RankedRows used_once;
  RankedRows& ranked = pick.whole() ? used_once : rankings_[{pick.model, positive}];
  if (ranked.step_of_row.empty()) ranked = ranked_rows(evaluation_, view_, pick.model, positive);
  const std::vector<Step> steps = steps_of_pick(pick, ranked, evaluation_.data().models[pick.model].weights);
  const double positives = steps.back().tp;
  const double negatives = steps.back().fp;
  if (positives == 0 || negatives == 0) return;

  const double auc = areas_of(steps).roc_auc;
  sums.auc += auc;
  sums.classes.push_back(positive);
  const bool independent = sampling_of(evaluation_.data(), view_) == Sampling::independent;
  if (independent && std::min(positives, negatives) < 2) {
    sums.has_lone_case = true;
    return;
  }
  // DeLong's variance divides by n(n - 1). The test of clusters makes its own correction.
  const auto share = [&](double cases) { return 1 / (independent ? std::sqrt(cases * (cases - 1)) : cases); };
  const double positive_share = share(positives);
  const double negative_share = share(negatives);
  each_index(pick.size, [&](std::size_t place) {
    const std::size_t row = pick[place];
    const Step& before = steps[ranked.step_of_row[row]];
    const Step& after = steps[ranked.step_of_row[row] + 1];
    sums.shifts[place] += ranked.is_positive(row)
                              ? (1 - (before.fp + after.fp) / (2 * negatives) - auc) * positive_share
                              : ((before.tp + after.tp) / (2 * positives) - auc) * negative_share;
  });
}

AucComparer::Placed AucComparer::place(const RowPick& pick) {
  Placed sums{.shifts = std::vector<double>(pick.size)};
  for (const ClassCode positive : scored_classes(evaluation_.data(), view_, pick.model)) {
    place_class(pick, positive, sums);
  }
  if (sums.classes.size() > 1) {
    const auto classes = static_cast<double>(sums.classes.size());
    sums.auc /= classes;
    for (double& shift : sums.shifts) shift /= classes;
  }
  return sums;
}

/// A whole model is placed once, however many pairs it is in.
const AucComparer::Placed& AucComparer::placed(const RowPick& pick, Placed& scratch) {
  if (!pick.whole()) return scratch = place(pick);
  if (!whole_models_.contains(pick.model)) whole_models_[pick.model] = place(pick);
  return whole_models_[pick.model];
}

std::expected<Difference, std::string> AucComparer::compare(const Pairing& pairing,
                                                            const Clusters& clusters) {
  const Dataset& data = evaluation_.data();
  for (const std::uint32_t model : {pairing.a.model, pairing.b.model}) {
    if (scored_classes(data, view_, model).empty()) {
      return std::unexpected(concat(in_quotes(data.models[model].name), " has no scores to rank cases by."));
    }
  }
  Placed scratch_a;
  Placed scratch_b;
  const Placed& a = placed(pairing.a, scratch_a);
  const Placed& b = placed(pairing.b, scratch_b);
  if (a.classes != b.classes) return std::unexpected("The models have scores for different classes.");
  if (a.classes.empty()) return std::unexpected("ROC AUC needs both positive and negative cases.");

  const auto shift = [&](std::size_t place) { return a.shifts[place] - b.shifts[place]; };
  const auto result = [&](PairedMethod method, PairedTest test) {
    return difference_of(a.auc, b.auc, method, std::move(test));
  };
  const Sampling sampling = sampling_of(data, view_);
  if (sampling == Sampling::clustered) {
    return result(PairedMethod::cluster_robust,
                  cluster_test(a.auc - b.auc, cluster_sums(pairing, clusters, shift)));
  }
  if (sampling == Sampling::weighted) return result(PairedMethod::delong, untested_under_weights());
  if (a.has_lone_case) {
    return result(PairedMethod::delong, {.reason = "DeLong's test needs at least two cases of each class."});
  }
  double variance = 0;
  each_index(pairing.size(),
             [&](std::size_t place) { variance += pairing.weight(place) * shift(place) * shift(place); });
  return result(PairedMethod::delong, normal_test(a.auc - b.auc, variance));
}

}  // namespace hitmiss
