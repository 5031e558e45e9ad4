#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "roles/guess.hpp"
#include "roles/names/heading.hpp"

namespace hitmiss {

/// What the header and the sampled cells of one column show.
struct Profile {
  static constexpr std::uint16_t no_code = UINT16_MAX;

  ColumnPlace place;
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
  std::vector<std::uint16_t> codes;      // into `keys`, or no_code
  std::optional<std::string> separator;  // if the cells are lists of labels

  [[nodiscard]] bool has(Cues any) const { return heading.has(any); }
  [[nodiscard]] bool categorical() const { return !keys.empty(); }
  [[nodiscard]] bool continuous() const { return fractional && keys.empty(); }
  [[nodiscard]] bool unique() const { return distinct == rows; }
  [[nodiscard]] bool in_unit_range() const { return !numbers.empty() && least >= 0 && most <= 1 + 1e-6; }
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

/// Whether two columns have a class in common, or are both flags.
bool share_a_class(const Profile& first, const Profile& second);
/// Whether two columns have mostly the same classes.
bool share_most_classes(const Profile& first, const Profile& second);
/// The share of rows on which two categorical columns give the same class; NaN across files.
double agreement(const Profile& first, const Profile& second);
/// Whether two categorical columns of one file agree clearly more often than chance would have it.
bool tracks(const Profile& first, const Profile& second);
/// The correlation, without its sign, of a score with two classes in the same file; 0 for other columns.
double association(const Profile& score, const Profile& labels);
/// Whether some threshold on `score` gives the two classes of `labels`, in the same file.
bool thresholds(const Profile& score, const Profile& labels);

/// Points that put columns in the order of files and columns, for rank_by.
int earliness(const Profile& column);

std::vector<std::string> names_of(const Profiles& columns);
std::vector<std::string> references_of(const Profiles& columns);

}  // namespace hitmiss
