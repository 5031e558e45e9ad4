#include "evaluation/decisions/calibration.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "metrics/calibration/logistic.hpp"
#include "support/answers.hpp"
#include "support/decision_cases.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

void check_coefficient(const Figure& figure, const std::vector<double>& expected) {
  check_near({figure.value.value(), figure.ci.value()[0], figure.ci.value()[1]}, expected);
}

void check_against_references(Evaluation& evaluation, const View& view, const std::string& key) {
  const Answers answers("decisions");
  for (const bool uniform : {true, false}) {
    const std::string binned = key + (uniform ? ".uniform" : ".quantile");
    CAPTURE(binned);
    const auto found =
        calibration(evaluation, view, uniform ? Binning{} : Binning{BinKind::equal_count, 7}).value();
    REQUIRE(found.bins.size() == answers.list(binned + ".observed").size());
    for (std::size_t i = 0; i < found.bins.size(); ++i) {
      CHECK_THAT(*found.bins[i].observed.value, near(answers.list(binned + ".observed")[i]));
      CHECK_THAT(found.bins[i].predicted, near(answers.list(binned + ".predicted")[i]));
      CHECK_THAT(found.bins[i].observed.ci.value()[0], near(answers.list(binned + ".low")[i]));
    }
    CHECK_THAT(*found.ece.value, near(answers[binned + ".ece"]));
    check_coefficient(found.slope, answers.list(key + ".slope"));
    check_coefficient(found.intercept, answers.list(key + ".intercept"));
  }
}

Result<Calibration> calibrate(Dataset data, Scale scale = Scale::probability, const Binning& binning = {}) {
  Evaluation evaluation(on_scale(std::move(data), scale));
  return calibration(evaluation, {}, binning);
}

}  // namespace

TEST_CASE("calibration equals scikit-learn's bins and statsmodels' fits") {
  const std::string name = GENERATE("ties", "fine", "counts", "million");
  const std::uint32_t positive = name == "million" ? 1 : GENERATE(0, 1);
  check_against_references(decision_case(name), {.positive = positive},
                           name + "." + std::to_string(positive));
}

TEST_CASE("weights give statsmodels' coefficients, and no intervals") {
  const Answers answers("decisions");
  const auto found = calibration(decision_case("weights"), {}, {}).value();
  CHECK_THAT(*found.slope.value, near(answers["weights.1.slope"]));
  CHECK_THAT(*found.intercept.value, near(answers["weights.1.intercept"]));
  for (const Figure& figure : {found.slope, found.intercept, found.bins[3].observed}) {
    CHECK_FALSE(figure.ci);
    CHECK(figure.no_ci);
  }
}

TEST_CASE("equal-count bins share out weights of any size") {
  const Dataset data =
      weighted(binary_dataset({0, 1, 0, 1}, {0.1, 0.2, 0.3, 0.4}), {0.125, 0.0625, 0.0625, 0.25});
  const auto bins = calibrate(data, Scale::probability, {BinKind::equal_count, 2})->bins;
  REQUIRE(bins.size() == 2);
  CHECK(bins[0].to == 0.3);
  CHECK(bins[0].cases == bins[1].cases);
}

TEST_CASE("many classes are calibrated on the top label, from scores or from a confidence") {
  Recipe recipe(11);
  const auto truth = recipe.classes(1500, 4);
  const auto scores = recipe.class_scores(truth, 4, 50, 30);
  Evaluation from_scores(dataset_of({multiclass_predictions(truth, scores)}, 4));
  check_against_references(from_scores, {}, "top_label");
  CHECK(calibration(from_scores, {}, {})->top_label);
  CHECK_FALSE(calibration(from_scores, {.positive = 2}, {})->top_label);

  std::vector<ClassCode> predicted(truth.size());
  std::vector<double> confidence(truth.size());
  for (std::size_t row = 0; row < truth.size(); ++row) {
    for (ClassCode code = 0; code < 4; ++code) {
      if (scores[code][row] > confidence[row]) predicted[row] = code;
      confidence[row] = scores[predicted[row]][row];
    }
  }
  Evaluation from_confidence(
      dataset_of({{.truth = truth, .predicted = predicted, .confidence = confidence}}, 4));
  check_against_references(from_confidence, {}, "top_label");
  CHECK(calibration(from_confidence, {}, {})->brier.caveat);
}

