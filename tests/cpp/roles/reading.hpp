#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "roles/guess.hpp"
#include "table/reading.hpp"

// Takes texts through the reader, the guess and the assembly. Shared by the tests and the fuzzer.

namespace hitmiss::testing {

struct TextFile {
  std::string text;
  std::string name = "data.csv";
};

struct Reading {
  std::vector<FilePreview> files;
  Result<std::variant<Dataset, Question>> outcome;

  [[nodiscard]] const Dataset* data() const { return outcome ? std::get_if<Dataset>(&*outcome) : nullptr; }
  [[nodiscard]] const Question* question() const {
    return outcome ? std::get_if<Question>(&*outcome) : nullptr;
  }
};

inline Reading read_texts(const std::vector<TextFile>& files, const Settings& settings = {}) {
  std::vector<Sample> samples;
  for (const auto& file : files) {
    auto sample =
        sample_csv({file.name, file.text, true}, settings.dialect.value_or(DialectChoice{}), already_utf8);
    if (!sample) return {{}, std::unexpected(sample.error())};
    samples.push_back(*std::move(sample));
  }
  const auto guess = guess_roles(samples, settings);
  if (!guess) return {{}, std::unexpected(guess.error())};
  if (guess->question) return {guess->files, *guess->question};

  std::vector<Table> tables;
  for (std::size_t at = 0; at < files.size(); ++at) {
    ReadOrder order = order_for(samples[at], "");
    order.requests = guess->requests[at];
    auto read = read_whole(order, files[at].text);
    if (!read) return {guess->files, std::unexpected(read.error())};
    tables.push_back(std::move(read->table));
  }
  return {guess->files, assemble(samples, *guess, std::move(tables), settings)};
}

/// The settings that the column chooser sends back when nothing was changed.
inline Settings as_chosen(const std::vector<FilePreview>& files, Settings settings) {
  settings.truth = settings.predicted = settings.score = settings.id = std::vector<std::string>{};
  settings.weight = settings.count = settings.model_column = "";
  for (const auto& file : files) {
    for (const auto& column : file.columns) {
      if (column.role == Role::truth) settings.truth->push_back(column.reference);
      if (column.role == Role::predicted) settings.predicted->push_back(column.reference);
      if (column.role == Role::score) settings.score->push_back(column.reference);
      if (column.role == Role::id) settings.id->push_back(column.reference);
      if (column.role == Role::weight) settings.weight = column.reference;
      if (column.role == Role::count) settings.count = column.reference;
      if (column.role == Role::model_column) settings.model_column = column.reference;
    }
  }
  return settings;
}

/// " name=1,2,3", or nothing without values.
template <class Values>
std::string listed(std::string_view name, const Values& values) {
  std::string text;
  for (const auto& value : values) {
    text += text.empty() ? concat(' ', name, '=') : ",";
    if constexpr (std::floating_point<std::decay_t<decltype(value)>>) {
      text += rounded_text(value, 4);
    } else {
      text += concat(value);
    }
  }
  return text;
}

/// A whole dataset in a line: the classes, with + before the positive one, then each model's columns.
inline std::string spelled_out(const Dataset& data) {
  std::string text;
  for (std::size_t code = 0; code < data.classes.size(); ++code) {
    text += concat(code > 0 ? " " : "", data.positive == code ? "+" : "", data.classes[code]);
  }
  for (const auto& model : data.models) {
    text += concat(" | ", model.name, ':');
    for (const auto& target : model.targets) {
      text += listed("truth", target.truth) + listed("predicted", target.predicted) +
              listed("confidence", target.confidence);
      for (std::size_t at = 0; at < target.scores.size(); ++at) {
        const auto label = target.scores.size() == 1 ? target.score_class : at;
        text += listed(concat(boost::describe::enum_to_string(target.scale, ""), label), target.scores[at]);
      }
    }
    text += listed(data.weighting == Weighting::counts ? "counts" : "weights", model.weights);
    text += listed("rows", model.rows) + listed("cases", model.cases);
  }
  return text;
}

}  // namespace hitmiss::testing
