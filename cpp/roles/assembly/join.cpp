#include "roles/assembly/join.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/blocks.hpp"
#include "base/text.hpp"

namespace hitmiss {
namespace {

using Rows = std::vector<std::uint32_t>;
using Cases = std::span<const std::uint32_t>;

bool same_cells(const TypedColumn& column, std::uint32_t first, std::uint32_t second) {
  const auto same = [&](const Column<double>& values) {
    return values[first] == values[second] || (std::isnan(values[first]) && std::isnan(values[second]));
  };
  return std::visit(
      [&]<class Kind>(const Kind& typed) {
        if constexpr (std::same_as<Kind, NumberColumn>) {
          return same(typed.values);
        } else if constexpr (std::same_as<Kind, VectorColumn>) {
          return std::ranges::all_of(typed.parts, same);
        } else if constexpr (std::same_as<Kind, IdColumn>) {
          return (*typed.ids)[first] == (*typed.ids)[second];
        } else {
          return typed.codes[first] == typed.codes[second];
        }
      },
      column);
}

void note_rows(Dataset& data, std::string code, const ReadFile& file, const Rows& rows,
               std::string_view finding) {
  if (rows.empty()) return;
  std::vector<std::uint64_t> lines;
  for (const auto row : std::span(rows).first(std::min(rows.size(), most_listed)))
    lines.push_back(file.table.lines.line_of(row));
  data.notes.push_back(
      {std::move(code),
       concat(counted(rows.size(), "row"), " of ", in_quotes(file.name), " (", line_list(lines, rows.size()),
              ") ", rows.size() == 1 ? "has" : "have", " an id that ", finding, ".")});
}

Rows repeats_in(Cases cases, std::size_t count) {
  std::vector<bool> seen(count);
  Rows repeats;
  for (std::uint32_t row = 0; row < cases.size(); ++row) {
    if (cases[row] == no_case) continue;
    if (seen[cases[row]]) repeats.push_back(row);
    seen[cases[row]] = true;
  }
  return repeats;
}

/// The rows whose case is not among `others`.
Rows strangers_in(Cases cases, Cases others, std::size_t count) {
  std::vector<bool> known(count);
  for (const auto id : others) {
    if (id != no_case) known[id] = true;
  }
  Rows strangers;
  for (std::uint32_t row = 0; row < cases.size(); ++row) {
    if (cases[row] == no_case || !known[cases[row]]) strangers.push_back(row);
  }
  return strangers;
}

/// The row for each case. A case whose rows disagree has none.
Rows rows_by_case(const ReadFile& file, Cases cases, std::size_t count) {
  Rows row_of(count, Origin::unmatched);
  Rows disputed;
  each_index(cases.size(), [&, cases, row_of = row_of.data()](std::uint32_t row) {
    if (cases[row] == no_case) return;
    auto& first = row_of[cases[row]];
    const auto agrees = [&](const TypedColumn& column) { return same_cells(column, first, row); };
    if (first == Origin::unmatched) {
      first = row;
    } else if (!std::ranges::all_of(file.table.columns, agrees)) {
      disputed.push_back(cases[row]);
    }
  });
  for (const auto id : disputed) row_of[id] = Origin::unmatched;
  return row_of;
}

Attempt<Column<std::uint32_t>> by_order(const ReadFile& base, const ReadFile& other) {
  if (base.table.rows == other.table.rows) return {};
  return refuse({.cause = Cause::unsuitable,
                 .message = concat(in_quotes(base.name), " has ", counted(base.table.rows, "row"), " and ",
                                   in_quotes(other.name), " has ", counted(other.table.rows, "row"),
                                   ", and they share no ids to match their rows on."),
                 .remedy = "Give both files the same id column, or the same rows in the same order."});
}

Choice order_choice(const Dataset& data) {
  return choose(data.settings, &Settings::id, "--id", {}, "Match the rows by their order");
}

}  // namespace

Attempt<Column<std::uint32_t>> match_rows(const ReadFile& base, const ReadFile& other, bool base_is_stacked,
                                          Dataset& data) {
  const auto [our_ids, their_ids] = corresponding_ids(base, other);
  if (our_ids.empty()) return by_order(base, other);
  const bool we_count = counts_rows(base, our_ids);
  const bool they_count = counts_rows(other, their_ids);
  if (we_count && they_count) return by_order(base, other);

  const std::array<KeyedFile, 2> keyed{{{&base, our_ids}, {&other, their_ids}}};
  const IdNumbers numbers = number_keys(std::span(keyed).first(have_same_keys(keyed[0], keyed[1]) ? 1 : 2));
  const Cases ours = Cases(numbers.of_rows).first(base.table.rows);
  const Cases theirs = Cases(numbers.of_rows).last(other.table.rows);
  const bool same_length = ours.size() == theirs.size();
  if (std::ranges::equal(ours, theirs)) {
    note_rows(data, "repeated-ids", base, repeats_in(ours, numbers.count),
              "came before; both files are in the same order, so their rows are matched by that");
    return {};
  }
  if ((we_count || they_count) && same_length) {
    if (numbers.count > ours.size()) return {};
    if (!data.settings.id) {
      auto ids = references_of(our_ids);
      ids.append_range(references_of(their_ids));
      return ask_user({.message = "One file numbers its rows in order, and the other has the same numbers "
                                  "shuffled. How do their rows match?",
                       .option = "--id",
                       .choices = {order_choice(data), choose(data.settings, &Settings::id, "--id", ids,
                                                              "Match the rows by these numbers")}});
    }
  }
  const Rows row_of = rows_by_case(other, theirs, numbers.count);
  Rows rows(ours.size());
  each_index(rows.size(), [=, rows = rows.data(), row_of = row_of.data()](std::size_t row) {
    rows[row] = ours[row] == no_case ? Origin::unmatched : row_of[ours[row]];
  });
  // Numbers follow first appearance, so the last is this high only if none repeats.
  const bool one_to_one =
      same_length && ours.back() == ours.size() - 1 && !std::ranges::contains(rows, Origin::unmatched);
  if (one_to_one) return Column(std::move(rows));

  const Rows our_strangers = strangers_in(ours, theirs, numbers.count);
  if (our_strangers.size() == ours.size()) {
    if (!same_length) return by_order(base, other);
    return ask_user(
        {.message = concat("No id in ", quoted_list(names_of(our_ids)), " of ", in_quotes(base.name),
                           " occurs in ", in_quotes(other.name), ". How do their rows match?"),
         .option = "--id",
         .choices = {order_choice(data)}});
  }

  note_rows(data, "unmatched-ids", base, our_strangers, concat(in_quotes(other.name), " lacks"));
  note_rows(data, "unmatched-ids", other, strangers_in(theirs, ours, numbers.count),
            concat(in_quotes(base.name), " lacks"));
  if (!base_is_stacked)
    note_rows(data, "repeated-ids", base, repeats_in(ours, numbers.count),
              "came before; every such row is counted");
  note_rows(data, "repeated-ids", other, repeats_in(theirs, numbers.count),
            "came before; where its rows disagree, that id is left out");
  return Column(std::move(rows));
}

TypedColumn gather(const TypedColumn& column, std::span<const std::uint32_t> rows) {
  const auto pick = [&]<class Value>(const Column<Value>& values, Value missing) -> Column<Value> {
    std::vector<Value> picked(rows.size());
    each_index(rows.size(), [=, values = values.data(), picked = picked.data()](std::size_t row) {
      picked[row] = rows[row] == Origin::unmatched ? missing : values[rows[row]];
    });
    return picked;
  };
  return std::visit(
      [&]<class Kind>(Kind typed) -> TypedColumn {
        if constexpr (std::same_as<Kind, NumberColumn>) {
          typed.values = pick(typed.values, no_number);
        } else if constexpr (std::same_as<Kind, VectorColumn>) {
          for (auto& part : typed.parts) part = pick(part, no_number);
        } else if constexpr (!std::same_as<Kind, IdColumn>) {
          using Code = decltype(typed.codes)::value_type;
          typed.codes = pick(typed.codes, static_cast<Code>(typed.spellings.size()));
          typed.spellings.emplace_back();
        }
        return typed;
      },
      column);
}

}  // namespace hitmiss
