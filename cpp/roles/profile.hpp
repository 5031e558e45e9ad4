#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text_index.hpp"
#include "roles/guess.hpp"
#include "roles/names/heading.hpp"

namespace hitmiss {

/// What the header and the sampled cells of one column show.
struct Profile {
  static constexpr std::uint16_t no_code = UINT16_MAX;

  ColumnPlace place;
  std::uint32_t number = 0;  // from 0, through all the files
  std::string header;
  std::string name;       // the header, or "column 3"
  std::string reference;  // names this column and no other in Settings
  Heading heading;

  std::size_t rows = 0;
  std::size_t filled = 0;  // cells that are not missing
  std::size_t distinct = 0;
  bool complete = false;    // the sample is the whole file
  bool numeric = false;     // every cell is a number or missing
  bool fractional = false;  // mostly numbers, and not all of them whole
  bool vectors = false;     // each cell holds several scores
  double least = 0;
  double most = 0;
  std::vector<double> numbers;  // NaN for other cells; empty unless most cells are numbers

  std::vector<std::string> keys;         // label_key of each class; empty if the values are continuous
  TextIndex key_index;                   // of `keys`
  std::vector<std::uint16_t> codes;      // into `keys`, or no_code
  std::optional<std::string> separator;  // if the cells are lists of labels

  bool scored = false;  // the cells hold labels with their scores; `keys` are those of the best
  std::vector<std::string> scored_classes;  // if each such cell scores the same two or more labels

  [[nodiscard]] bool has(Cues any) const { return heading.has(any); }
  [[nodiscard]] bool categorical() const { return !keys.empty(); }
  [[nodiscard]] bool continuous() const { return fractional && keys.empty(); }
  [[nodiscard]] bool unique() const { return distinct == rows; }
  [[nodiscard]] bool in_unit_range() const { return !numbers.empty() && least >= 0 && most <= 1 + 1e-6; }
  /// How many rows have each of `keys`.
  [[nodiscard]] std::vector<std::size_t> class_sizes() const;
  /// Only 0 and 1, yes and no, or the like.
  [[nodiscard]] bool flags() const;
  /// No header, or the one that pandas and R give to row numbers.
  [[nodiscard]] bool unnamed() const;
  /// Names rows, by its header or because every cell differs.
  [[nodiscard]] bool identifies() const;
};

using Profiles = std::vector<const Profile*>;

std::vector<std::vector<Profile>> profile_columns(std::span<const Sample> samples, const Settings& settings);

template <class Test>
Profiles those(const Profiles& columns, Test test) {
  Profiles passing;
  for (const Profile* column : columns) {
    if (test(*column)) passing.push_back(column);
  }
  return passing;
}

/// The columns that are not among `others`.
Profiles without(const Profiles& columns, const Profiles& others);
Profiles in_file(const Profiles& columns, std::uint32_t file);
/// Puts columns in the order of files and columns, each once.
void sort_by_place(Profiles& columns);

std::vector<std::string> names_of(const Profiles& columns);
std::vector<std::string> references_of(const Profiles& columns);

}  // namespace hitmiss
