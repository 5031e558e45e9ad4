#include "csv/guess/punctuation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "csv/field.hpp"
#include "csv/guess/text_rows.hpp"
#include "csv/row_filter.hpp"

namespace hitmiss {
namespace {

/// The first wins a tie, since commas and spaces also occur inside cells.
constexpr std::string_view delimiters = "\t;|,\x01\x1F ";
constexpr std::size_t rows_to_try = 200;
constexpr std::uint32_t fields_to_try = 30;

/// Whether a field looks like several, so that the delimiter may be the wrong one.
bool looks_unsplit(std::string_view field, const Dialect& dialect) {
  field = trim(field);
  if (field.empty()) return false;
  if (field.front() == dialect.quote) return has_stray_quote(field, dialect);
  // Blanks may part the row, and a comma in a number or a quoted cell has been taken for the delimiter.
  if (field.ends_with(" 0") || (field.contains(" \"") && !field.ends_with('"'))) return true;
  const bool spaced_numbers =
      field.contains(' ') && field.find_first_not_of("0123456789 .-") == std::string_view::npos;
  return (spaced_numbers || field.find_first_of("\t;|,") != std::string_view::npos) && !any_number(field);
}

struct RowShape {
  std::size_t fields = 0;
  std::size_t numbers = 0;
  bool unsplit = false;
  bool set_off = false;   // it starts with a quote or a blank, as a table's row names and their header do
  bool fraction = false;  // the whole row is a number such as 0,25
  bool vector = false;    // the whole row is a list such as [0.2, 0.8]
};

std::vector<RowShape> row_shapes(std::string_view head, bool whole, const Dialect& dialect) {
  std::vector<RowShape> rows;
  std::vector<RowShape> comments;
  each_record(head, dialect, whole, [&](const Record& record) {
    if (is_empty_row(record, dialect)) return true;
    const std::string_view text = trim(record.text());
    RowShape row{.fields = record.size,
                 .fraction = record.size == 2 && text.size() > 3 && read_number_with(text, ',')};
    row.vector = text.starts_with('[') && text.find(']') + 1 == text.size();
    row.set_off = record.text().starts_with('"') || record.text().starts_with(' ');
    if (dialect.delimiter == ' ' && trim(record[record.size - 1]).empty()) --row.fields;
    for (std::uint32_t index = 0; index < std::min(record.size, fields_to_try); ++index) {
      row.unsplit = row.unsplit || looks_unsplit(record[index], dialect);
      row.numbers += any_number(trim(record[index])) ? 1 : 0;
    }
    (text.starts_with('#') ? comments : rows).push_back(row);
    return rows.size() < rows_to_try && comments.size() < 10 * rows_to_try;
  });
  // Where no other row follows a header, the rows' labels start with #.
  if (rows.size() <= 1 && comments.size() > 1) rows.insert(rows.end(), comments.begin(), comments.end());
  return rows;
}

/// Whether the rows are one column under its name, with spaces or decimal commas inside the cells.
bool is_one_named_column(std::span<const RowShape> rows, char delimiter) {
  if (rows.size() < 2 || rows[0].fields > 1 || (delimiter == ' ' && rows[0].set_off)) return false;
  const auto body = rows.subspan(1);
  if (delimiter == ',') {
    return std::ranges::count_if(body, &RowShape::fraction) * 2 > std::ssize(body) &&
           rows[1].numbers == rows[1].fields;
  }
  const bool second_is_header = rows[1].numbers == 0 && rows.back().numbers > 0;
  return delimiter == ' ' && !second_is_header && rows.back().numbers < rows.back().fields &&
         rows.back().numbers < 2;
}

/// How well a delimiter parts the head into rows of equal length: up to 1, and 0 for not at all.
double regularity(std::string_view head, bool whole, const Dialect& dialect) {
  const auto rows = row_shapes(head, whole, dialect);
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    if (row.fields > 1) widths.push_back(row.fields);
  }
  if (widths.empty() || (widths.size() == 1 && rows.size() > 3)) return 0;
  const std::size_t width = most_frequent(widths);
  const auto is_regular = [&](const RowShape& row) { return row.fields == width; };
  // Titles end where two regular rows follow each other.
  auto start =
      std::ranges::adjacent_find(rows, [&](auto& a, auto& b) { return is_regular(a) && is_regular(b); });
  if (start == rows.end()) start = std::ranges::find_if(rows, is_regular);
  const std::span table(start, rows.end());
  const auto share = [&](auto test) {
    return static_cast<double>(std::ranges::count_if(table, test)) / static_cast<double>(table.size());
  };

