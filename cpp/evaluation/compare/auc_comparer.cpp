#include "evaluation/compare/auc_comparer.hpp"

#include <algorithm>
#include <cmath>

#include "base/blocks.hpp"
#include "base/text.hpp"
#include "evaluation/class_ranking.hpp"
#include "metrics/ranking/placements.hpp"
#include "metrics/ranking/trace.hpp"

namespace hitmiss {
namespace {

/// Ranks only the picked rows.
void narrow(ClassRanking& ranked, const RowPick& pick) {
  ranked.kept =
      Ranking(pick.of(ranked.scores), pick.of(ranked.truth), ranked.score_code, pick.of(ranked.weights));
  ranked.auc = trace_of(*ranked.kept).areas.roc_auc;
}

/// The sum over the paired cases of the squared difference between two models' shifts.
double variance_of(const Pairing& pairing, std::span<const double> a, std::span<const double> b) {
  double variance = 0;
  in_blocks(pairing.size(), [&](std::size_t begin, std::size_t end) {
    double squares = 0;
    if (pairing.a.whole() && pairing.b.whole() && pairing.weights.empty()) {
      for (std::size_t row = begin; row < end; ++row) squares += (a[row] - b[row]) * (a[row] - b[row]);
    } else {
      for (std::size_t place = begin; place < end; ++place) {
        const double difference = a[pairing.a[place]] - b[pairing.b[place]];
        squares += pairing.weight(place) * difference * difference;
      }
    }
    variance += squares;
  });
  return variance;
}

}  // namespace

bool AucComparer::covers_model(const RowPick& pick) const {
  return pick.size == evaluation_.data().models[pick.model].size();
}

void AucComparer::place_class(const RowPick& pick, ClassCode positive, Placed& sums) {
  ClassRanking ranked = class_ranking(evaluation_, view_, pick.model, positive);
  if (!covers_model(pick)) narrow(ranked, pick);
  if (std::isnan(ranked.auc)) return;
  sums.auc += ranked.auc;
  sums.classes.push_back(positive);

  const Sampling sampling = sampling_of(evaluation_.data(), view_);
  if (sampling == Sampling::weighted) return;
  Ranking ranking = ranked.ranking();
  // With the other class positive, the AUC and every placement are the same.
  if (ranking.reversed()) ranking = ranking.swapped();
  const double positives = ranking.positives().total();
  const double negatives = ranking.negatives().total();
  const bool independent = sampling == Sampling::independent;
  if (independent && std::min(positives, negatives) < 2) {
    sums.has_lone_case = true;
    return;
  }
  // DeLong's variance divides by n(n - 1). The test of clusters makes its own correction.
  const auto share = [&](double cases) { return 1 / (independent ? std::sqrt(cases * (cases - 1)) : cases); };
  sums.shifts.resize(ranked.scores.size());
  add_placements(ranking, ranked.auc, {share(positives), share(negatives)}, ranked.scores, ranked.truth,
                 ranked.score_code, sums.shifts);
}

AucComparer::Placed AucComparer::place(const RowPick& pick) {
  Placed sums;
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
  if (!covers_model(pick)) return scratch = place(pick);
  auto& kept = whole_models_[pick.model];
  if (!kept) kept = place(pick);
  return *kept;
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

  const auto result = [&](PairedMethod method, PairedTest test) {
    return difference_of(a.auc, b.auc, method, std::move(test));
  };
  const Sampling sampling = sampling_of(data, view_);
  if (sampling == Sampling::clustered) {
    const auto shift = [&](std::size_t place) {
      return a.shifts[pairing.a[place]] - b.shifts[pairing.b[place]];
    };
    return result(PairedMethod::cluster_robust,
                  cluster_test(a.auc - b.auc, cluster_sums(pairing, clusters, shift)));
  }
  if (sampling == Sampling::weighted) return result(PairedMethod::delong, untested_under_weights());
  if (a.has_lone_case) {
    return result(PairedMethod::delong, {.reason = "DeLong's test needs at least two cases of each class."});
  }
  return result(PairedMethod::delong, normal_test(a.auc - b.auc, variance_of(pairing, a.shifts, b.shifts)));
}

}  // namespace hitmiss
