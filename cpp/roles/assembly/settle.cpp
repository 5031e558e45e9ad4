#include <algorithm>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/scale.hpp"
#include "roles/assembly/score_class.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

Model model_without_targets(const Draft& draft) {
  return {.name = draft.name,
          .weights = draft.weights ? draft.weights->values : Column<double>(),
          .rows = draft.rows,
          .cases = draft.cases};
}

ClassCode rarer_class(const Model& model) {
  const auto& truth = model.targets.front().truth;
  std::array<double, 2> totals{};
  if (model.weights.empty()) {
    totals[1] = static_cast<double>(std::ranges::count(truth, 1));
    totals[0] = static_cast<double>(truth.size()) - totals[1];
  }
  for (std::size_t row = 0; row < model.weights.size(); ++row) totals[truth[row]] += model.weights[row];
  // A class that never occurs leaves nothing to find.
  return totals[1] == 0 || (totals[0] > 0 && totals[0] < totals[1]) ? 0 : 1;
}

void note_unused_score(const Scores& scores, Dataset& data) {
  data.notes.push_back(
      {"unused-score",
       concat(
           in_quotes(scores.source().name),
           " is one score for many classes, and not the confidence in a predicted one, so it is not used.")});
}

/// One score can't tell more than two classes apart. Beside whole models it is left out; by itself it is
/// taken for one class against the rest.
Attempt<> settle_lone_scores(std::vector<Draft>& drafts, Classes& classes, Dataset& data) {
  const auto is_lone = [](const Draft& draft) {
    return draft.predicted.empty() && draft.scores.parts.size() == 1;
  };
  if (classes.names().size() <= 2) return {};
  if (!std::ranges::all_of(drafts, is_lone)) {
    if (const auto lone = std::ranges::find_if(drafts, is_lone); lone != drafts.end())
      note_unused_score(lone->scores, data);
    std::erase_if(drafts, is_lone);
    return {};
  }
  const auto lone = drafts.begin();
  const Settings& settings = data.settings;
  const std::string finding =
      concat(in_quotes(lone->truth.front().source->name), " has ",
             counted(classes.names().size(), "class", "classes"), " (", quoted_list(classes.names()),
             ") but ", in_quotes(lone->name), " is one score");

  const auto name = settings.score_class ? settings.score_class : settings.positive;
  if (!name) {
    Question question{concat(finding, ". Which class is it for, against all the others?"), "--score-class"};
    // A third label beside yes and no, such as "unknown", is most likely no class.
    for (std::size_t stray = 0; classes.names().size() == 3 && stray < 3; ++stray) {
      auto others = classes.names();
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(stray));
      if (!conventional_positive(others)) continue;
      const auto& label = classes.names()[stray];
      question.choices.push_back(choose(settings, &Settings::missing, "--missing", {label},
                                        concat("None: leave out ", in_quotes(label))));
    }
    auto offered = lone->scores.classes;
    if (offered.empty())
      offered.assign_range(std::span(classes.names()).last(std::min(classes.names().size(), most_choices)));
    for (const auto& label : offered)
      question.choices.push_back(choose(settings, &Settings::score_class, "--score-class", label, label));
    return ask_user(std::move(question));
  }
  data.notes.push_back(
      {"one-against-rest", concat(finding, ", so ", in_quotes(*name), " stands against all the others.")});
  classes.single_out(*classes.find(*name));
  return {};
}

/// Keeps one of two per-class columns. Where its threshold would not pick the higher one, labels are added.
void keep_one_of_two(Predictions& target, ClassCode kept) {
  const auto pair = std::exchange(target.scores, {});
  target.score_class = kept;
  target.scores = {target.scale == Scale::logit ? difference(pair[kept], pair[1 - kept]) : pair[kept]};
  if (!target.predicted.empty()) return;
  const double threshold = target.scale == Scale::logit ? 0 : 0.5;
  std::vector<ClassCode> highest(pair[0].size());
  bool differs = target.scale == Scale::raw;
  for (std::size_t row = 0; row < highest.size(); ++row) {
    highest[row] = pair[1][row] > pair[0][row] ? 1 : 0;
    differs |= (target.scores[0][row] >= threshold) != (highest[row] == kept);
  }
  if (differs) target.predicted = std::move(highest);
}

