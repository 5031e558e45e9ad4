#include "evaluation/bootstrap/bootstrap.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "evaluation/groups/subset.hpp"
#include "evaluation/refusals.hpp"
#include "inference/paired.hpp"
#include "inference/resampling/percentile.hpp"

namespace hitmiss {
namespace {

/// In the numbers that are visited: a few milliseconds.
constexpr std::size_t work_per_slice = 1'500'000;
constexpr std::size_t work_per_resample = 1000;

bool lacks_interval(const Figure& figure, Sampling sampling) {
  // Between independent cases, resampling knows no more than a formula that has given up.
  return figure.value && !figure.ci && (!figure.no_ci || sampling != Sampling::independent);
}

}  // namespace

Result<Bootstrap> Bootstrap::prepare(Evaluation& evaluation, const View& view,
                                     const BootstrapOptions& options) {
  if (options.resamples < fewest_resamples || options.resamples > most_resamples) {
    return bad_setting(concat("A bootstrap takes from ", fewest_resamples, " to ",
                              counted(most_resamples, "resample"), "."));
  }
  const auto clusters =
      check_view(evaluation.data(), view).and_then([&] { return clusters_of(evaluation, view, view.model); });
  if (!clusters) return std::unexpected(clusters.error());
  if (!options.within) return Bootstrap(evaluation, view, *clusters, options);

  const auto partition = partition_of(evaluation, view.model, options.within->choice);
  if (!partition) return std::unexpected(partition.error());
  if (options.within->group >= partition->rows.size()) return bad_setting("There is no such group.");
  const auto& rows = partition->rows[options.within->group];
  Subset subset = subset_of(evaluation, view, view.model, rows);
  subset.view.cluster = view.cluster;
  return Bootstrap(subset.evaluation, subset.view, clusters->at_rows(rows), options);
}

Bootstrap::Bootstrap(Evaluation& evaluation, const View& view, const Clusters& clusters,
                     const BootstrapOptions& options)
    : options_(options), cluster_column_(view.cluster) {
  const Sampling sampling = sampling_of(evaluation.data(), view);
  if (view.cluster) clusters_ = clusters.count;
  const Evidence evidence = evidence_for(evaluation, view, view.model);
  std::vector<Tracked> of_labels;
  std::vector<Tracked> of_scores;
  for (const Metric& metric : all_metrics()) {
    const auto figure = figure_of(metric, evidence, sampling);
    if (!figure || !lacks_interval(*figure, sampling)) continue;
    (reads_scores(metric) ? of_scores : of_labels).push_back({&metric, *figure});
  }
  const auto add_part = [&](CellSet cells, std::vector<Tracked> tracked) {
    CellSampler sampler(cells, evaluation.data().models[view.model].weights, sampling, clusters);
    parts_.push_back({std::move(cells), std::move(sampler), std::move(tracked)});
  };
  if (options.labels && !of_labels.empty())
    add_part(label_cells(evaluation, view, view.model), std::move(of_labels));
  if (options.scores && !of_scores.empty()) {
    add_part(score_cells(evaluation, view, view.model), std::move(of_scores));
    if (options.bands) band_samples_.emplace();
  }
  if (has_too_few_clusters()) done_ = options.resamples;
}

bool Bootstrap::has_too_few_clusters() const { return clusters_ && *clusters_ < fewest_clusters; }

void Bootstrap::resample() {
  StepsVisitor keep_curves;
  if (band_samples_) keep_curves = [&](std::span<const Step> steps) { band_samples_->add_curves(steps); };
  for (Part& part : parts_) {
    const Evidence evidence =
        part.cells.evidence(part.sampler.draw(Random(options_.seed, done_)), keep_curves);
    for (Tracked& tracked : part.tracked) tracked.values.push_back(tracked.metric->value(evidence));
  }
  if (band_samples_) band_samples_->end_resample();
  ++done_;
}

double Bootstrap::advance() {
  std::size_t work = work_per_resample;
  for (const Part& part : parts_) work += part.cells.work + part.sampler.work();
  const std::size_t end = std::min<std::size_t>(done_ + 1 + work_per_slice / work, options_.resamples);
  while (done_ < end) resample();
  return static_cast<double>(done_) / options_.resamples;
}

BootstrapResult Bootstrap::result() const {
  BootstrapResult result{
      .resamples = done_, .seed = options_.seed, .cluster = cluster_column_, .clusters = clusters_};
  const double tail = has_too_few_clusters() ? 0 : tail_share(clusters_);
  for (const Part& part : parts_) {
    for (const auto& [metric, figure, values] : part.tracked) {
      Figure& made = result.metrics[std::string(metric->info.id)] =
          with_bootstrap_interval(figure, values, tail);
      if (has_too_few_clusters()) made.no_ci = too_few_clusters();
    }
  }
  if (band_samples_) {
    auto bands = has_too_few_clusters() ? std::unexpected(too_few_clusters()) : band_samples_->bands(tail);
    if (bands) {
      result.bands = *std::move(bands);
    } else {
      result.no_bands = bands.error();
    }
  }
  return result;
}

}  // namespace hitmiss
