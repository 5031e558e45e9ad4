#include <cmath>

#include "require.hpp"
#include "roles/reading.hpp"

// Any bytes must end in a refusal, a question or a dataset that keeps the promises of dataset.hpp. The first
// byte picks settings, and a form feed starts another file.

using namespace hitmiss;
using namespace hitmiss::testing;

namespace {

void check_target(const Predictions& target, const Dataset& data, std::size_t rows) {
  const std::size_t classes = data.task == Task::multilabel ? 2 : data.classes.size();
  const auto known = [&](ClassCode code) { return code < classes; };
  const auto whole = [&](const Column<double>& values) {
    return (values.empty() || values.size() == rows) &&
           std::ranges::none_of(values, [](double value) { return std::isnan(value); });
  };
  require(target.truth.size() == rows && std::ranges::all_of(target.truth, known));
  require(target.predicted.empty() ? !target.scores.empty() : target.predicted.size() == rows);
  require(std::ranges::all_of(target.predicted, known) && known(target.score_class));
  require(target.scores.empty() || target.scores.size() == (classes == 2 ? 1 : classes));
  require(std::ranges::all_of(target.scores, whole) && whole(target.confidence));
}

void check_dataset(const Dataset& data) {
  require(!data.models.empty() && data.rows_used <= data.rows_read);
  require(data.task != Task::binary || (data.classes.size() == 2 && data.positive));
  for (const auto& model : data.models) {
    require(model.size() > 0 && model.size() == (model.rows.empty() ? data.rows_read : model.rows.size()));
    require(std::ranges::is_sorted(model.rows) && model.dataset_row(model.size() - 1) < data.rows_read);
    require(model.targets.size() == (data.task == Task::multilabel ? data.classes.size() : 1));
    require(model.weights.size() == (data.weighting == Weighting::none ? 0 : model.size()));
    require(model.cases.empty() || model.cases.size() == model.size());
    for (const auto& target : model.targets) check_target(target, data, model.size());
  }
}

Settings settings_from(std::uint8_t bits) {
  Settings settings;
  const auto set = [&](unsigned bit) { return ((bits >> bit) & 1U) != 0 && bits >= 0x80; };
  if (set(0)) settings.truth = {{"1"}};
  if (set(1)) settings.predicted = {{"2"}};
  if (set(2)) settings.score = {{"3"}};
  if (set(3)) settings.weight = "4";
  if (set(4)) settings.model_column = "5";
  if (set(5)) settings.positive = "1";
  if (set(6)) settings.score_kind = ScoreKind::logit;
  return settings;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  std::vector<TextFile> files{{"", "truth.csv"}};
  for (const auto byte : std::span(bytes + 1, size - 1)) {
    if (byte == '\f' && files.size() < 3) {
      files.push_back({"", concat("run", files.size(), ".csv")});
    } else {
      files.back().text += static_cast<char>(byte);
    }
  }
  const Reading reading = read_texts(files, settings_from(bytes[0]));
  if (reading.data() != nullptr) check_dataset(*reading.data());
  if (reading.question() == nullptr || reading.question()->choices.empty()) return 0;
  const Reading answered = read_texts(files, reading.question()->choices.front().settings);
  if (answered.data() != nullptr) check_dataset(*answered.data());
  return 0;
}
