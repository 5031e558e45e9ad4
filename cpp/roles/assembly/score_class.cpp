#include "roles/assembly/score_class.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/evidence.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// From this many rows on, a pattern in them is no accident.
constexpr std::size_t many_rows = 20;

std::unexpected<Stop> ask_for_kind(std::string message, std::string confidence_label,
                                   const Settings& settings) {
  Question question{std::move(message),
                    "--score-kind",
                    {{std::move(confidence_label), "--score-kind confidence", settings},
                     {"The probability of one class", "--score-kind probability", settings}}};
  question.choices[0].settings.score_kind = ScoreKind::confidence;
  question.choices[1].settings.score_kind = ScoreKind::probability;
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
                      "The confidence in the predicted class", settings);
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

/// For a spread of rows: the column with the highest score, and the row's label.
std::vector<std::pair<std::size_t, ClassCode>> votes(const Scores& scores,
                                                     std::span<const ClassCode> labels) {
  std::vector<std::pair<std::size_t, ClassCode>> pairs;
  for (const auto row : spread_rows(labels.size(), 2048)) {
    const auto top =
        std::ranges::max_element(scores.parts, {}, [&](const Numbers& part) { return part.values[row]; });
    pairs.emplace_back(top - scores.parts.begin(), labels[row]);
  }
  return pairs;
}

double share_right(std::span<const std::pair<std::size_t, ClassCode>> pairs,
                   std::span<const ClassCode> order) {
  const auto right =
      std::ranges::count_if(pairs, [&](const auto& vote) { return order[vote.first] == vote.second; });
  return static_cast<double>(right) / static_cast<double>(pairs.size());
}

/// The order that most votes speak for. Columns without a vote take the remaining classes in turn.
std::vector<ClassCode> elected(std::span<const std::pair<std::size_t, ClassCode>> pairs, std::size_t count) {
  std::vector<std::pair<int, std::size_t>> tallies;
  for (const auto& [column, label] : pairs) tallies.emplace_back(0, column * count + label);
  std::ranges::sort(tallies);
  for (auto run = tallies.begin(); run != tallies.end();) {
    const auto end =
        std::find_if(run, tallies.end(), [&](const auto& vote) { return vote.second != run->second; });
    run->first = static_cast<int>(run - end);
    run = end;
  }
  std::ranges::sort(tallies);
  const auto open = static_cast<ClassCode>(count);
  std::vector order(count, open);
  std::vector<char> used(count);
  for (const auto& [tally, vote] : tallies) {
    if (order[vote / count] != open || used[vote % count] != 0) continue;
    order[vote / count] = static_cast<ClassCode>(vote % count);
    used[vote % count] = 1;
  }
  ClassCode next = 0;
  for (auto& label : order) {
    while (label == open && used[next] != 0) ++next;
    if (label == open) label = next++;
  }
  return order;
}

/// Positions mean something by themselves where classes are numbers or flags, and no header says anything
/// else.
bool positions_tell(const Scores& scores, const Classes& classes) {
  const auto number = [](const std::string& name) { return read_number(label_key(name), {}).has_value(); };
  const auto anonymous = [](const Numbers& part) {
    const Profile& column = *part.source;
    return column.vectors || column.heading.words.empty() || all_digits(column.heading.words.back().text);
  };
  return (std::ranges::all_of(classes.names(), number) || conventional_positive(classes.names()) == 1) &&
         std::ranges::all_of(scores.parts, anonymous);
}

Choice order_choice(std::span<const ClassCode> order, const Classes& classes, const Settings& settings) {
  std::vector<std::string> names;
  for (const auto label : order) names.push_back(classes.names()[label]);
  return choose(settings, &Settings::class_order, "--class-order", names, quoted_list(names));
}

}  // namespace

Attempt<ScoreMeaning> meaning_of(const Scores& score, std::span<const ClassCode> predicted,
                                 const Classes& classes, const Settings& settings) {
  const Numbers& column = score.parts.front();
  if (settings.score_kind == ScoreKind::confidence) {
    if (!predicted.empty()) return ScoreMeaning{.confidence = true};
    return refuse({.cause = Cause::bad_setting,
                   .message = concat(in_quotes(column.source->name),
                                     " can't be a confidence without the predicted class."),
                   .remedy = "Name the column of predicted classes with --predicted."});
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
    if (!confidence) return std::unexpected(confidence.error());
    if (*confidence) return ScoreMeaning{.confidence = true};
    const auto agreeing = agreeing_class(split, column.in_unit_range || column.negatives);
    if (agreeing && !given && !named) return ScoreMeaning{.score_class = *agreeing};
  } else if (!settings.score_kind && !settings.truth && !given && !named && lacks_truth(column)) {
    auto question = std::get<Question>(ask_for_kind("", "", settings).error());
    question.choices.erase(question.choices.begin());
    question.message = concat(in_quotes(column.source->name),
                              " is never below 0.5, like the confidence in a predicted class. If the "
                              "labels beside it are predictions, add the file with the truth.");
    return ask_user(std::move(question));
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

Attempt<std::vector<ClassCode>> classes_of(const Scores& scores, const Predictions& labels,
                                           const Classes& classes, Dataset& data) {
  const Settings& settings = data.settings;
  const std::size_t count = classes.names().size();
  std::vector<ClassCode> order;
  order.reserve(scores.classes.size());
  for (const auto& name : scores.classes) order.push_back(classes.find(name).value_or(0));
  if (!order.empty()) return order;
  if (scores.parts.size() != count) {
    return ask_user(
        {concat(in_quotes(scores.source().name), " starts ", counted(scores.parts.size(), "score"),
                " for each row, but there are ", counted(count, "class", "classes"), ": ",
                quoted_list(classes.names()), ". Which class is each score for?"),
         "--class-order"});
  }
  if (const auto last =
          count == 2 && settings.score_class ? classes.find(*settings.score_class) : std::nullopt) {
    return std::vector{static_cast<ClassCode>(1 - *last), *last};
  }

  order.resize(count);
  std::iota(order.begin(), order.end(), ClassCode{0});
  if (!labels.predicted.empty()) {
    const auto pairs = votes(scores, labels.predicted);
    if (share_right(pairs, order) >= 0.9) return order;
    if (auto best = elected(pairs, count); share_right(pairs, best) >= 0.9) return best;
  }
  if (positions_tell(scores, classes)) return order;

  const auto pairs = votes(scores, labels.truth);
  const auto best = elected(pairs, count);
  if (share_right(pairs, order) >= 0.95 * share_right(pairs, best) &&
      share_right(pairs, order) * static_cast<double>(count) > 1) {
    data.notes.push_back(
        {"matched-by-position",
         concat("The scores that start at ", in_quotes(scores.source().name),
                " name no class, so they are taken in the order ", quoted_list(classes.names()), ".")});
    return order;
  }
  Question question{concat("The scores that start at ", in_quotes(scores.source().name),
                           " name no class. In which order do they come?"),
                    "--class-order"};
  if (best != order) question.choices.push_back(order_choice(best, classes, settings));
  question.choices.push_back(order_choice(order, classes, settings));
  return ask_user(std::move(question));
}

}  // namespace hitmiss
