#include "roles/profile.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/order.hpp"
#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/names/references.hpp"
#include "roles/names/scored_labels.hpp"
#include "roles/names/spelling.hpp"
#include "table/table.hpp"
#include "table/texts/dictionary.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_rows = 60'000;  // so that codes fit
constexpr std::size_t cells_tried_as_lists = 200;

/// A column's cells, with each different text once, so that it is read once.
struct Spellings {
  std::vector<std::string_view> texts;
  std::vector<std::uint32_t> of_row;

  explicit Spellings(std::span<const std::string_view> cells) : of_row(cells.size()) {
    Dictionary dictionary;
    dictionary.encode(cells, of_row.data());
    texts.reserve(cells.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
      if (of_row[row] == texts.size()) texts.push_back(cells[row]);
    }
  }
};

bool has_fraction(double value) { return value != std::floor(value) || std::isinf(value); }

void read_numbers(Profile& column, const Spellings& cells, const Dialect& dialect) {
  std::vector<std::optional<double>> readings(cells.texts.size());
  for (std::size_t at = 0; at < readings.size(); ++at) readings[at] = read_number(cells.texts[at], dialect);
  std::size_t found = 0;
  column.least = std::numeric_limits<double>::infinity();
  column.most = -column.least;
  column.numbers.resize(column.rows);
  for (std::size_t row = 0; row < column.rows; ++row) {
    const auto& reading = readings[cells.of_row[row]];
    const double number = column.numbers[row] = reading ? *reading : no_number;
    if (!reading) ++column.filled;
    if (std::isnan(number)) continue;
    ++column.filled;
    ++found;
    if (number < column.least) column.least = number;
    if (number > column.most) column.most = number;
    column.fractional = column.fractional || has_fraction(number);
  }
  column.numeric = found == column.filled;
  if (found * 2 <= column.filled) {
    column.numbers.clear();
    column.fractional = false;
  }
}

/// Whole numbers in brackets are lists of labels, unless the header says otherwise.
bool holds_score_vectors(const Profile& column, const Spellings& cells) {
  bool scores = column.has(cue::any_score);
  for (const auto cell : cells.texts) {
    if (spells_missing(cell)) continue;
    const auto parts = read_vector(cell);
    if (!parts) return false;
    scores = scores || std::ranges::any_of(*parts, has_fraction);
  }
  return scores;
}

/// If most cells hold labels with their scores, leaves only the best label of each in `cells`.
void read_scored(Profile& column, Spellings& cells) {
  std::vector<std::string_view> best(column.rows);
  std::vector<std::string> classes;
  TextIndex known;
  std::size_t found = 0;
  std::size_t pairs = 0;
  for (std::size_t row = 0; row < column.rows; ++row) {
    const auto answer = read_scored_labels(cells.texts[cells.of_row[row]]);
    if (!answer.paired()) continue;
    best[row] = answer.labels[answer.best()];
    ++found;
    pairs += answer.labels.size();
    for (const auto label : answer.labels) {
      if (known.insert(label)) classes.emplace_back(label);
    }
  }
  column.scored = found * 2 > column.filled;
  if (!column.scored) return;
  if (classes.size() > 1 && pairs == found * classes.size()) column.scored_classes = std::move(classes);
  cells = Spellings(best);
}

void read_classes(Profile& column, const Spellings& cells) {
  for (const auto cell : cells.texts) column.distinct += spells_missing(cell) ? 0 : 1;
  const bool few_steps = column.distinct <= 12 && column.filled >= 4 * column.distinct;  // half-star ratings
  if (column.vectors || (column.fractional && !few_steps)) return;

  std::vector code_of(cells.texts.size(), Profile::no_code);
  for (std::size_t at = 0; at < code_of.size(); ++at) {
    if (spells_missing(cells.texts[at])) continue;
    std::string key = label_key(cells.texts[at]);
    code_of[at] = static_cast<std::uint16_t>(column.key_index.add(key));
    if (code_of[at] == column.keys.size()) column.keys.push_back(std::move(key));
  }
  column.codes.resize(column.rows);
  for (std::size_t row = 0; row < column.rows; ++row) column.codes[row] = code_of[cells.of_row[row]];
}

std::optional<std::string> separator_of(const Profile& column, const Spellings& cells,
                                        const Settings& settings) {
  if (settings.label_separator)
    return settings.label_separator->empty() ? std::nullopt : settings.label_separator;
  if (column.numeric) return std::nullopt;
  std::vector<std::string_view> tried;
  for (const auto cell : cells.texts) {
    if (tried.size() < cells_tried_as_lists && !spells_missing(cell)) tried.push_back(cell);
  }
  const auto plural = [](const HeaderWord& word) { return word.text == "labels" || word.text == "tags"; };
  return list_separator(tried, std::ranges::any_of(column.heading.words, plural));
}

void read_cells(Profile& column, const Sample& sample, const Settings& settings) {
  const auto& all = sample.columns[column.place.index].cells;
  column.rows = std::min(all.size(), most_rows);
  column.complete = sample.complete && column.rows == all.size();
  std::vector<std::string_view> texts(column.rows);
  for (std::size_t row = 0; row < column.rows; ++row) texts[row] = all[row];
  Spellings cells(texts);
  read_numbers(column, cells, sample.dialect);
  if (column.numbers.empty() && column.filled > 0) {
    column.vectors = holds_score_vectors(column, cells);
    if (!column.vectors) read_scored(column, cells);
  }
  read_classes(column, cells);
  if (!column.codes.empty() && !column.scored) column.separator = separator_of(column, cells, settings);
}

}  // namespace

std::vector<std::size_t> Profile::class_sizes() const {
  std::vector<std::size_t> sizes(keys.size());
  for (const auto code : codes) {
    if (code != no_code) ++sizes[code];
  }
  return sizes;
}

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
  const ColumnIndex references(samples);
  std::vector<std::vector<Profile>> files(samples.size());
  std::uint32_t number = 0;
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    files[file] = std::vector<Profile>(samples[file].columns.size());
    for (std::uint32_t index = 0; index < files[file].size(); ++index) {
      Profile& column = files[file][index];
      column.place = {file, index};
      column.number = number++;
      column.header = samples[file].columns[index].header;
      column.name = column.header.empty() ? concat("column ", index + 1) : column.header;
      column.reference = references.reference_to(column.place);
      column.heading = read_heading(column.header);
      read_cells(column, samples[file], settings);
    }
  }
  return files;
}

Profiles without(const Profiles& columns, const Profiles& others) {
  std::vector<char> marked;
  for (const Profile* other : others) {
    marked.resize(std::max<std::size_t>(marked.size(), other->number + 1));
    marked[other->number] = 1;
  }
  return those(columns, [&](const Profile& column) {
    return column.number >= marked.size() || marked[column.number] == 0;
  });
}

Profiles in_file(const Profiles& columns, std::uint32_t file) {
  return those(columns, [&](const Profile& column) { return column.place.file == file; });
}

void sort_by_place(Profiles& columns) {
  columns = sorted_by(columns, [](const Profile* column) { return column->number; });
  columns.erase(std::ranges::unique(columns).begin(), columns.end());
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
