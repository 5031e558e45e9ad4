#include "inference/figure.hpp"

#include "inference/normal.hpp"
#include "inference/resampling/random.hpp"
#include "support/answers.hpp"
#include "support/steps.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

Figure figure(std::string_view id, const Evidence& evidence, Sampling sampling = Sampling::independent) {
  return *figure_of(*find_metric(id), evidence, sampling);
}

Figure auc_figure(const std::vector<ClassCode>& truth, const std::vector<double>& scores) {
  return figure("roc_auc", {.areas = areas_of(steps_of(Ranking(scores, truth, 1)))});
}

}  // namespace

TEST_CASE("the normal distribution") {
  CHECK_THAT(normal_cdf(z_95), near(0.975));
  CHECK_THAT(two_sided_p(-10), Catch::Matchers::WithinRel(1.523970604832094e-23, 1e-9));
  CHECK_THAT(normal_quantile(0.975), near(z_95));
  for (const double z : {-30.0, -6.0, -0.3, 0.0, 0.001, 4.0})
    CHECK_THAT(normal_quantile(normal_cdf(z)), near(z));
}

TEST_CASE("a share of none or all still has a Wilson interval") {
  const Interval all = *figure("recall", evidence_of({.tp = 10, .tn = 3})).ci;
  CHECK_THAT(all[0], near(0.7224672001371107));
  CHECK(all[1] == 1);
  CHECK((*figure("fnr", evidence_of({.tp = 10, .tn = 3})).ci)[0] == 0);
}

TEST_CASE("an interval that can't be estimated is absent and says why") {
  const Evidence ordinary = evidence_of({.tp = 5, .fp = 2, .fn = 1, .tn = 9});
  for (const Figure& found : {
           auc_figure({0, 0, 1, 1}, {1, 2, 3, 4}),
           auc_figure({0, 0, 1, 0}, {1, 2, 3, 4}),
           auc_figure({0, 0, 1, 1}, {1, 1, 1, 1}),
           figure("lr_negative", evidence_of({.tp = 5, .fp = 2, .tn = 9})),
           figure("lr_positive", evidence_of({.tp = 5, .fp = 2})),
           figure("recall", ordinary, Sampling::weighted),
           figure("recall", ordinary, Sampling::clustered),
       }) {
    CHECK(found.value);
    CHECK_FALSE(found.ci);
    CHECK(found.no_ci);
  }
  CHECK_FALSE(figure("f1", ordinary).no_ci);  // it awaits a bootstrap
}

TEST_CASE("Wilson's, DeLong's and the log method's intervals cover the truth about 95% of the time") {
  // Scores are standard normal, and higher by 1 for positives; the threshold is halfway.
  const double recall = normal_cdf(0.5);
  const std::map<std::string_view, double> truths{{"recall", recall},
                                                  {"accuracy", recall},
                                                  {"roc_auc", normal_cdf(std::sqrt(0.5))},
                                                  {"lr_positive", recall / (1 - recall)},
                                                  {"lr_negative", (1 - recall) / recall}};
  constexpr int test_sets = 1000;
  constexpr std::size_t rows = 150;
  std::map<std::string_view, double> covered;
  for (int test_set = 0; test_set < test_sets; ++test_set) {
    Random random(1, test_set);
    std::vector<ClassCode> truth(rows);
    std::vector<double> scores(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      truth[row] = random.uniform() < 0.4 ? 1 : 0;
      scores[row] = random.normal() + truth[row];
    }
    const Ranking ranking(scores, truth, 1);
    Evidence evidence = evidence_of(ranking.at(0.5));
    evidence.areas = areas_of(steps_of(ranking));
    for (const auto& [id, value] : truths) {
      const auto [low, high] = figure(id, evidence).ci.value();
      covered[id] += low <= value && value <= high ? 1 : 0;
    }
  }
  for (const auto& [id, times] : covered) {
    INFO(id);
    CHECK_THAT(times / test_sets, Catch::Matchers::WithinAbs(0.95, 0.02));
  }
}
