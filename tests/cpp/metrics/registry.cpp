#include "metrics/registry.hpp"

#include <set>

#include "support/answers.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

/// Works out one of a Formula's templates, and fails on anything outside their grammar.
class Calculator {
 public:
  Calculator(std::string_view text, const Outcomes& outcomes, double beta)
      : text_(text),
        symbols_{{"TP", outcomes.tp},
                 {"FP", outcomes.fp},
                 {"FN", outcomes.fn},
                 {"TN", outcomes.tn},
                 {"β", beta},
                 {"1", 1},
                 {"2", 2}} {}

  double result() {
    const double value = sum();
    REQUIRE(text_.empty());
    return value;
  }

 private:
  bool take(std::string_view token) {
    if (!text_.starts_with(token)) return false;
    text_.remove_prefix(token.size());
    return true;
  }
  double sum() {
    for (double value = product();;) {
      if (take(" + ")) {
        value += product();
      } else if (take(" − ")) {
        value -= product();
      } else {
        return value;
      }
    }
  }
  double product() {
    for (double value = factor();;) {
      if (take(" × ")) {
        value *= factor();
      } else if (take(" / ")) {
        value /= factor();
      } else {
        return value;
      }
    }
  }
  double factor() {
    if (take("√")) return std::sqrt(factor());
    for (const auto& [symbol, value] : symbols_) {
      if (take(symbol)) return take("²") ? value * value : value;
    }
    REQUIRE(take("("));
    const double value = sum();
    REQUIRE(take(")"));
    return value;
  }

  std::string_view text_;
  std::map<std::string_view, double> symbols_;
};

}  // namespace

TEST_CASE("each formula gives its metric's value") {
  const Outcomes outcomes{.tp = 31, .fp = 19, .fn = 30, .tn = 23};
  for (const Metric& metric : all_metrics()) {
    INFO(metric.info.id);
    if (metric.info.family == MetricFamily::outcomes) REQUIRE(metric.info.formula);
    if (!metric.info.formula) continue;
    const auto [numerator, denominator] = *metric.info.formula;
    CHECK_THAT(Calculator(numerator, outcomes, 3).result() / Calculator(denominator, outcomes, 3).result(),
               near(metric.value(evidence_of(outcomes, 3))));
  }
  CHECK(find_metric("f1")->info.cells == std::vector<std::string_view>{"tp", "fp", "fn"});
}

TEST_CASE("each metric is described, and can be found by its id") {
  const std::set<std::string_view> lessons{"four-outcomes", "accuracy",     "precision-recall", "f1",
                                           "threshold",     "pr-curve",     "roc-auc",          "roc-or-pr",
                                           "beyond-auc",    "many-classes", "choosing-a-model", "luck"};
  for (const Metric& metric : all_metrics()) {
    const MetricInfo& info = metric.info;
    INFO(info.id);
    CHECK(find_metric(info.id) == &metric);
    CHECK(info.meaning.ends_with('.'));
    CHECK(info.undefined_when.ends_with('.'));
    CHECK_FALSE(info.definition.empty());
    CHECK(info.scikit_learn.contains("y_true"));
    CHECK(lessons.contains(info.lesson));
    CHECK_FALSE(metric.estimate({}));
  }
  CHECK(find_metric("nonsense") == nullptr);
}
