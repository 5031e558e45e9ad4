#include <cstdio>
#include <vector>

#include "evaluation/overview/summary.hpp"

int main() {
  using namespace hitmiss;
  const Predictions predictions{.truth = std::vector<ClassCode>{1, 1, 0, 0},
                                .scores = {std::vector{0.9, 0.4, 0.6, 0.1}}};
  Evaluation evaluation(
      {.classes = {"no", "yes"}, .positive = 1, .models = {{.name = "model", .targets = {predictions}}}});
  const auto report = summary(evaluation, {});
  std::printf("%g\n", *report->models.front().metrics.at("roc_auc").value);
}
