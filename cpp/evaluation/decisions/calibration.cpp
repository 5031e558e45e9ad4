#include "evaluation/decisions/calibration.hpp"

#include "base/blocks.hpp"
#include "evaluation/measure.hpp"
#include "evaluation/refusals.hpp"
#include "evaluation/top_label.hpp"
#include "metrics/calibration/logistic.hpp"

namespace hitmiss {
namespace {

constexpr std::uint32_t most_bins = 100;
constexpr std::size_t histogram_bins = 50;

/// All that neither the bins nor the threshold change.
struct Assessment {
  Ranking ranking;
  Scale scale = Scale::probability;
  LogisticCalibration logistic;
  std::vector<ForecastBin> histogram;
  std::optional<Losses> own_losses;  // of top labels, against being right
};

Assessment assess(const Ranking& ranking, Scale scale) {
  const Forecasts forecasts(ranking, scale);
  return {ranking, scale, logistic_calibration(forecasts),
          fill_bins(forecasts, equal_width_edges(histogram_bins))};
}

Assessment assess_class(Evaluation& evaluation, std::uint32_t model, ClassCode positive) {
  const BinaryQuestion question = question_for(evaluation, {}, model, positive);
  return assess(*question.ranking, question.scale);
}

Assessment assess_top_label(Evaluation& evaluation, std::uint32_t model) {
  const Model& source = evaluation.data().models[model];
  const Predictions& predictions = source.targets.front();
  const Column<ClassCode> predicted = predicted_classes(evaluation, {}, model);
  std::vector<double> scores(source.size());
  std::vector<ClassCode> right(source.size());
  each_index(source.size(), [&](std::size_t row) {
    scores[row] = top_label_score(predictions, row, predicted[row]);
    right[row] = predictions.truth[row] == predicted[row] ? 1 : 0;
  });
  const Scale scale = top_label_scale(predictions);
  Assessment assessment = assess(Ranking(scores, right, 1, source.weights), scale);
  if (predictions.scores.empty())
    assessment.own_losses = binary_losses(scores, scale, right, 1, source.weights);
  return assessment;
}

/// Whether it is the top label that can be assessed, rather than the positive class.
Result<bool> uses_top_label(const Dataset& data, const View& view,
                            const std::optional<BinaryQuestion>& question) {
  const Predictions& predictions = data.models[view.model].targets.front();
  if (data.task == Task::multilabel && !question && !predictions.scores.empty()) {
    return unsuited("Each label has probabilities of its own.", "Choose the label to check.");
  }
  const bool top_label = !question || !question->ranking;
  if (top_label &&
      (data.task != Task::multiclass || (predictions.scores.empty() && predictions.confidence.empty()))) {
    return unsuited(
        "The model gives predicted classes only, with no probability to check.",
        "Add a column of probabilities or logits, or one with the confidence of the predicted class.");
  }
  if ((top_label ? top_label_scale(predictions) : question->scale) == Scale::raw) {
    return unsuited(
        "These scores put cases in order, but they are not probabilities.",
        "Add a column of probabilities from 0 to 1, such as predict_proba gives. If the scores are "
        "logits, set their kind to logit.");
  }
  return top_label;
}

/// `share` is any figure of these rows: where it can have no interval, neither can a coefficient.
Figure coefficient_figure(const Fitted& fitted, const Figure& share) {
  if (!fitted) return {.reason = std::string(fitted.error())};
  if (!share.ci) return {.value = fitted->value, .no_ci = share.no_ci};
  return {.value = fitted->value, .ci = normal_interval(fitted->value, fitted->variance)};
}

}  // namespace

Result<Calibration> calibration(Evaluation& evaluation, const View& view, const Binning& binning) {
  const Dataset& data = evaluation.data();
  if (auto checked = check_view(data, view); !checked) return std::unexpected(checked.error());
  if (binning.bins < 1 || binning.bins > most_bins) {
    return bad_setting("There can be from 1 to 100 bins.");
  }
  const auto question = binary_question(evaluation, view, view.model);
  const auto top_label = uses_top_label(data, view, question);
  if (!top_label) return std::unexpected(top_label.error());
  const Assessment& assessment = *top_label ? evaluation.cached<assess_top_label>(view.model)
                                            : evaluation.cached<assess_class>(view.model, question->positive);
  const Forecasts forecasts(assessment.ranking, assessment.scale);
  const Sampling sampling = sampling_of(data, view);
  const auto share = [&](double part, double whole) {
    return proportion_figure(part, whole, sampling, "There are no cases.");
  };

  Calibration result{.top_label = *top_label, .binning = binning, .histogram = assessment.histogram};
  const auto bins = fill_bins(forecasts, binning.kind == BinKind::equal_width
                                             ? equal_width_edges(binning.bins)
                                             : equal_count_edges(forecasts, binning.bins, data.weighting));
  for (const ForecastBin& bin : bins) {
    if (bin.cases == 0) continue;
    result.bins.push_back({bin.from, bin.to, bin.cases, bin.positives, bin.expected / bin.cases,
                           share(bin.positives, bin.cases)});
    result.mean_predicted += bin.expected / forecasts.total();
  }
  result.observed = share(forecasts.positives.total(), forecasts.total());
  result.ece = {
      .value = expected_calibration_error(bins),
      .no_ci = "Chance alone makes it larger than 0, most of all in small bins. See the bins' intervals."};

  View whole = view;
  if (*top_label) whole.positive.reset();
  const Evidence evidence = assessment.own_losses ? Evidence{.losses = assessment.own_losses}
                                                  : evidence_for(evaluation, whole, view.model);
  result.brier = figure_of(*find_metric("brier"), evidence, sampling)
                     .value_or(Figure{.reason = "Some class has no probabilities."});
  if (assessment.own_losses) result.brier.caveat = "Of the confidence, against being right.";

  result.slope = coefficient_figure(assessment.logistic.slope, result.observed);
  result.intercept = coefficient_figure(assessment.logistic.intercept, result.observed);
  result.certain = assessment.logistic.certain;
  result.certain_and_wrong = assessment.logistic.certain_and_wrong;
  return result;
}

}  // namespace hitmiss
