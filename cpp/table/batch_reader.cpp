#include "table/batch_reader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "csv/field.hpp"
#include "csv/limits.hpp"
#include "csv/problems.hpp"
#include "table/builders/column_builder.hpp"

namespace hitmiss {
namespace {

std::unexpected<Problem> misfit(const char* message) { return std::unexpected(Problem{.message = message}); }

}  // namespace

struct BatchReader::State {
  struct Target {
    std::string name;
    std::unique_ptr<ColumnBuilder> builder;
    std::uint64_t rows = 0;
  };
  std::vector<Target> targets;
  std::uint32_t expected_rows = 0;

  /// Calls `append(builder, first, count)` for a few rows at a time, which bounds the texts made on the way.
  Result<void> append_rows(std::uint32_t request, std::size_t rows, auto append) {
    constexpr std::size_t step = 4096;
    if (request >= targets.size()) return misfit("A batch is for a column that was not requested.");
    Target& target = targets[request];
    if (target.rows + rows > max_lines) return std::unexpected(too_many_lines());
    if (target.rows == 0) target.builder->reserve(std::max<std::size_t>(rows, expected_rows));
    for (std::size_t first = 0; first < rows; first += step) {
      if (Appended appended = append(*target.builder, first, std::min(step, rows - first)); !appended) {
        Problem& problem = appended.error().problem;
        problem.line = target.rows + first + appended.error().row + 1;
        problem.column = target.name;
        return std::unexpected(problem);
      }
    }
    target.rows += rows;
    return {};
  }
};

BatchReader::BatchReader(const ReadOrder& order, std::uint32_t expected_rows)
    : state_(std::make_unique<State>()) {
  state_->expected_rows = expected_rows;
  for (const auto& request : order.requests) {
    state_->targets.push_back(
        {column_name(order.headers, request.index), make_builder(request.kind, order.dialect)});
  }
}
BatchReader::BatchReader(BatchReader&&) noexcept = default;
BatchReader& BatchReader::operator=(BatchReader&&) noexcept = default;
BatchReader::~BatchReader() = default;

Result<void> BatchReader::append_numbers(std::uint32_t request, const std::vector<double>& values,
                                         std::uint32_t width) {
  if (width == 0 || values.size() % width != 0)
    return misfit("A batch of numbers does not divide into rows.");
  return state_->append_rows(
      request, values.size() / width, [&](ColumnBuilder& builder, std::size_t first, std::size_t count) {
        return builder.append_numbers(std::span(values).subspan(first * width, count * width), width);
      });
}

Result<void> BatchReader::append_texts(std::uint32_t request, const std::vector<std::string>& texts,
                                       const std::vector<std::uint32_t>& codes) {
  if (!codes.empty() && std::ranges::max(codes) >= texts.size())
    return misfit("A batch refers to a text that it lacks.");
  Texts trimmed;
  for (const std::string& text : texts) trimmed.push_back(trim_utf8(text));
  return state_->append_rows(request, codes.size(),
                             [&](ColumnBuilder& builder, std::size_t first, std::size_t count) {
                               return builder.append_texts(trimmed, std::span(codes).subspan(first, count));
                             });
}

Result<Table> BatchReader::finish() {
  Table table;
  const auto targets = std::exchange(state_->targets, {});
  for (const auto& target : targets) {
    if (target.rows != targets.front().rows) {
      return std::unexpected(
          Problem{.message = concat("The column has ", counted(target.rows, "row"), ", but ",
                                    in_quotes(targets.front().name), " has ", targets.front().rows, '.'),
                  .column = target.name});
    }
    table.rows = static_cast<std::uint32_t>(target.rows);
    table.columns.push_back(target.builder->finish());
  }
  return table;
}

}  // namespace hitmiss