  // Blanks are in all kinds of text, so they must do clearly better than a proper delimiter.
  const bool blanks = dialect.delimiter == ' ';
  if (share([&](const RowShape& row) { return blanks ? is_regular(row) : row.fields > 1; }) <= 0.5) return 0;
  if (share(&RowShape::vector) > 0.5 || is_one_named_column(rows, dialect.delimiter) ||
      (start != rows.begin() && is_one_named_column({start - 1, rows.end()}, dialect.delimiter)))
    return 0;
  const double unsplit = share([&](const RowShape& row) { return is_regular(row) && row.unsplit; });
  const double titles = static_cast<double>(start - rows.begin()) / static_cast<double>(rows.size());
  return (share(is_regular) - (blanks ? 0.9 : 0.25) * unsplit) * (1 - titles * titles) * (blanks ? 0.8 : 1);
}

char guess_delimiter(std::string_view head, bool whole, Dialect dialect) {
  char best = 0;
  double best_score = 0;
  for (const char delimiter : delimiters) {
    if (best_score == 1 || delimiter == dialect.quote || !head.contains(delimiter)) continue;
    dialect.delimiter = delimiter;
    double score = regularity(head, whole, dialect);
    if (head.contains("\\\"")) {
      Dialect escaped = dialect;
      escaped.backslash_escapes = true;
      score = std::max(score, regularity(head, whole, escaped));
    }
    if (score > best_score) {
      best = delimiter;
      best_score = score;
    }
  }
  if (best != 0) return best;
  // One column: any delimiter will do that leaves its cells whole.
  for (const char mark : {',', ';', '|'}) {
    if (!head.contains(mark)) return mark;
  }
  return '\t';
}

struct QuoteUse {
  std::size_t sound = 0;
  std::size_t broken = 0;
};

QuoteUse quote_use(std::string_view head, bool whole, const Dialect& dialect) {
  QuoteUse use;
  const auto problem = each_record(head, dialect, whole, [&](const Record& record) {
    for (std::uint32_t index = 0; index < record.size; ++index) {
      const std::string_view field = trim(record[index]);
      if (field.starts_with(*dialect.quote)) {
        ++(has_stray_quote(field, dialect) ? use.broken : use.sound);
      } else if (field.ends_with(*dialect.quote)) {
        ++use.broken;
      }
    }
    return true;
  });
  if (problem) ++use.broken;
  return use;
}

/// Weka and some databases put single quotes around text.
bool uses_single_quotes(std::string_view head, bool whole, Dialect dialect) {
  if (head.contains('"') || !head.contains('\'')) return false;
  dialect.quote = '\'';
  dialect.backslash_escapes = head.contains("\\'");
  const QuoteUse use = quote_use(head, whole, dialect);
  return use.broken == 0 && use.sound > 1;
}

bool uses_backslashes(std::string_view head, bool whole, Dialect dialect) {
  if (!dialect.quote || !head.contains(concat('\\', *dialect.quote))) return false;
  const QuoteUse doubled = quote_use(head, whole, dialect);
  dialect.backslash_escapes = true;
  return quote_use(head, whole, dialect).broken < doubled.broken;
}

/// The delimiter that a first line such as `sep=;` names.
std::optional<char> declared_delimiter(std::string_view head) {
  if (head.starts_with(byte_order_mark)) head.remove_prefix(byte_order_mark.size());
  if (head.starts_with('"')) head.remove_prefix(1);
  if (head.size() < 6 || ascii_lower(head.substr(0, 4)) != "sep=") return {};
  if (head[4] == '\r' || head[4] == '\n' || head[4] == '"') return {};
  return head.substr(4).starts_with("\\t") ? '\t' : head[4];
}

Result<char> chosen_mark(std::string_view text, std::string_view option) {
  if (text.size() == 1 && text[0] != '\n' && text[0] != '\r' && text[0] != '\\') return text[0];
  return std::unexpected(
      Problem{.cause = Cause::bad_setting,
              .message = concat(option, " takes one plain character, not ", in_quotes(text), '.')});
}

Result<Dialect> chosen_punctuation(const DialectChoice& choice) {
  const auto refuse = [](const char* message) {
    return std::unexpected(Problem{.cause = Cause::bad_setting, .message = message});
  };
  Dialect dialect{.skip = choice.skip.value_or(0), .backslash_escapes = choice.escape == "\\"};
  const auto delimiter = chosen_mark(choice.delimiter.value_or(","), "--delimiter");
  if (!delimiter) return std::unexpected(delimiter.error());
  dialect.delimiter = *delimiter;
  if (choice.quote == "") {
    dialect.quote.reset();
  } else if (choice.quote) {
    const auto quote = chosen_mark(*choice.quote, "--quote");
    if (!quote) return std::unexpected(quote.error());
    dialect.quote = *quote;
  }
  if (dialect.quote && (dialect.quote == dialect.delimiter || is_space(*dialect.quote))) {
    return refuse("The quote can be neither the delimiter nor a blank.");
  }
  if (choice.escape && !choice.escape->empty() && choice.escape != "\\" && choice.escape != "\"") {
    return refuse("--escape takes a backslash, or nothing where quotes are doubled.");
  }
  if (choice.decimal && choice.decimal != "." && choice.decimal != ",") {
    return refuse("--decimal takes a point or a comma.");
  }
  return dialect;
}

}  // namespace

Result<Dialect> guess_punctuation(std::string_view head, bool whole, const DialectChoice& choice) {
  return chosen_punctuation(choice).transform([&](Dialect dialect) {
    const auto declared = declared_delimiter(head);
    if (declared && !choice.skip) dialect.skip = 1;
    if (!choice.delimiter) {
      dialect.delimiter =
          declared && declared != dialect.quote ? *declared : guess_delimiter(head, whole, dialect);
    }
    if (!choice.quote && dialect.delimiter != '\'' && uses_single_quotes(head, whole, dialect))
      dialect.quote = '\'';
    if (!choice.escape) dialect.backslash_escapes = uses_backslashes(head, whole, dialect);
    return dialect;
  });
}

}  // namespace hitmiss