/// Fills in the scores, as far as that can be done before the positive class is known.
Attempt<> add_scores(const Draft& draft, const Classes& classes, Predictions& target, Dataset& data) {
  const Scores& scores = draft.scores;
  const bool binary = data.task == Task::binary;
  if (scores.parts.empty()) return {};
  if (scores.parts.size() == 1 && !binary && scores.classes.empty()) {
    target.confidence = as_confidence(scores.parts.front());
    if (target.confidence.empty()) note_unused_score(scores, data);
    return {};
  }
  if (scores.parts.size() == 1 && binary) {
    const auto meaning = meaning_of(scores, target.predicted, classes, data.settings);
    if (!meaning) return std::unexpected(meaning.error());
    if (meaning->confidence) target.confidence = as_confidence(scores.parts.front());
    if (!target.confidence.empty()) return {};
    if (meaning->confidence)
      return refuse({.cause = Cause::bad_value,
                     .message = concat(in_quotes(scores.source().name),
                                       " does not lie between 0 and 1, as a confidence does.")});
    target.score_class = meaning->score_class;
    target.scores = {scores.parts.front().values};
  } else {
    const auto order = classes_of(scores, target, classes, data);
    if (!order) return std::unexpected(order.error());
    target.scores.resize(classes.names().size());
    for (std::size_t at = 0; at < order->size(); ++at) {
      if (!target.scores[(*order)[at]].empty()) {
        return refuse({.cause = Cause::bad_setting,
                       .message = concat("Two scores of ", in_quotes(draft.name), " are for ",
                                         in_quotes(classes.names()[(*order)[at]]), ".")});
      }
      target.scores[(*order)[at]] = scores.parts[at].values;
    }
  }
  const bool per_class = scores.parts.size() > 1;
  return scale_of(draft, per_class, data).transform([&](Scale scale) {
    target.scale = scale;
    if (binary || scale != Scale::logit || !per_class) return;
    target.scores = log_softmax(target.scores);
    target.scale = Scale::log_probability;
  });
}

void note_no_shared_class(const Draft& draft, const Classes& classes, Dataset& data) {
  if (draft.predicted.empty()) return;
  const auto truth = spellings_in(draft.truth.front(), draft.rows.empty());
  auto predicted = spellings_in(draft.predicted.front(), draft.rows.empty());
  std::vector<char> in_truth(classes.names().size());
  for (const auto& spelling : truth) {
    if (const auto code = classes.find(spelling)) in_truth[*code] = 1;
  }
  std::erase_if(predicted, [&](const std::string& spelling) { return !classes.find(spelling); });
  if (classes.names().size() == 2 || std::ranges::any_of(predicted, [&](const std::string& spelling) {
        return in_truth[*classes.find(spelling)] != 0;
      }))
    return;
  data.notes.push_back(
      {"no-shared-class",
       concat(in_quotes(draft.name), " predicts ", quoted_list(predicted), ", but the true classes are ",
              quoted_list(truth), ", so every row counts as wrong. Write both in the same terms.")});
}

/// Scores that were whole numbers in the sample have been read as labels.
Attempt<> check_not_scores(const Draft& draft, const Settings& settings) {
  const auto fraction = [](const std::string& cell) {
    const double number = read_number(cell, {}).value_or(0);
    return number > 0 && number < 1;
  };
  if (draft.predicted.empty() || settings.predicted ||
      std::ranges::any_of(draft.truth.front().spellings, fraction))
    return {};
  const Labels& predicted = draft.predicted.front();
  if (predicted.source->complete || std::ranges::none_of(predicted.spellings, fraction)) return {};
  return ask_user(
      {concat(in_quotes(predicted.source->name),
              " starts with whole numbers and goes on with fractions. Does it hold scores?"),
       "--score",
       {choose(settings, &Settings::score, "--score", {predicted.source->reference}, "Read it as scores")}});
}

