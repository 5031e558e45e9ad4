#include "evaluation/groups/groups.hpp"

#include <numeric>

#include "evaluation/groups/clusters.hpp"
#include "support/answers.hpp"
#include "support/attachments.hpp"
#include "support/two_models.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

using Names = std::vector<std::string>;

const GroupedMetric& metric_of(const Groups& found, const std::string& id) {
  return *std::ranges::find(found.metrics, id, &GroupedMetric::id);
}

Names names_for(std::vector<double> values, std::optional<std::uint32_t> bins = {},
                const std::vector<double>& counts = {}) {
  Dataset data = two_models(values.size(), 5);
  if (!counts.empty()) data = weighted(data, counts, Weighting::counts);
  return partition_of(with_column(data, NumberColumn{std::move(values)}), 0, {"extra", bins}).value().names;
}

std::vector<double> one_to(std::size_t last) {
  std::vector<double> values(last);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

}  // namespace

TEST_CASE("figures by group equal scikit-learn's and statsmodels', the largest gaps first") {
  Recipe recipe(11);
  const Dataset data = two_models(recipe, 900, 5);
  Evaluation evaluation = with_column(data, id_column(recipe.classes(900, 3)));
  const Groups found =
      groups(evaluation, {}, {"extra"}, {"recall", "f1", "roc_auc", "top_k_accuracy"}).value();
  const Answers answers("paired_tests");
  REQUIRE(found.metrics.size() == 3);
  CHECK(std::ranges::is_sorted(found.metrics, std::greater(),
                               [](const auto& metric) { return metric.spread->range; }));
  for (const GroupedMetric& metric : found.metrics) {
    REQUIRE(metric.figures.size() == 3);
    CHECK(std::ranges::is_sorted(metric.figures, std::greater(),
                                 [](const auto& entry) { return std::abs(*entry.gap); }));
    for (const GroupFigure& entry : metric.figures) {
      const std::size_t site = std::stoul(found.groups[entry.group].name);
      CHECK_THAT(*entry.figure.value, near(answers.list("groups." + metric.id)[site]));
      CHECK(!entry.small);
      if (metric.id != "recall") continue;
      CHECK_THAT((*entry.figure.ci)[0], near(answers.list("groups.recall.low")[site]));
      CHECK_THAT((*entry.figure.ci)[1], near(answers.list("groups.recall.high")[site]));
    }
  }
  const Spread auc = *metric_of(found, "roc_auc").spread;
  check_near({auc.mean, auc.standard_deviation}, answers.list("groups.roc_auc.spread"));
  CHECK_THAT(auc.p.value(), near(answers["groups.roc_auc.p"]));
  CHECK_THAT(metric_of(found, "recall").spread->p.value(), near(answers["groups.recall.p"]));

  const GroupedMetric clustered =
      groups(evaluation, {.cluster = "extra"}, {"extra"}, {"recall"})->metrics.front();
  CHECK((!clustered.spread->p && !clustered.figures.front().figure.ci && !clustered.overall.ci));
  CHECK(!groups(evaluation, {}, {"extra"}, {"no_such_metric"}));
}

TEST_CASE("the overall threshold holds in every group, and small and undefined groups say so") {
  const Dataset data = on_scale(binary_dataset({0, 0, 1, 1, 0, 1, 0}, {1, 2, 3, 4, 0, 1.5, 0}), Scale::raw);
  Evaluation evaluation = with_column(data, text_column({"x", "x", "x", "x", "y", "y", "z"}));
  const Groups found = groups(evaluation, {.thresholds = {3.0}}, {"extra"}, {"recall"}).value();
  CHECK(found.groups[1].outcomes == Outcomes{.fn = 1, .tn = 1});
  const auto& figures = found.metrics.front().figures;
  CHECK(std::ranges::all_of(figures, &GroupFigure::small));
  CHECK((figures.back().group == 2 && !figures.back().figure.value && figures.back().figure.reason));
  CHECK(found.metrics.front().spread->groups == 2);
}

TEST_CASE("numbers are binned unless they have few values") {
  CHECK(names_for({3, 1, std::nan(""), 2, 1, 0.5}) == Names{"0.5", "1", "2", "3", "(missing)"});
  CHECK(names_for(one_to(100)) == Names{"1 to 25", "26 to 50", "51 to 75", "76 to 100"});
  CHECK(names_for(one_to(100), 0).size() == 100);
  CHECK(names_for({1.00011, 1.00012, 1.00023, 1.00024}, 2) ==
        Names{"1.00011 to 1.00012", "1.00023 to 1.00024"});
}

TEST_CASE("equal values share a bin, and counts fill bins as repeated rows do") {
  CHECK(names_for({0, 0, 0, 0, 0, 0, 1, 2}, 2) == Names{"0", "1 to 2"});
  CHECK(names_for({1, 2, 9, 9, 9, 9, 9, 9}, 2) == Names{"1 to 2", "9"});
  CHECK(names_for({1, 2, 3, 4, 5}, 2, {6, 1, 1, 1, 0}) == Names{"1", "2 to 4"});
}

TEST_CASE("spellings of one text are one group, and so are missing values") {
  const auto names = [](const Names& cells) {
    return partition_of(with_column(two_models(cells.size(), 5), text_column(cells)), 0, {"extra"})->names;
  };
  CHECK(names({"NA", "Male", "male", "null", "F"}) == Names{"Male", "F", "(missing)"});
  CHECK(names({"EU", "", "NA"}) == Names{"EU", "NA", "(missing)"});
}

TEST_CASE("groups follow a model's own rows") {
  Dataset data = two_models(4, 5);
  data.models[0] = at_rows(data.models[0], {1, 3});
  data.models[0].rows = std::vector<std::uint32_t>{1, 3};
  CHECK(partition_of(with_column(data, text_column({"p", "q", "r", "s"})), 0, {"extra"})->names ==
        Names{"q", "s"});
}

TEST_CASE("a column of ids is refused as groups") {
  const auto ids = rows_from(0, most_groups + 1);
  const Evaluation evaluation = with_column(two_models(ids.size(), 5), id_column(ids));
  CHECK(partition_of(evaluation, 0, {"extra"}).error().cause == Cause::past_limit);
}

TEST_CASE("a row without a cluster is a cluster of its own") {
  const Evaluation evaluation = with_column(two_models(6, 5), text_column({"a", "", "A", "a", "", "b"}));
  const Clusters clusters = clusters_of(evaluation, {.cluster = "extra"}, 0).value();
  CHECK(clusters.of_row == std::vector<std::uint32_t>{0, 1, 2, 0, 3, 4});
  CHECK(clusters.count == 5);
}
