#include "bindings/expose.hpp"
#include "evaluation/loader.hpp"
#include "evaluation/rows/packed_row.hpp"

namespace hitmiss::bindings {
namespace {

template <class T, class... From>
T create(const From&... from) {
  return T(from...);
}

std::string_view as_text(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The first piece is the file's head.
Result<void> add_file(Loader& loader, const std::string& name, const std::vector<Bytes>& pieces, bool whole,
                      const DialectChoice& dialect, const Decoder& decode) {
  Excerpt excerpt{.file_name = name, .head = as_text(pieces.front()), .whole = whole};
  for (const auto& piece : std::span(pieces).subspan(1)) excerpt.later.push_back(as_text(piece));
  return loader.add_file(excerpt, dialect, decode);
}

Result<void> add_csv(Loader& loader, CsvReader& reader, const Decoder& decode) {
  return reader.finish(decode).transform([&](ReadResult read) { loader.add_table(std::move(read.table)); });
}

Result<void> add_batches(Loader& loader, BatchReader& reader) {
  return reader.finish().transform([&](Table table) { loader.add_table(std::move(table)); });
}

Result<std::vector<std::string>> packed_rows(CsvReader& reader, const Decoder& decode) {
  return reader.finish(decode).transform([](ReadResult read) {
    std::vector<std::string> rows;
    rows.reserve(read.shown.size());
    for (auto& cells : read.shown) rows.push_back(packed_row(std::exchange(cells, {})));
    return rows;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(loading) {
  expose<warm_memory>("warmMemory");

  expose_handle<CsvReader>("CsvReader");
  expose<create<CsvReader, ReadOrder>>("createCsvReader");
  expose<&CsvReader::room>("room");
  expose<&CsvReader::consume>("consume");
  expose<&CsvReader::enter>("enter");
  expose<&CsvReader::pack>("pack");
  expose_handle<Parcel>("Parcel");
  expose<create<Parcel, std::size_t>>("createParcel");
  expose<&Parcel::room>("parcelRoom");
  expose<&CsvReader::absorb>("absorb");
  expose<packed_rows>("packedRows");

  expose_handle<BatchReader>("BatchReader");
  expose<create<BatchReader, ReadOrder, std::uint32_t>>("createBatchReader");
  expose<&BatchReader::append_numbers>("appendNumbers");
  expose<&BatchReader::append_texts>("appendTexts");

  expose_handle<Evaluation>("Evaluation");
  expose_handle<Loader>("Loader");
  expose<create<Loader, Settings>>("createLoader");
  expose<add_file>("addFile");
  expose<&Loader::plan>("plan");
  expose<&Loader::previews>("previews");
  expose<add_csv>("addCsv");
  expose<add_batches>("addBatches");
  expose<&Loader::settle>("settle");
  expose<&Loader::evaluate>("evaluate");
  expose<evaluate_csv>("evaluateCsv");
  expose<&Loader::plan_column>("planColumn");
  expose<&Loader::attach_column>("attachColumn");
  expose<&Loader::plan_rows>("planRows");
}

}  // namespace hitmiss::bindings
