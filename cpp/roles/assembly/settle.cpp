#include <algorithm>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/codes.hpp"
#include "roles/assembly/scale.hpp"
#include "roles/assembly/scores/score_class.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

ClassCode rarer_class(const Model& model) {
  const auto& truth = model.targets.front().truth;
  std::array<double, 2> totals{};
  if (model.weights.empty()) {
    totals[1] = static_cast<double>(rows_with(truth, 1));
    totals[0] = static_cast<double>(truth.size()) - totals[1];
  }
  for (std::size_t row = 0; row < model.weights.size(); ++row) totals[truth[row]] += model.weights[row];
  // A class that never occurs leaves nothing to find.
  return totals[1] == 0 || (totals[0] > 0 && totals[0] < totals[1]) ? 0 : 1;
}

void note_unused_score(const Scores& scores, Dataset& data) {
  data.notes.push_back(
      {"unused-score",
       concat(in_quotes(scores.source().name),
              scores.source().scored
                  ? " has scores that are missing or outside 0 to 1, so only its labels are used."
                  : " is one score for many classes, and not the confidence in a "
                    "predicted one, so it is not used.")});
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
  auto highest = higher_of(pair[0], pair[1]);
  if (target.scale == Scale::raw || !threshold_gives(target.scores[0], threshold, highest, kept))
    target.predicted = std::move(highest);
}

/// Fills in the scores, as far as that can be done before the positive class is known.
Attempt<> add_scores(const Draft& draft, const Classes& classes, Predictions& target, Dataset& data) {
  const Scores& scores = draft.scores;
  const bool binary = data.task == Task::binary;
  if (scores.parts.empty()) return {};
  const bool came_with_labels = scores.source().scored && !target.predicted.empty();
  if (scores.parts.size() == 1 && (came_with_labels || (!binary && scores.classes.empty()))) {
    target.confidence = as_confidence(scores.parts.front());
    if (target.confidence.empty()) note_unused_score(scores, data);
    return {};
  }
  if (scores.parts.size() == 1 && binary) {
    const auto meaning = meaning_of(scores, target.predicted, classes, data.settings);
    if (!meaning) return pass_on(meaning.error());
    if (meaning->confidence) target.confidence = as_confidence(scores.parts.front());
    if (!target.confidence.empty()) return {};
    if (meaning->confidence)
      return refuse(Cause::bad_value, concat(in_quotes(scores.source().name),
                                             " does not lie between 0 and 1, as a confidence does."));
    target.score_class = meaning->score_class;
    target.scores = {scores.parts.front().values};
  } else {
    const auto order = classes_of(scores, target, classes, data);
    if (!order) return pass_on(order.error());
    target.scores.resize(classes.names().size());
    for (std::size_t at = 0; at < order->size(); ++at) {
      if (!target.scores[(*order)[at]].empty()) {
        return refuse(Cause::bad_setting, concat("Two scores of ", in_quotes(draft.name), " are for ",
                                                 in_quotes(classes.names()[(*order)[at]]), "."));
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

}  // namespace

Model model_without_targets(const Draft& draft) {
  return {.name = draft.name,
          .weights = draft.weights ? draft.weights->values : Column<double>(),
          .rows = draft.rows,
          .cases = draft.cases};
}

Attempt<> settle_models(std::vector<Draft> drafts, Classes& classes, Dataset& data) {
  const Settings& settings = data.settings;
  if (const auto known = classes.named(settings.score_class, "--score-class"); !known)
    return pass_on(known.error());
  if (!settings.score_class) {
    if (const auto known = classes.named(settings.positive, "--positive"); !known)
      return pass_on(known.error());
  }
  if (auto reduced = settle_lone_scores(drafts, classes, data); !reduced) return reduced;
  const auto named_positive = classes.named(settings.positive, "--positive");
  if (!named_positive) return pass_on(named_positive.error());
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

}  // namespace hitmiss
