#include "evaluation/compare/hits.hpp"

#include <array>

#include "evaluation/binary_question.hpp"
#include "metrics/blocks.hpp"

namespace hitmiss {
namespace {

/// The usual case, in a loop that vectorises.
Agreement count_agreement(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b) {
  std::uint32_t a_right = 0;
  std::uint32_t b_right = 0;
  std::uint32_t both = 0;
  for (std::size_t row = 0; row < a.size(); ++row) {
    a_right += a[row];
    b_right += b[row];
    both += a[row] & b[row];
  }
  return {.both = static_cast<double>(both),
          .only_a = static_cast<double>(a_right - both),
          .only_b = static_cast<double>(b_right - both),
          .neither = static_cast<double>(a.size() - a_right - (b_right - both))};
}

}  // namespace

std::vector<std::uint8_t> hits_of(Evaluation& evaluation, const View& view, std::uint32_t model) {
  const Model& judged = evaluation.data().models[model];
  std::vector<std::uint8_t> hits(judged.size(), 1);
  if (const auto question = binary_question(evaluation, view, model)) {
    each_index(hits.size(), [out = hits.data(), asked = *question](std::size_t row) {
      out[row] = asked.predicts_positive(row) == asked.is_positive(row);
    });
    return hits;
  }
  for (std::uint32_t target = 0; target < judged.targets.size(); ++target) {
    const auto predicted = predicted_classes(evaluation, view, model, target);
    const auto& truth = judged.targets[target].truth;
    for (std::size_t row = 0; row < hits.size(); ++row) hits[row] &= predicted[row] == truth[row];
  }
  return hits;
}

Agreement agreement_of(const PairedHits& hits) {
  const Pairing& pairing = hits.pairing;
  if (pairing.a.whole() && pairing.b.whole() && pairing.weights.empty()) {
    return count_agreement(hits.of_a, hits.of_b);
  }
  std::array<std::array<double, 2>, 2> table{};
  for (std::size_t place = 0; place < pairing.size(); ++place) {
    table[hits.a(place)][hits.b(place)] += pairing.weight(place);
  }
  return {.both = table[1][1], .only_a = table[1][0], .only_b = table[0][1], .neither = table[0][0]};
}

Difference accuracy_difference(const PairedHits& hits, const Agreement& agreement, Sampling sampling,
                               const Clusters& clusters) {
  const double total = agreement.total();
  const double a = (agreement.both + agreement.only_a) / total;
  const double b = (agreement.both + agreement.only_b) / total;
  if (sampling == Sampling::clustered) {
    const auto shift = [&](std::size_t place) { return (hits.a(place) - hits.b(place) - (a - b)) / total; };
    return difference_of(a, b, PairedMethod::cluster_robust,
                         cluster_test(a - b, cluster_sums(hits.pairing, clusters, shift)));
  }
  if (sampling == Sampling::weighted)
    return difference_of(a, b, PairedMethod::mcnemar, untested_under_weights());
  return difference_of(a, b, PairedMethod::mcnemar,
                       {.ci = newcombe_interval(agreement), .p = mcnemar_p(agreement)});
}

}  // namespace hitmiss
