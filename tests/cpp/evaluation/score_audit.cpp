#include "support/datasets.hpp"
#include "support/recipe.hpp"
#include "support/summaries.hpp"

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

using Codes = std::vector<std::string>;

Codes note_codes(const Dataset& data) {
  Codes codes;
  for (const Note& note : summary_of(data).notes) codes.push_back(note.code);
  return codes;
}

}  // namespace

TEST_CASE("an ordinary or merely useless model has no notes") {
  Recipe make(1);
  const auto truth = make.truth(1000, 30);
  CHECK(note_codes(binary_dataset(truth, make.scores(truth, 1000, 500))).empty());
  const Dataset useless =
      binary_dataset({1, 0, 0, 1, 1, 0, 1, 0, 0, 1}, {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9});
  CHECK(value_of(first_model(useless).metrics, "roc_auc") == 0.48);
  CHECK(note_codes(useless).empty());
}

TEST_CASE("reversed scores are reported as they are, with a fix that keeps the positive class") {
  const auto reversed = binary_predictions({0, 0, 1, 1}, {0.9, 0.4, 0.5, 0.1});
  const Summary found = summary_of(dataset_of({reversed}));
  CHECK(value_of(found.models[0].metrics, "roc_auc") == 0.25);
  REQUIRE(found.notes.size() == 1);
  CHECK(found.notes[0].code == "reversed-scores");
  CHECK(found.notes[0].fix->option == "--score-class 0");
  CHECK(found.notes[0].fix->settings.score_class == "0");
  CHECK(found.notes[0].fix->settings.positive == "1");

  const auto sound = binary_predictions({0, 0, 1, 1}, {0.1, 0.5, 0.4, 0.9});
  CHECK_FALSE(summary_of(dataset_of({sound, reversed})).notes.at(0).fix);
}

TEST_CASE("scores with one or two values are noted") {
  CHECK(note_codes(binary_dataset({0, 0, 1, 1}, {0, 1, 1, 1})) == Codes{"two-valued-scores"});
  CHECK(note_codes(binary_dataset({0, 0, 1, 1}, {0.3, 0.3, 0.3, 0.3})) == Codes{"constant-scores"});
}

TEST_CASE("labels disagree with scores only if no threshold gives them") {
  const std::vector<double> scores{0.1, 0.3, 0.3, 0.9};
  CHECK(note_codes(binary_dataset({0, 0, 1, 1}, scores, {0, 0, 1, 1})).empty());
  CHECK(note_codes(binary_dataset({0, 0, 1, 1}, scores, {1, 0, 0, 1})) ==
        Codes{"labels-disagree-with-scores"});

  const std::vector<std::vector<double>> columns{{0.8, 0.1, 0.2}, {0.1, 0.8, 0.4}, {0.1, 0.1, 0.4}};
  CHECK(note_codes(dataset_of({multiclass_predictions({0, 1, 2}, columns, {0, 1, 2})}, 3)).empty());
  CHECK(note_codes(dataset_of({multiclass_predictions({0, 1, 2}, columns, {0, 1, 0})}, 3)) ==
        Codes{"labels-disagree-with-scores"});
}

TEST_CASE("a perfect score suggests a leak, but not on a few rows") {
  Recipe make(2);
  const auto many = make.truth(400, 40);
  CHECK(note_codes(binary_dataset(many, make.scores(many, 100, 300))) == Codes{"perfect-score"});
  CHECK(note_codes(binary_dataset(many, {}, many)) == Codes{"perfect-score"});
  const auto few = make.truth(60, 40);
  CHECK(note_codes(binary_dataset(few, make.scores(few, 100, 300))).empty());
}
