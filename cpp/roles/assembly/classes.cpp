#include "roles/assembly/classes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/order.hpp"
#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/codes.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// The tidied spellings of one class, each once.
using Spellings = std::vector<std::string>;

/// Infinite for text, which so comes last.
double number_in(const std::string& key) {
  return read_number_with(key, '.').value_or(std::numeric_limits<double>::infinity());
}

/// A number if the file ever writes the class as one, else its first spelling.
const std::string& shown_name(const std::string& key, const Spellings& spellings) {
  const auto plain = std::ranges::find(spellings, key);
  return plain != spellings.end() && std::isfinite(number_in(key)) ? *plain : spellings.front();
}

bool worth_telling(const std::string& key, const Spellings& spellings) {
  const auto form_of_number = [&](const std::string& spelling) {
    const auto lower = fold_case(spelling);
    return lower == key || lower == "true" || lower == "false" || lower.starts_with("label_");
  };
  return spellings.size() > 1 && !(all_digits(key) && std::ranges::all_of(spellings, form_of_number));
}

/// Letter recognition has both "a" and "A" as classes.
bool case_matters(std::span<const std::string> truth) {
  std::string letters;
  for (const auto& name : truth) {
    if (name.size() == 1) letters += name;
  }
  int pairs = 0;
  for (char upper = 'A'; upper <= 'Z'; ++upper)
    pairs += letters.contains(upper) && letters.contains(static_cast<char>(upper - 'A' + 'a')) ? 1 : 0;
  return pairs >= 4;
}

/// The class that a file with only this one leaves unsaid.
std::string counterpart(const std::string& name, const Settings& settings) {
  constexpr std::array<std::array<std::string_view, 2>, 13> opposites{{{"1", "0"},
                                                                       {"-1", "1"},
                                                                       {"True", "False"},
                                                                       {"TRUE", "FALSE"},
                                                                       {"true", "false"},
                                                                       {"yes", "no"},
                                                                       {"Yes", "No"},
                                                                       {"YES", "NO"},
                                                                       {"Y", "N"},
                                                                       {"positive", "negative"},
                                                                       {"Positive", "Negative"},
                                                                       {"POSITIVE", "NEGATIVE"},
                                                                       {"pos", "neg"}}};
  for (const auto& [one, other] : opposites) {
    if (name == one || name == other) return std::string(name == one ? other : one);
  }
  for (const auto& named : {settings.positive, settings.score_class}) {
    if (named && !named->empty() && label_key(*named) != label_key(name)) return *named;
  }
  return "not " + name;
}

/// Whether the spellings are flags, with at most one way to say yes and one to say no.
bool one_pair_of_flags(std::span<const std::string> spellings) {
  std::array<std::string, 2> keys;
  return std::ranges::all_of(spellings, [&](const std::string& name) {
    const auto key = label_key(name);
    const auto polarity = polarity_of(key);
    if (!polarity) return false;
    const auto before = std::exchange(keys[*polarity ? 1 : 0], key);
    return before.empty() || before == key;
  });
}

}  // namespace

std::unexpected<Stop> too_many_classes() {
  return refuse(
      Cause::past_limit,
      concat("There are more classes than the limit of ", counted(most_classes, "class", "classes"), "."),
      "Check that the truth and the predictions are columns of classes, not of ids or "
      "continuous values.");
}

bool LabelRules::is_missing(std::string_view cell) const {
  if (missing && std::ranges::contains(*missing, label_key(cell), label_key)) return true;
  if (missing && missing->empty() && may_be_class(cell)) return false;
  // Weka writes a missing class as "1:?".
  return (spells_missing(cell) || cell.ends_with(":?")) &&
         !std::ranges::contains(class_words, fold_case(cell));
}

std::vector<std::string> spellings_in(const Labels& labels, bool whole) {
  if (whole) return {labels.spellings.begin(), labels.spellings.end()};
  const auto used = codes_in_use(labels.codes, labels.spellings.size());
  std::vector<std::string> spellings;
  for (std::size_t code = 0; code < used.size(); ++code) {
    if (used[code] != 0) spellings.push_back(labels.spellings[code]);
  }
  return spellings;
}

std::string Classes::key_of(std::string_view spelling) const {
  return exact_ ? std::string(spelling) : label_key(spelling);
}

Attempt<Classes> Classes::of_names(std::span<const std::string> spellings, const LabelRules& rules) {
  Classes classes;
  classes.exact_ = rules.exact;
  std::vector<std::string> keys;
  TextMap<Spellings> tidied;
  for (const auto& spelling : spellings) {
    const std::string key = classes.key_of(spelling);
    auto& known = tidied.add(key);
    if (known.empty()) keys.push_back(key);
    if (keys.size() > most_classes) return too_many_classes();
    auto tidy = rules.exact ? spelling : tidy_label(spelling);
    if (known.size() <= most_listed && !std::ranges::contains(known, tidy)) known.push_back(std::move(tidy));
  }
  std::ranges::sort(keys);
  for (const auto& key : sorted_by(std::move(keys), number_in)) {
    const Spellings& known = tidied.add(key);
    classes.by_key_.add(key, static_cast<ClassCode>(classes.names_.size()));
    classes.names_.push_back(shown_name(key, known));
    if (worth_telling(key, known)) classes.merged_.push_back(known);
  }
  if (!rules.exact) classes.drop_weka_indexes();
  return classes;
}

