#include "csv/guess/signature.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "csv/field.hpp"

namespace hitmiss {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  std::string_view kind;
  std::string_view remedy = "Choose a table of true labels and predictions, such as a CSV file.";
  std::string_view second_line;  // how it starts, where the first bytes don't settle it
};

constexpr auto unpack = "Unpack it, and choose the table inside."sv;
constexpr auto export_csv = "Export the labels and predictions as CSV."sv;
constexpr auto weka_csv = "Open it in Weka, and save it as CSV."sv;
constexpr auto download_raw = "If it came from a link, download the raw file instead."sv;

constexpr auto signatures = std::to_array<Signature>({
    {"\x89PNG", "a PNG picture"},
    {"\xFF\xD8\xFF", "a JPEG picture"},
    {"GIF87a", "a GIF picture"},
    {"GIF89a", "a GIF picture"},
    {"II*\0"sv, "a TIFF picture"},
    {"MM\0*"sv, "a TIFF picture"},
    {"<svg", "an SVG picture"},
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "a rich text document", "Save it as plain text."},
    {"<!DOCTYPE", "a web page", download_raw},
    {"<!doctype", "a web page", download_raw},
    {"<html", "a web page", download_raw},
    {"@relation ", "a Weka ARFF file", weka_csv},
    {"@RELATION ", "a Weka ARFF file", weka_csv},
    {"shape: (", "a drawing that Polars printed", "Save the table with write_csv or write_parquet.", "┌"},
    {"<?xml", "an XML document", export_csv},
    {"version https://git-lfs", "a Git LFS pointer", "Fetch the real file with git lfs pull."},
    {"\xD0\xCF\x11\xE0", "an old Excel (.xls) or Office file", "Save it as .xlsx or CSV."},
    {"PK\x03\x04", "a zip archive", unpack},
    {"7z\xBC\xAF", "a 7-Zip archive", unpack},
    {"Rar!\x1A", "a RAR archive", unpack},
    {"BZh91AY", "a bzip2 archive", unpack},
    {"\xFD\x37zXZ", "an xz archive", unpack},
    {"\x28\xB5\x2F\xFD", "a Zstandard archive", unpack},
    {"\x93NUMPY", "a NumPy array (.npy)", "Save it as text with numpy.savetxt."},
    {"\x80\x02", "a Python pickle", export_csv},
    {"\x80\x03", "a Python pickle", export_csv},
    {"\x80\x04", "a Python pickle", export_csv},
    {"\x80\x05", "a Python pickle", export_csv},
    {"\x89HDF", "an HDF5 file", export_csv},
    {"ARROW1\0"sv, "an Arrow (Feather) file", export_csv},
    {"SQLite format 3", "an SQLite database", export_csv},
    {"MATLAB 5.0 MAT", "a MATLAB file", export_csv},
    {"RDX3\nX", "an R data file", export_csv},
    {"X\n\0\0\0"sv, "an R data file", export_csv},
});

/// Text has few control characters, whatever its encoding; one in nine random bytes is one.
bool looks_binary(std::string_view start) {
  const auto controls = std::ranges::count_if(
      start, [](char byte) { return is_space(byte) && !" \t\r\n\f\x01\x1A\x1B\x1F"sv.contains(byte); });
  return static_cast<std::size_t>(controls) * 32 > start.size();
}

}  // namespace

std::optional<Problem> not_a_text_table(std::string_view head) {
  const std::string_view text = trim_utf8(head);
  if (text.empty() && !head.contains('\0'))
    return Problem{.cause = Cause::empty, .message = "The file is empty."};

  const auto known = std::ranges::find_if(signatures, [&](const Signature& signature) {
    return (head.starts_with(signature.start) || text.starts_with(signature.start)) &&
           text.substr(text.find('\n') + 1).starts_with(signature.second_line);
  });
  if (known == signatures.end() && !looks_binary(head.substr(0, 4096))) return {};
  const Signature found = known != signatures.end() ? *known : Signature{.kind = "binary data"};
  return Problem{.cause = Cause::not_a_table,
                 .message = concat("The file is ", found.kind, ", not a table in text."),
                 .remedy = std::string(found.remedy)};
}

}  // namespace hitmiss
