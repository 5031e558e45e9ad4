#include "csv/scanner.hpp"

#include <algorithm>
#include <bit>

#include "base/simd.hpp"
#include "csv/block.hpp"
#include "csv/field.hpp"
#include "csv/limits.hpp"
#include "csv/problems.hpp"

namespace hitmiss {
namespace {

/// Stands before the first byte, so that the scanner can always look three bytes back.
constexpr std::string_view lead_in = "\n\n\n";
/// Bytes to scan at a time: few enough that they are still in the cache when their cells are read.
constexpr std::uint32_t step_bytes = 1U << 17U;
/// After a step with fewer records than this, the next is longer, since each column of a step has its own
/// costs.
constexpr std::size_t few_records = 40;

bool is_break(char byte) { return byte == '\n' || byte == '\r'; }

/// How many lines the break at `byte` adds. A CR counts at once, so the LF of CR CR LF takes one back.
int lines_added(const char* byte) {
  if (*byte == '\r' || byte[-1] != '\r') return 1;
  return byte[-2] == '\r' ? -1 : 0;
}

/// The line on which the byte at `place` of a record stands.
std::uint64_t line_at(std::string_view field, std::string_view record, std::uint64_t line) {
  for (const char* at = record.data(); at < field.data(); ++at) line += is_break(*at) ? lines_added(at) : 0;
  return line;
}

Bits without_escaped(Bits quotes, const char* block) {
  for (Bits rest = quotes; rest != 0; rest &= rest - 1) {
    for (const char* byte = block + std::countr_zero(rest) - 1; *byte == '\\'; --byte) quotes ^= lowest(rest);
  }
  return quotes;
}

/// Writes `value(bit)` for each bit, lowest first, and gives the end. Writing in groups of a fixed size, past
/// the end if need be, spares the processor a branch that it could not predict.
template <int Group>
std::uint32_t* write_each(Bits bits, std::uint32_t* out, auto value) {
  std::uint32_t* const end = out + std::popcount(bits);
  do {
    for (int written = 0; written < Group; ++written, bits &= bits - 1) *out++ = value(bits);
  } while (out < end);
  return end;
}

}  // namespace

Scanner::Scanner(const Dialect& dialect, bool from_start)
    : dialect_(dialect), at_file_start_(from_start), skip_(from_start ? dialect.skip : 0) {
  bytes_.append(lead_in);
  scanned_ = lead_in.size();
  bounds_.push_back(scanned_ - 1);
}

std::span<char> Scanner::room(std::size_t bytes) {
  drop_ended_records();
  const std::uint32_t used = bounds_[0] + 1 - lead_in.size();
  if (used > 0) {
    bytes_.drop_front(used);
    for (auto& bound : bounds_.values()) bound -= used;
    for (auto& inner_end : inner_ends_.values()) inner_end -= used;
    scanned_ -= used;
    dropped_ += used;
    stray_until_ -= std::min(stray_until_, used);
    bare_from_ -= std::min(bare_from_, used);
  }
  return {bytes_.room(bytes + std::max<std::size_t>(Block::width, cell_padding)), bytes};
}

void Scanner::add(std::size_t bytes) { bytes_.resize(bytes_.size() + bytes); }

void Scanner::add(std::string_view bytes) {
  std::ranges::copy(bytes, room(bytes.size()).begin());
  add(bytes.size());
}

void Scanner::end() {
  add("\n");
  ended_ = true;
}

std::span<const Record> Scanner::next() {
  if (records_.size() > 0) long_steps_ = records_.size() < (long_steps_ ? 4 * few_records : few_records);
  records_.resize(0);
  if (problem_ || !pass_preamble()) return {};
  while (records_.size() == 0 && scanned_ < bytes_.size() && !problem_) {
    drop_ended_records();
    find_separators(scanned_ + std::min<std::size_t>(long_steps_ ? 4 * step_bytes : step_bytes,
                                                     bytes_.size() - scanned_));
    list_records();
    if (!problem_) check_pending();
  }
  return records_.values();
}

std::string_view Scanner::pending() const {
  return std::string_view(bytes_.data(), bytes_.size()).substr(bounds_[record_first_] + 1);
}

std::uint64_t Scanner::bytes_in_records() const {
  return dropped_ + bounds_[record_first_] + 1 - lead_in.size();
}

bool Scanner::between_records() const {
  // After a CR, an LF may follow that belongs to the same line.
  return pending().empty() && skip_ == 0 && bytes_[bytes_.size() - 1] != '\r';
}

void Scanner::resume_at(std::uint64_t line) {
  at_file_start_ = false;
  skip_ = 0;
  record_line_ = line;
}

/// Whether the byte order mark and the skipped lines are now behind.
bool Scanner::pass_preamble() {
  if (at_file_start_) {
    if (pending().size() < byte_order_mark.size() && byte_order_mark.starts_with(pending())) return false;
    if (pending().starts_with(byte_order_mark)) {
      std::ranges::copy(lead_in, &bytes_[scanned_]);
      scanned_ += byte_order_mark.size();
      bounds_[0] = scanned_ - 1;
    }
    at_file_start_ = false;
  }
  for (; skip_ > 0 && scanned_ < bytes_.size(); bounds_[0] = scanned_++) {
    if (is_break(bytes_[scanned_])) {
      record_line_ += lines_added(&bytes_[scanned_]);
    } else if (record_line_ > skip_) {
      skip_ = 0;
      break;
    }
  }
  return skip_ == 0;
}

void Scanner::drop_ended_records() {
  bounds_.drop_front(record_first_);
  record_first_ = 0;
}

/// Adds to `bounds_` and fills `breaks_` from the bytes up to `end`.
void Scanner::find_separators(std::uint32_t end) {
  const char* const bytes = bytes_.data();
  const char line_feed = held('\n');
  const char carriage_return = held('\r');
  const char space = held(' ');
  const char delimiter = dialect_.delimiter;
  const char quote = dialect_.quote.value_or(0);
  const Bits quoting = dialect_.quote ? ~Bits{0} : 0;
  std::uint32_t* bound = bounds_.room(end - scanned_ + Block::width);
  std::uint32_t* line_break = breaks_.room(end - scanned_ + Block::width);
  const std::uint32_t* const first_bound = bounds_.data();
  bool bare = delimiter != ' ';

  for (std::uint32_t start = scanned_; start < end; start += Block::width) {
    const Block block(bytes + start, end - start);
    Bits breaks = block.find(line_feed, carriage_return);
    Bits separators = breaks;
    if (delimiter == ' ') {
      // Only the first blank after a field parts it from the next.
      const Bits blanks = block.find(' ', '\t');
      const char before = bytes[start - 1];
      separators |= blanks & ~((blanks | breaks) << 1U | Bits{is_blank(before) || is_break(before)});
    } else {
      separators |= block.find(delimiter);
    }

    bare = bare && (block.find_up_to_or(space, quote) & ~separators) == 0;
    if (const Bits quotes = bare ? 0 : block.find(quote) & quoting;
        quotes != 0 || in_quotes_ || after_quote_) {
      const Bits quoted = quoted_bytes(start, std::min(end - start, Block::width), quotes, separators);
      for (Bits inner = breaks & quoted; inner != 0; inner &= inner - 1) {
        inner_ends_.push_back(start + std::countr_zero(inner));
      }
      separators &= ~quoted;
      breaks &= ~quoted;
      if (separators == 0) continue;
    }

    const auto bounds_before = static_cast<std::uint32_t>(bound - first_bound);
    bound = write_each<10>(separators, bound, [&](Bits rest) { return start + std::countr_zero(rest); });
    line_break = write_each<3>(breaks, line_break, [&](Bits rest) {
      return bounds_before + std::popcount(separators & (lowest(rest) - 1));
    });
  }
  bounds_.resize(bound - first_bound);
  breaks_.resize(line_break - breaks_.data());
  scanned_ = end;
  if (!bare) bare_from_ = end;
}

/// Which bytes of a block are inside quotes. A doubled quote closes the quotes and opens them again.
Bits Scanner::quoted_bytes(std::uint32_t start, std::uint32_t size, Bits quotes, Bits separators) {
  if (dialect_.backslash_escapes) quotes = without_escaped(quotes, &bytes_[start]);
  // Take every quote to open or close, then strike out those that open in the middle of a field.
  for (Bits may_open = separators << 1U;;) {
    const Bits quoted = between_pairs(quotes) ^ (in_quotes_ ? ~Bits{0} : 0);
    const Bits closing = quotes & ~quoted;
    const Bits after_closing = closing << 1U | Bits{after_quote_};
    const Bits doubtful = lowest(quotes & quoted & ~(may_open | after_closing));
    if (doubtful == 0) {
      if ((after_closing & ~(quotes | separators)) != 0) stray_until_ = start + size;
      in_quotes_ = (quoted >> (size - 1) & 1U) != 0;
      after_quote_ = (closing >> (size - 1) & 1U) != 0;
      return quoted;
    }
    if (starts_field(start + std::countr_zero(doubtful))) {
      may_open |= doubtful;
    } else {
      quotes ^= doubtful;
    }
  }
}

bool Scanner::starts_field(std::uint32_t position) const {
  const char* before = &bytes_[position - 1];
  if (dialect_.delimiter == ' ' && is_blank(*before)) return true;
  while (is_blank(*before) && *before != dialect_.delimiter) --before;
  return *before == dialect_.delimiter || is_break(*before);
}

/// Turns `breaks_` into records.
void Scanner::list_records() {
  const char* const bytes = bytes_.data();
  const std::uint32_t* const bounds = bounds_.data();
  const std::span inner_ends = inner_ends_.values();
  auto inner_end = inner_ends.begin();
  Record* out = records_.room(breaks_.size());
  std::uint32_t first = record_first_;
  std::uint64_t line = record_line_;

  for (const std::uint32_t last : breaks_.values()) {
    const std::uint32_t end = bounds[last];
    const std::uint32_t length = end - bounds[first] - 1;
    *out = {bytes, bounds + first, last - first, static_cast<std::uint32_t>(line)};
    if ((inner_end != inner_ends.end() && *inner_end < end) || length > max_record_bytes) [[unlikely]] {
      if (!accept_unusual(*out)) break;
      for (; inner_end != inner_ends.end() && *inner_end < end; ++inner_end)
        line += lines_added(bytes + *inner_end);
    }
    out += length > 0 ? 1 : 0;
    line += lines_added(bytes + end);
    first = last;
  }
  records_.resize(out - records_.data());
  inner_ends_.drop_front(inner_end - inner_ends.begin());
  breaks_.resize(0);
  record_first_ = first;
  record_line_ = line;
}

/// Checks a record that spans lines or is very long.
bool Scanner::accept_unusual(const Record& record) {
  if (record.text().size() > max_record_bytes) {
    problem_ = record_too_long(record.line);
  } else if (record.bounds[0] < stray_until_) {
    for (std::uint32_t index = 0; index < record.size && !problem_; ++index) {
      const std::string_view field = record[index];
      if (!std::ranges::any_of(field, is_break) || !has_stray_quote(field, dialect_)) continue;
      problem_ = unclosed_quote(line_at(field, record.text(), record.line), field, dialect_);
    }
  }
  return !problem_;
}

void Scanner::check_pending() {
  const std::uint32_t start = bounds_[record_first_] + 1;
  const bool too_long = scanned_ - start > max_record_bytes;
  if (in_quotes_ && (too_long || (ended_ && scanned_ == bytes_.size()))) {
    const std::string_view field(&bytes_[bounds_.values().back() + 1], &bytes_[scanned_]);
    const std::string_view record(&bytes_[start], &bytes_[scanned_]);
    problem_ = unclosed_quote(line_at(field, record, record_line_), field, dialect_);
  } else if (too_long) {
    problem_ = record_too_long(record_line_);
  } else if (record_line_ > max_lines) {
    problem_ = too_many_lines();
  }
}

}  // namespace hitmiss
