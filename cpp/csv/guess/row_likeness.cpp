#include "csv/guess/row_likeness.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "csv/cell.hpp"
#include "csv/field.hpp"

namespace hitmiss {
namespace {

// The weight of each kind of evidence.
constexpr double fits = 2;
constexpr double hints = 1;
constexpr double usual_name = -3;

constexpr auto header_words = std::to_array<std::string_view>(
    {"actual",      "class",  "confidence", "expected", "gold",        "id",        "index",
     "label",       "labels", "observed",   "outcome",  "pred",        "predicted", "prediction",
     "predictions", "preds",  "prob",       "proba",    "probability", "score",     "scores",
     "target",      "text",   "threshold",  "true",     "truth"});

bool has_digit(std::string_view cell) { return std::ranges::any_of(cell, is_digit); }
bool is_integer(std::string_view cell) {
  return std::ranges::all_of(cell, [](char byte) { return is_digit(byte) || byte == '-'; });
}

bool has_header_word(std::string_view cell) {
  if (cell.size() > 24) return false;
  const std::string lower = ascii_lower(cell);
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" ._-"));
    if (std::ranges::contains(header_words, word)) return true;
    rest.remove_prefix(std::min(rest.size(), word.size() + 1));
  }
  return false;
}

/// Above text, a word with a number is more likely a label, such as class_3.
bool is_usual_name(std::string_view cell) { return has_header_word(cell) && !has_digit(cell); }

/// Where a run 0, 1, 2 … starts, as pandas names columns that have no names, and where it ends.
std::pair<std::size_t, std::size_t> numbering_in(const Cells& row) {
  std::pair<std::size_t, std::size_t> longest{row.size(), row.size()};
  for (std::size_t start = 0; start < row.size(); ++start) {
    std::size_t end = start;
    while (end < row.size() && row[end] == std::to_string(end - start)) ++end;
    const bool is_run =
        end - start > 1 || (end > start && end == row.size() && (start == 0 || row[0].empty()));
    if (is_run && end - start > longest.second - longest.first) longest = {start, end};
  }
  return longest;
}

}  // namespace

RowLikeness::RowLikeness(std::span<const Cells* const> rows) {
  for (const Cells* row : rows) {
    columns_.resize(std::max(columns_.size(), row->size()));
    for (std::size_t index = 0; index < row->size(); ++index) {
      const std::string_view cell = (*row)[index];
      if (spells_missing(cell)) continue;
      Tally& column = columns_[index];
      ++column.filled;
      column.bytes += cell.size();
      column.with_digits += has_digit(cell) ? 1 : 0;
      if (const auto value = any_number(cell)) {
        ++column.numbers;
        column.integers += is_integer(cell) ? 1 : 0;
        column.in_unit_range += std::abs(*value) <= 1 ? 1 : 0;
      }
    }
  }
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    if (index == 0 || !columns_[index].is_numeric()) count_uses(rows, index);
  }
}

void RowLikeness::count_uses(std::span<const Cells* const> rows, std::size_t index) {
  const Cells* previous = nullptr;
  for (const Cells* row : rows) {
    const Cells* const above = std::exchange(previous, row);
    if (index >= row->size() || spells_missing((*row)[index])) continue;
    const std::string_view cell = (*row)[index];
    Uses& uses = columns_[index].distinct.add(cell, {row});
    if (++uses.times == 1 || uses.is_value) continue;
    uses.is_value = *uses.first != *row || (*above == *row && !is_usual_name(cell));
  }
}

double RowLikeness::of(const Cells& row) const {
  const auto [run_start, run_end] = numbering_in(row);
  double likeness = run_start < run_end ? of_numbering(row, run_start, run_end) : 0;
  for (std::size_t index = 0; index < std::min(row.size(), columns_.size()); ++index) {
    if (spells_missing(row[index]) || (index >= run_start && index < run_end)) continue;
    const auto value = any_number(row[index]);
    likeness += value ? of_number(row[index], *value, columns_[index]) : of_text(row, index);
  }
  return likeness;
}

bool RowLikeness::is_plainly_names(const Cells& row) const {
  return of(row) < -fits * static_cast<double>(row.size());
}

double RowLikeness::of_text(const Cells& row, std::size_t index) const {
  const std::string& cell = row[index];
  const Tally& column = columns_[index];
  if (column.is_numeric()) return has_header_word(cell) ? usual_name : -fits;
  if (is_usual_name(cell)) {
    // "true" and "target" are names as well as labels.
    return column.has_elsewhere(cell, row) || ascii_lower(cell) == "true" ? hints / 2 : usual_name;
  }
  const auto has_label = [&](const Tally& other) {
    return !other.is_numeric() && other.has_elsewhere(cell, row);
  };
  if (std::ranges::any_of(columns_, has_label) || std::ranges::count(row, cell) > 1) return fits;
  if (column.distinct.size() * 2 <= column.filled) return -hints;  // new among a few classes
  if (column.filled < 3 || column.with_digits + 1 < column.filled) return 0;
  // A column of ids such as img_17.
  const std::size_t usual_size = column.bytes / column.filled;
  return has_digit(cell) && cell.size() * 2 > usual_size && cell.size() < usual_size * 2 ? hints : -hints;
}

double RowLikeness::of_number(std::string_view cell, double value, const Tally& column) {
  if (!column.is_numeric() || column.filled == 1) return 0;
  // A class number above a column of probabilities.
  if (is_integer(cell) && column.integers == 1 && column.filled > 2 &&
      column.in_unit_range + 1 >= column.numbers) {
    return std::abs(value) > 1 ? -hints : hints / 4;
  }
  return fits;
}

/// The cells from `start` to `end` count up from 0. They are names if the columns below hold nothing like
/// them.
double RowLikeness::of_numbering(const Cells& row, std::size_t start, std::size_t end) const {
  if (start > 0 && row[0].empty() && !columns_.empty() && columns_[0].filled > 0 &&
      columns_[0].distinct.size() == columns_[0].filled) {
    return -fits;  // the unnamed index
  }
  for (std::size_t index = start; index < std::min(end, columns_.size()); ++index) {
    const Tally& column = columns_[index];
    const bool only_integer = column.integers == 1 && column.filled > 2;
    const bool only_above_one =
        index > start + 1 && column.in_unit_range + 1 == column.numbers && column.filled > 8;
    if (only_integer || only_above_one) return -hints;
  }
  return hints / 4;
}

bool RowLikeness::Tally::has_elsewhere(std::string_view cell, const Cells& row) const {
  const Uses* const found = distinct.find(cell);
  if (found == nullptr) return false;
  const Uses& uses = *found;
  // With one column, the rows that share a label are all copies.
  if (row.size() == 1 && uses.times > 1) return !is_usual_name(cell) || ascii_lower(cell) == "true";
  return uses.is_value || *uses.first != row;
}

bool RowLikeness::could_be_a_row(const Cells& header) const {
  for (std::size_t index = 0; index < std::min(header.size(), columns_.size()); ++index) {
    const std::string& cell = header[index];
    if (cell.empty() && index == 0 && header.size() > 3) return false;
    if (cell.empty() || any_number(cell)) continue;
    if (columns_[index].is_numeric() || !columns_[index].has_elsewhere(cell, header)) return false;
  }
  return true;
}

}  // namespace hitmiss
