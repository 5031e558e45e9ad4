#include "evaluation/compare/auc_comparer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "metrics/blocks.hpp"

namespace hitmiss {
namespace {

/// A number for the negatives, and one for the positives.
using BySide = std::array<double, 2>;

struct Placements {
  std::vector<BySide> of_step;  // twice the weight of the other side that ranks ahead, ties counting half
  BySide sizes{};
  double auc = 0;
};

/// With only the picked rows counted. Sides are indexes, since a branch on them would wait for every cache
/// miss.
Placements placements_of(const RowPick& pick, const RankedRows& ranked, std::span<const double> weights) {
  Placements found{.of_step = std::vector<BySide>(std::ranges::max(ranked.step_of_row) + 1)};
  each_index(pick.size, [&, steps = found.of_step.data()](std::size_t place) {
    const std::size_t row = pick[place];
    steps[ranked.step_of_row[row]][ranked.is_positive(row)] += weights.empty() ? 1 : weights[row];
  });
  double pairs = 0;
  each_index(found.of_step.size(), [&](std::size_t step) {
    const auto [negatives, positives] = found.of_step[step];
    found.of_step[step] = {2 * found.sizes[1] + positives, 2 * found.sizes[0] + negatives};
    pairs += negatives * found.of_step[step][0];
    found.sizes = {found.sizes[0] + negatives, found.sizes[1] + positives};
  });
  found.auc = std::min(pairs / (2 * found.sizes[0] * found.sizes[1]), 1.0);
  return found;
}

}  // namespace

void AucComparer::place_class(const RowPick& pick, ClassCode positive, Placed& sums) {
  RankedRows used_once;
  RankedRows& ranked = pick.whole() ? used_once : rankings_[{pick.model, positive}];
  if (ranked.step_of_row.empty()) ranked = ranked_rows(evaluation_, view_, pick.model, positive);
  const Placements found = placements_of(pick, ranked, evaluation_.data().models[pick.model].weights);
  const auto [negatives, positives] = found.sizes;
  if (positives == 0 || negatives == 0) return;

  sums.auc += found.auc;
  sums.classes.push_back(positive);
  const bool independent = sampling_of(evaluation_.data(), view_) == Sampling::independent;
  if (independent && std::min(positives, negatives) < 2) {
    sums.has_lone_case = true;
    return;
  }
  // DeLong's variance divides by n(n - 1). The test of clusters makes its own correction.
  const auto share = [&](double cases) { return 1 / (independent ? std::sqrt(cases * (cases - 1)) : cases); };
  // A negative gains from the positives ahead of it, and a positive loses from the negatives.
  const BySide slope{share(negatives) / (2 * positives), -share(positives) / (2 * negatives)};
  const BySide offset{-share(negatives) * found.auc, share(positives) * (1 - found.auc)};
  each_index(pick.size, [&, steps = found.of_step.data(), shifts = sums.shifts.data()](std::size_t place) {
    const std::size_t row = pick[place];
    const bool side = ranked.is_positive(row);
    shifts[place] += slope[side] * steps[ranked.step_of_row[row]][side] + offset[side];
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
