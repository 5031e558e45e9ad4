#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_index.hpp"
#include "roles/assembly/draft.hpp"

namespace hitmiss {

constexpr std::size_t most_classes = 50'000;
std::unexpected<Stop> too_many_classes();

/// Which cells are no label, and which spellings are one.
struct LabelRules {
  std::optional<std::vector<std::string>> missing;  // as in Settings
  std::vector<std::string> class_words;             // such as "na", in lower case, where it names a class
  bool exact = false;

  [[nodiscard]] bool is_missing(std::string_view cell) const;
};

/// The classes of a dataset in their order, and the way to them from each spelling.
class Classes {
 public:
  /// Numbers are sorted by value, other names alphabetically.
  static Attempt<Classes> of_names(std::span<const std::string> spellings, const LabelRules& rules);
  /// The classes in the drafts' rows and score headers: always at least two.
  static Attempt<Classes> of_drafts(std::span<const Draft> drafts, const LabelRules& rules,
                                    const Settings& settings);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] std::optional<ClassCode> find(std::string_view spelling) const;
  /// The class that a setting names, or a refusal that lists the classes.
  [[nodiscard]] Attempt<std::optional<ClassCode>> named(const std::optional<std::string>& name,
                                                        std::string_view option) const;

  /// A column in class codes. A column that several models share is recoded once.
  Column<ClassCode> recode(const Labels& labels);
  /// Leaves two classes: this one, and the rest.
  void single_out(ClassCode label);
  /// Tells of merged spellings, if they differ by more than a number's form.
  [[nodiscard]] std::optional<Note> merge_note(const Settings& settings) const;

 private:
  [[nodiscard]] std::string key_of(std::string_view spelling) const;
  void drop_weka_indexes();

  bool exact_ = false;
  std::vector<std::string> names_;
  TextMap<ClassCode> by_key_;
  std::vector<std::vector<std::string>> merged_;
  std::vector<const std::uint16_t*> sources_;  // of the columns in `recoded_`
  std::vector<Column<ClassCode>> recoded_;
};

/// The spellings that occur in the rows; all of them if `whole`.
std::vector<std::string> spellings_in(const Labels& labels, bool whole);

}  // namespace hitmiss
