#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluation/groups/partition.hpp"
#include "evaluation/view.hpp"
#include "inference/figure.hpp"

namespace hitmiss {

/// A group is small with fewer cases than this.
constexpr double small_group = 30;
/// It is also small for a figure that rests on fewer than this, such as recall on few positives.
constexpr double few_cases = 10;

struct Group {
  std::string name;
  std::uint32_t rows = 0;
  double total = 0;                  // the sum of the rows' counts or weights
  std::optional<Outcomes> outcomes;  // of the two-class question
};

struct GroupFigure {
  std::uint32_t group = 0;  // an index into Groups::groups
  Figure figure;
  std::optional<double> gap;  // from the overall value
  bool small = false;
};

/// Over the groups in which a figure is defined, each counted once whatever its size.
struct Spread {
  std::uint32_t groups = 0;
  double mean = 0;
  double standard_deviation = 0;  // of a sample, with n - 1
  /// Groups. Small ones are passed over if two others are left.
  std::uint32_t lowest = 0;
  std::uint32_t highest = 0;
  double range = 0;         // between those two
  std::optional<double> p;  // of the test that the figure is the same in all groups that are not small
};

struct GroupedMetric {
  std::string id;
  Figure overall;
  std::optional<Spread> spread;      // with at least two groups
  std::vector<GroupFigure> figures;  // the largest gaps first; then the small groups, likewise
};

struct Groups {
  std::string column;
  std::string model;
  bool numeric = false;
  bool binned = false;
  std::vector<Group> groups;
  std::vector<GroupedMetric> metrics;  // the widest range first
};

/// The view's model in each group, at the threshold that holds for all rows. Of `metrics`, which are ids,
/// those that apply.
Result<Groups> groups(Evaluation& evaluation, const View& view, const GroupChoice& choice,
                      const std::vector<std::string>& metrics);

}  // namespace hitmiss
