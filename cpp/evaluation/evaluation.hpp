#pragma once

#include <array>
#include <map>
#include <memory>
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

  /// `Make(*this, indexes...)`, worked out at the first call and kept. The indexes are up to two, such as a
  /// model and a class. The reference lasts as long as the evaluation.
  template <auto Make, class... Indexes>
  const auto& cached(Indexes... indexes) {
    using Value = decltype(Make(*this, indexes...));
    auto& kept = cache_[{&cache_tag<Make>, {static_cast<std::uint32_t>(indexes)...}}];
    if (!kept) kept = std::make_shared<Value>(Make(*this, indexes...));
    return *static_cast<const Value*>(kept.get());
  }

 private:
  /// Its address stands for the function.
  template <auto Make>
  static inline char cache_tag = 0;

  Dataset data_;
  std::map<std::pair<const void*, std::array<std::uint32_t, 2>>, std::shared_ptr<const void>> cache_;
  std::map<std::string, Attached> attached_;
};

}  // namespace hitmiss
