#include "evaluation/overview/overview.hpp"

#include <algorithm>

#include "evaluation/measure.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_class_curves = 30;
constexpr std::uint32_t most_bins = 1000;

ClassCurves class_curves(std::size_t positive, std::span<const Step> steps, const Areas& areas) {
  const Step& all = steps.back();
  return {.positive = static_cast<std::uint32_t>(positive),
          .roc = roc_curve(steps),
          .pr = pr_curve(steps),
          .positives = all.tp,
          .negatives = all.fp,
          .prevalence = all.tp > 0 ? all.tp / (all.tp + all.fp) : 0,
          .roc_auc = defined(areas.roc_auc),
          .average_precision = defined(areas.average_precision)};
}

ClassCurves mean_curves(std::span<const ClassCurves> classes, const Areas& areas) {
  ClassCurves mean{.roc_auc = defined(areas.roc_auc), .average_precision = defined(areas.average_precision)};
  std::vector<Curve> rocs;
  std::vector<Curve> prs;
  for (const ClassCurves& one : classes) {
    rocs.push_back(one.roc);
    prs.push_back(one.pr);
    mean.prevalence += one.prevalence / static_cast<double>(classes.size());
  }
  mean.roc = mean_roc_curve(rocs);
  mean.pr = mean_pr_curve(prs);
  return mean;
}

/// In the order of the classes; of equally frequent ones, the first.
std::vector<ClassCurves> most_frequent(std::vector<ClassCurves> classes) {
  std::vector<ClassCurves> kept;
  for (ClassCurves& one : classes) {
    kept.push_back(std::move(one));
    if (kept.size() <= most_class_curves) continue;
    const auto rarest = std::ranges::min_element(kept.rbegin(), kept.rend(), {}, &ClassCurves::positives);
    kept.erase(rarest.base() - 1);
  }
  return kept;
}

Curves overall_curves(Evaluation& evaluation, std::uint32_t model) {
  const auto& traces = class_traces_for(evaluation, model).classes;
  Curves found;
  std::vector<Areas> areas;
  for (std::size_t code = 0; code < traces.size(); ++code) {
    if (!traces[code] || traces[code]->steps.back().tp == 0) continue;
    found.classes.push_back(class_curves(code, traces[code]->steps, traces[code]->areas));
    areas.push_back(traces[code]->areas);
  }
  if (!traces.empty()) found.main = mean_curves(found.classes, mean_areas(areas));
  found.classes = most_frequent(std::move(found.classes));
  return found;
}

}  // namespace

Result<Curves> curves(Evaluation& evaluation, const View& view) {
  return check_view(evaluation.data(), view).transform([&] {
    const auto question = binary_question(evaluation, view, view.model);
    if (!question) return evaluation.cached<overall_curves>(view.model);
    if (question->trace == nullptr) return Curves{};
    return Curves{.main = class_curves(question->positive, question->trace->steps, question->trace->areas)};
  });
}

Result<Nullable<ScoreHistogram>> histogram(Evaluation& evaluation, const View& view, std::uint32_t bins) {
  if (bins == 0 || bins > most_bins) {
    return std::unexpected(
        Problem{.cause = Cause::bad_setting, .message = "A histogram has 1 to 1,000 bins."});
  }
  return check_view(evaluation.data(), view).transform([&]() -> Nullable<ScoreHistogram> {
    const auto question = binary_question(evaluation, view, view.model);
    if (!question || !question->ranking) return std::nullopt;
    return histogram_of(*question->ranking, question->scale, bins);
  });
}

}  // namespace hitmiss
