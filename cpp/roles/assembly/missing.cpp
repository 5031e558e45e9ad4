#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// Fills in the column's range, and says whether a value is missing. Clean probabilities take one pass.
bool survey(Numbers& column) {
  std::size_t inside = 0;
  for (const double value : column.values)
    inside += static_cast<std::size_t>(value >= 0) & static_cast<std::size_t>(value <= 1 + 1e-6);
  std::size_t missing = 0;
  std::size_t negative = 0;
  if (inside != column.values.size()) {
    for (const double value : column.values) {
      missing += static_cast<std::size_t>(std::isnan(value));
      negative += static_cast<std::size_t>(value < 0);
    }
  }
  column.in_unit_range = inside + missing == column.values.size();
  column.negatives = negative > 0;
  return missing > 0;
}

/// Takes incomplete rows out of drafts, and remembers why.
class RowSieve {
 public:
  explicit RowSieve(Dataset& data) : data_(data) {}

  template <class Test>
  void mark(const Draft& draft, const Profile& column, Test is_missing) {
    marked_.resize(draft.size());
    const Origin& origin = data_.origins[column.place.file];
    for (std::size_t row = 0; row < draft.size(); ++row) {
      if (marked_[row] != 0 || !is_missing(row)) continue;
      marked_[row] = 1;
      const auto at = draft.dataset_row(row);
      record(column, at, origin.file_row(at) != Origin::unmatched);
    }
  }

  void remove_marked(Draft& draft) {
    if (marked_.empty()) return;
    std::vector<std::uint32_t> kept;
    kept.reserve(marked_.size());
    for (std::uint32_t row = 0; row < marked_.size(); ++row) {
      if (marked_[row] == 0) kept.push_back(row);
    }
    marked_.clear();
    const bool narrowed = kept.size() < draft.size();
    draft.keep(kept);
    if (narrowed) std::ranges::for_each(draft.scores.parts, survey);
  }

  /// "no value in "score" (lines 17, 60)", for each reason.
  [[nodiscard]] std::string reasons() const {
    std::string text;
    for (const auto& reason : std::span(reasons_).first(std::min(reasons_.size(), most_listed))) {
      auto lines = reason.lines;
      std::ranges::sort(lines);
      lines.erase(std::ranges::unique(lines).begin(), lines.end());
      const auto& file = data_.origins[reason.column->place.file].file_name;
      text += text.empty() ? "" : "; ";
      if (reason.matched) {
        text += concat("no value in ", in_quotes(reason.column->name),
                       data_.origins.size() > 1 ? " of " + in_quotes(file) : "");
      } else {
        text += concat("no match in ", in_quotes(file));
      }
      text += concat(" (", line_list(lines, lines.size()), ")");
    }
    return reasons_.size() > most_listed ? text + "; …" : text;
  }

  [[nodiscard]] std::size_t rows_left_out() const {
    return static_cast<std::size_t>(std::ranges::count(left_out_, true));
  }

 private:
  struct Reason {
    const Profile* column = nullptr;
    bool matched = true;
    std::vector<std::uint64_t> lines;  // the first few of each model
  };

  void record(const Profile& column, std::uint32_t row, bool matched) {
    left_out_.resize(data_.rows_read);
    left_out_[row] = true;
    auto reason = std::ranges::find_if(reasons_, [&](const Reason& known) {
      return known.matched == matched &&
             (matched ? known.column == &column : known.column->place.file == column.place.file);
    });
    if (reason == reasons_.end()) {
      if (reasons_.size() > most_listed) return;
      reason = reasons_.insert(reason, {&column, matched});
    }
    const auto has_row = [&](const Origin& origin) { return origin.rows.empty(); };
    const Origin& origin =
        matched ? data_.origins[column.place.file] : *std::ranges::find_if(data_.origins, has_row);
    if (reason->lines.size() > most_listed) return;
    const auto line = origin.lines.line_of(origin.file_row(row));
    if (!std::ranges::contains(reason->lines, line)) reason->lines.push_back(line);
  }

  Dataset& data_;
  std::vector<char> marked_;
  std::vector<bool> left_out_;
  std::vector<Reason> reasons_;
};

bool all_missing(const Numbers& column) {
  return std::ranges::all_of(column.values, [](double value) { return std::isnan(value); });
}

Attempt<> check_weights(const Draft& draft, const Dataset& data) {
  const bool counts = data.weighting == Weighting::counts;
  const auto& values = draft.weights->values;
  const auto bad = std::ranges::find_if(values, [&](double value) {
    return value < 0 || value > 1e150 || (counts && value != std::floor(value) && !std::isnan(value));
  });
  if (bad == values.end()) return {};
  const bool fraction = *bad >= 0 && *bad != std::floor(*bad);
  return refuse(problem_at(data, *draft.weights->source,
                           draft.dataset_row(static_cast<std::size_t>(bad - values.begin())),
                           {.cause = Cause::bad_value,
                            .message = concat(counts ? "The count " : "The weight ", *bad,
                                              *bad < 0   ? " is negative."
                                              : fraction ? " is not a whole number."
                                                         : " is too large."),
                            .remedy = fraction ? "Use the column as weights, with --weight."
                                               : "Correct the value, or remove the row."}));
}

