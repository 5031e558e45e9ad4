#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "base/problem.hpp"
#include "roles/dataset.hpp"
#include "roles/preview.hpp"
#include "table/sample.hpp"
#include "table/table.hpp"

namespace hitmiss {

struct Plan;

struct Guess {
  std::vector<FilePreview> files;                    // with the best guess, also when there is a question
  std::optional<Question> question;                  // to be answered before the files are read
  std::vector<std::vector<ColumnRequest>> requests;  // for each file
  std::shared_ptr<const Plan> plan;
};

/// Decides from names, values and structure which column is what, within what `settings` fixes.
Result<Guess> guess_roles(std::span<const Sample> samples, const Settings& settings);

/// The files' columns without roles, to choose from where guess_roles refuses.
std::vector<FilePreview> preview_files(std::span<const Sample> samples, const Settings& settings);

/// Settles classes and models from the whole columns: one table for each file, read as `guess` requested.
Result<std::variant<Dataset, Question>> assemble(std::span<const Sample> samples, const Guess& guess,
                                                 std::vector<Table> tables, const Settings& settings);

struct ColumnPlace {
  std::uint32_t file = 0;
  std::uint32_t index = 0;
};

/// The column that a header, a number from 1 or a ColumnPreview::reference names.
Result<ColumnPlace> find_column(std::span<const Sample> samples, std::string_view reference);

}  // namespace hitmiss
