#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "roles/asking.hpp"
#include "roles/names/class_finder.hpp"
#include "roles/plan.hpp"

// The forms that columns take on their way from tables to a Dataset. Copies share their values.

namespace hitmiss {

struct Labels {
  const Profile* source = nullptr;
  Column<std::string> spellings;
  Column<std::uint16_t> codes;
};

struct Numbers {
  const Profile* source = nullptr;
  Column<double> values;
  // Known once leave_out_missing_numbers has run.
  bool in_unit_range = false;
  bool negatives = false;
};

/// One model's scores: a lone column, or one for each class or label.
struct Scores {
  std::vector<Numbers> parts;
  std::vector<std::string> classes;  // of each part; empty where no header says
  std::string stem;                  // whose they are

  [[nodiscard]] const Profile& source() const { return *parts.front().source; }
};

/// One model's predicted labels: a column, or in multi-label data one for each label.
struct Verdicts {
  std::vector<Labels> parts;
  std::string stem;

  [[nodiscard]] const Profile& source() const { return *parts.front().source; }
};

/// The rows of one file with a truth, and all the columns that go with them.
struct Sheet {
  std::uint32_t first_row = 0;  // in the dataset
  std::vector<Labels> truth;
  std::vector<std::string> labels;  // in multi-label data, the name of each truth column
  std::vector<Verdicts> predicted;
  std::vector<Scores> scores;
  std::optional<Numbers> weights;
  std::optional<Labels> model_column;
  Column<std::uint32_t> cases;
};

/// A model before its classes are settled.
struct Draft {
  std::string name;
  std::vector<Labels> truth;
  std::vector<Labels> predicted;  // none, or one for each truth
  Scores scores;
  std::optional<Numbers> weights;
  Column<std::uint32_t> rows;  // as in Model
  Column<std::uint32_t> cases;

  [[nodiscard]] std::size_t size() const { return truth.front().codes.size(); }
  [[nodiscard]] std::uint32_t dataset_row(std::size_t row) const {
    return rows.empty() ? static_cast<std::uint32_t>(row) : rows[row];
  }
  [[nodiscard]] const Profile& first_output() const {
    return predicted.empty() ? scores.source() : *predicted.front().source;
  }
  /// Keeps these rows, which rise.
  void keep(std::span<const std::uint32_t> kept);
};

/// Stands in `cases` for a row without an id.
constexpr std::uint32_t no_case = UINT32_MAX;

/// A problem placed at the cell of `column` in a row of the dataset.
Problem problem_at(const Dataset& data, const Profile& column, std::uint32_t dataset_row, Problem problem);

/// Equal for the columns of one file whose headers differ only in the class that they name.
std::string pattern_around(const Profile& column, const ClassMention& mention);

std::vector<std::span<const double>> values_of(const Scores& scores);

}  // namespace hitmiss
