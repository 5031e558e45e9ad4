#pragma once

#include <map>
#include <string>
#include <utility>

#include "roles/dataset.hpp"
#include "table/table.hpp"

namespace hitmiss {

/// A column that was read later, for groups or clusters.
struct Attached {
  TypedColumn column;      // a KeyColumn or a NumberColumn, in the rows of its own file
  std::uint32_t file = 0;  // Dataset::origins[file] maps dataset rows to those
};

/// Owns a dataset and what is worth keeping between questions about it.
class Evaluation {
 public:
  explicit Evaluation(Dataset data) : data_(std::move(data)) {}

  [[nodiscard]] const Dataset& data() const { return data_; }

  void attach(const std::string& reference, Attached column) { attached_[reference] = std::move(column); }
  /// Null unless the column was attached under this reference.
  [[nodiscard]] const Attached* attached(const std::string& reference) const {
    const auto found = attached_.find(reference);
    return found == attached_.end() ? nullptr : &found->second;
  }

 private:
  Dataset data_;
  std::map<std::string, Attached> attached_;
};

}  // namespace hitmiss
