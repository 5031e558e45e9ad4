#include <algorithm>

#include "base/text.hpp"
#include "roles/guessing/steps.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_guessed_models = 100;
/// Only so many columns are tried as the id or the model, to keep wide files quick.
constexpr std::size_t most_tried = 8;

bool holds_model_names(const Profile& column) {
  const auto keys = std::span(column.keys).first(std::min(column.keys.size(), most_tried));
  const auto known = std::ranges::count_if(
      keys, [](const std::string& key) { return read_heading(key).has(cue::model_name | cue::model); });
  return static_cast<std::size_t>(known) * 2 >= keys.size();
}

/// Whether rows with the same value of `id` have the same true class.
bool keeps_truth(const Profile& id, const Profile& truth) {
  std::vector<std::uint16_t> truth_of(id.keys.size(), Profile::no_code);
  for (std::size_t row = 0; row < id.rows; ++row) {
    if (id.codes[row] == Profile::no_code || truth.codes[row] == Profile::no_code) continue;
    const auto before = std::exchange(truth_of[id.codes[row]], truth.codes[row]);
    if (before != Profile::no_code && before != truth.codes[row]) return false;
  }
  return true;
}

/// Whether ids repeat, but never within one value of `model`, and keep their truth.
bool pairs_rows(const Profile& id, const Profile& model, const Profile& truth) {
  if (id.unique() || !id.categorical() || !jointly_unique({&id, &model})) return false;
  return truth.place.file != id.place.file || !truth.categorical() || keeps_truth(id, truth);
}

/// Whether every value of `model` runs through the same sequence of true classes.
bool repeats_truth(const Profile& model, const Profile& truth) {
  if (truth.place.file != model.place.file || !truth.categorical() || model.keys.size() < 2) return false;
  std::vector<std::vector<std::uint16_t>> sequences(model.keys.size());
  for (std::size_t row = 0; row < model.rows; ++row) {
    if (model.codes[row] != Profile::no_code) sequences[model.codes[row]].push_back(truth.codes[row]);
  }
  return sequences.front().size() > 1 &&
         std::ranges::all_of(sequences, [&](const auto& sequence) { return sequence == sequences.front(); });
}

/// How many of the first `rows` rows differ from the one `distance` above.
std::size_t changes(const Profile& column, std::size_t rows, std::size_t distance = 1) {
  std::size_t count = 0;
  for (std::size_t row = distance; row < rows; ++row)
    count += column.codes[row] != column.codes[row - distance] ? 1 : 0;
  return count;
}

/// Whether each value fills one stretch of rows, as appended tables do.
bool contiguous(const Profile& model) { return changes(model, model.rows) + 1 == model.keys.size(); }

bool in_long_blocks(const Profile& model) {
  return contiguous(model) && model.keys.size() <= 20 && model.rows >= 30 * model.keys.size();
}

/// Whether the rows are laid out as models' are: in stretches, or equally many for each value.
bool orderly(const Profile& model) {
  const auto sizes = model.class_sizes();
  return (contiguous(model) && !model.has(cue::loose)) ||
         std::ranges::all_of(sizes, [&](std::size_t size) { return size == sizes.front(); });
}

/// Whether the same cases come again for each value, as for epochs. Stratified folds and made-up data repeat
/// their truth too, but in a sorted or periodic sequence.
bool reruns_cases(const Profile& model, const Profile& truth) {
  if (!contiguous(model) || !repeats_truth(model, truth)) return false;
  const std::size_t rows = model.rows / model.keys.size();
  for (std::size_t period = 1; period <= std::min<std::size_t>(rows / 2, 50); ++period) {
    if (changes(truth, rows, period) < truth.keys.size() + 4) return false;
  }
  return rows >= 20;
}

/// Whether each value has one true class only, as the model that wrote a text has for its detector.
bool gives_truth_away(const Profile& model, const Profile& truth) {
  return truth.place.file == model.place.file && truth.keys.size() > 1 &&
         model.rows >= 5 * model.keys.size() && keeps_truth(model, truth);
}

