#include <catch2/catch_test_macros.hpp>
#include <map>

#include "evaluation/compare/comparisons.hpp"
#include "evaluation/measure.hpp"
#include "support/attachments.hpp"
#include "support/bootstrapped.hpp"
#include "support/two_models.hpp"

// Samples are drawn from a population whose figures are known, and 95% intervals should hold them about 95
// times in 100. With 200 samples, luck alone moves that share by 3 either way.

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

constexpr int samples = 200;
constexpr std::uint32_t population = 3000;

/// Calls `look` with each sample. A unit that is drawn brings 1 to `most_copies` copies of its row, as a
/// cluster.
template <class Look>
void each_sample(const Dataset& all, std::uint32_t units, std::uint32_t most_copies, Look look) {
  Recipe recipe(21);
  for (int sample = 0; sample < samples; ++sample) {
    std::vector<std::uint32_t> rows;
    std::vector<std::uint32_t> clusters;
    for (std::uint32_t unit = 0; unit < units; ++unit) {
      const std::uint32_t copies = 1 + recipe.below(most_copies);
      rows.insert(rows.end(), copies, recipe.below(population));
      clusters.insert(clusters.end(), copies, unit);
    }
    look(with_column(at_rows(all, rows), id_column(clusters)), static_cast<std::uint32_t>(sample));
  }
}

class Coverage {
 public:
  void add(const std::string& name, const std::optional<Interval>& ci, double truth) {
    hits_[name] += ci && (*ci)[0] <= truth && truth <= (*ci)[1];
  }
  void check_about_95() const {
    REQUIRE(!hits_.empty());
    for (const auto& [name, hits] : hits_) {
      CAPTURE(name);
      CHECK(hits >= 0.9 * samples);
      CHECK(hits <= 0.99 * samples);
    }
  }
  [[nodiscard]] int hits(const std::string& name) const { return hits_.at(name); }

 private:
  std::map<std::string, int> hits_;
};

Coverage of_bootstrap(const View& view, std::uint32_t most_copies, const std::vector<std::string>& ids) {
  Evaluation all(two_models(population, 10));
  const Evidence truth = evidence_for(all, {}, 0);
  Coverage coverage;
  each_sample(all.data(), 80, most_copies, [&](Evaluation sample, std::uint32_t seed) {
    const auto result =
        bootstrapped(std::move(sample), view, {.resamples = 119, .seed = seed, .bands = false});
    for (const auto& id : ids) coverage.add(id, result.metrics.at(id).ci, find_metric(id)->value(truth));
  });
  return coverage;
}

Coverage of_differences(const Dataset& data, const View& view, std::uint32_t most_copies) {
  Evaluation all(data);
  const Comparison truth = comparisons(all, {})->front();
  Coverage coverage;
  each_sample(data, 120, most_copies, [&](Evaluation sample, std::uint32_t) {
    const Comparison found = comparisons(sample, view)->front();
    coverage.add("roc_auc", found.roc_auc->ci, truth.roc_auc->difference);
    coverage.add("accuracy", found.accuracy->ci, truth.accuracy->difference);
  });
  return coverage;
}

}  // namespace

TEST_CASE("the bootstrap covers about 95%") {
  of_bootstrap({}, 1, {"f1", "mcc", "average_precision", "log_loss"}).check_about_95();
}

TEST_CASE("the cluster bootstrap covers about 95%") {
  of_bootstrap({.cluster = "extra"}, 4, {"accuracy", "f1", "roc_auc", "brier"}).check_about_95();
}

TEST_CASE("paired differences cover about 95%") {
  of_differences(two_models(population, 10), {}, 1).check_about_95();
}

TEST_CASE("paired differences of many classes cover about 95%") {
  Recipe recipe(2);
  const auto truth = recipe.classes(population, 3);
  const auto shared = recipe.scores(truth, 9, 4, 0);
  const auto model = [&](std::uint32_t lift) {
    return multiclass_predictions(
        truth, {shared, recipe.scores(truth, 9, lift, 1), recipe.scores(truth, 9, lift, 2)});
  };
  of_differences(dataset_of({model(3), model(5)}, 3), {}, 1).check_about_95();
}

TEST_CASE("paired differences of clustered rows cover about 95%, but only if the clusters are named") {
  const Dataset data = two_models(population, 10);
  of_differences(data, {.cluster = "extra"}, 6).check_about_95();
  CHECK(of_differences(data, {}, 6).hits("roc_auc") < 0.8 * samples);
}
