#include <algorithm>
#include <numeric>

#include "base/order.hpp"
#include "base/text.hpp"
#include "csv/cell.hpp"
#include "roles/assembly/scores/score_class.hpp"
#include "roles/evidence.hpp"
#include "roles/names/spelling.hpp"

namespace hitmiss {
namespace {

/// A row's label, and the column that has its highest score.
struct Vote {
  std::size_t column = 0;
  ClassCode label = 0;
};

/// The votes of a spread of rows.
std::vector<Vote> votes_of(const Scores& scores, std::span<const ClassCode> labels) {
  const auto rows = spread_rows(labels.size(), 2048);
  const auto columns = values_of(scores);
  std::vector<Vote> votes(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    std::size_t top = 0;
    for (std::size_t column = 1; column < columns.size(); ++column) {
      if (columns[column][rows[at]] > columns[top][rows[at]]) top = column;
    }
    votes[at] = {top, labels[rows[at]]};
  }
  return votes;
}

double share_right(std::span<const Vote> votes, std::span<const ClassCode> order) {
  const auto right =
      std::ranges::count_if(votes, [&](const Vote& vote) { return order[vote.column] == vote.label; });
  return static_cast<double>(right) / static_cast<double>(votes.size());
}

/// The order that most votes speak for. Columns without a vote take the remaining classes in turn.
std::vector<ClassCode> elected(std::span<const Vote> votes, std::size_t count) {
  const auto pair_of = [](const Vote& vote) { return concat(vote.column, ' ', vote.label); };
  TextMap<std::size_t> tallies;
  for (const Vote& vote : votes) ++tallies.add(pair_of(vote));
  std::vector<double> weakness(votes.size());
  for (std::size_t at = 0; at < votes.size(); ++at)
    weakness[at] = -static_cast<double>(tallies.add(pair_of(votes[at])));

  const auto open = static_cast<ClassCode>(count);
  std::vector order(count, open);
  std::vector<char> used(count);
  for (const auto at : rising_order(weakness)) {
    const auto [column, label] = votes[at];
    if (order[column] != open || used[label] != 0) continue;
    order[column] = label;
    used[label] = 1;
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
    const auto votes = votes_of(scores, labels.predicted);
    if (share_right(votes, order) >= 0.9) return order;
    if (auto best = elected(votes, count); share_right(votes, best) >= 0.9) return best;
  }
  if (positions_tell(scores, classes)) return order;

  const auto votes = votes_of(scores, labels.truth);
  const auto best = elected(votes, count);
  if (share_right(votes, order) >= 0.95 * share_right(votes, best) &&
      share_right(votes, order) * static_cast<double>(count) > 1) {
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
