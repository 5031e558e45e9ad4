#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "roles/evidence.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

bool whole_numbers(const Profile& column) {
  return column.numeric && column.filled > 0 && !column.fractional;
}

bool called_count(const Profile& column) {
  constexpr std::array<std::string_view, 11> counted_things{"cases",        "samples",  "rows",    "obs",
                                                            "observations", "patients", "records", "examples",
                                                            "total",        "num",      "star"};
  return column.has(cue::count) && std::ranges::all_of(column.heading.words, [&](const HeaderWord& word) {
           return (word.cues & (cue::count | cue::filler)) != 0 ||
                  std::ranges::contains(counted_things, word.text);
         });
}

/// Whether the rows could be a GROUP BY's: all different, apart from `count`, and not one for each id.
bool grouped(const Profile& count, const Profiles& columns) {
  const auto others = those(in_file(columns, count.place.file), [&](const Profile& column) {
    return &column != &count && !(column.unnamed() && column.identifies()) && column.filled > 0;
  });
  return !others.empty() && std::ranges::none_of(others, &Profile::identifies) && jointly_unique(others);
}

/// Whether rows could have been grouped by this column: its values come up again and again.
bool groups_rows(const Profile* column) {
  return column->distinct <= 12 || column->distinct * 10 <= column->rows;
}

/// Whether the column holds each row's share of the whole, as value_counts(normalize=True) writes it.
bool holds_shares(const Profile& column) {
  const double sum = std::accumulate(column.numbers.begin(), column.numbers.end(), 0.0);
  return column.complete && column.fractional && column.least >= 0 &&
         (std::abs(sum - 1) < 0.02 || std::abs(sum - 100) < 0.5);
}

void note_unused(const Profile& column, const Settings& settings, Plan& plan) {
  const bool counts = called_count(column) && whole_numbers(column);
  plan.notes.push_back(
      {.code = "unused-weights",
       .message = concat(in_quotes(column.name), " looks like ", counts ? "counts" : "weights",
                         " but is not used: every row counts once."),
       .fix = counts ? choose(settings, &Settings::count, "--count", column.reference, "Use as counts")
                     : choose(settings, &Settings::weight, "--weight", column.reference, "Use as weights")});
}

Attempt<> ask_about_counts(const Profile& column, const Settings& settings) {
  return ask_user(
      {.message = concat("Is ", in_quotes(column.name), " the number of cases that each row stands for?"),
       .option = "--count",
       .choices = {choose(settings, &Settings::count, "--count", column.reference, "Yes, these are counts"),
                   choose(settings, &Settings::count, "--count", "", "No, each row is one case")}});
}

/// Whether a column that no header proves to be counts is worth a question.
bool may_be_counts(const Profile& count, const Profiles& free, const Profiles& other_numbers) {
  if (count.rows < 3 || count.has(cue::feature | cue::derived)) return false;
  if (called_count(count))
    return other_numbers.size() <= 1 || std::ranges::none_of(other_numbers, &Profile::continuous);
  const bool counter = count.identifies() && std::ranges::is_sorted(count.numbers);
  return !counter && std::ranges::all_of(
                         free, [&](const Profile* column) { return column->numeric || groups_rows(column); });
}

/// Picks a column of whole numbers if it holds counts, or asks if it may.
Attempt<> try_as_counts(const Profile& count, const Profiles& numbers, const Profiles& columns,
                        const Settings& settings, Picks& picks) {
  const bool named = called_count(count);
  const bool table = grouped(count, columns);
  // A percentage beside the count says the same.
  const auto others = those(numbers, [&](const Profile& column) {
    return &column != &count && !(column.place.file == count.place.file && holds_shares(column) &&
                                  correlation(column.numbers, count.numbers) > 0.99);
  });
  // Scores make rows differ anyway, so then only the header tells.
  const bool sure = table && named && (others.empty() || picks.scores.empty()) &&
                    std::ranges::none_of(others, &Profile::continuous) &&
                    std::ranges::all_of(others, groups_rows);
  const auto free = picks.free_among(columns);
  const bool likely =
      count.least >= 0 && count.most > 1 &&
      ((named && free.size() == 1) || (table && picks.scores.empty() && may_be_counts(count, free, others)));
  if (!sure && !likely) return {};
  picks.weights = {&count};
  picks.weighting = Weighting::counts;
  return sure ? Attempt<>{} : ask_about_counts(count, settings);
}

/// Among other measurements, a bare "weight" is the body's.
bool called_weight(const Profile& column, bool among_measurements) {
  return column.has(cue::weight) && !column.has(cue::feature) &&
         (!among_measurements ||
          (column.heading.words.size() > 1 && column.has(cue::id | cue::filler | cue::label)) ||
          fold_case(column.header).contains("sampl") || fold_case(column.header).contains("survey"));
}

}  // namespace

Attempt<> pick_counts(const Profiles& columns, const Settings& settings, Plan& plan) {
  Picks& picks = plan.picks;
  if (!picks.weights.empty()) return {};
  const auto numbers = those(picks.free_among(columns), [](const Profile& column) {
    return column.numeric && column.filled > 0 &&
           !(column.identifies() && (column.has(cue::id) || column.unnamed()));
  });
  const auto candidates = those(numbers, [&](const Profile& column) {
    return !settings.count && whole_numbers(column) && (called_count(column) || numbers.size() == 1);
  });
  if (!candidates.empty()) {
    auto tried = try_as_counts(*candidates.front(), numbers, columns, settings, picks);
    if (!picks.weights.empty()) return tried;
  }

  const auto unused = those(numbers, [&](const Profile& column) {
    const bool counts =
        numbers.size() <= 2 && !settings.count && called_count(column) && whole_numbers(column);
    const bool shares = numbers.size() == 1 && holds_shares(column) && grouped(column, columns);
    return column.distinct > 1 && (called_weight(column, numbers.size() > 2) || counts || shares);
  });
  if (!settings.weight && !unused.empty()) note_unused(*unused.front(), settings, plan);
  return {};
}

}  // namespace hitmiss
