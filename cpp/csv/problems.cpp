#include "csv/problems.hpp"

#include "base/text.hpp"
#include "csv/limits.hpp"

namespace hitmiss {
namespace {

/// The remedy for text that looks broken only because a backslash escapes its quotes.
std::optional<std::string> backslash_remedy(std::string_view text, const Dialect& dialect) {
  if (dialect.backslash_escapes || !dialect.quote || !text.contains(concat('\\', *dialect.quote))) return {};
  return "Its quotes seem to be escaped with a backslash, as Spark writes them. If so, use --escape '\\'.";
}

}  // namespace

Problem unclosed_quote(std::uint64_t line, std::string_view field, const Dialect& dialect) {
  return {
      .message = "A quote opens a cell and is not closed at its end, so it would swallow the rows after it.",
      .line = line,
      .remedy =
          backslash_remedy(field.substr(0, field.find_first_of("\r\n")), dialect)
              .value_or("Close or remove the quote. If quotes are plain text in this file, use --quote ''.")};
}

Problem ragged_row(std::uint64_t line, std::string_view row, std::size_t fields, std::size_t columns,
                   const Dialect& dialect) {
  const std::string remedy =
      fields > columns
          ? concat("Put quotes around a cell that holds the delimiter ", in_quotes({&dialect.delimiter, 1}),
                   ", or name another delimiter with --delimiter.")
          : "It is not clear which cell is missing. Write NA in its place.";
  return {.message = concat("The row ", in_quotes(row), " has ", counted(fields, "field"),
                            ", but the table has ", counted(columns, "column"), '.'),
          .line = line,
          .remedy = backslash_remedy(row, dialect).value_or(remedy)};
}

Problem reordered_header(std::uint64_t line) {
  return {.message = "The header comes again with its columns in another order.",
          .line = line,
          .remedy = "Give all parts of the file the same order of columns."};
}

Problem no_rows() { return {.cause = Cause::empty, .message = "The file has no data rows."}; }

Problem record_too_long(std::uint64_t line) {
  return {.cause = Cause::past_limit,
          .message = concat("A row is longer than the limit of ", max_record_megabytes, " MB."),
          .line = line};
}

Problem too_many_columns(std::size_t columns) {
  return {.cause = Cause::past_limit,
          .message = concat("The file has ", counted(columns, "column"), ", more than the limit of ",
                            counted(max_columns, "column"), '.'),
          .remedy = "Export only the labels and the predictions."};
}

Problem too_many_lines() {
  return {.cause = Cause::past_limit,
          .message = concat("The file is longer than the limit of ", counted(max_lines, "line"), '.'),
          .remedy = "Group equal rows into a count table."};
}

}  // namespace hitmiss
