#include "roles/assembly/draft.hpp"

#include "base/text.hpp"

namespace hitmiss {

void Draft::keep(std::span<const std::uint32_t> kept) {
  if (kept.size() == size()) return;
  rows = rows.empty() ? Column(std::vector(kept.begin(), kept.end())) : rows.at_rows(kept);
  cases = cases.at_rows(kept);
  for (auto& labels : truth) labels.codes = labels.codes.at_rows(kept);
  for (auto& labels : predicted) labels.codes = labels.codes.at_rows(kept);
  for (auto& part : scores.parts) part.values = part.values.at_rows(kept);
  if (weights) weights->values = weights->values.at_rows(kept);
}

Problem problem_at(const Dataset& data, const Profile& column, std::uint32_t dataset_row, Problem problem) {
  const Origin& origin = data.origins[column.place.file];
  problem.file = origin.file_name;
  problem.line = origin.lines.line_of(origin.file_row(dataset_row));
  problem.column = column.name;
  return problem;
}

std::string pattern_around(const Profile& column, const ClassMention& mention) {
  const std::span words(column.heading.words);
  return concat(column.place.file, '/', squash(words.first(mention.first)), '/',
                squash(words.subspan(mention.last)));
}

std::vector<std::span<const double>> values_of(const Scores& scores) {
  std::vector<std::span<const double>> values;
  values.reserve(scores.parts.size());
  for (const auto& part : scores.parts) values.push_back(part.values);
  return values;
}

}  // namespace hitmiss
