#include "evaluation/compare/accuracy.hpp"

#include "metrics/outcomes.hpp"

namespace hitmiss {

Agreement agreement_of(const PairedHits& hits) {
  const auto& [a, b, weights] = hits.pairing;
  const Outcomes table = count_outcomes(a.of(hits.of_a), b.of(hits.of_b), 1, a.of(weights));
  return {.both = table.tp, .only_a = table.fn, .only_b = table.fp, .neither = table.tn};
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