TEST_CASE("logits are used as they are, however large") {
  // At ±size, three of four cases agree with the sign, so the best log odds are ±log 3.
  const double size = GENERATE(0.001, 1, 30, 800, 1e7);
  const Dataset data =
      weighted(binary_dataset({1, 0, 1, 0}, {size, size, -size, -size}), {3, 1, 1, 3}, Weighting::counts);
  const auto found = calibrate(data, Scale::logit).value();
  CHECK_THAT(found.slope.value.value() * size, near(std::log(3)));
  CHECK(found.certain == 0);
  CHECK_THAT(found.mean_predicted, near(0.5));
}

TEST_CASE("pooling many logits leaves the fit at the maximum of the likelihood") {
  // The narrower the overlap of the outcomes, the steeper the line.
  const double overlap = GENERATE(4.0, 0.1, 0.002);
  Recipe recipe(9);
  const auto uniform = [&] { return recipe.below(1'000'000) / 1e6 - 0.5; };
  std::vector<double> logits(30'000);
  std::vector<ClassCode> truth(logits.size());
  for (std::size_t row = 0; row < logits.size(); ++row) {
    logits[row] = 4 * uniform();
    truth[row] = logits[row] > overlap * uniform() ? 1 : 0;
  }
  const Ranking ranking(logits, truth, 1);
  const Fitted found = logistic_calibration({ranking, Scale::logit}).slope;
  CAPTURE(overlap);
  REQUIRE(found);
  const double slope = found->value;

  // Newton's method finds the level that goes with this slope, and there the slope's gradient must vanish.
  double level = 0;
  double slope_step = 0;
  for (int pass = 0; pass < 8; ++pass) {
    std::array<double, 2> gradient{};
    std::array<double, 2> curvature{};
    for (std::size_t row = 0; row < logits.size(); ++row) {
      const double fitted = 1 / (1 + std::exp(-level - slope * logits[row]));
      gradient[0] += truth[row] - fitted;
      gradient[1] += (truth[row] - fitted) * logits[row];
      curvature[0] += fitted * (1 - fitted);
      curvature[1] += fitted * (1 - fitted) * logits[row] * logits[row];
    }
    level += gradient[0] / curvature[0];
    slope_step = gradient[1] / curvature[1];
  }
  CHECK(std::abs(slope_step) < 1e-10 * slope);
}

TEST_CASE("the intercept is found however far off the probabilities are") {
  const double probability = GENERATE(1e-200, 1e-9, 0.25, 1 - 1e-9);
  const auto found = calibrate(binary_dataset({1, 0, 0, 0}, std::vector(4, probability))).value();
  CHECK_THAT(found.intercept.value.value(), near(-std::log(3) - std::log(probability / (1 - probability))));
  CHECK_THAT(found.slope.reason.value(), ContainsSubstring("same probability"));
}

TEST_CASE("probabilities of 0 and 1 stay in the bins, and are counted out of the fits") {
  const auto inner = calibrate(binary_dataset({0, 1, 0, 1}, {0.2, 0.4, 0.6, 0.8})).value();
  const auto found = calibrate(binary_dataset({0, 1, 0, 1, 0, 1, 1}, {0.2, 0.4, 0.6, 0.8, 0, 0, 1})).value();
  CHECK(found.slope.value.value() == inner.slope.value.value());
  CHECK(found.certain == 3);
  CHECK(found.certain_and_wrong == 1);
  CHECK(found.bins.front().cases == 2);
  CHECK(found.bins.back().cases == 1);
  CHECK(calibrate(binary_dataset({0, 1}, {0, 1}))->intercept.reason);
}

TEST_CASE("separated outcomes have an intercept but no slope") {
  const auto scores = GENERATE(std::vector{0.1, 0.2, 0.8, 0.9}, std::vector{0.1, 0.5, 0.5, 0.9},
                               std::vector{0.9, 0.8, 0.2, 0.1});
  const auto found = calibrate(binary_dataset({0, 0, 1, 1}, scores)).value();
  CHECK_THAT(found.slope.reason.value(), ContainsSubstring("separate"));
  CHECK_THAT(found.intercept.value.value(), near(0));
}

TEST_CASE("data without probabilities says what it would need") {
  CHECK_THAT(calibrate(binary_dataset({0, 1}, {3, 7}), Scale::raw).error().remedy.value(),
             ContainsSubstring("logit"));
  CHECK(calibrate(binary_dataset({0, 1}, {}, {0, 1})).error().cause == Cause::unsuitable);
  const auto label = binary_predictions({0, 1}, {0.2, 0.8});
  CHECK(calibrate(multilabel_dataset({label, label})).error().cause == Cause::unsuitable);
  CHECK(calibrate(dataset_of({label}), Scale::probability, {.bins = 0}).error().cause == Cause::bad_setting);
}
