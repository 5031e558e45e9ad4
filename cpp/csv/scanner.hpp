#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "csv/dialect.hpp"

namespace hitmiss {

/// The fields of one record, as they are written: with their quotes and blanks.
struct Record {
  const char* bytes = nullptr;
  const std::uint32_t* bounds = nullptr;  // in `bytes`: the separator before each field, and after the last
  std::uint32_t size = 0;
  std::uint32_t line = 0;

  /// Fields past the last are empty.
  std::string_view operator[](std::uint32_t field) const {
    if (field >= size) [[unlikely]]
      return text().substr(0, 0);
    const std::uint32_t* const around = bounds + field;
    return {bytes + around[0] + 1, around[1] - around[0] - 1};
  }
  [[nodiscard]] std::string_view text() const { return {bytes + bounds[0] + 1, bytes + bounds[size]}; }
};

/// Finds the records and fields in a stream of bytes, with the same result however the stream is cut up.
///
/// LF, CR, CR LF and CR CR LF each end one line, and an empty line is no record. A quote opens a field only
/// at its start, blanks aside; anywhere else it is text. A field that spans lines must end at its closing
/// quote, since it is otherwise two stray quotes with rows caught between them.
class Scanner {
 public:
  /// From the start of a file, a byte order mark and the dialect's skipped lines are passed over.
  Scanner(const Dialect& dialect, bool from_start);

  /// Where to put the next bytes, before `add`. This ends the life of the records given so far.
  std::span<char> room(std::size_t bytes);
  void add(std::size_t bytes);
  void add(std::string_view bytes);
  /// Says that no more bytes follow, and adds a line feed.
  void end();
  [[nodiscard]] bool has_ended() const { return ended_; }

  /// The next few records, valid until the next call. None once the bytes so far are used up, or at a
  /// problem.
  std::span<const Record> next();
  /// Whether those records are known to hold no quote or blank, so that each field is its own cell.
  [[nodiscard]] bool fields_are_bare() const { return bare_from_ <= records_[0].bounds[0] + 1; }
  [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }

  /// The bytes of the record that has not ended yet, and the line on which it starts.
  [[nodiscard]] std::string_view pending() const;
  [[nodiscard]] std::uint64_t pending_line() const { return record_line_; }
  /// The count of bytes before that record.
  [[nodiscard]] std::uint64_t bytes_in_records() const;
  /// Whether another scanner could take over here.
  [[nodiscard]] bool between_records() const;
  /// Numbers the lines anew: the pending record starts on `line`.
  void resume_at(std::uint64_t line);

 private:
  bool pass_preamble();
  void drop_ended_records();
  void find_separators(std::uint32_t end);
  std::uint64_t quoted_bytes(std::uint32_t start, std::uint32_t size, std::uint64_t quotes,
                             std::uint64_t separators);
  [[nodiscard]] bool starts_field(std::uint32_t position) const;
  void list_records();
  bool accept_unusual(const Record& record);
  void check_pending();

  Dialect dialect_;
  bool at_file_start_;
  std::uint32_t skip_;
  bool ended_ = false;
  bool long_steps_ = false;

  Buffer<char> bytes_;         // the pending record, a few bytes before it, and all after it
  std::uint64_t dropped_ = 0;  // bytes before those
  std::uint32_t scanned_ = 0;
  Buffer<std::uint32_t> bounds_;  // where the delimiters and line breaks outside quotes are
  Buffer<std::uint32_t> breaks_;  // which of the bounds are line breaks
  Buffer<Record> records_;

  std::uint32_t record_first_ = 0;  // the bound before the pending record
  std::uint64_t record_line_ = 1;
  bool in_quotes_ = false;
  bool after_quote_ = false;          // the last byte closed a quote
  Buffer<std::uint32_t> inner_ends_;  // where the line breaks inside quotes are
  std::uint32_t stray_until_ = 0;     // no text follows a closing quote from here on
  std::uint32_t bare_from_ = 0;       // no quote or blank stands from here on
  std::optional<Problem> problem_;
};

}  // namespace hitmiss
