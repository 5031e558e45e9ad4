#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/evidence.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

using Names = std::vector<std::string>;

/// A fix lists no more pairs of labels than this.
constexpr std::size_t most_paired = 20;

/// The spellings, with those that `renamed` knows replaced. They stay as they are if they are all in the
/// truth's terms already and `renamed` is not for all of them, as with a second model beside an outlier
/// detector.
Names relabelled(std::span<const std::string> spellings, const TextMap<std::string>& renamed,
                 const TextIndex& truth) {
  Names result(spellings.begin(), spellings.end());
  bool foreign = false;
  bool all_renamed = true;
  for (auto& spelling : result) {
    const std::string key = label_key(spelling);
    const std::string* const name = renamed.find(key);
    foreign = foreign || (name != nullptr && !truth.contains(key));
    all_renamed = all_renamed && (name != nullptr || spells_missing(spelling));
    if (name != nullptr) spelling = *name;
  }
  if (!foreign && !all_renamed) result.assign(spellings.begin(), spellings.end());
  return result;
}

Attempt<> apply(const Names& pairs, Sheet& sheet) {
  TextMap<std::string> renamed;
  for (const std::string_view pair : pairs) {
    // In "<=50K=0", the first sign belongs to the label.
    std::size_t equals = pair.find('=', 1);
    if (equals < pair.rfind('=') && (pair[equals - 1] == '<' || pair[equals - 1] == '>'))
      equals = pair.find('=', equals + 1);
    if (equals == std::string_view::npos) {
      return refuse(Cause::bad_setting, concat("--relabel takes a predicted label, = and a true class, not ",
                                               in_quotes(pair), '.'));
    }
    renamed.add(label_key(pair.substr(0, equals))) = pair.substr(equals + 1);
  }
  TextIndex truth;
  for (const auto& spelling : sheet.truth.front().spellings) truth.add(label_key(spelling));
  for (auto& verdicts : sheet.predicted) {
    auto& spellings = verdicts.parts.front().spellings;
    spellings = relabelled(spellings, renamed, truth);
  }
  for (auto& scores : sheet.scores) scores.classes = relabelled(scores.classes, renamed, truth);
  return {};
}

/// A column of flags: how it says no and yes, and which of the two each spelling says.
struct Flags {
  std::array<std::string, 2> names{"0", "1"};
  std::vector<std::optional<bool>> meanings;
  bool minus_one = false;
  bool only_ones = true;
};

std::optional<Flags> as_flags(const Labels& labels) {
  Flags flags;
  bool other_no = false;
  for (const auto& spelling : labels.spellings) {
    const auto meaning = flags.meanings.emplace_back(flag_of(spelling));
    if (!meaning && !spells_missing(spelling)) return std::nullopt;
    if (!meaning) continue;
    flags.names[*meaning ? 1 : 0] = tidy_label(spelling);
    if (!*meaning) (label_key(spelling) == "-1" ? flags.minus_one : other_no) = true;
    flags.only_ones = flags.only_ones && label_key(spelling) == "1";
  }
  if (flags.minus_one && other_no) return std::nullopt;
  return flags;
}

/// -1 is the negative class of an SVM, but outlier detectors give it to the cases that they pick out. The
/// first is taken for granted only where it leaves most rows right.
Attempt<> check_minus_one(const Labels& truth, const Labels& predicted, const Settings& settings) {
  const auto actual = as_flags(truth);
  const auto said = actual ? as_flags(predicted) : std::nullopt;
  if (!said || actual->minus_one == said->minus_one || actual->only_ones || said->only_ones) return {};
  int lead = 0;
  for (const auto row : spread_rows(truth.codes.size(), 2048)) {
    const auto one = actual->meanings[truth.codes[row]];
    const auto other = said->meanings[predicted.codes[row]];
    if (one && other) lead += *one == *other ? 1 : -1;
  }
  if (lead >= 0) return {};

  const Flags& plain = actual->minus_one ? *said : *actual;
  const auto reading = [&](std::size_t yes) {
    const Names pairs{concat(said->names[0], '=', actual->names[1 - yes]),
                      concat(said->names[1], '=', actual->names[yes])};
    return choose(settings, &Settings::relabel, "--relabel", pairs,
                  concat(yes == 0 ? "Yes" : "No", ", -1 means ", plain.names[1 - yes]));
  };
  Question question{
      concat(in_quotes(predicted.source->name), " holds ", said->names[0], " and ", said->names[1], ", but ",
             in_quotes(truth.source->name), " holds ", actual->names[0], " and ", actual->names[1],
             ". Does -1 mark outliers, as in scikit-learn's IsolationForest?"),
      "--relabel"};
  Choice& outliers = question.choices.emplace_back(reading(0));
  if (actual->minus_one && !settings.positive) {
    outliers.settings.positive = "-1";
    outliers.option += " --positive=-1";
  }
  question.choices.push_back(reading(1));
  return ask_user(std::move(question));
}

/// Which of the classes a column has.
std::vector<char> classes_in(const Labels& labels, const Draft& draft, const Classes& classes) {
  std::vector<char> found(classes.names().size());
  for (const auto& spelling : spellings_in(labels, draft.rows.empty())) {
    if (const auto code = classes.find(spelling)) found[*code] = 1;
  }
  return found;
}

}  // namespace

Attempt<> relabel_predictions(Sheet& sheet, const Settings& settings) {
  if (settings.relabel) return apply(*settings.relabel, sheet);
  if (settings.exact_labels == true) return {};
  for (const auto& verdicts : sheet.predicted) {
    if (auto checked = check_minus_one(sheet.truth.front(), verdicts.parts.front(), settings); !checked)
      return checked;
  }
  return {};
}

void note_no_shared_class(const Draft& draft, const Classes& classes, Dataset& data) {
  if (draft.predicted.empty()) return;
  const auto in_truth = classes_in(draft.truth.front(), draft, classes);
  const auto in_predicted = classes_in(draft.predicted.front(), draft, classes);
  Names truth;
  Names predicted;
  for (std::size_t code = 0; code < in_truth.size(); ++code) {
    if (in_truth[code] != 0 && in_predicted[code] != 0) return;
    if (in_truth[code] != 0) truth.push_back(classes.names()[code]);
    if (in_predicted[code] != 0) predicted.push_back(classes.names()[code]);
  }
  Note& note = data.notes.emplace_back();
  note.code = "no-shared-class";
  note.message =
      concat(in_quotes(draft.name), " predicts ", quoted_list(predicted), ", but the true classes are ",
             quoted_list(truth), ", so every row counts as wrong. Say which is which with --relabel.");
  // Label encoders number the classes in alphabetical order.
  if (truth.size() != predicted.size() || truth.size() > most_paired) return;
  for (std::size_t at = 0; at < truth.size(); ++at) predicted[at] += '=' + truth[at];
  note.fix = choose(data.settings, &Settings::relabel, "--relabel", predicted, "Match them in this order");
}

}  // namespace hitmiss
