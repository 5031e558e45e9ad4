#include <limits>

#include "roles/assembly/steps.hpp"
#include "roles/names/scored_labels.hpp"

namespace hitmiss {
namespace {

using Rows = std::span<const std::uint32_t>;

/// For a label that comes without a score. A missing one would cost the row; this costs only the scores.
constexpr double unusable = std::numeric_limits<double>::infinity();

Scores score_for_each_class(const Profile& source, const KeyColumn& cells) {
  TextIndex classes;
  for (const auto& name : source.scored_classes) classes.add(name);
  std::vector values(classes.size(), std::vector(cells.spellings.size(), no_number));
  for (std::size_t cell = 0; cell < cells.spellings.size(); ++cell) {
    const auto answer = read_scored_labels(cells.spellings[cell]);
    for (std::size_t at = 0; answer.paired() && at < answer.labels.size(); ++at) {
      if (const auto label = classes.find(answer.labels[at])) values[*label][cell] = answer.scores[at];
    }
  }
  Scores scores{.classes = source.scored_classes, .stem = source.heading.stem};
  for (auto& own : values)
    scores.parts.push_back({&source, Column(std::move(own)).at_rows(Rows(cells.codes))});
  return scores;
}

}  // namespace

Attempt<> unpack_scored_cells(const Profile& source, const KeyColumn& cells, Sheet& sheet) {
  if (!source.scored_classes.empty()) {
    sheet.scores.push_back(score_for_each_class(source, cells));
    return {};
  }
  TextIndex known;
  std::vector<std::string> names;
  std::vector<std::uint16_t> best(cells.spellings.size());
  std::vector confidence(cells.spellings.size(), no_number);
  for (std::size_t cell = 0; cell < best.size(); ++cell) {
    const auto answer = read_scored_labels(cells.spellings[cell]);
    std::string_view name;
    if (answer.paired()) {
      name = answer.labels[answer.best()];
      confidence[cell] = answer.scores[answer.best()];
    } else if (answer.labels.size() == 1) {
      name = answer.labels.front();
      confidence[cell] = unusable;
    }
    best[cell] = static_cast<std::uint16_t>(known.add(name));
    if (best[cell] == names.size()) names.emplace_back(name);
    if (names.size() > most_classes) return too_many_classes();
  }
  for (std::size_t cell = 0; cell < best.size(); ++cell) {
    const auto bare_label = cells.spellings[cell].empty() ? std::nullopt : known.find(cells.spellings[cell]);
    if (!bare_label) continue;
    best[cell] = static_cast<std::uint16_t>(*bare_label);
    confidence[cell] = unusable;
  }
  const Labels labels{&source, std::move(names), Column(std::move(best)).at_rows(Rows(cells.codes))};
  const Numbers scores{&source, Column(std::move(confidence)).at_rows(Rows(cells.codes))};
  sheet.predicted.push_back({{labels}, source.heading.stem});
  sheet.scores.push_back({.parts = {scores}, .stem = source.heading.stem});
  return {};
}

}  // namespace hitmiss
