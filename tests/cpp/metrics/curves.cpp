#include "metrics/ranking/curves.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "metrics/ranking/trace.hpp"
#include "shapes.hpp"
#include "support/answers.hpp"
#include "support/steps.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

constexpr double half_pixel = 0.0005;

double distance(double x, double y, std::array<double, 2> from, std::array<double, 2> to) {
  const double dx = to[0] - from[0];
  const double dy = to[1] - from[1];
  const double along =
      std::clamp(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy + 1e-300), 0.0, 1.0);
  return std::hypot(from[0] + along * dx - x, from[1] + along * dy - y);
}

/// How far the worst of all steps lies from the stretch of the drawn curve that stands for it.
double worst_distance(const Curve& curve, const std::vector<Step>& steps, bool pr) {
  double worst = 0;
  std::size_t next = 1;
  for (const Step& step : steps) {
    while (curve.tp.at(next) + curve.fp.at(next) < step.tp + step.fp) ++next;
    const double recall = step.tp / steps.back().tp;
    const double x = pr ? recall : step.fp / steps.back().fp;
    const double y = pr ? step.tp / (step.tp + step.fp) : recall;
    const std::array from{curve.x[next - 1], curve.y[next - 1]};
    const std::array to{curve.x[next], curve.y[next]};
    const std::array bend{from[0], pr ? to[1] : from[1]};
    worst = std::max(worst, std::min(distance(x, y, from, bend), distance(x, y, bend, to)));
  }
  return worst;
}

}  // namespace

TEST_CASE("thinned curves are real points within half a pixel of the full ones") {
  const std::uint32_t percent = GENERATE(1, 50);
  const bool reversed = GENERATE(false, true);
  CAPTURE(percent, reversed);
  Recipe make(percent);
  const auto truth = make.truth(40000, percent);
  const Ranking sorted(make.scores(truth, 1000000, 300000), truth, 1);
  const Ranking ranking = reversed ? sorted.swapped() : sorted;
  const Trace trace = trace_of(ranking);

  for (const bool pr : {false, true}) {
    const Curve curve = pr ? pr_curve(trace.steps) : roc_curve(trace.steps);
    CHECK(curve.x.size() < 2500);
    CHECK(worst_distance(curve, steps_of(ranking), pr) <= half_pixel);
    for (std::size_t point = 0; point < curve.x.size(); ++point) {
      REQUIRE(ranking.at(curve.threshold[point]) == ranking.outcomes({0, curve.tp[point], curve.fp[point]}));
    }
  }
}

TEST_CASE("a short curve keeps every point") {
  const Ranking ranking(std::vector{0.1, 0.4, 0.35, 0.8}, std::vector<ClassCode>{0, 0, 1, 1}, 1);
  const Trace trace = trace_of(ranking);
  CHECK(roc_curve(trace.steps).x == std::vector{0.0, 0.0, 0.5, 0.5, 1.0});
  CHECK(roc_curve(trace.steps).y == std::vector{0.0, 0.5, 0.5, 1.0, 1.0});
  CHECK(pr_curve(trace.steps).y == std::vector{1.0, 1.0, 0.5, 2.0 / 3, 0.5});
}

TEST_CASE("one class has no ROC curve") {
  const Trace trace = trace_of(Ranking(std::vector{0.1, 0.4}, std::vector<ClassCode>{1, 1}, 1));
  CHECK(roc_curve(trace.steps).x.empty());
  CHECK(pr_curve(trace.steps).y == std::vector{1.0, 1.0, 1.0});
}