void sift_numbers(Draft& draft, RowSieve& sieve) {
  // Of stacked models, some may give only labels and others only scores.
  if (!draft.predicted.empty() && std::ranges::all_of(draft.scores.parts, all_missing)) draft.scores = {};
  if (!draft.scores.parts.empty() && draft.predicted.size() == 1) {
    const Labels& labels = draft.predicted.front();
    const auto blank = [&](std::uint16_t code) { return spells_missing(labels.spellings[code]); };
    if (std::ranges::all_of(labels.codes, blank)) draft.predicted.clear();
  }
  const auto sift = [&](Numbers& column) {
    if (survey(column))
      sieve.mark(draft, *column.source, [&](std::size_t row) { return std::isnan(column.values[row]); });
  };
  std::ranges::for_each(draft.scores.parts, sift);
  if (draft.weights) sift(*draft.weights);
  sieve.remove_marked(draft);
}

void sift_labels(Draft& draft, const LabelRules& rules, RowSieve& sieve) {
  for (const auto* columns : {&draft.truth, &draft.predicted}) {
    for (const Labels& labels : *columns) {
      std::vector<char> missing;
      for (const auto& spelling : labels.spellings) missing.push_back(rules.is_missing(spelling) ? 1 : 0);
      if (!std::ranges::contains(missing, 1)) continue;
      sieve.mark(draft, *labels.source, [&](std::size_t row) { return missing[labels.codes[row]] != 0; });
    }
  }
  sieve.remove_marked(draft);
}

/// Whether `word`, such as NA or None, is a class: it stands among named classes, and is predicted rightly at
/// least once or has a score column. Only "None" needs neither.
bool names_a_class(const std::string& word, const Draft& draft) {
  if (std::ranges::contains(draft.scores.classes, word, fold_case)) return true;
  const Labels& truth = draft.truth.front();
  std::vector<std::string> others;
  for (const auto& spelling : truth.spellings) {
    if (spells_missing(spelling)) continue;
    if (read_number(label_key(spelling), {})) return false;
    if (others.size() < 3 && !std::ranges::contains(others, label_key(spelling)))
      others.push_back(label_key(spelling));
  }
  if (others.empty() ||
      (conventional_positive(others) && !others[0].contains("pos") && !others[1].contains("pos")))
    return false;
  if (draft.scores.parts.size() == others.size() && others.size() == 2) return false;
  if (word == "none" && (others.size() != 2 || !draft.predicted.empty() || draft.scores.parts.size() > 1))
    return true;
  if (draft.predicted.empty()) return false;

  const auto marks = [&](const Labels& labels) {
    std::vector<char> is_word;
    for (const auto& spelling : labels.spellings) is_word.push_back(fold_case(spelling) == word ? 1 : 0);
    return is_word;
  };
  const auto in_truth = marks(truth);
  const auto in_predicted = marks(draft.predicted.front());
  for (std::size_t row = 0; row < draft.size(); ++row) {
    if (in_truth[truth.codes[row]] != 0 && in_predicted[draft.predicted.front().codes[row]] != 0) return true;
  }
  return false;
}

LabelRules decide_rules(std::span<const Draft> drafts, const Settings& settings) {
  LabelRules rules{.missing = settings.missing};
  for (const auto& draft : drafts) {
    if (draft.truth.size() > 1) continue;
    std::vector<std::string> spellings(draft.scores.classes);
    spellings.append_range(draft.truth.front().spellings);
    for (const auto& spelling : spellings) {
      if (!may_be_class(spelling)) continue;
      const auto word = fold_case(spelling);
      if (!std::ranges::contains(rules.class_words, word) && names_a_class(word, draft))
        rules.class_words.push_back(word);
    }
  }
  return rules;
}

std::uint32_t rows_in_use(std::span<const Draft> drafts, std::uint32_t rows_read) {
  if (std::ranges::any_of(drafts, [](const Draft& draft) { return draft.rows.empty(); })) return rows_read;
  std::vector<char> used(rows_read);
  for (const auto& draft : drafts) {
    for (const auto row : draft.rows) used[row] = 1;
  }
  return static_cast<std::uint32_t>(std::ranges::count(used, 1));
}

}  // namespace

Attempt<LabelRules> leave_out_missing(std::vector<Draft>& drafts, Dataset& data) {
  RowSieve sieve(data);
  for (auto& draft : drafts) {
    if (const auto checked = draft.weights ? check_weights(draft, data) : Attempt<>{}; !checked)
      return std::unexpected(checked.error());
    sift_numbers(draft, sieve);
  }
  LabelRules rules = decide_rules(drafts, data.settings);
  for (auto& draft : drafts) sift_labels(draft, rules, sieve);

  std::vector<std::string> emptied;
  std::erase_if(drafts, [&](const Draft& draft) {
    const bool weightless = draft.weights && std::ranges::all_of(draft.weights->values,
                                                                 [](double weight) { return weight == 0; });
    if (draft.size() == 0 || weightless) emptied.push_back(draft.name);
    return draft.size() == 0 || weightless;
  });
  const auto left_out = sieve.rows_left_out();
  if (drafts.empty()) {
    return refuse({.cause = Cause::empty,
                   .message = concat("There are no rows to evaluate: ",
                                     left_out > 0 ? sieve.reasons() : "every weight is 0", ".")});
  }
  data.rows_used = rows_in_use(drafts, data.rows_read);
  if (left_out > 0) {
    const bool of_all = left_out == data.rows_read - data.rows_used;
    data.notes.insert(data.notes.begin(), {"rows-left-out", concat(counted(left_out, "row"), " left out",
                                                                   of_all ? "" : " for at least one model",
                                                                   ": ", sieve.reasons(), ".")});
  }
  if (!emptied.empty())
    data.notes.push_back({"model-left-out", concat("No row counts for ", quoted_list(emptied), ".")});
  return rules;
}

}  // namespace hitmiss
