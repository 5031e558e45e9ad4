#include "roles/assembly/join.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <ranges>

#include "base/text.hpp"
#include "table/dictionary.hpp"

namespace hitmiss {
namespace {

using Rows = std::vector<std::uint32_t>;

const Texts& ids_in(const ReadFile& file, const Profile* id) {
  return *std::get<IdColumn>(file.column(id)).ids;
}

/// pandas turns 7 into 7.0, and a spreadsheet 007 into 7.
std::string_view plain_id(std::string_view id) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  const auto size = static_cast<std::size_t>(std::ranges::find_if_not(id, is_digit) - id.begin());
  if (size == 0 || (size < id.size() && id.substr(size) != ".0")) return id;
  return id.substr(0, size).substr(std::min(id.find_first_not_of('0'), size - 1));
}

/// Numbers the keys of any number of files alike.
class CaseNumbers {
 public:
  explicit CaseNumbers(std::size_t width) : parts_(width), pairs_(width) {}

  Rows number(const ReadFile& file, const Profiles& ids) {
    Rows cases = codes_of(ids_in(file, ids.front()), parts_.front());
    for (std::size_t part = 1; part < ids.size(); ++part) {
      const Rows codes = codes_of(ids_in(file, ids[part]), parts_[part]);
      std::vector<std::array<std::uint32_t, 2>> pairs(cases.size());
      for (std::size_t row = 0; row < cases.size(); ++row) pairs[row] = {cases[row], codes[row]};
      cases = pairs_[part].encode_each(pairs.size(), [&](std::size_t row) {
        return std::string_view(reinterpret_cast<const char*>(&pairs[row]), sizeof pairs[row]);
      });
    }
    if (const auto blank = parts_.front().find(""); blank && ids.size() == 1)
      std::ranges::replace(cases, *blank, no_case);
    return cases;
  }

  [[nodiscard]] std::size_t count() const {
    return parts_.size() == 1 ? parts_[0].size() : pairs_.back().size();
  }

 private:
  static Rows codes_of(const Texts& ids, Dictionary& known) {
    known.reserve(ids.size(), ids.joined().size());
    return known.encode_each(ids.size(), [&](std::size_t row) { return plain_id(ids[row]); });
  }

