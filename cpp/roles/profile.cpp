#include "roles/profile.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/evidence.hpp"
#include "roles/guessing/references.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

using Cells = std::span<const std::string>;

constexpr std::size_t most_rows = 60'000;  // so that codes fit
constexpr std::size_t cells_tried_as_lists = 200;
constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

bool has_fraction(double value) { return value != std::floor(value) || std::isinf(value); }

void read_numbers(Profile& column, Cells cells, const Dialect& dialect) {
  std::size_t found = 0;
  column.least = std::numeric_limits<double>::infinity();
  column.most = -column.least;
  for (const auto& cell : cells) {
    const auto number = read_number(cell, dialect);
    column.numbers.push_back(number.value_or(no_number));
    if (number && std::isnan(*number)) continue;
    ++column.filled;
    if (!number) continue;
    ++found;
    column.least = std::min(column.least, *number);
    column.most = std::max(column.most, *number);
    column.fractional |= has_fraction(*number);
  }
  column.numeric = found == column.filled;
  if (found * 2 <= column.filled) {
    column.numbers = {};
    column.fractional = false;
  }
}

/// Whole numbers in brackets are lists of labels, unless the header says otherwise.
bool holds_score_vectors(const Profile& column, Cells cells) {
  if (!column.numbers.empty() || column.filled == 0) return false;
  bool scores = column.has(cue::any_score);
  for (const auto& cell : cells) {
    if (spells_missing(cell)) continue;
    const auto parts = read_vector(cell);
    if (!parts) return false;
    scores = scores || std::ranges::any_of(*parts, has_fraction);
  }
  return scores;
}

void read_classes(Profile& column, Cells cells, const Settings& settings) {
  std::unordered_map<std::string_view, std::uint16_t> code_of_cell;
  for (const auto& cell : cells) {
    if (!spells_missing(cell)) code_of_cell.emplace(cell, Profile::no_code);
  }
  column.distinct = code_of_cell.size();
  const bool few_steps = column.distinct <= 12 && column.filled >= 4 * column.distinct;  // half-star ratings
  if (column.vectors || (column.fractional && !few_steps)) return;

  std::unordered_map<std::string, std::uint16_t> code_of_key;
  std::vector<std::string> spellings;
  for (const auto& cell : cells) {
    const auto known = code_of_cell.find(cell);
    if (known != code_of_cell.end() && known->second == Profile::no_code) {
      const auto [entry, added] = code_of_key.emplace(label_key(cell), column.keys.size());
      if (added) column.keys.push_back(entry->first);
      known->second = entry->second;
      if (spellings.size() < cells_tried_as_lists) spellings.push_back(cell);
    }
    column.codes.push_back(known == code_of_cell.end() ? Profile::no_code : known->second);
  }
  if (settings.label_separator) {
    if (!settings.label_separator->empty()) column.separator = settings.label_separator;
  } else if (!column.numeric) {
    const auto plural = [](const HeaderWord& word) { return word.text == "labels" || word.text == "tags"; };
    column.separator = list_separator(spellings, std::ranges::any_of(column.heading.words, plural));
  }
}

std::size_t classes_in_common(const Profile& first, const Profile& second) {
  const std::unordered_set<std::string_view> known(first.keys.begin(), first.keys.end());
  return static_cast<std::size_t>(
      std::ranges::count_if(second.keys, [&](const std::string& key) { return known.contains(key); }));
}

}  // namespace

bool Profile::flags() const {
  return categorical() && keys.size() <= 2 &&
         std::ranges::all_of(keys, [](const std::string& key) { return polarity_of(key).has_value(); });
}

bool Profile::unnamed() const {
  return header.empty() || header.starts_with("Unnamed: ") || header == "__index_level_0__" ||
         header == "...1" || (place.index == 0 && (header == "X" || header == "index"));
}

