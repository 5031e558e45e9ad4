#pragma once

#include <bit>
#include <catch2/catch_test_macros.hpp>

#include "roles/reading.hpp"

namespace hitmiss::testing {

using Names = std::vector<std::string>;

/// Reads the files, and checks that the guess, sent back as settings, gives the same dataset.
inline Reading read_twice(const std::vector<TextFile>& files, const Settings& settings = {}) {
  Reading first = read_texts(files, settings);
  if (first.data() == nullptr) return first;
  const Reading again = read_texts(files, as_chosen(first.files, settings));
  REQUIRE(again.data() != nullptr);
  CHECK(spelled_out(*again.data()) == spelled_out(*first.data()));
  return first;
}

/// "asks --option" or "refuses: message"; empty if there is a dataset.
inline std::string stop_of(const Reading& reading) {
  if (reading.question() != nullptr) return "asks " + reading.question()->option;
  if (reading.outcome) return "";
  const Problem& problem = reading.outcome.error();
  return concat("refuses", problem.line ? concat(" line ", *problem.line) : "", ": ", problem.message);
}

/// The dataset spelled out and followed by its notes' codes, or why there is none.
inline std::string outcome(const std::vector<TextFile>& files, const Settings& settings = {}) {
  const Reading reading = read_twice(files, settings);
  if (reading.data() == nullptr) return stop_of(reading);
  std::string text = spelled_out(*reading.data());
  for (const auto& note : reading.data()->notes) text += " ! " + note.code;
  return text;
}

inline std::string outcome(const std::string& text, const Settings& settings = {}) {
  return outcome(std::vector<TextFile>{{text}}, settings);
}

/// The outcome of a truth and predictions in two files.
inline std::string joined(const std::string& truth, const std::string& predictions,
                          const Settings& settings = {}) {
  return outcome(std::vector<TextFile>{{predictions, "submission.csv"}, {truth, "solution.csv"}}, settings);
}

/// A file of a header and the lines that `row` gives for 0, 1, ….
template <class Row>
std::string table(std::string header, int rows, Row row) {
  for (int at = 0; at < rows; ++at) header += concat('\n', row(at));
  return header;
}

/// 0 and 1 in a sequence without a period.
inline int irregular(int row) { return std::popcount(static_cast<unsigned>(row * 37)) % 2; }

}  // namespace hitmiss::testing
