#include <algorithm>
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
  const auto* const counted_things =
      "cases samples rows obs observations patients records examples total num";
  return column.has(cue::count) && std::ranges::all_of(column.heading.words, [&](const HeaderWord& word) {
           return (word.cues & (cue::count | cue::filler)) != 0 || word.text == "star" ||
                  concat(' ', counted_things, ' ').contains(concat(' ', word.text, ' '));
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

}  // namespace

Attempt<> pick_counts(const Profiles& columns, const Settings& settings, Plan& plan) {
  Picks& picks = plan.picks;
  if (!picks.weights.empty()) return {};
  const auto numbers = those(picks.free_among(columns), [](const Profile& column) {
    return column.numeric && column.filled > 0 &&
           !(column.identifies() && (column.has(cue::id) || column.unnamed()));
  });

  const auto named =
      those(numbers, [](const Profile& column) { return called_count(column) && whole_numbers(column); });
  const Profile* count = named.empty() && numbers.size() == 1 ? numbers.front()
                         : named.empty()                      ? nullptr
                                                              : named.front();
  if (!settings.count && count != nullptr && whole_numbers(*count)) {
    // Scores make rows differ anyway, so then only the header tells.
    const bool table = grouped(*count, columns);
    // A percentage beside the count says the same.
    const auto others = those(numbers, [&](const Profile& column) {
      return &column != count && !(column.place.file == count->place.file && holds_shares(column) &&
                                   correlation(column.numbers, count->numbers) > 0.99);
    });
    const bool sure = table && !named.empty() && (others.empty() || picks.scores.empty()) &&
                      std::ranges::none_of(others, &Profile::continuous) &&
                      std::ranges::all_of(others, groups_rows);
    const auto free = picks.free_among(columns);
    const bool sole_extra = !named.empty() && free.size() == 1;
    const bool counter = count->identifies() && std::ranges::is_sorted(count->numbers);
    const bool fits = named.empty()
                          ? !counter && std::ranges::all_of(free,
                                                            [&](const Profile* column) {
                                                              return column == count || column->numeric ||
                                                                     groups_rows(column);
                                                            })
                          : others.size() <= 1 || std::ranges::none_of(others, &Profile::continuous);
    const bool likely = count->least >= 0 && count->most > 1 &&
                        (sole_extra || (table && fits && picks.scores.empty() && count->rows >= 3 &&
                                        !count->has(cue::feature | cue::derived)));
    if (sure || likely) {
      picks.weights = {count};
      picks.weighting = Weighting::counts;
      return sure ? Attempt<>{} : ask_about_counts(*count, settings);
    }
  }

  for (const Profile* column : numbers) {
    // Among other measurements, a bare "weight" is the body's.
    const bool weights =
        column->has(cue::weight) && !column->has(cue::feature) &&
        (numbers.size() <= 2 ||
         (column->heading.words.size() > 1 && column->has(cue::id | cue::filler | cue::label)) ||
         fold_case(column->header).contains("sampl") || fold_case(column->header).contains("survey"));
    const bool counts = std::ranges::contains(named, column) && numbers.size() <= 2 && !settings.count;
    const bool shares = numbers.size() == 1 && holds_shares(*column) && grouped(*column, columns);
    if (!settings.weight && (weights || counts || shares) && column->distinct > 1) {
      note_unused(*column, settings, plan);
      break;
    }
  }
  return {};
}

}  // namespace hitmiss
