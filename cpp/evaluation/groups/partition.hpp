#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "evaluation/evaluation.hpp"

/// Splits a model's rows by an attached column.
namespace hitmiss {

constexpr std::uint32_t most_groups = 10'000;
/// A column with no more distinct numbers than this, such as folds, is not binned unless the user asks.
constexpr std::uint32_t most_unbinned_numbers = 20;

struct GroupChoice {
  std::string column;  // as it was attached
  /// How many bins of about equal size numbers fall into; 0 keeps every value apart. If absent, 4 or 0.
  std::optional<std::uint32_t> bins;
};

struct Partition {
  /// Numbers rise, texts are in order of appearance, and missing values come last. No group is empty.
  std::vector<std::string> names;
  std::vector<std::vector<std::uint32_t>> rows;
  bool numeric = false;
  bool binned = false;
};

/// Spellings that would be one class, such as Cat and cat, are one group.
Result<Partition> partition_of(const Evaluation& evaluation, std::uint32_t model, const GroupChoice& choice);

}  // namespace hitmiss
