#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_index.hpp"
#include "roles/guess.hpp"

namespace hitmiss {

/// How settings name columns: "score", "3" or "#3", each optionally after "file.csv:" or a file's number,
/// "2:". A header beats a number, and the exact letter case beats another. The samples must outlive the
/// index.
class ColumnIndex {
 public:
  explicit ColumnIndex(std::span<const Sample> samples);

  /// The column that `reference` names in each file that has one; never empty.
  [[nodiscard]] Result<std::vector<ColumnPlace>> find(std::string_view reference) const;
  /// The plainest reference that finds this column and no other.
  [[nodiscard]] std::string reference_to(ColumnPlace place) const;

 private:
  [[nodiscard]] std::vector<ColumnPlace> matches(std::string_view reference) const;
  [[nodiscard]] std::optional<std::uint32_t> find_in(std::uint32_t file, std::string_view reference) const;

  std::span<const Sample> samples_;
  std::vector<TextMap<std::uint32_t>> by_header_;
  std::vector<TextMap<std::uint32_t>> by_folded_header_;
};

/// The file that a path, a base name or a number from 1 names.
std::optional<std::uint32_t> find_file(std::span<const Sample> samples, std::string_view name);
/// The file's name, or its number where that name would find another file.
std::string file_reference(std::span<const Sample> samples, std::uint32_t file);

}  // namespace hitmiss
