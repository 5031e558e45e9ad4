#include "table/csv_reader.hpp"

#include <algorithm>
#include <utility>

#include "csv/guess/text_rows.hpp"
#include "csv/limits.hpp"
#include "csv/problems.hpp"
#include "csv/row_filter.hpp"
#include "table/builders/column_builder.hpp"
#include "table/decoding.hpp"

namespace hitmiss {

struct CsvReader::State {
  explicit State(ReadOrder read_order)
      : order(std::move(read_order)),
        scanner(order.dialect, order.from_start),
        filter(order.dialect, order.headers.size()),
        header_due(order.from_start && order.dialect.header) {
    for (const auto& request : order.requests) builders.push_back(make_builder(request.kind, order.dialect));
  }

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_elsewhere + scanner.bytes_in_records(); }

  /// Reads all the whole records that the scanner has.
  Result<void> drain() {
    while (!problem) {
      const auto records = scanner.next();
      if (records.empty()) break;
      // A bad cell comes before the bad record at which the choosing stopped, so it is the one to report.
      choose_rows(records.subspan(std::exchange(header_due, false) ? 1 : 0));
      keep_shown_rows();
      append_rows();
      if (!scanner.has_ended()) table.lines.landmarks.push_back({bytes_read() - bytes_packed, table.rows});
    }
    if (!problem) problem = scanner.problem();
    if (problem) return std::unexpected(*problem);
    return {};
  }

  void choose_rows(std::span<const Record> records) {
    chosen = filter.are_plain_rows(records) ? records : rows_among(records);
    if (chosen.empty()) return;
    add_line_break(table.rows, chosen.front().line);
    if (chosen.back().line - chosen.front().line == chosen.size() - 1) return;
    for (std::uint32_t row = 1; row < chosen.size(); ++row) {
      if (chosen[row].line != chosen[row - 1].line + 1)
        table.lines.breaks.push_back({table.rows + row, chosen[row].line});
    }
  }

  std::span<const Record> rows_among(std::span<const Record> records) {
    Record* const first = sifted.room(records.size());
    Record* out = first;
    for (const Record& record : records) {
      if (filter.is_plain_row(record) || is_row(record)) [[likely]] {
        *out++ = record;
      } else if (problem) {
        break;
      }
    }
    return {first, out};
  }

  bool is_row(const Record& record) {
    const auto kind = filter.judge(record);
    if (!kind) problem = kind.error();
    if (kind == RowKind::passed_over) table.passed_over.push_back(record.line);
    if (kind == RowKind::empty && order.keeps_empty_rows)
      return record.size == order.headers.size() && filled_fields(record, order.dialect) == 0;
    return kind == RowKind::data;
  }

  void keep_shown_rows() {
    while (shown.size() < order.shown_rows.size()) {
      const std::uint32_t place = order.shown_rows[shown.size()] - table.rows;
      if (place >= chosen.size()) break;
      shown.push_back(cells_of(chosen[place], order.headers.size(), order.dialect));
    }
  }

  /// Goes column by column, so that each builder runs one tight loop and other fields are never touched.
  void append_rows() {
    const std::size_t added = chosen.size();
    make_room(added);
    Unquoter unquote(order.dialect);
    for (std::size_t request = 0; request < builders.size(); ++request) {
      const auto column = cells_in(order.requests[request].index, unquote);
      if (const auto appended = builders[request]->append_cells(column); !appended) {
        refuse(appended.error(), request);
        chosen = chosen.first(appended.error().row);  // another column may fail on an earlier row
      }
      unquote.clear();
    }
    table.rows += added;
  }

  std::span<const std::string_view> cells_in(std::uint32_t field, Unquoter& unquote) {
    cells.resize(0);
    std::string_view* cell = cells.extend(chosen.size()).data();
    for (const Record& record : chosen) {
      const std::string_view text = record[field];
      std::construct_at(cell++, text.data(), text.size());
    }
    if (!scanner.fields_are_bare()) {
      for (std::string_view& text : cells.values()) {
        if (!unquote.is_bare(text)) text = unquote(text);
      }
    }
    return cells.values();
  }

  void refuse(const Refusal& refusal, std::size_t request) {
    problem = refusal.problem;
    problem->line = table.lines.line_of(table.rows + refusal.row);
    problem->column = column_name(order.headers, order.requests[request].index);
  }

  /// Sizes the columns for the whole file, going by the rows so far, so that they are not copied as they
  /// grow.
  void make_room(std::uint64_t added) {
    const std::uint64_t rows = table.rows + added;
    if (rows <= reserved_rows || order.expected_bytes < bytes_read()) return;
    // A small start says little about the rest, so it is trusted only so far.
    constexpr double most_growth = 64;
    const double growth = std::min(
        1.03 * static_cast<double>(order.expected_bytes) / static_cast<double>(bytes_read()), most_growth);
    reserved_rows =
        static_cast<std::uint64_t>(std::min<double>(static_cast<double>(rows) * growth, max_lines));
    for (const auto& builder : builders) builder->reserve(reserved_rows);
    // Scores will be sorted into a copy, on one core.
    const bool has_scores = builders.size() > 1 &&
                            std::ranges::contains(order.requests, ColumnKind::number, &ColumnRequest::kind);
    if (has_scores && growth < most_growth) warm_memory(reserved_rows * sizeof(double));
  }

