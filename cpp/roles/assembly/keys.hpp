#pragma once

#include <array>
#include <span>
#include <vector>

#include "roles/assembly/draft.hpp"
#include "table/texts/id_numbers.hpp"

// Which rows of some files stand for the same case. A row's key is its cell in each column of ids.

namespace hitmiss {

/// A file's picked columns, as they were read.
struct ReadFile {
  std::string name;
  Table table;
  Profiles sources;  // of each column of the table
  Profiles ids;

  [[nodiscard]] const TypedColumn& column(const Profile* source) const;
};

/// The id columns of two files that correspond: those of the same name, else in order.
std::array<Profiles, 2> corresponding_ids(const ReadFile& base, const ReadFile& other);

/// Whether the ids only number the rows, from 0 or from 1.
bool counts_rows(const ReadFile& file, const Profiles& ids);

struct KeyedFile {
  const ReadFile* file = nullptr;
  Profiles ids;  // as many in each file
};

/// Whether two files spell the same keys in the same order.
bool have_same_keys(const KeyedFile& first, const KeyedFile& second);

/// Numbers the keys of some files alike, for the rows of one file after another. A lone empty id is no_case.
IdNumbers number_keys(std::span<const KeyedFile> files);

/// For each file, a number for each row that is equal where the ids are, or no_case. The first file must have
/// ids; a file whose ids don't correspond to those gets no column.
std::vector<Column<std::uint32_t>> number_cases(std::span<const ReadFile* const> files);

}  // namespace hitmiss