Profiles possible_ids(const Profiles& free, const Picks& picks) {
  auto ids = picks.ids;
  ids.append_range(those(free, [](const Profile& column) {
    return column.has(cue::id) && column.identifies() && !column.unnamed();
  }));
  ids.append_range(
      those(free, [](const Profile& column) { return column.unnamed() && column.place.index == 0; }));
  ids.resize(std::min(ids.size(), most_tried));
  return ids;
}

Attempt<> pick_model_column(const Profiles& free, const Settings& settings, Picks& picks) {
  const Profile& truth = *picks.truth.front();
  const auto file = (picks.predicted.empty() ? picks.scores : picks.predicted).front()->place.file;
  const auto ids = in_file(possible_ids(free, picks), file);
  const auto groupings = those(in_file(free, file), [&](const Profile& column) {
    return column.categorical() && !column.fractional && column.keys.size() <= most_guessed_models &&
           !column.unique() && (column.keys.size() > 1 || !column.complete) &&
           !gives_truth_away(column, truth);
  });
  const auto paired = [&](const Profile& column) {
    return std::ranges::any_of(
        ids, [&](const Profile* id) { return id != &column && pairs_rows(*id, column, truth); });
  };
  auto named = those(groupings, [](const Profile& column) {
    return column.heading.only(cue::model | cue::id) && column.has(cue::model);
  });
  named.append_range(those(groupings, [&](const Profile& column) {
    return !column.numeric && !column.has(cue::model) && holds_model_names(column) &&
           !share_a_class(column, truth);
  }));
  named.resize(std::min(named.size(), most_tried));

  auto proven =
      those(named, [&](const Profile& column) { return paired(column) || repeats_truth(column, truth); });
  if (proven.empty()) {
    proven = those(named, [](const Profile& column) {
      return column.has(cue::model) &&
             (column.complete ? holds_model_names(column) && orderly(column)
                              : holds_model_names(column) || in_long_blocks(column));
    });
  }
  // A "model" that describes the case, as a car's does, leaves every case with one row.
  const auto one_row_each = [](const Profile* id) { return id->unique() && id->complete && !id->unnamed(); };
  if (proven.empty() && std::ranges::any_of(ids, one_row_each)) return {};
  const bool little_else = free.size() <= ids.size() + 2;
  if (!proven.empty() ||
      (named.size() == 1 && little_else && named.front()->has(cue::model) && orderly(*named.front()))) {
    picks.model_columns = {proven.empty() ? named.front() : proven.front()};
    return {};
  }
  if (named.empty() && groupings.size() <= most_tried) {
    named = those(groupings, [&](const Profile& column) {
      if (column.has(cue::feature)) return false;
      return reruns_cases(column, truth) ||
             (!column.numeric && !column.has(cue::derived) && paired(column) && repeats_truth(column, truth));
    });
  }
  if (named.empty()) return {};

  picks.model_columns = {named.front()};
  Question question{.message = concat("Does ", in_quotes(named.front()->name),
                                      " say which of several models made each prediction?"),
                    .option = "--model-column"};
  for (const Profile* column : named) {
    question.choices.push_back(choose(settings, &Settings::model_column, "--model-column", column->reference,
                                      concat("One model for each ", column->name)));
  }
  question.choices.push_back(
      choose(settings, &Settings::model_column, "--model-column", "", "All rows are one model"));
  return ask_user(std::move(question));
}

}  // namespace

Attempt<> pick_stacking(const Profiles& columns, const Settings& settings, Picks& picks) {
  if (!settings.model_column) {
    if (auto picked = pick_model_column(picks.free_among(columns), settings, picks); !picked) return picked;
  }
  if (picks.model_columns.empty() || settings.id || !picks.ids.empty()) return {};

  const Profile& model = *picks.model_columns.front();
  const auto free = in_file(picks.free_among(columns), model.place.file);
  const auto ids = possible_ids(free, picks);
  for (const Profile* id : ids) {
    // In a sample of a long file, an id may not have come round again yet.
    if (pairs_rows(*id, model, *picks.truth.front()) || (id->unique() && !id->complete)) {
      picks.ids = {id};
      return {};
    }
  }
  picks.ids = those(ids, [](const Profile& column) { return !column.unnamed() && !column.unique(); });
  sort_by_place(picks.ids);
  return {};
}

}  // namespace hitmiss
