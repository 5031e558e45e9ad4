#include "evaluation/loader.hpp"

#include <algorithm>

#include "base/order.hpp"

namespace hitmiss {

Result<void> Loader::add_file(const Excerpt& excerpt, const DialectChoice& dialect, const Decoder& decode) {
  return sample_csv(excerpt, dialect, decode).transform([&](Sample sample) {
    samples_.push_back(std::move(sample));
  });
}

ReadOrder Loader::order_for(std::size_t file, std::vector<ColumnRequest> requests) const {
  ReadOrder order{.dialect = samples_[file].dialect, .requests = std::move(requests)};
  for (const auto& column : samples_[file].columns) order.headers.push_back(column.header);
  const auto keys = std::ranges::count(guess_.requests[file], ColumnKind::key, &ColumnRequest::kind);
  order.keeps_empty_rows = keys > 1 && keys == std::ssize(order.headers);
  return order;
}

std::vector<FilePreview> Loader::previews() const { return preview_files(samples_, settings_); }

Result<LoadPlan> Loader::plan() {
  return guess_roles(samples_, settings_).transform([&](Guess guess) {
    guess_ = std::move(guess);
    LoadPlan plan{.files = guess_.files, .question = guess_.question};
    for (std::size_t file = 0; file < guess_.requests.size(); ++file) {
      plan.orders.push_back(order_for(file, guess_.requests[file]));
    }
    return plan;
  });
}

Result<std::optional<Question>> Loader::settle() {
  auto outcome = assemble(samples_, guess_, std::exchange(tables_, {}), settings_);
  if (!outcome) return std::unexpected(outcome.error());
  if (const auto* question = std::get_if<Question>(&*outcome)) return *question;
  dataset_ = std::get<Dataset>(*std::move(outcome));
  return std::nullopt;
}

Evaluation Loader::evaluate() { return Evaluation(std::move(dataset_)); }

Result<ExtraRead> Loader::plan_column(const std::string& reference, bool as_text) const {
  return find_column(samples_, reference).transform([&](ColumnPlace place) {
    const bool numeric = !as_text && guess_.files[place.file].columns[place.index].numeric;
    return ExtraRead{place.file,
                     order_for(place.file, {{place.index, numeric ? ColumnKind::number : ColumnKind::key}})};
  });
}

void Loader::attach_column(Evaluation& evaluation, const std::string& reference, std::uint32_t file) {
  evaluation.attach(reference, {std::move(tables_.back().columns.front()), file});
  tables_.pop_back();
}

RowRead Loader::plan_rows(const Evaluation& evaluation, std::uint32_t file,
                          const std::vector<std::uint32_t>& dataset_rows) const {
  const Origin& origin = evaluation.data().origins[file];
  RowRead read{.order = order_for(file, {})};
  std::vector<double> file_rows(dataset_rows.size());
  std::ranges::transform(dataset_rows, file_rows.begin(),
                         [&](std::uint32_t row) { return origin.file_row(row); });
  read.places.assign(file_rows.size(), Origin::unmatched);
  read.lines.resize(file_rows.size());
  auto& shown = read.order.shown_rows;
  for (const std::uint32_t at : rising_order(file_rows)) {
    const auto row = static_cast<std::uint32_t>(file_rows[at]);
    if (row == Origin::unmatched) break;
    if (shown.empty() || shown.back() != row) shown.push_back(row);
    read.places[at] = static_cast<std::uint32_t>(shown.size() - 1);
    read.lines[at] = static_cast<std::uint32_t>(origin.lines.line_of(row));
  }
  read.order.stretches = origin.lines.stretches_with(shown);
  return read;
}

Result<Evaluation> evaluate_csv(const std::string& text) {
  const auto unasked = [](const std::optional<Question>& question) -> Result<void> {
    if (question) return std::unexpected(Problem{.cause = Cause::unsuitable, .message = question->message});
    return {};
  };
  Loader loader({});
  const auto read_table = [&](const LoadPlan& plan) {
    return unasked(plan.question).and_then([&] {
      CsvReader reader(plan.orders.front());
      std::ranges::copy(text, reader.room(text.size()).begin());
      return reader.consume(text.size()).and_then([&] { return reader.finish(already_utf8); });
    });
  };
  return loader.add_file({.head = text, .whole = true}, {}, already_utf8)
      .and_then([&] { return loader.plan(); })
      .and_then(read_table)
      .and_then([&](ReadResult read) {
        loader.add_table(std::move(read.table));
        return loader.settle();
      })
      .and_then(unasked)
      .transform([&] { return loader.evaluate(); });
}

}  // namespace hitmiss
