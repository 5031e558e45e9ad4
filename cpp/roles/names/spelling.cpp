#include "roles/names/spelling.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "base/text_index.hpp"
#include "csv/cell.hpp"
#include "csv/field.hpp"
#include "roles/names/scored_labels.hpp"
#include "roles/names/vocabulary.hpp"
#include "roles/names/words.hpp"

namespace hitmiss {
namespace {

struct Wrapper {
  std::string_view open;
  std::string_view close;
};

constexpr std::array list_wrappers =
    std::to_array<Wrapper>({{"[", "]"}, {"{", "}"}, {"(", ")"}, {"c(", ")"}});
constexpr std::array quotes = std::to_array<Wrapper>({{"b'", "'"}, {"'", "'"}, {"\"", "\""}, {"b\"", "\""}});
constexpr std::array<std::string_view, 4> constructors{"tensor(", "tf.Tensor(", "array(", "np."};

bool strip(std::string_view& text, std::span<const Wrapper> wrappers) {
  for (const auto& [open, close] : wrappers) {
    if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close)) {
      text = trim(text.substr(open.size(), text.size() - open.size() - close.size()));
      return true;
    }
  }
  return false;
}

/// The first argument of `tensor(1, device='cuda:0')` or `np.int64(1)`.
std::string_view without_constructor(std::string_view text) {
  const auto open = text.find('(');
  const auto starts = [&](std::string_view name) { return text.starts_with(name); };
  if (open == std::string_view::npos || !text.ends_with(')') || std::ranges::none_of(constructors, starts)) {
    return text;
  }
  text = text.substr(open + 1, text.size() - open - 2);
  return text.substr(0, text.starts_with('[') ? text.rfind(']') + 1 : text.find(','));
}

/// The label in a tuple of one, or in a dictionary such as `{'label': 'cat'}`. Other text stays.
std::string_view without_container(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(",)")) return text.substr(1, text.size() - 3);
  if (!text.contains(':')) return text;
  const auto labels = read_scored_labels(text).labels;
  return labels.size() == 1 && text.contains('{') ? labels.front() : text;
}

/// "1.0", "1,00", "+1" and "1.000e+00" are "1". Other text stays.
std::string without_fraction(std::string_view text) {
  const bool negative = text.starts_with('-');
  const auto number = text.substr(negative || text.starts_with('+') ? 1 : 0);
  const auto whole = number.substr(0, number.find_first_of(".,"));
  if (!all_digits(whole)) return std::string(text);
  const auto fraction = number.substr(std::min(number.size(), whole.size() + 1));
  const bool thousands = fraction.size() == 3 && number[whole.size()] == ',';
  if (fraction.find_first_not_of('0') == std::string_view::npos && !thousands) {
    return (negative && whole != "0" ? "-" : "") + std::string(whole);
  }
  if (fraction.contains("e+") || fraction.contains("E+")) {
    const auto value = read_number(text, {});
    if (value && std::abs(*value) < 1e15 && *value == std::floor(*value)) {
      return std::to_string(static_cast<long long>(*value));
    }
  }
  return std::string(text);
}

/// The polarity of a class such as "yes", or of the one such word in "tested_positive".
std::optional<bool> class_polarity(const std::string& name) {
  if (const auto whole = flag_of(name)) return whole;
  for (const auto& word : split_words(name)) {
    if (word.text.starts_with("pos") || word.text.starts_with("neg")) {
      if (const auto part = polarity_of(word.text)) return part;
    }
  }
  return std::nullopt;
}

/// Whether cutting at `separator` gives labels that also stand alone in other cells.
bool recombines(std::span<const std::string_view> cells, std::string_view separator) {
  TextMap<std::size_t> uses;
  std::vector<std::vector<std::string>> lists;
  for (const auto& cell : cells) {
    for (const auto& label : lists.emplace_back(split_labels(cell, separator))) ++uses.add(label);
  }
  const auto recurs = [&](const std::string& label) { return uses.add(label) > 1; };
  std::size_t several = 0;
  std::size_t recombined = 0;
  bool stands_alone = false;
  for (const auto& list : lists) {
    if (list.size() == 1) stands_alone |= recurs(list.front());
    if (list.size() < 2) continue;
    ++several;
    if (std::ranges::all_of(list, recurs)) ++recombined;
  }
  // Bars and semicolons are rare inside names, so they need less proof.
  if (separator == "|" || separator == ";") return several > 0 && (stands_alone || recombined > 0);
  return stands_alone && recombined * 2 > several;
}

}  // namespace