void Classes::drop_weka_indexes() {
  std::vector<std::string> bare;
  TextIndex indexes;
  TextIndex keys;
  for (const auto& name : names_) {
    const auto index = name.substr(0, name.find(':'));
    if (index.size() + 1 >= name.size() || index.size() > 2 || !all_digits(index) || index.starts_with('0'))
      return;
    bare.push_back(name.substr(index.size() + 1));
    // Weka cuts long names short, which may leave only the index to tell them apart.
    if (!indexes.insert(index) || !keys.insert(label_key(bare.back()))) return;
  }
  if (!indexes.contains("1")) return;
  names_ = std::move(bare);
  for (std::size_t code = 0; code < names_.size(); ++code)
    by_key_.add(label_key(names_[code]), static_cast<ClassCode>(code));
}

Attempt<Classes> Classes::of_drafts(std::span<const Draft> drafts, const LabelRules& given,
                                    const Settings& settings) {
  std::vector<std::string> spellings;
  std::vector<std::string> predicted;
  std::vector<const std::uint16_t*> seen;
  const auto collect = [&](const std::vector<Labels>& columns, bool whole, std::vector<std::string>& found) {
    if (columns.empty() || std::ranges::contains(seen, columns.front().codes.data())) return;
    seen.push_back(columns.front().codes.data());
    for (auto& spelling : spellings_in(columns.front(), whole)) {
      if (!given.is_missing(spelling)) found.push_back(std::move(spelling));
    }
  };
  for (const auto& draft : drafts) {
    collect(draft.truth, draft.rows.empty(), spellings);
    collect(draft.predicted, draft.rows.empty(), predicted);
  }
  LabelRules rules = given;
  rules.exact = settings.exact_labels.value_or(case_matters(spellings));
  auto classes = of_names(spellings, rules);
  if (!classes) return classes;

  // A truth of yes and no is often predicted as 1 and 0, and one of -1 and 1 likewise.
  const auto positive = rules.exact ? std::nullopt : conventional_positive(classes->names_);
  const auto is_flag = [](const std::string& name) { return flag_of(name).has_value(); };
  const auto known = [&](const std::string& name) { return classes->find(name).has_value(); };
  const bool translated =
      positive && (std::ranges::any_of(predicted, known) ? one_pair_of_flags(predicted)
                                                         : std::ranges::all_of(predicted, is_flag));
  const auto true_names = classes->names_;
  if (!translated) spellings.append_range(predicted);
  for (const auto& draft : drafts) {
    for (const auto& name : draft.scores.classes) {
      if (!classes->find(name)) spellings.push_back(name);
    }
  }
  classes = of_names(spellings, rules);
  if (classes && classes->names_.size() == 1) {
    spellings.push_back(counterpart(classes->names_.front(), settings));
    classes = of_names(spellings, rules);
  }
  if (!classes || !translated) return classes;
  for (const auto& name : predicted) {
    const bool yes = flag_of(name) == true;
    const ClassCode code = classes->find(true_names[yes ? *positive : 1 - *positive]).value_or(0);
    if (classes->find(name)) continue;
    classes->by_key_.add(label_key(name), code);
    classes->merged_.push_back({classes->names_[code], tidy_label(name)});
  }
  return classes;
}

std::optional<ClassCode> Classes::find(std::string_view spelling) const {
  const ClassCode* const code = by_key_.find(key_of(spelling));
  if (code == nullptr) return std::nullopt;
  return *code;
}

Attempt<std::optional<ClassCode>> Classes::named(const std::optional<std::string>& name,
                                                 std::string_view option) const {
  if (!name) return std::nullopt;
  if (const auto code = find(*name)) return code;
  return refuse(Cause::bad_setting, concat(option, " names ", in_quotes(*name), ", which is not a class."),
                concat("The classes are ", quoted_list(names_), "."));
}

Column<ClassCode> Classes::recode(const Labels& labels) {
  const auto known = std::ranges::find(sources_, labels.codes.data());
  if (known != sources_.end()) return recoded_[static_cast<std::size_t>(known - sources_.begin())];
  std::vector<std::uint32_t> code_of(labels.spellings.size());
  // A spelling without a class is in no row.
  for (std::size_t own = 0; own < code_of.size(); ++own)
    code_of[own] = find(labels.spellings[own]).value_or(static_cast<ClassCode>(own));
  sources_.push_back(labels.codes.data());
  return recoded_.emplace_back(recoded(labels.codes, code_of));
}

void Classes::single_out(ClassCode label) {
  names_ = {"not " + names_[label], names_[label]};
  for (auto& code : by_key_.values()) code = code == label ? 1 : 0;
  by_key_.add(key_of(names_[0]), 0);
  sources_.clear();
  recoded_.clear();
}

std::optional<Note> Classes::merge_note(const Settings& settings) const {
  if (merged_.empty()) return std::nullopt;
  std::string message = "Spellings were merged into one class: ";
  for (std::size_t at = 0; at < std::min(merged_.size(), most_listed); ++at) {
    message += concat(at > 0 ? "; " : "", quoted_list(merged_[at]));
  }
  Choice apart{"Keep them apart", "--exact-labels", settings};
  apart.settings.exact_labels = true;
  return Note{"spellings-merged", message + (merged_.size() > most_listed ? "; …" : "."), std::move(apart)};
}

}  // namespace hitmiss
