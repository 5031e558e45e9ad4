#include "roles/names/references.hpp"

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/asking.hpp"
#include "roles/names/words.hpp"

namespace hitmiss {
namespace {

/// The index that a number from 1 to `count` stands for.
std::optional<std::uint32_t> numbered(std::string_view text, std::size_t count) {
  const double number = all_digits(text) ? read_number_with(text, '.').value_or(0) : 0;
  if (number == 0 || number > static_cast<double>(count)) return std::nullopt;
  return static_cast<std::uint32_t>(number) - 1;
}

}  // namespace

ColumnIndex::ColumnIndex(std::span<const Sample> samples)
    : samples_(samples), by_header_(samples.size()), by_folded_header_(samples.size()) {
  for (std::size_t file = 0; file < samples.size(); ++file) {
    for (std::uint32_t index = 0; index < samples[file].columns.size(); ++index) {
      const std::string& header = samples[file].columns[index].header;
      if (header.empty()) continue;
      by_header_[file].add(header, index);
      by_folded_header_[file].add(fold_case(header), index);
    }
  }
}

std::optional<std::uint32_t> ColumnIndex::find_in(std::uint32_t file, std::string_view reference) const {
  const auto count = samples_[file].columns.size();
  if (reference.starts_with('#')) {
    if (const auto index = numbered(reference.substr(1), count)) return index;
  }
  const std::uint32_t* index = by_header_[file].find(reference);
  if (index == nullptr) index = by_folded_header_[file].find(fold_case(reference));
  return index == nullptr ? numbered(reference, count) : *index;
}

std::vector<ColumnPlace> ColumnIndex::matches(std::string_view reference) const {
  for (auto colon = reference.find(':'); samples_.size() > 1 && colon != std::string_view::npos;
       colon = reference.find(':', colon + 1)) {
    if (const auto file = find_file(samples_, reference.substr(0, colon))) {
      if (const auto index = find_in(*file, reference.substr(colon + 1))) return {{*file, *index}};
    }
  }
  std::vector<ColumnPlace> places;
  for (std::uint32_t file = 0; file < samples_.size(); ++file) {
    if (const auto index = find_in(file, reference)) places.push_back({file, *index});
  }
  return places;
}

Result<std::vector<ColumnPlace>> ColumnIndex::find(std::string_view reference) const {
  if (auto places = matches(reference); !places.empty()) return places;
  std::vector<std::string> headers;
  for (const auto& sample : samples_) {
    for (const auto& column : sample.columns) {
      if (!column.header.empty()) headers.push_back(column.header);
    }
  }
  return std::unexpected(Problem{
      .cause = Cause::bad_setting,
      .message = concat("There is no column ", in_quotes(reference), "."),
      .remedy = headers.empty() ? "The columns have no headers: give a column's number, from 1."
                                : concat("Give a number from 1, or a header: ", quoted_list(headers), ".")});
}

std::string ColumnIndex::reference_to(ColumnPlace place) const {
  const std::string& header = samples_[place.file].columns[place.index].header;
  const auto finds_it = [&](const std::string& reference) {
    const auto found = matches(reference);
    return found.size() == 1 && found[0].file == place.file && found[0].index == place.index;
  };
  if (finds_it(header)) return header;
  const std::string prefix = samples_.size() > 1 ? file_reference(samples_, place.file) + ':' : "";
  for (const auto& reference : {prefix + header, concat(prefix, place.index + 1)}) {
    if (finds_it(reference)) return reference;
  }
  return concat(prefix, '#', place.index + 1);
}

std::optional<std::uint32_t> find_file(std::span<const Sample> samples, std::string_view name) {
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    if (samples[file].file_name == name) return file;
  }
  for (std::uint32_t file = 0; file < samples.size(); ++file) {
    if (base_name(samples[file].file_name) == base_name(name)) return file;
  }
  return numbered(name, samples.size());
}

std::string file_reference(std::span<const Sample> samples, std::uint32_t file) {
  const std::string& name = samples[file].file_name;
  return !name.empty() && find_file(samples, name) == file ? name : concat(file + 1);
}

Result<ColumnPlace> find_column(std::span<const Sample> samples, std::string_view reference) {
  return ColumnIndex(samples).find(reference).transform([](const auto& places) { return places.front(); });
}

}  // namespace hitmiss
