#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text_index.hpp"
#include "roles/names/heading.hpp"

namespace hitmiss {

/// A class that a header names with its words from `first` up to `last`.
struct ClassMention {
  std::size_t label = 0;
  std::size_t first = 0;
  std::size_t last = 0;
};

/// Finds classes in headers such as "prob_cat", "P (Class=>50K)" or "p1", in time that does not grow with the
/// number of classes.
class ClassFinder {
 public:
  explicit ClassFinder(std::vector<std::string> classes);

  /// With two classes, also takes "not_spam" for the other class and, where one is positive by convention,
  /// "pos", "neg" and the like. So is `subject`, the truth's name: "p_churn" is of the class 1 of "churn".
  void add_binary_aliases(std::string_view subject);

  /// Longer mentions come first, then later ones.
  [[nodiscard]] std::vector<ClassMention> mentions(std::string_view header, const Heading& heading) const;
  [[nodiscard]] const std::vector<std::string>& classes() const { return classes_; }

 private:
  void add(std::string_view name, std::size_t label);

  std::vector<std::string> classes_;
  TextMap<std::vector<std::size_t>> by_words_;
  std::size_t longest_ = 0;
};

}  // namespace hitmiss