ClassCode default_positive(const Dataset& data) {
  if (const auto conventional = conventional_positive(data.classes))
    return static_cast<ClassCode>(*conventional);
  for (const auto& model : data.models) {
    if (model.targets.front().scores.size() == 1) return model.targets.front().score_class;
  }
  return rarer_class(data.models.front());
}

Attempt<Column<ClassCode>> read_flags(const Draft& draft, const Labels& labels, const Dataset& data) {
  std::vector<ClassCode> flag_of;
  for (const auto& spelling : labels.spellings) {
    const auto set = polarity_of(label_key(spelling));
    flag_of.push_back(!set ? 2 : *set ? 1 : 0);
  }
  std::vector<ClassCode> flags(labels.codes.size());
  std::ranges::transform(labels.codes, flags.begin(), [&](std::uint16_t code) { return flag_of[code]; });
  const auto row = static_cast<std::size_t>(std::ranges::find(flags, 2) - flags.begin());
  if (row == flags.size()) return Column(std::move(flags));
  return refuse(problem_at(data, *labels.source, draft.dataset_row(row),
                           {.cause = Cause::bad_value,
                            .message = concat(in_quotes(labels.spellings[labels.codes[row]]),
                                              " is not 0 or 1, as the cells of multi-label data are."),
                            .remedy = "Correct the value, or name one truth column with --truth."}));
}

}  // namespace

Attempt<> settle_models(std::vector<Draft> drafts, Classes& classes, Dataset& data) {
  const Settings& settings = data.settings;
  if (const auto known = classes.named(settings.score_class, "--score-class"); !known)
    return std::unexpected(known.error());
  if (!settings.score_class) {
    if (const auto known = classes.named(settings.positive, "--positive"); !known)
      return std::unexpected(known.error());
  }
  if (auto reduced = settle_lone_scores(drafts, classes, data); !reduced) return reduced;
  const auto named_positive = classes.named(settings.positive, "--positive");
  if (!named_positive) return std::unexpected(named_positive.error());
  data.classes = classes.names();
  data.task = data.classes.size() == 2 ? Task::binary : Task::multiclass;

  for (const auto& draft : drafts) {
    if (auto checked = check_not_scores(draft, settings); !checked) return checked;
    Predictions target{.truth = classes.recode(draft.truth.front())};
    if (!draft.predicted.empty()) target.predicted = classes.recode(draft.predicted.front());
    if (auto added = add_scores(draft, classes, target, data); !added) return added;
    if (data.task != Task::binary) note_no_shared_class(draft, classes, data);
    data.models.push_back(model_without_targets(draft));
    data.models.back().targets = {std::move(target)};
  }
  data.positive = *named_positive;
  if (data.task != Task::binary) return {};

  if (!data.positive) data.positive = default_positive(data);
  for (auto& model : data.models) {
    Predictions& target = model.targets.front();
    if (target.scores.size() == 2) keep_one_of_two(target, *data.positive);
    if (target.confidence.empty()) continue;
    target.score_class = *data.positive;
    target.scores = {probability_of(*data.positive, std::exchange(target.confidence, {}), target.predicted)};
  }
  return {};
}

Attempt<> settle_label_models(std::span<const Draft> drafts, Dataset& data) {
  data.task = Task::multilabel;
  for (const auto& draft : drafts) {
    const auto scale = draft.scores.parts.empty() ? Scale::probability : scale_of(draft, false, data);
    if (!scale) return std::unexpected(scale.error());
    Model model = model_without_targets(draft);
    for (std::size_t label = 0; label < draft.truth.size(); ++label) {
      const auto truth = read_flags(draft, draft.truth[label], data);
      const auto predicted =
          draft.predicted.empty() ? Column<ClassCode>() : read_flags(draft, draft.predicted[label], data);
      if (!truth || !predicted) return std::unexpected(truth ? predicted.error() : truth.error());
      model.targets.push_back({.truth = *truth, .predicted = *predicted, .scale = *scale});
      if (!draft.scores.parts.empty()) model.targets.back().scores = {draft.scores.parts[label].values};
    }
    data.models.push_back(std::move(model));
  }
  return {};
}

}  // namespace hitmiss
