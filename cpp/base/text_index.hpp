#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hitmiss {

/// Numbers distinct texts from 0, in order of first appearance. Each type of standard map or set adds to the
/// page's weight, so all that are keyed by text share this one. For a text in every row, see Dictionary.
class TextIndex {
 public:
  /// The number of the text, which is added if it is new.
  std::uint32_t add(std::string_view text);
  /// Adds the text, and says whether it was new.
  bool insert(std::string_view text);

  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;
  [[nodiscard]] bool contains(std::string_view text) const { return find(text).has_value(); }
  [[nodiscard]] std::size_t size() const { return numbers_.size(); }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> numbers_;
};

/// A value for each distinct text, in order of first appearance.
template <class Value>
class TextMap {
 public:
  /// The value of the text, which is `first` if the text is new. Adding another text may move it.
  Value& add(std::string_view text, Value first = {}) {
    const auto number = index_.add(text);
    if (number == values_.size()) values_.push_back(std::move(first));
    return values_[number];
  }

  /// Null if the text is not there.
  [[nodiscard]] const Value* find(std::string_view text) const {
    const auto number = index_.find(text);
    return number ? &values_[*number] : nullptr;
  }

  [[nodiscard]] std::span<Value> values() { return values_; }
  [[nodiscard]] std::size_t size() const { return values_.size(); }

 private:
  TextIndex index_;
  std::vector<Value> values_;
};

}  // namespace hitmiss
