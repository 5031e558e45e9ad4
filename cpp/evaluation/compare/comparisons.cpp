#include "evaluation/compare/comparisons.hpp"

#include "evaluation/compare/accuracy.hpp"
#include "evaluation/compare/auc_comparer.hpp"
#include "evaluation/compare/verdict.hpp"
#include "evaluation/hits.hpp"

namespace hitmiss {
namespace {

using ModelPair = std::pair<std::uint32_t, std::uint32_t>;
using AucDifferences = std::map<ModelPair, std::expected<Difference, std::string>>;

std::vector<ModelPair> pairs_to_compare(const Dataset& data, const View& view) {
  const auto models = static_cast<std::uint32_t>(data.models.size());
  std::vector<ModelPair> pairs;
  for (std::uint32_t a = 0; a < models; ++a) {
    if (models > most_models_in_all_pairs) {
      if (a != view.model) pairs.emplace_back(std::minmax(a, view.model));
    } else {
      for (std::uint32_t b = a + 1; b < models; ++b) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

/// No threshold changes these, so they are kept for each opened class, and filled in as they are asked for.
std::shared_ptr<AucDifferences> kept_differences(Evaluation&, std::uint32_t) {
  return std::make_shared<AucDifferences>();
}

std::shared_ptr<AucDifferences> known_auc_differences(Evaluation& evaluation, const View& view) {
  if (view.cluster) return std::make_shared<AucDifferences>();
  // In binary data either class gives the same AUC.
  const bool opened = evaluation.data().task != Task::binary && view.positive;
  return evaluation.cached<kept_differences>(opened ? *view.positive + 1 : 0U);
}

void adjust_for_many_tests(std::vector<Comparison>& all, std::optional<Difference> Comparison::* figure) {
  std::vector<Difference*> tested;
  std::vector<double> p_values;
  for (Comparison& comparison : all) {
    auto& difference = comparison.*figure;
    if (!difference || !difference->p) continue;
    tested.push_back(&*difference);
    p_values.push_back(*difference->p);
  }
  const std::vector<double> adjusted = holm_adjusted(p_values);
  for (std::size_t test = 0; test < tested.size(); ++test) {
    tested[test]->p_holm = adjusted[test];
    if (adjusted[test] < significance)
      tested[test]->better = tested[test]->difference > 0 ? Side::a : Side::b;
  }
}

}  // namespace

Result<std::vector<Comparison>> comparisons(Evaluation& evaluation, const View& view) {
  const Dataset& data = evaluation.data();
  if (const auto sound = check_view(data, view); !sound) return std::unexpected(sound.error());

  const auto auc_differences = known_auc_differences(evaluation, view);
  AucComparer auc_comparer(evaluation, view);
  std::vector<Column<ClassCode>> hits(data.models.size());
  std::vector<Comparison> all;
  for (const auto& [a, b] : pairs_to_compare(data, view)) {
    Comparison& comparison = all.emplace_back(
        Comparison{.a = data.models[a].name, .b = data.models[b].name, .a_index = a, .b_index = b});
    const auto pairing = pairing_of(data, a, b);
    if (!pairing) {
      comparison.reason = pairing.error();
      continue;
    }
    const auto clusters = clusters_of(evaluation, view, a);
    if (!clusters) return std::unexpected(clusters.error());
    comparison.rows = static_cast<std::uint32_t>(pairing->size());

    for (const std::uint32_t model : {a, b}) {
      if (hits[model].empty()) hits[model] = hits_of(evaluation, view, model);
    }
    const PairedHits paired{*pairing, hits[a], hits[b]};
    comparison.agreement = agreement_of(paired);
    comparison.accuracy =
        accuracy_difference(paired, *comparison.agreement, sampling_of(data, view), *clusters);

    if (!auc_differences->contains({a, b})) {
      auc_differences->emplace(ModelPair(a, b), auc_comparer.compare(*pairing, *clusters));
    }
    if (const auto& auc = auc_differences->at({a, b})) {
      comparison.roc_auc = *auc;
    } else {
      comparison.reason = auc.error();
    }
  }
  adjust_for_many_tests(all, &Comparison::roc_auc);
  adjust_for_many_tests(all, &Comparison::accuracy);
  for (Comparison& comparison : all) comparison.verdict = verdict_of(comparison);
  return all;
}

}  // namespace hitmiss
