#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/column.hpp"
#include "roles/settings.hpp"
#include "table/line_index.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(Task, binary, multiclass, multilabel)
/// Counts repeat a row, so intervals narrow with them. Weights do not.
BOOST_DEFINE_ENUM_CLASS(Weighting, none, counts, weights)
/// The units of scores, once confidences and per-class logits are converted.
BOOST_DEFINE_ENUM_CLASS(Scale, probability, logit, log_probability, raw)

using ClassCode = std::uint16_t;  // an index into Dataset::classes

/// One model's answers to one question. The columns are equally long, and nothing in them is missing.
struct Predictions {
  Column<ClassCode> truth;
  Column<ClassCode> predicted;  // may be absent, but only if there are scores
  /// None; or one column, of `score_class`, in binary data; or one for each class, empty where a class has
  /// none.
  std::vector<Column<double>> scores;
  ClassCode score_class = 1;
  Scale scale = Scale::probability;
  Column<double> confidence;  // of the predicted class, where many-class data gives nothing more
};

/// A model, with the rows that are complete for it.
struct Model {
  std::string name;
  /// One; or in multi-label data one for each label, binary with 1 for "has the label".
  std::vector<Predictions> targets;
  Column<double> weights;      // finite and not negative; absent under Weighting::none
  Column<std::uint32_t> rows;  // the dataset row of each, rising; absent if they are all here
  /// Stacked models only: equal where two models judge the same case, which then has one truth and weight.
  Column<std::uint32_t> cases;

  [[nodiscard]] std::size_t size() const { return targets.front().truth.size(); }
  [[nodiscard]] std::uint32_t dataset_row(std::size_t row) const {
    return rows.empty() ? static_cast<std::uint32_t>(row) : rows[row];
  }
};

/// Where dataset rows came from. They are the rows of the file that holds the truth.
struct Origin {
  static constexpr std::uint32_t unmatched = UINT32_MAX;

  std::string file_name;
  LineIndex lines;
  Column<std::uint32_t> rows;  // this file's row for each dataset row; absent if they are the same

  [[nodiscard]] std::uint32_t file_row(std::uint32_t row) const { return rows.empty() ? row : rows[row]; }
};

/// Files with their meaning settled: all that an evaluation starts from.
struct Dataset {
  Task task = Task::binary;
  std::vector<std::string> classes;   // exactly two in binary data; the labels' names in multi-label data
  std::optional<ClassCode> positive;  // always there in binary data
  Weighting weighting = Weighting::none;
  std::vector<Model> models;            // at least one, none of them without rows
  std::optional<std::string> unpaired;  // why the models' rows can't be paired, if they can't
  std::uint32_t rows_read = 0;
  std::uint32_t rows_used = 0;  // by at least one model
  std::vector<Origin> origins;  // one for each file; none for typed or simulated data
  std::vector<Note> notes;
  Settings settings;  // as given, for the fixes of further notes
};

}  // namespace hitmiss
