#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "evaluation/binary_question.hpp"
#include "evaluation/overview/class_report.hpp"
#include "inference/figure.hpp"

namespace hitmiss {

struct RowTotals {
  std::uint32_t read = 0;
  std::uint32_t used = 0;
};

/// The score column that a threshold applies to. In multi-label data with no label open, that is every
/// label's.
struct ScoreSummary {
  std::optional<std::string> score_class;  // a score at or above the threshold predicts it
  bool reversed = false;                   // it is not the positive class
  Scale scale = Scale::probability;
  std::array<double, 2> range{};  // finite, for a slider or an axis; outliers may lie beyond it
  double threshold = 0;           // the chosen one, else the starting one
  bool chosen = false;
  StartingThreshold start;
};

/// Always answering the most frequent class.
struct BaselineSummary {
  std::optional<std::string> answer;  // absent for "the rest" of many classes, and in multi-label data
  Figures metrics;
};

struct ModelSummary {
  std::string name;
  std::uint32_t rows = 0;
  double total = 0;  // the sum of the rows' counts or weights
  /// In the order of the classes, up to 1,000 of them. Absent in multi-label data: see the report's outcomes.
  std::optional<std::vector<std::vector<double>>> confusion;
  Figures metrics;  // of the two-class question if there is one
  BestThresholds thresholds;

  Basis basis = Basis::labels;  // of `outcomes` if they are there, otherwise of the matrix
  bool has_labels = false;
  bool has_scores = false;
  bool has_confidence = false;
  std::optional<ScoreSummary> score;
  std::optional<Outcomes> outcomes;  // of the two-class question
  ClassReport report;                // of all classes, also when one is open
  BaselineSummary baseline;
  std::vector<ConfusionCell> most_confused;  // many classes: the 20 largest cells off the diagonal
};

/// The JSON report, less its format and comparisons, and all else that the overview shows.
struct Summary {
  Task task = Task::binary;
  RowTotals rows;
  std::vector<std::string> classes;
  std::optional<std::string> positive;
  std::optional<std::uint32_t> positive_index;
  Weighting weighting = Weighting::none;
  double beta = 1;
  std::optional<std::uint32_t> top_k;  // many classes only
  std::vector<Note> notes;
  std::vector<ModelSummary> models;
};

/// Of every model. After the first call, another threshold costs two binary searches.
Result<Summary> summary(Evaluation& evaluation, const View& view);

}  // namespace hitmiss
