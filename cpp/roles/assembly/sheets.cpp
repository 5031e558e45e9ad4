#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "base/text_index.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// Fetches columns in the rows of a sheet.
class SheetMaker {
 public:
  SheetMaker(std::span<const ReadFile> files, std::span<const Column<std::uint32_t>> rows)
      : files_(files), rows_(rows) {}

  [[nodiscard]] Attempt<Sheet> make(const Picks& picks) const {
    Sheet sheet;
    const auto scored = those(picks.outputs(), [](const Profile& column) { return column.scored; });
    for (const Profile* source : scored) {
      const auto unpacked = unpack_scored_cells(*source, std::get<KeyColumn>(fetch(source)), sheet);
      if (!unpacked) return pass_on(unpacked.error());
    }
    const auto predicted = without(picks.predicted, scored);
    for (const Profile* source : without(picks.scores, scored)) sheet.scores.push_back(scores(source));
    if (!picks.weights.empty()) sheet.weights = scores(picks.weights.front()).parts.front();
    if (!picks.model_columns.empty()) sheet.model_column = labels(picks.model_columns.front());
    if (std::holds_alternative<KeyColumn>(
            files_[picks.truth.front()->place.file].column(picks.truth.front()))) {
      Profiles sources{picks.truth.front()};
      sources.append_range(predicted);
      std::vector<KeyColumn> lists;
      for (const Profile* source : sources) lists.push_back(std::get<KeyColumn>(fetch(source)));
      const auto expanded = expand_lists(sources, lists, sources.front()->separator.value_or(","), sheet);
      if (!expanded) return pass_on(expanded.error());
      return sheet;
    }
    for (const Profile* source : picks.truth) sheet.truth.push_back(labels(source));
    for (const Profile* source : predicted)
      sheet.predicted.push_back({{labels(source)}, source->heading.stem});
    return sheet;
  }

 private:
  [[nodiscard]] TypedColumn fetch(const Profile* source) const {
    const auto file = source->place.file;
    return rows_[file].empty() ? files_[file].column(source)
                               : gather(files_[file].column(source), rows_[file]);
  }

  [[nodiscard]] Labels labels(const Profile* source) const {
    auto column = std::get<LabelColumn>(fetch(source));
    return {source, std::move(column.spellings), column.codes};
  }

  [[nodiscard]] Scores scores(const Profile* source) const {
    Scores scores{.stem = source->heading.stem};
    const auto column = fetch(source);
    if (const auto* vectors = std::get_if<VectorColumn>(&column)) {
      for (const auto& part : vectors->parts) scores.parts.push_back({source, part});
    } else {
      scores.parts.push_back({source, std::get<NumberColumn>(column).values});
    }
    return scores;
  }

  std::span<const ReadFile> files_;
  std::span<const Column<std::uint32_t>> rows_;
};

Attempt<std::vector<Sheet>> join_files(std::span<const ReadFile> files, const Picks& picks, Dataset& data) {
  // Stacked predictions have a row for each model and case, so the truth is fetched to them.
  const bool stacked = !picks.model_columns.empty();
  const ReadFile& base = files[(stacked ? picks.model_columns : picks.truth).front()->place.file];
  data.rows_read = base.table.rows;
  std::vector<Column<std::uint32_t>> rows(files.size());
  for (std::size_t file = 0; file < files.size(); ++file) {
    if (&files[file] == &base) continue;
    const bool unused = files[file].sources.empty();
    const auto matched = unused ? Column(std::vector(base.table.rows, Origin::unmatched))
                                : match_rows(base, files[file], stacked, data);
    if (!matched) return pass_on(matched.error());
    rows[file] = data.origins[file].rows = *matched;
  }
  return SheetMaker(files, rows).make(picks).transform([&](Sheet sheet) {
    if (stacked && !base.ids.empty()) sheet.cases = number_cases(std::array{&base}).front();
    return std::vector{std::move(sheet)};
  });
}

bool same_labels(const Labels& first, const Labels& second) {
  TextIndex keys;
  const auto classes_of = [&](const Labels& labels) {
    std::vector<std::uint32_t> classes(labels.spellings.size());
    std::ranges::transform(labels.spellings, classes.begin(),
                           [&](const std::string& spelling) { return keys.add(label_key(spelling)); });
    return classes;
  };
  const auto ours = classes_of(first);
  const auto theirs = classes_of(second);
  return std::ranges::equal(first.codes, second.codes, [&](std::uint16_t one, std::uint16_t other) {
    return ours[one] == theirs[other];
  });
}

/// Files that each hold a truth share their rows if they list the same cases. Otherwise they follow each
/// other.
void place_sheets(std::span<Sheet> sheets, std::span<const ReadFile* const> homes, Dataset& data) {
  if (!homes.front()->ids.empty()) {
    const auto cases = number_cases(homes);
    for (std::size_t at = 0; at < sheets.size(); ++at) sheets[at].cases = cases[at];
  }
  const bool same_rows = std::ranges::all_of(sheets, [&](const Sheet& sheet) {
    const Sheet& first = sheets.front();
    return !sheet.model_column && std::ranges::equal(sheet.truth, first.truth, same_labels) &&
           (sheet.cases.empty() || first.cases.empty() || std::ranges::equal(sheet.cases, first.cases));
  });
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    if (same_rows) sheets[at].cases = {};
    sheets[at].first_row = same_rows ? 0 : data.rows_read;
    data.rows_read = sheets[at].first_row + homes[at]->table.rows;
  }
  for (std::uint32_t file = 0; file < data.origins.size(); ++file) {
    const auto sheet = std::ranges::find(
        sheets, file, [](const Sheet& own) { return own.truth.front().source->place.file; });
    if (same_rows && sheet != sheets.end()) continue;
    std::vector rows(data.rows_read, Origin::unmatched);
    if (sheet != sheets.end()) {
      const auto own = std::span(rows).subspan(sheet->first_row, sheet->truth.front().codes.size());
      std::iota(own.begin(), own.end(), 0U);
    }
    data.origins[file].rows = std::move(rows);
  }
}

}  // namespace

Attempt<std::vector<Sheet>> make_sheets(std::span<const ReadFile> files, const Picks& picks, Dataset& data) {
  if (picks.truth.front()->place.file == picks.truth.back()->place.file)
    return join_files(files, picks, data);

  const std::vector<Column<std::uint32_t>> own_rows(files.size());
  std::vector<Sheet> sheets;
  std::vector<const ReadFile*> homes;
  for (std::uint32_t file = 0; file < files.size(); ++file) {
    Picks own{in_file(picks.truth, file),
              in_file(picks.predicted, file),
              in_file(picks.scores, file),
              {},
              in_file(picks.weights, file)};
    if (own.truth.empty()) continue;
    own.model_columns = in_file(picks.model_columns, file);
    auto sheet = SheetMaker(files, own_rows).make(own);
    if (!sheet) return pass_on(sheet.error());
    sheets.push_back(*std::move(sheet));
    homes.push_back(&files[file]);
  }
  place_sheets(sheets, homes, data);
  return sheets;
}

}  // namespace hitmiss
