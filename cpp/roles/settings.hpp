#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "csv/dialect.hpp"

namespace hitmiss {

BOOST_DEFINE_ENUM_CLASS(ScoreKind, probability, logit, raw, confidence)

/// What the user has fixed about the input; the rest is guessed. Each field is the command's option of the
/// same name. A column is a header or a number from 1. An empty list means "none", an absent one "guess".
struct Settings {
  std::optional<std::vector<std::string>> truth;  // several for multi-label data
  std::optional<std::vector<std::string>> predicted;
  std::optional<std::vector<std::string>> score;
  std::optional<std::vector<std::string>> id;
  std::optional<std::string> weight;  // here and in the next two, "" means none
  std::optional<std::string> count;
  std::optional<std::string> model_column;
  std::optional<std::string> truth_file;
  std::optional<std::string> positive;
  std::optional<std::string> score_class;
  std::optional<ScoreKind> score_kind;
  std::optional<std::vector<std::string>> class_order;  // of per-class scores that name no class
  std::optional<std::vector<std::string>> relabel;      // "-1=1" reads a predicted -1 as the class 1
  std::optional<std::vector<std::string>> missing;      // labels, besides the empty one, that are no class
  std::optional<bool> exact_labels;                     // keeps "Cat" and "cat", or "1" and "1.0", apart
  std::optional<std::string> label_separator;           // between the labels of one cell; "" means none
  std::optional<std::string> encoding;
  std::optional<std::string> code_page;  // the encoding of only those files that are not in Unicode
  std::optional<std::string> sheet;
  std::optional<DialectChoice> dialect;
};

/// One click: the whole settings to load the same files with.
struct Choice {
  std::string label;   // for a button
  std::string option;  // the same change on the command line, such as "--score-class 0"
  Settings settings;
};

/// The file does not settle something. The best guess is the first choice; there may be none.
struct Question {
  std::string message;
  std::string option;  // the option that settles it, such as "--truth"
  std::vector<Choice> choices;
};

/// A finding of the audit.
struct Note {
  std::string code;  // such as "rows-left-out"
  std::string message;
  std::optional<Choice> fix;
};

}  // namespace hitmiss
