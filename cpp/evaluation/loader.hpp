#pragma once

#include <optional>
#include <vector>

#include "evaluation/evaluation.hpp"
#include "roles/guess.hpp"
#include "table/batch_reader.hpp"
#include "table/csv_reader.hpp"

namespace hitmiss {

struct LoadPlan {
  std::vector<FilePreview> files;
  std::optional<Question> question;
  std::vector<ReadOrder> orders;  // one for each file
};

/// How to read one more column of the loaded files.
struct ExtraRead {
  std::uint32_t file = 0;
  ReadOrder order;
};

/// Where some dataset rows stand in one file, and how to read them again.
struct RowRead {
  ReadOrder order;
  std::vector<std::uint32_t> places;  // in `order.shown_rows`; past its end if this file lacks the row
  std::vector<std::uint32_t> lines;   // 0 if it does
};

/// Takes files to an Evaluation. The caller moves the bytes: `add_file` for each file, `plan`, a reader's
/// table for each order, `settle`, and if that asks nothing, `evaluate`.
class Loader {
 public:
  explicit Loader(Settings settings) : settings_(std::move(settings)) {}

  Result<void> add_file(const Excerpt& excerpt, const DialectChoice& dialect, const Decoder& decode);
  Result<LoadPlan> plan();
  /// The columns without roles, for when `plan` refuses.
  [[nodiscard]] std::vector<FilePreview> previews() const;
  void add_table(Table table) { tables_.push_back(std::move(table)); }
  Result<std::optional<Question>> settle();
  Evaluation evaluate();

  /// Numbers are kept as numbers unless `as_text`.
  [[nodiscard]] Result<ExtraRead> plan_column(const std::string& reference, bool as_text) const;
  /// Gives the evaluation the column that was read as `plan_column` said and added as the last table.
  void attach_column(Evaluation& evaluation, const std::string& reference, std::uint32_t file);
  [[nodiscard]] RowRead plan_rows(const Evaluation& evaluation, std::uint32_t file,
                                  const std::vector<std::uint32_t>& dataset_rows) const;

 private:
  [[nodiscard]] ReadOrder order_for(std::size_t file, std::vector<ColumnRequest> requests) const;

  Settings settings_;
  std::vector<Sample> samples_;
  Guess guess_;
  std::vector<Table> tables_;
  Dataset dataset_;
};

/// All those steps for a small table in UTF-8. A question that it raises is a problem here.
Result<Evaluation> evaluate_csv(const std::string& text);

}  // namespace hitmiss
