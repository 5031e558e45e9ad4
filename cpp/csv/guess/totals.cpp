#include "csv/guess/totals.hpp"

#include <algorithm>

#include "csv/field.hpp"

namespace hitmiss {

std::vector<std::string> guess_total_words(const Cells& names, std::span<const std::string> first_column) {
  if (names.size() < 2 || first_column.empty()) return {};
  std::vector<std::string> words{"total",  "totals", "grand total", "totale",
                                 "totaal", "sum",    "summe",       "gesamt"};
  const auto is_number = [](const std::string& cell) { return any_number(cell).has_value(); };
  if (std::ranges::count_if(first_column, is_number) * 2 > std::ssize(first_column)) {
    words.insert(words.end(), {"average", "mean", "accuracy", "auc"});
    return words;
  }

  // In a file sorted by label, the second of two classes may be yet to come.
  const auto above_last = first_column.first(first_column.size() - 1);
  if (std::ranges::adjacent_find(above_last, std::not_equal_to()) == above_last.end()) return {};
  if (ascii_lower(first_column.back()).starts_with("accuracy")) words.emplace_back("accuracy");
  std::erase_if(words, [&](const std::string& word) {
    return std::ranges::contains(above_last, word, ascii_lower) ||
           std::ranges::any_of(names,
                               [&](const std::string& name) { return ascii_lower(name).contains(word); });
  });
  return words;
}

}  // namespace hitmiss