std::string tidy_label(std::string_view cell) {
  const auto bare = without_constructor(without_container(cell));
  auto text = bare;
  while (text.starts_with('[') && strip(text, list_wrappers)) {
  }
  if (text.contains(',') && text.size() < bare.size()) return std::string(cell);  // an interval or a list
  strip(text, quotes);
  // Weka quotes some names after their index, as in 2:'not sure'.
  if (const auto colon = text.find(":'"); colon <= 2 && text.size() > colon + 3 && text.ends_with('\'')) {
    return concat(text.substr(0, colon + 1), text.substr(colon + 2, text.size() - colon - 3));
  }
  if (text.starts_with("__label__")) text.remove_prefix(9);  // fastText
  return without_fraction(text.empty() ? cell : text);
}

std::string label_key(std::string_view cell) {
  std::string key = fold_case(tidy_label(cell));
  // Language models end some of their answers with a full stop.
  if (key.size() > 1 && key.back() == '.' && key[key.size() - 2] >= 'a' && key[key.size() - 2] <= 'z')
    key.pop_back();
  if (key == "true") return "1";
  if (key == "false") return "0";
  if (key.starts_with("label_") && all_digits(std::string_view(key).substr(6))) key.erase(0, 6);
  if (all_digits(key)) key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

std::optional<bool> flag_of(std::string_view cell) { return polarity_of(label_key(cell)); }

bool may_be_class(std::string_view cell) {
  constexpr std::array<std::string_view, 6> words{"na", "n/a", "none", "null", "nil", "missing"};
  return std::ranges::contains(words, fold_case(cell));
}

std::optional<std::size_t> conventional_positive(std::span<const std::string> classes) {
  if (classes.size() != 2) return std::nullopt;
  const auto first = class_polarity(classes[0]);
  const auto second = class_polarity(classes[1]);
  if (!first || !second || *first == *second) return std::nullopt;
  return *first ? 0 : 1;
}

std::vector<std::string> split_labels(std::string_view cell, std::string_view separator) {
  auto rest = without_constructor(cell);
  if (rest == "set()") return {};
  // NumPy prints its arrays without commas.
  if (strip(rest, list_wrappers) && !rest.contains(separator)) separator = rest.contains("' '") ? "' '" : " ";
  if (rest.starts_with('\'') && separator == " ") separator = "' '";
  std::vector<std::string> labels;
  while (!rest.empty()) {
    const auto end = std::min(rest.find(separator), rest.size());
    auto label = trim(rest.substr(0, end));
    if (label.starts_with('\'') || label.starts_with('"')) label.remove_prefix(1);
    if (label.ends_with('\'') || label.ends_with('"')) label.remove_suffix(1);
    if (!label.empty()) labels.push_back(tidy_label(label));
    rest.remove_prefix(std::min(rest.size(), end + separator.size()));
  }
  return labels;
}

std::optional<std::string> list_separator(std::span<const std::string_view> cells, bool blanks_may_separate) {
  bool several = false;  // or quoted names, whose lists may grow longer later in the file
  const bool bracketed = std::ranges::all_of(cells, [&](std::string_view cell) {
    auto text = without_constructor(cell);
    if (text == "set()" || spells_missing(text)) return true;
    if (text.contains("':") || text.contains("\":")) return false;  // a dictionary
    several |= split_labels(cell, ",").size() != 1 || text.contains('\'') || text.contains('"');
    return strip(text, list_wrappers);
  });
  if (bracketed) return several ? std::optional<std::string>(",") : std::nullopt;
  for (const std::string_view separator : {"|", ";", ",", " "}) {
    if (separator == " " && !blanks_may_separate) break;
    const auto holds = [&](std::string_view cell) { return cell.contains(separator); };
    if (std::ranges::any_of(cells, holds) && recombines(cells, separator)) return std::string(separator);
  }
  return std::nullopt;
}

}  // namespace hitmiss
