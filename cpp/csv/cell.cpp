#include "csv/cell.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "base/text.hpp"
#include "csv/field.hpp"
#include "csv/plain_number.hpp"

namespace hitmiss {
namespace {

using namespace std::string_view_literals;

/// Longer cells are spared the slow attempts to read them.
constexpr std::size_t longest_formatted = 64;

constexpr std::array missing_spellings{""sv,       "na"sv,     "n/a"sv,     "n.a."sv,    "nan"sv,   "-nan"sv,
                                       "null"sv,   "none"sv,   "nil"sv,     "?"sv,       "<na>"sv,  "\\n"sv,
                                       "#n/a"sv,   "#nv"sv,    "#div/0!"sv, "#value!"sv, "#num!"sv, "#ref!"sv,
                                       "#null!"sv, "(null)"sv, "<null>"sv};
/// No value among numbers, though each may be a class among labels.
constexpr std::array placeholders{"-"sv, "--"sv, "."sv, "–"sv, "—"sv, "missing"sv, "undefined"sv};
/// How the names start of the calls that libraries print around a value.
constexpr std::array wrapper_names{"tensor"sv, "array"sv,       "float"sv, "int"sv,
                                   "uint"sv,   "densevector"sv, "list"sv};

/// Signs that typesetting and locales put in numbers, in UTF-8 and then in the Windows code pages.
constexpr auto typographic_signs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"−", "-"},
    {"–", "-"},
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u2009", " "},
    {"’", "'"},
    {"∞", "inf"},
    {"\xA0", " "},
    {"\x92", "'"},
    {"\x96", "-"},
});

bool is_listed(std::string_view cell, const auto& spellings) {
  constexpr std::size_t longest = 9;
  return cell.size() <= longest && std::ranges::contains(spellings, ascii_lower(cell));
}

/// The first argument of a call such as `np.float32(0.3)` or `tensor([0.3], device='cuda:0')`.
std::optional<std::string_view> wrapped_value(std::string_view cell) {
  if (!cell.ends_with(')')) return {};
  const auto open = cell.find('(');
  if (open == std::string_view::npos) return {};
  const std::string path = ascii_lower(cell.substr(0, open));
  const std::string_view name = std::string_view(path).substr(path.rfind('.') + 1);
  if (std::ranges::none_of(wrapper_names, [&](auto start) { return name.starts_with(start); })) return {};
  const std::string_view arguments = cell.substr(open + 1, cell.size() - open - 2);
  if (arguments.find(')') < arguments.find('(')) return {};  // a list of calls
  const auto keyword = arguments.find('=');
  return trim(keyword == std::string_view::npos ? arguments
                                                : arguments.substr(0, arguments.rfind(',', keyword)));
}

/// Takes off calls and square brackets, as deep as libraries nest them.
std::string_view unwrapped(std::string_view cell) {
  for (int depth = 0; depth < 4; ++depth) {
    if (const auto value = wrapped_value(cell)) {
      cell = *value;
    } else if (cell.starts_with('[') && cell.ends_with(']')) {
      cell = trim(cell.substr(1, cell.size() - 2));
    } else {
      break;
    }
  }
  return cell;
}

std::string with_ascii_signs(std::string_view cell) {
  std::string text(cell.begin(), std::ranges::find_if_not(cell, [](char byte) { return is_ascii(byte); }));
  cell.remove_prefix(text.size());
  while (!cell.empty()) {
    std::pair<std::string_view, std::string_view> sign{cell.substr(0, 1), cell.substr(0, 1)};
    if (!is_ascii(cell.front())) {
      const auto found =
          std::ranges::find_if(typographic_signs, [&](auto known) { return cell.starts_with(known.first); });
      if (found != typographic_signs.end()) sign = *found;
    }
    text += sign.second;
    cell.remove_prefix(sign.first.size());
  }
  return text;
}

/// Takes the separators out of 1,234,567, 1 234 567, 1'234 or India's 12,34,567. Other text stays as it is.
void ungroup(std::string& number, char decimal) {
  const auto digits_from = [&](std::size_t start) {
    return static_cast<std::size_t>(
        std::find_if_not(&number[start], number.data() + number.size(), is_digit) - &number[start]);
  };
  const std::size_t start = number.starts_with('-') ? 1 : 0;
  std::size_t group = digits_from(start);
  if (group == 0 || group > 3 || number[start] == '0') return;
  std::size_t end = start + group;
  const char separator = number[end];
  if (separator != other_mark(decimal) && separator != ' ' && separator != '\'') return;
  for (; number[end] == separator; end += 1 + group) {
    group = digits_from(end + 1);
    if (group != 3 && (group != 2 || separator != ',')) return;
  }
  if (group != 3) return;
  const auto whole_end = number.begin() + static_cast<std::ptrdiff_t>(end);
  number.erase(std::remove(number.begin(), whole_end, separator), whole_end);
}