  PackedRows pack() {
    packed.resize(0);
    Packer packer(packed);
    packer.put(table.rows);
    packer.put(scanner.pending_line() - 1);
    const std::uint64_t bytes = scanner.bytes_in_records() - bytes_packed;
    packer.put(bytes);
    packer.put(std::span(table.lines.breaks));
    packer.put(std::span(table.lines.landmarks));
    packer.put(std::span(table.passed_over));
    for (const auto& builder : builders) builder->pack(packer);
    table = {};
    scanner.resume_at(1);
    bytes_packed += bytes;
    return {bytes, packed.values()};
  }

  Result<void> absorb(std::span<const char> bytes) {
    Unpacker unpacker(bytes);
    const std::uint64_t rows = unpacker.take();
    const std::uint64_t lines = unpacker.take();
    const std::uint64_t bytes_before = bytes_read();
    bytes_elsewhere += unpacker.take();
    const std::uint64_t lines_before = scanner.pending_line() - 1;
    if (lines_before + lines > max_lines) return std::unexpected(too_many_lines());

    Buffer<LineIndex::Break> breaks;
    unpacker.take(breaks);
    if (rows > 0 && (breaks.size() == 0 || breaks[0].row > 0)) add_line_break(table.rows, lines_before + 1);
    for (const auto& moved : breaks.values())
      add_line_break(table.rows + moved.row, lines_before + moved.line);
    Buffer<LineIndex::Landmark> landmarks;
    for (const auto& moved : unpacker.take(landmarks))
      table.lines.landmarks.push_back({bytes_before + moved.byte, table.rows + moved.rows});
    Buffer<std::uint64_t> passed_over;
    for (const auto line : unpacker.take(passed_over)) table.passed_over.push_back(lines_before + line);

    make_room(rows);
    for (std::size_t request = 0; request < builders.size(); ++request) {
      if (const auto appended = builders[request]->absorb(unpacker); !appended) {
        refuse(appended.error(), request);
        return std::unexpected(*problem);
      }
    }
    table.rows += rows;
    scanner.resume_at(lines_before + lines + 1);
    return {};
  }

  void add_line_break(std::uint32_t row, std::uint64_t line) {
    if (table.lines.line_of(row) != line)
      table.lines.breaks.push_back({row, static_cast<std::uint32_t>(line)});
  }

  Result<ReadResult> finish(const Decoder& decode) {
    for (const auto& builder : std::exchange(builders, {})) table.columns.push_back(builder->finish());
    // The header helps the decoder to tell the encoding.
    std::string header(order.dialect.header_bytes.begin(), order.dialect.header_bytes.end());
    DecodingBatch batch;
    batch.add({&header, 1});
    for (TypedColumn& column : table.columns) batch.add(column);
    for (Cells& row : shown) batch.add(row);
    table.guessed_code_page = batch.decode(decode);
    if (const auto& confusion = batch.confusion()) return std::unexpected(*confusion);
    return ReadResult{std::move(table), std::move(shown)};
  }

  ReadOrder order;
  Scanner scanner;
  RowFilter filter;
  bool header_due;
  std::optional<Problem> problem;

  Table table;  // without its columns
  std::vector<std::unique_ptr<ColumnBuilder>> builders;
  std::vector<Cells> shown;
  std::uint64_t bytes_elsewhere = 0;  // that absorbed slices read
  std::uint64_t bytes_packed = 0;
  std::uint64_t reserved_rows = 0;

  std::span<const Record> chosen;  // the rows among the scanner's last records
  Buffer<Record> sifted;
  Buffer<std::string_view> cells;
  Buffer<char> packed;
};

CsvReader::CsvReader(ReadOrder order) : state_(std::make_unique<State>(std::move(order))) {}
CsvReader::CsvReader(CsvReader&&) noexcept = default;
CsvReader& CsvReader::operator=(CsvReader&&) noexcept = default;
CsvReader::~CsvReader() = default;

std::span<char> CsvReader::room(std::size_t bytes) { return state_->scanner.room(bytes); }

Result<void> CsvReader::consume(std::size_t bytes) {
  state_->scanner.add(bytes);
  return state_->drain();
}

void CsvReader::enter(const Stretch& stretch) {
  if (stretch.start == 0) return;
  state_->header_due = false;
  state_->table.rows = stretch.first_row;
  state_->scanner.resume_at(1);
}

PackedRows CsvReader::pack() { return state_->pack(); }

Result<bool> CsvReader::absorb(Parcel& parcel) {
  const Parcel taken = std::move(parcel);
  if (state_->header_due || !state_->scanner.between_records()) return false;
  return state_->absorb(taken.room()).transform([] { return true; });
}

Result<ReadResult> CsvReader::finish(const Decoder& decode) {
  state_->scanner.end();
  return state_->drain().and_then([&] { return state_->finish(decode); });
}

}  // namespace hitmiss