  std::vector<Dictionary> parts_;
  std::vector<Dictionary> pairs_;  // of the case so far and the next part's code
};

/// The id columns of two files that correspond: those of the same name, else in order.
std::array<Profiles, 2> corresponding_ids(const ReadFile& base, const ReadFile& other) {
  std::array<Profiles, 2> named;
  for (const Profile* ours : base.ids) {
    const auto twins = those(other.ids, [&](const Profile& theirs) {
      return !ours->header.empty() && squash(theirs.heading.words) == squash(ours->heading.words);
    });
    if (twins.empty()) continue;
    named[0].push_back(ours);
    named[1].push_back(twins.front());
  }
  if (named[1].size() == other.ids.size() || base.ids.size() < other.ids.size()) return named;
  return {Profiles(base.ids.begin(), base.ids.begin() + std::ssize(other.ids)), other.ids};
}

/// Whether the ids only number the rows, from 0 or from 1.
bool counts_rows(const ReadFile& file, const Profiles& ids) {
  if (ids.size() != 1 || !ids.front()->unnamed()) return false;
  const Texts& cells = ids_in(file, ids.front());
  const std::uint32_t first = cells[0] == "1" ? 1 : 0;
  return std::ranges::all_of(std::views::iota(0U, cells.size()),
                             [&](std::uint32_t row) { return cells[row] == std::to_string(first + row); });
}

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

Rows repeats_in(const Rows& cases, std::size_t count) {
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
Rows strangers_in(const Rows& cases, const Rows& others, std::size_t count) {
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
Rows rows_by_case(const ReadFile& file, const Rows& cases, std::size_t count) {
  Rows row_of(count, Origin::unmatched);
  Rows disputed;
  for (std::uint32_t row = 0; row < cases.size(); ++row) {
    if (cases[row] == no_case) continue;
    auto& first = row_of[cases[row]];
    const auto agrees = [&](const TypedColumn& column) { return same_cells(column, first, row); };
    if (first == Origin::unmatched) {
      first = row;
    } else if (!std::ranges::all_of(file.table.columns, agrees)) {
      disputed.push_back(cases[row]);
    }
  }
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

const TypedColumn& ReadFile::column(const Profile* source) const {
  const auto at = std::ranges::lower_bound(sources, source->place.index, {},
                                           [](const Profile* column) { return column->place.index; });
  return table.columns[static_cast<std::size_t>(at - sources.begin())];
}

std::vector<Column<std::uint32_t>> number_cases(std::span<const ReadFile* const> files) {
  const ReadFile& first = *files.front();
  CaseNumbers numbers(first.ids.size());
  std::vector<Column<std::uint32_t>> cases;
  for (const ReadFile* file : files) {
    const auto ids = file == &first ? first.ids : corresponding_ids(first, *file)[1];
    const bool usable = ids.size() == first.ids.size() && (files.size() == 1 || !counts_rows(*file, ids));
    cases.emplace_back(usable ? numbers.number(*file, ids) : Rows{});
  }
  return cases;
}

Attempt<Column<std::uint32_t>> match_rows(const ReadFile& base, const ReadFile& other, bool base_is_stacked,
                                          Dataset& data) {
  const auto [our_ids, their_ids] = corresponding_ids(base, other);
  if (our_ids.empty()) return by_order(base, other);
  const bool we_count = counts_rows(base, our_ids);
  const bool they_count = counts_rows(other, their_ids);
  if (we_count && they_count) return by_order(base, other);

  CaseNumbers numbers(our_ids.size());
  const Rows ours = numbers.number(base, our_ids);
  const auto same_ids = [&](const Profile* our, const Profile* their) {
    return ids_in(base, our) == ids_in(other, their);
  };
  const Rows theirs =
      std::ranges::equal(our_ids, their_ids, same_ids) ? ours : numbers.number(other, their_ids);
  const Rows our_strangers = strangers_in(ours, theirs, numbers.count());
  const bool same_length = ours.size() == theirs.size();
  if (ours == theirs) {
    note_rows(data, "repeated-ids", base, repeats_in(ours, numbers.count()),
              "came before; both files are in the same order, so their rows are matched by that");
    return {};
  }
  if ((we_count || they_count) && same_length) {
    if (numbers.count() > ours.size()) return {};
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
  if (our_strangers.size() == ours.size()) {
    if (!same_length) return by_order(base, other);
    return ask_user(
        {.message = concat("No id in ", quoted_list(names_of(our_ids)), " of ", in_quotes(base.name),
                           " occurs in ", in_quotes(other.name), ". How do their rows match?"),
         .option = "--id",
         .choices = {order_choice(data)}});
  }

  note_rows(data, "unmatched-ids", base, our_strangers, concat(in_quotes(other.name), " lacks"));
  note_rows(data, "unmatched-ids", other, strangers_in(theirs, ours, numbers.count()),
            concat(in_quotes(base.name), " lacks"));
  if (!base_is_stacked)
    note_rows(data, "repeated-ids", base, repeats_in(ours, numbers.count()),
              "came before; every such row is counted");
  note_rows(data, "repeated-ids", other, repeats_in(theirs, numbers.count()),
            "came before; where its rows disagree, that id is left out");
  const Rows row_of = rows_by_case(other, theirs, numbers.count());
  Rows rows(ours.size());
  std::ranges::transform(ours, rows.begin(),
                         [&](std::uint32_t id) { return id == no_case ? Origin::unmatched : row_of[id]; });
  return Column(std::move(rows));
}

TypedColumn gather(const TypedColumn& column, std::span<const std::uint32_t> rows) {
  const auto pick = [&]<class Value>(const Column<Value>& values, Value missing) -> Column<Value> {
    std::vector<Value> picked(rows.size());
    std::ranges::transform(rows, picked.begin(), [&](std::uint32_t row) {
      return row == Origin::unmatched ? missing : values[row];
    });
    return picked;
  };
  constexpr double no_number = std::numeric_limits<double>::quiet_NaN();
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
