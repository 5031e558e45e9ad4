#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace hitmiss {

/// Values that never change, so that copies share them. An empty column means that there is none.
template <class T>
class Column : public std::span<const T> {
 public:
  Column() = default;
  Column(std::vector<T> values) : Column(std::make_shared<const std::vector<T>>(std::move(values))) {}
  /// `values` must live as long as `owner` does.
  Column(std::span<const T> values, std::shared_ptr<const void> owner)
      : std::span<const T>(values), owner_(std::move(owner)) {}

  /// The values at `rows`, in that order. No column stays no column.
  template <class Rows>
  [[nodiscard]] Column at_rows(const Rows& rows) const {
    if (this->empty()) return {};
    std::vector<T> picked;
    picked.reserve(rows.size());
    for (const auto row : rows) picked.push_back((*this)[row]);
    return picked;
  }

 private:
  explicit Column(const std::shared_ptr<const std::vector<T>>& values) : Column(*values, values) {}

  std::shared_ptr<const void> owner_;
};

}  // namespace hitmiss