bool Profile::identifies() const {
  if (fractional || vectors || separator) return false;
  const bool counter = numeric && most - least + 1 == static_cast<double>(rows);
  // "Obs", "reference" and "target_id" name rows where they never repeat.
  if (has(cue::truth | cue::label | cue::any_output)) {
    return !has(cue::any_output) && unique() && rows >= 20 &&
           (numeric ? counter && has(cue::loose) : has(cue::loose | cue::id));
  }
  if (has(cue::id) && !has(cue::outcome | cue::feature | cue::weight | cue::count | cue::model))
    return !flags() && (distinct != 2 || rows < 20);
  if (!unique() || rows < 3) return false;
  if (!numeric) return rows >= 8 || place.index == 0;
  return counter || (place.index == 0 && (unnamed() || rows >= 20));
}

std::vector<std::vector<Profile>> profile_columns(std::span<const Sample> samples, const Settings& settings) {
  std::vector<std::vector<Profile>> files(samples.size());
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    const Sample& sample = samples[file];
    for (std::uint32_t index = 0; index < sample.columns.size(); ++index) {
      const auto& [header, all_cells] = sample.columns[index];
      const auto cells = Cells(all_cells).first(std::min(all_cells.size(), most_rows));
      Profile column{.place = {file, index},
                     .header = header,
                     .name = header.empty() ? concat("column ", index + 1) : header,
                     .heading = read_heading(header),
                     .rows = cells.size(),
                     .complete = sample.complete && cells.size() == all_cells.size()};
      read_numbers(column, cells, sample.dialect);
      column.vectors = holds_score_vectors(column, cells);
      read_classes(column, cells, settings);
      files[file].push_back(std::move(column));
    }
  }
  const ColumnIndex index(samples);
  for (auto& columns : files) {
    for (auto& column : columns) column.reference = index.reference_to(column.place);
  }
  return files;
}

bool share_a_class(const Profile& first, const Profile& second) {
  return (first.flags() && second.flags()) || (first.separator && second.separator) ||
         classes_in_common(first, second) > 0;
}

bool share_most_classes(const Profile& first, const Profile& second) {
  const auto [fewer, more] = std::minmax({first.keys.size(), second.keys.size()});
  return fewer > 0 && more <= 2 * fewer && classes_in_common(first, second) * 3 >= fewer * 2;
}

double agreement(const Profile& first, const Profile& second) {
  if (first.place.file != second.place.file || !first.categorical() || !second.categorical())
    return no_number;
  std::size_t rows = 0;
  std::size_t same = 0;
  for (std::size_t row = 0; row < first.rows; ++row) {
    if (first.codes[row] == Profile::no_code || second.codes[row] == Profile::no_code) continue;
    ++rows;
    if (first.keys[first.codes[row]] == second.keys[second.codes[row]]) ++same;
  }
  return rows == 0 ? no_number : static_cast<double>(same) / static_cast<double>(rows);
}

bool tracks(const Profile& first, const Profile& second) {
  std::unordered_map<std::string_view, double> shares;
  const double each = 1 / static_cast<double>(first.rows);
  for (const auto code : first.codes) {
    if (code != Profile::no_code) shares[first.keys[code]] += each;
  }
  double chance = 0;
  for (const auto code : second.codes) {
    if (code != Profile::no_code) chance += shares[second.keys[code]] * each;
  }
  const double least_kappa = first.rows < 100 ? 0.3 : 0.1;
  return agreement(first, second) - chance >= least_kappa * (1 - chance);
}

double association(const Profile& score, const Profile& labels) {
  if (score.place.file != labels.place.file || score.numbers.empty() || labels.keys.size() != 2) return 0;
  std::vector<double> sides;
  sides.reserve(labels.codes.size());
  for (const auto code : labels.codes) sides.push_back(code == Profile::no_code ? no_number : code);
  return std::abs(correlation(score.numbers, sides));
}

bool thresholds(const Profile& score, const Profile& labels) {
  return score.place.file == labels.place.file && !score.numbers.empty() && labels.keys.size() == 2 &&
         split_by_class(score.numbers, labels.codes, 0.5).upper();
}

int earliness(const Profile& column) {
  return -static_cast<int>((column.place.file << 20U) + column.place.index);
}

std::vector<std::string> names_of(const Profiles& columns) {
  std::vector<std::string> names;
  for (const Profile* column : columns) names.push_back(column->name);
  return names;
}

std::vector<std::string> references_of(const Profiles& columns) {
  std::vector<std::string> references;
  for (const Profile* column : columns) references.push_back(column->reference);
  return references;
}

}  // namespace hitmiss
