#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluation/bootstrap/bands.hpp"
#include "evaluation/bootstrap/cell_sampler.hpp"
#include "evaluation/bootstrap/cells.hpp"
#include "evaluation/groups/partition.hpp"
#include "inference/figure.hpp"

namespace hitmiss {

constexpr std::uint32_t fewest_resamples = 100;
constexpr std::uint32_t most_resamples = 50'000;

struct GroupPick {
  GroupChoice choice;
  std::uint32_t group = 0;  // an index into Groups::groups
};

/// Labels and scores are resampled apart, so leaving one out does not change the other's intervals.
struct BootstrapOptions {
  std::uint32_t resamples = 2000;
  std::uint32_t seed = 1;
  bool labels = true;  // the figures that depend on the threshold
  bool scores = true;  // and those that don't
  bool bands = true;
  std::optional<GroupPick> within;  // resamples only this group's rows
};

struct BootstrapResult {
  std::uint32_t resamples = 0;
  std::uint32_t seed = 0;
  std::optional<std::string> cluster;  // the column
  std::optional<std::uint32_t> clusters;
  /// The figures that lacked an interval, each now with `ci` or `no_ci`. They replace the summary's.
  Figures metrics;
  std::optional<Bands> bands;
  std::optional<std::string> no_bands;  // why, if they were asked for and there are scores
};

/// The percentile bootstrap of the view's model. The result depends on the seed, and not on how the work is
/// sliced. It does not point into the evaluation.
class Bootstrap {
 public:
  static Result<Bootstrap> prepare(Evaluation& evaluation, const View& view, const BootstrapOptions& options);

  /// Works for a few milliseconds, or for one resample if that takes longer. Gives the share that is done.
  double advance();
  /// From the resamples so far.
  [[nodiscard]] BootstrapResult result() const;

 private:
  struct Tracked {
    const Metric* metric;
    Figure figure;
    std::vector<double> values;
  };
  struct Part {
    CellSet cells;
    CellSampler sampler;
    std::vector<Tracked> tracked;
  };

  Bootstrap(Evaluation& evaluation, const View& view, const Clusters& clusters,
            const BootstrapOptions& options);
  [[nodiscard]] bool has_too_few_clusters() const;
  void resample();

  BootstrapOptions options_;
  std::optional<std::string> cluster_column_;
  std::optional<std::uint32_t> clusters_;
  std::vector<Part> parts_;
  std::optional<BandSamples> band_samples_;
  std::uint32_t done_ = 0;
};

}  // namespace hitmiss
