#include "evaluation/overview/class_report.hpp"

#include "base/text.hpp"

namespace hitmiss {

ClassReport class_report(const Tally& tally, const ClassTraces& traces, Sampling sampling) {
  const Metric& precision = *find_metric("precision");
  const Metric& recall = *find_metric("recall");
  const Metric& f1 = *find_metric("f1");
  const Metric& roc_auc = *find_metric("roc_auc");
  const Metric& average_precision = *find_metric("average_precision");

  ClassReport report;
  double support = 0;
  report.classes.reserve(tally.classes.size());
  for (std::size_t code = 0; code < tally.classes.size(); ++code) {
    Evidence one{.outcomes = tally.classes[code]};
    if (!traces.classes.empty() && traces.classes[code]) one.areas = traces.classes[code]->areas;
    support += one.outcomes->positives();
    report.classes.push_back({.support = one.outcomes->positives(),
                              .outcomes = *one.outcomes,
                              .precision = *figure_of(precision, one, sampling),
                              .recall = *figure_of(recall, one, sampling),
                              .f1 = *figure_of(f1, one, sampling),
                              .roc_auc = figure_of(roc_auc, one, sampling),
                              .average_precision = figure_of(average_precision, one, sampling)});
  }

  const Evidence all{.tally = tally};
  const auto averages = [&](std::string_view kind) {
    const auto figure = [&](const Metric& metric) {
      return *figure_of(*find_metric(concat(kind, '_', metric.info.id)), all, sampling);
    };
    return AverageRow{support, figure(precision), figure(recall), figure(f1)};
  };
  report.macro = averages("macro");
  report.weighted = averages("weighted");
  report.micro = averages("micro");
  return report;
}

}  // namespace hitmiss
