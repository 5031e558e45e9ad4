#include <algorithm>
#include <numeric>

#include "base/order.hpp"
#include "base/text.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/relations.hpp"

namespace hitmiss {
namespace {

constexpr std::size_t most_models = 1'000;

/// What the headers start with, if that holds the model's name; else the first of them.
std::string model_name(const Draft& draft, const std::string& stem) {
  const Profile& first = draft.first_output();
  std::string_view common = first.name;
  const auto shorten = [&](const Profile* source) {
    common = {common.begin(), std::ranges::mismatch(common, source->name).in1};
  };
  for (const auto& labels : draft.predicted) shorten(labels.source);
  for (const auto& part : draft.scores.parts) shorten(part.source);
  if (common == first.name) return first.name;
  std::size_t end = 0;
  for (const auto& word : first.heading.words) {
    if (word.end <= common.size()) end = word.end;
  }
  if (end < common.size() && std::string_view(")]>").contains(common[end])) ++end;
  const bool one_column = draft.predicted.size() == 1;
  const auto start = first.name.substr(0, end);
  if (one_column) return !stem.empty() && read_heading(start).stem == stem ? start : first.name;
  return start.size() > 1 ? start : "";
}

std::string file_stem(const Dataset& data, const Profile& column) {
  return read_heading(file_title(data.origins[column.place.file].file_name)).stem;
}

/// For each predicted column, the scores that go with it: by their headers, else in order.
std::vector<std::optional<std::size_t>> pair_up(std::span<const Verdicts> predicted,
                                                std::span<const Scores> scores, const Dataset& data) {
  std::vector<std::optional<std::size_t>> partners(predicted.size());
  std::vector<char> taken(scores.size());
  const auto pair_where = [&](auto belong) {
    for (std::size_t one = 0; one < predicted.size(); ++one) {
      for (std::size_t other = 0; other < scores.size() && !partners[one]; ++other) {
        if (taken[other] != 0 || !belong(predicted[one], scores[other])) continue;
        partners[one] = other;
        taken[other] = 1;
      }
    }
  };
  const auto same_file = [](const auto& one, const auto& other) {
    return one.source().place.file == other.source().place.file;
  };
  pair_where([](const Verdicts& labels, const Scores& set) { return &labels.source() == &set.source(); });
  // Where the headers fit several scores, the labels go with the one that gives them.
  pair_where([&](const Verdicts& labels, const Scores& set) {
    return predicted.size() == 1 && labels.stem == set.stem && labels.source().rows >= 20 &&
           thresholds(set.source(), labels.source());
  });
  pair_where([&](const Verdicts& labels, const Scores& set) {
    return same_file(labels, set) && labels.stem == set.stem;
  });
  const bool headers_pair = std::ranges::contains(taken, 1);
  pair_where([&](const Verdicts& labels, const Scores& set) {
    const bool both_named = !labels.stem.empty() && !set.stem.empty();
    const bool known_models = labels.source().has(cue::model_name) && set.source().has(cue::model_name);
    return same_file(labels, set) && !(both_named && (headers_pair || known_models));
  });
  // y_pred.csv and y_prob.csv are one model too.
  if (predicted.size() <= data.origins.size()) {
    pair_where([&](const Verdicts& labels, const Scores& set) {
      return !same_file(labels, set) && labels.stem == set.stem &&
             file_stem(data, labels.source()) == file_stem(data, set.source());
    });
  }
  return partners;
}

std::vector<Draft> side_by_side(const Sheet& sheet, const Dataset& data) {
  Draft blank{.truth = sheet.truth, .weights = sheet.weights, .cases = sheet.cases};
  if (const auto rows = sheet.truth.front().codes.size(); rows != data.rows_read) {
    std::vector<std::uint32_t> own(rows);
    std::iota(own.begin(), own.end(), sheet.first_row);
    blank.rows = std::move(own);
  }
  const auto scores = without_restatements(sheet.scores);
  const auto partners = pair_up(sheet.predicted, scores, data);

  std::vector<Draft> drafts;
  const auto add = [&](const Verdicts* labels, const Scores* set) {
    Draft& draft = drafts.emplace_back(blank);
    if (labels != nullptr) draft.predicted = labels->parts;
    if (set != nullptr) draft.scores = *set;
    const auto place = draft.first_output().place;
    draft.name = model_name(draft, labels != nullptr ? labels->stem : set->stem);
    if (draft.name.empty()) draft.name = file_title(data.origins[place.file].file_name);
  };
  std::vector<char> paired(scores.size());
  for (std::size_t at = 0; at < partners.size(); ++at) {
    add(&sheet.predicted[at], partners[at] ? &scores[*partners[at]] : nullptr);
    if (partners[at]) paired[*partners[at]] = 1;
  }
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (paired[at] == 0) add(nullptr, &scores[at]);
  }
  return sorted_by(std::move(drafts), [](const Draft& draft) { return draft.first_output().number; });
}

std::unexpected<Stop> too_many_models(std::uint64_t count) {
  return refuse(Cause::past_limit,
                concat("There are ", counted(count, "model"), ", past the limit of ",
                       counted(most_models, "model"), "."),
                "Name the columns with --score, --predicted and --model-column.");
}

}  // namespace

Attempt<std::vector<Draft>> draft_models(const Sheet& sheet, Dataset& data) {
  const auto columns = std::max(sheet.predicted.size(), sheet.scores.size());
  const auto count = std::uint64_t{columns} * (sheet.model_column ? sheet.model_column->spellings.size() : 1);
  if (count > most_models) return too_many_models(count);
  auto drafts = side_by_side(sheet, data);
  if (!sheet.model_column) return drafts;
  const Labels& column = *sheet.model_column;

  std::vector<std::vector<std::uint32_t>> rows(column.spellings.size());
  std::vector<std::uint16_t> codes_as_met;
  for (std::uint32_t row = 0; row < column.codes.size(); ++row) {
    if (rows[column.codes[row]].empty()) codes_as_met.push_back(column.codes[row]);
    rows[column.codes[row]].push_back(row);
  }
  std::vector<Draft> stacked;
  for (const auto code : codes_as_met) {
    const std::string name = column.spellings[code].empty() ? "(blank)" : column.spellings[code];
    for (const auto& draft : drafts) {
      Draft& own = stacked.emplace_back(draft);
      own.name = drafts.size() == 1 ? name : concat(name, ": ", draft.name);
      own.keep(rows[code]);
    }
  }
  return stacked;
}

void name_apart(std::span<Draft> drafts, const Dataset& data) {
  TextMap<std::size_t> uses;
  std::vector<std::size_t> in_file(data.origins.size());
  for (const auto& draft : drafts) {
    ++uses.add(draft.name);
    ++in_file[draft.first_output().place.file];
  }
  for (auto& draft : drafts) {
    const auto file = draft.first_output().place.file;
    const bool anonymous = draft.first_output().heading.stem.empty() || draft.first_output().header.empty();
    if (in_file[file] == drafts.size() || !(uses.add(draft.name) > 1 || (anonymous && in_file[file] == 1)))
      continue;
    const auto title = file_title(data.origins[file].file_name);
    draft.name = in_file[file] == 1 ? std::string(title) : concat(title, ": ", draft.name);
  }
  TextMap<std::size_t> repeats;
  for (auto& draft : drafts) {
    if (const auto use = ++repeats.add(draft.name); use > 1) draft.name += concat(" (", use, ")");
  }
}

}  // namespace hitmiss