std::optional<double> whole_number(std::string_view text, char decimal) {
  double value = 0;
  if (text.empty() || text.back() == ',' || read_plain_number(text, decimal, value) != text.size()) return {};
  return value;
}

/// A number as people and spreadsheets write it.
std::optional<double> formatted_number(std::string_view cell, char decimal) {
  if (cell.size() > longest_formatted) return {};
  if (cell.starts_with('*')) cell.remove_prefix(1);  // Weka marks the predicted class
  const std::string plain = with_ascii_signs(cell);
  std::string_view text = trim(plain);
  const bool percent = text.ends_with('%');
  if (percent) text = trim(text.substr(0, text.size() - 1));
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);

  std::string number(text);
  ungroup(number, decimal);
  if (!percent) return whole_number(number, decimal);
  // Moving the exponent gives 12.3% exactly the value of 0.123, which dividing does not.
  if (const auto exact = whole_number(number + "e-2", decimal)) return exact;
  return whole_number(number, decimal).transform([](double value) { return value / 100; });
}

std::optional<double> number_or_nan(std::string_view cell, char decimal) {
  if (const auto value = whole_number(cell, decimal)) return value;
  cell = trim_utf8(cell);
  const std::string_view inner = unwrapped(cell);
  if (inner.size() == cell.size()) return formatted_number(cell, decimal);
  // Programs print what is wrapped, so a comma in it parts two numbers.
  return whole_number(inner, '.');
}

}  // namespace

bool spells_missing(std::string_view cell) {
  const bool number = !cell.empty() && is_digit(cell.back());
  return !number && is_listed(cell, missing_spellings);
}

std::optional<double> read_number_with(std::string_view cell, char decimal) {
  const auto value = number_or_nan(cell, decimal);
  return value && !std::isnan(*value) ? value : std::nullopt;
}

std::optional<double> read_number(std::string_view cell, const Dialect& dialect) {
  if (const auto value = number_or_nan(cell, dialect.decimal)) return value;
  if (cell.size() > longest_formatted) return {};
  const std::string plain = with_ascii_signs(trim_utf8(cell));
  if (spells_missing(trim(plain)) || is_listed(trim(plain), placeholders)) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  return dialect.decimal_known ? std::nullopt : read_number_with(cell, other_mark(dialect.decimal));
}

bool is_ambiguous_number(std::string_view cell, const Dialect& dialect) {
  // Semicolons hint at a decimal comma, so only there is a point in doubt as the decimal mark.
  const bool any_mark = !dialect.decimal_known && dialect.delimiter == ';';
  if (dialect.grouped || (!any_mark && !cell.contains(other_mark(dialect.decimal)))) return false;
  const auto with_point = read_number_with(cell, '.');
  const auto with_comma = read_number_with(cell, ',');
  return with_point && with_comma && *with_point != *with_comma;
}

std::optional<std::vector<double>> read_vector(std::string_view cell) {
  cell = trim_utf8(cell);
  std::string_view items = unwrapped(cell);
  // Spark writes a dense vector as an object whose one list is its values.
  if (cell.ends_with("]}") && cell.contains("\"values\":") && cell.contains('[')) {
    items = cell.substr(cell.find('[') + 1);
    items.remove_suffix(2);
  }
  if (items.starts_with("c(")) items.remove_prefix(1);  // R
  if ((items.starts_with('(') && items.ends_with(')')) || (items.starts_with('{') && items.ends_with('}'))) {
    items = trim(items.substr(1, items.size() - 2));
  }
  // Without brackets, "1 2" is a list of labels and "0,5" a number.
  const bool needs_points = items.size() == cell.size();

  std::vector<double> values;
  const auto parts_items = [](char byte) { return byte == ',' || byte == ';' || is_space(byte); };
  while (!items.empty()) {
    double value = 0;
    std::size_t length = read_plain_number(items, '.', value);
    if (length == 0) {
      length = std::ranges::find_if(items, parts_items) - items.begin();
      // Brackets inside the list mean another structure, such as Spark's sparse vectors.
      const auto item =
          length > 0 && items.front() != '[' ? read_number(items.substr(0, length), {}) : std::nullopt;
      if (!item) return {};
      value = *item;
    }
    if (length < items.size() && !parts_items(items[length])) return {};
    if (needs_points && !items.substr(0, length).contains('.')) return {};
    values.push_back(value);
    items = trim(items.substr(length));
    if (!items.empty() && parts_items(items.front())) items = trim(items.substr(1));
  }
  if (values.size() < 2) return {};
  return values;
}

}  // namespace hitmiss
