#include "roles/assembly/scores/score_class.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "roles/evidence.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// From this many rows on, a pattern in them is no accident.
constexpr std::size_t many_rows = 20;

std::unexpected<Stop> ask_for_kind(std::string message, bool has_predicted, const Settings& settings) {
  Question question{std::move(message), "--score-kind"};
  const auto offer = [&](ScoreKind kind, const char* name, const char* label) {
    question.choices.push_back({label, option_text(question.option, name), settings});
    question.choices.back().settings.score_kind = kind;
  };
  if (has_predicted) offer(ScoreKind::confidence, "confidence", "The confidence in the predicted class");
  offer(ScoreKind::probability, "probability", "The probability of one class");
  return ask_user(std::move(question));
}

/// A confidence is high whichever class is predicted.
Attempt<bool> is_confidence(const Numbers& score, const ScoreSplit& split, const Settings& settings) {
  const Profile& column = *score.source;
  const auto& [first, second] = split.sides;
  const bool called_so =
      column.has(cue::confidence) || (column.has(cue::predicted) && column.heading.stem.empty());
  const double high_share = std::min(first.high_share(), second.high_share());
  if (score.negatives || std::max(first.most, second.most) > 100 || column.has(cue::logit | cue::margin))
    return false;
  if (!score.in_unit_range && !column.has(cue::confidence | cue::probability)) return false;
  if (!split.upper()) {
    const bool constant = std::min(first.least, second.least) == std::max(first.most, second.most);
    if (first.rows == 0 || second.rows == 0 || constant) return called_so && high_share == 1;
    return high_share >= (column.has(cue::confidence) ? 0.5 : 0.95);
  }
  // The scores are high, yet a threshold gives the labels.
  if (high_share < 1 || std::min(first.rows, second.rows) * 4 >= many_rows) return false;
  if (called_so || first.rows + second.rows >= many_rows) return called_so;
  return ask_for_kind(concat("Is ", in_quotes(column.name),
                             " the confidence in the predicted class, or the probability of one class?"),
                      true, settings);
}

/// The class that is predicted where the score is high, if the labels leave no doubt.
std::optional<ClassCode> agreeing_class(const ScoreSplit& split, bool centred) {
  if (const auto upper = split.upper()) return upper;
  for (const ClassCode label : {ClassCode{0}, ClassCode{1}}) {
    const auto& own = split.sides[label];
    const auto& other = split.sides[1 - label];
    if (centred && own.rows > 0 && other.rows > 0 && own.high_share() >= 0.8 && other.high_share() <= 0.2)
      return label;
  }
  return std::nullopt;
}

/// A pipeline's "label" and "score" look like a truth and a probability, but the score is never low.
bool lacks_truth(const Numbers& score) {
  const auto low = [](double value) { return value < 0.5; };
  const Profile& column = *score.source;
  return score.in_unit_range &&
         (column.has(cue::confidence) ||
          (fold_case(column.header) == "score" && score.values.size() >= many_rows)) &&
         std::ranges::none_of(score.values, low);
}

}  // namespace

Attempt<ScoreMeaning> meaning_of(const Scores& score, std::span<const ClassCode> predicted,
                                 const Classes& classes, const Settings& settings) {
  const Numbers& column = score.parts.front();
  if (settings.score_kind == ScoreKind::confidence) {
    if (!predicted.empty()) return ScoreMeaning{.confidence = true};
    return refuse(
        Cause::bad_setting,
        concat(in_quotes(column.source->name), " can't be a confidence without the predicted class."),
        "Name the column of predicted classes with --predicted.");
  }
  const auto given = settings.score_class ? classes.find(*settings.score_class) : std::nullopt;
  const auto named = score.classes.empty() ? std::nullopt : classes.find(score.classes.front());

  if (!predicted.empty()) {
    const auto split = split_by_class(column.values, predicted,
                                      column.in_unit_range ? 0.5
                                      : column.negatives   ? 0
                                                           : 50);
    // Even a header such as "churn_confidence" can't name a class if the score is high for both.
    const auto confidence =
        settings.score_kind ||
                (named && (split.upper() || split.sides[0].rows == 0 || split.sides[1].rows == 0))
            ? false
            : is_confidence(column, split, settings);
    if (!confidence) return pass_on(confidence.error());
    if (*confidence) return ScoreMeaning{.confidence = true};
    const auto agreeing = agreeing_class(split, column.in_unit_range || column.negatives);
    if (agreeing && !given && !named) return ScoreMeaning{.score_class = *agreeing};
  } else if (!settings.score_kind && !settings.truth && !given && !named && lacks_truth(column)) {
    return ask_for_kind(concat(in_quotes(column.source->name),
                               " is never below 0.5, like the confidence in a predicted class. If the "
                               "labels beside it are predictions, add the file with the truth."),
                        false, settings);
  }
  if (given || named) return ScoreMeaning{.score_class = given ? *given : *named};
  if (const auto positive = conventional_positive(classes.names()))
    return ScoreMeaning{.score_class = static_cast<ClassCode>(*positive)};
  if (const auto positive = settings.positive ? classes.find(*settings.positive) : std::nullopt)
    return ScoreMeaning{.score_class = *positive};

  Question question{concat("Which class does a high ", in_quotes(column.source->name), " stand for?"),
                    "--score-class"};
  for (const auto& name : {classes.names()[1], classes.names()[0]}) {
    question.choices.push_back(choose(settings, &Settings::score_class, "--score-class", name, name));
  }
  return ask_user(std::move(question));
}

}  // namespace hitmiss
