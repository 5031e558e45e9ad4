#include <algorithm>

#include "base/text.hpp"
#include "roles/assembly/steps.hpp"
#include "roles/guess.hpp"

namespace hitmiss {
namespace {

std::vector<ReadFile> name_tables(std::span<const Sample> samples, const Guess& guess,
                                  std::vector<Table> tables) {
  std::vector<ReadFile> files;
  for (std::uint32_t file = 0; file < tables.size(); ++file) {
    files.push_back(
        {samples[file].file_name, std::move(tables[file]), {}, in_file(guess.plan->picks.ids, file)});
    for (const auto& request : guess.requests[file])
      files.back().sources.push_back(&guess.plan->files[file][request.index]);
  }
  return files;
}

void note_passed_over(const ReadFile& file, bool name_file, Dataset& data) {
  const auto& lines = file.table.passed_over;
  if (lines.empty()) return;
  data.notes.push_back(
      {"lines-passed-over",
       concat("Passed over as comments, totals or repeats of the header",
              name_file ? " in " + in_quotes(file.name) : "", ": ", line_list(lines, lines.size()), ".")});
}

/// Sorts a sheet's columns into models. Per-class columns are known by the classes in all its rows.
Attempt<std::vector<Draft>> sort_into_models(Sheet& sheet, Dataset& data) {
  if (auto arranged = arrange_labels(sheet); !arranged) return pass_on(arranged.error());
  if (auto relabelled = sheet.labels.empty() ? relabel_predictions(sheet, data.settings) : Attempt<>{};
      !relabelled)
    return pass_on(relabelled.error());
  if (sheet.labels.empty() && !sheet.scores.empty()) {
    std::vector<Draft> labelled{{.truth = sheet.truth}};
    for (const auto& verdicts : sheet.predicted)
      labelled.push_back({.truth = sheet.truth, .predicted = verdicts.parts});
    const auto classes = Classes::of_drafts(labelled, {.missing = data.settings.missing}, data.settings);
    if (!classes) return pass_on(classes.error());
    const auto arranged = arrange_scores(sheet, classes->names(), data.settings);
    if (!arranged) return pass_on(arranged.error());
  }
  return draft_models(sheet, data);
}

Attempt<> settle_single_label(std::vector<Draft>& drafts, const LabelRules& rules, Dataset& data) {
  auto classes = Classes::of_drafts(drafts, rules, data.settings);
  if (!classes) return pass_on(classes.error());
  if (auto note = classes->merge_note(data.settings)) data.notes.push_back(*std::move(note));
  return settle_models(std::move(drafts), *classes, data);
}

Attempt<> fill(std::span<const ReadFile> files, const Picks& picks, Dataset& data) {
  for (const auto& file : files) {
    if (file.table.rows == 0)
      return refuse({.cause = Cause::empty, .message = "The file has no rows.", .file = file.name});
    data.origins.push_back({file.name, file.table.lines});
    note_passed_over(file, files.size() > 1, data);
  }
  if (auto checked = check_code_pages(files, data.settings); !checked) return checked;
  auto sheets = make_sheets(files, picks, data);
  if (!sheets) return pass_on(sheets.error());

  std::vector<Draft> drafts;
  for (auto& sheet : *sheets) {
    const auto own = sort_into_models(sheet, data);
    if (!own) return pass_on(own.error());
    if (sheet.labels != sheets->front().labels) {
      return refuse(Cause::unsuitable, "The files don't have the same labels.", "Open them one at a time.");
    }
    drafts.append_range(*own);
  }
  name_apart(drafts, data);
  const auto rules = leave_out_missing(drafts, data);
  if (!rules) return pass_on(rules.error());

  data.classes = sheets->front().labels;
  auto settled =
      data.classes.empty() ? settle_single_label(drafts, *rules, data) : settle_label_models(drafts, data);
  if (settled && (!picks.model_columns.empty() || sheets->back().first_row > 0)) check_pairing(data);
  return settled;
}

}  // namespace

Result<std::variant<Dataset, Question>> assemble(std::span<const Sample> samples, const Guess& guess,
                                                 std::vector<Table> tables, const Settings& settings) {
  if (guess.question) return *guess.question;
  const Plan& plan = *guess.plan;
  Dataset data{.weighting = plan.picks.weighting, .notes = plan.notes, .settings = settings};
  auto filled = fill(name_tables(samples, guess, std::move(tables)), plan.picks, data);
  if (filled) return data;
  if (auto* question = std::get_if<Question>(&filled.error())) return std::move(*question);
  return std::unexpected(std::get<Problem>(std::move(filled.error())));
}

}  // namespace hitmiss
