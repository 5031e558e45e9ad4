#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmiss {

/// A label as people would write it: `tensor(1)`, `[1]` and `1.0` are "1", and `b'cat'` is "cat".
std::string tidy_label(std::string_view cell);

/// Equal for the spellings of one class: 1, 1.0, 01, True and LABEL_1; Cat, cat and "cat.". Digits are
/// compared as text, so long codes never merge through rounding.
std::string label_key(std::string_view cell);

/// True for a label such as 1.0 or Yes, false for 0, -1 or No, and nothing for other labels.
std::optional<bool> flag_of(std::string_view cell);

/// Whether a spelling of "no value" is also a word that names classes, as NA (North America) and None do.
bool may_be_class(std::string_view cell);

/// Which of two classes is the positive one by convention: 1 of 0/1 and -1/1, true, yes, positive.
std::optional<std::size_t> conventional_positive(std::span<const std::string> classes);

/// The labels in a cell such as `['a', 'b']` or `a|b`. A space as the separator stands for any blanks.
std::vector<std::string> split_labels(std::string_view cell, std::string_view separator);

/// The separator of a column whose distinct cells are lists of labels; nothing if they are single labels.
/// Blanks separate only if `blanks_may_separate`, since class names hold them too.
std::optional<std::string> list_separator(std::span<const std::string_view> cells, bool blanks_may_separate);

}  // namespace hitmiss
