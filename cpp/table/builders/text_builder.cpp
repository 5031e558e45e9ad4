#include "table/builders/text_builder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "csv/cell.hpp"
#include "csv/field.hpp"
#include "csv/limits.hpp"
#include "table/texts/recode.hpp"

namespace hitmiss {

template <class Code>
Appended TextBuilder<Code>::append_cells(std::span<const std::string_view> cells) {
  const std::span<Code> codes = codes_.extend(cells.size());
  coder_.encode(cells, codes.data());
  if (is_past_limit()) {
    const auto row = std::ranges::find(codes, max_label_spellings) - codes.begin();
    return std::unexpected(Refusal{static_cast<std::size_t>(row), too_many_labels()});
  }
  return {};
}

template <class Code>
void TextBuilder<Code>::pack(Packer& packer) {
  std::exchange(coder_, {}).dictionary.take_texts().pack(packer);
  packer.move(codes_);
}

template <class Code>
Appended TextBuilder<Code>::absorb(Unpacker& unpacker) {
  Texts spellings;
  spellings.absorb(unpacker);
  std::vector<std::uint32_t> code_here(spellings.size());
  for (std::uint32_t code = 0; code < spellings.size(); ++code)
    code_here[code] = coder_.dictionary.code_of(spellings[code]);
  const std::span<Code> codes = unpacker.take(codes_);
  if (is_past_limit()) {
    const auto row =
        std::ranges::find(codes, max_label_spellings, [&](Code code) { return code_here[code]; });
    return std::unexpected(Refusal{static_cast<std::size_t>(row - codes.begin()), too_many_labels()});
  }
  recode<Code>(codes, code_here, codes.data());
  return {};
}

template <class Code>
TypedColumn TextBuilder<Code>::finish() {
  auto spellings = coder_.dictionary.texts().strings();
  const auto initial = [&](std::size_t code) { return ascii_lower(spellings[code].substr(0, 1)); };
  // Two labels in this order are mostly in the order of their classes, which then need no copy of the codes.
  if (std::same_as<TextColumn<Code>, LabelColumn> && spellings.size() == 2 && initial(1) < initial(0)) {
    std::ranges::reverse(spellings);
    recode<Code>(codes_.values(), std::array{1U, 0U}, codes_.data());
  }
  return TextColumn<Code>{std::move(spellings), std::move(codes_).into_column()};
}

template <class Code>
bool TextBuilder<Code>::is_past_limit() const {
  return std::same_as<TextColumn<Code>, LabelColumn> && coder_.dictionary.size() > max_label_spellings;
}

template <class Code>
Problem TextBuilder<Code>::too_many_labels() const {
  std::uint32_t numbers = 0;
  for (std::uint32_t code = 0; code < max_label_spellings; ++code) {
    numbers += read_number_with(coder_.dictionary.texts()[code], decimal_) ? 1 : 0;
  }
  if (numbers > max_label_spellings / 2) {
    return {.cause = Cause::unsuitable,
            .message = concat("The column holds over ", counted(max_label_spellings, "different number"),
                              ". It looks continuous, as in regression, and not like classes."),
            .remedy = "Choose the columns of classes with --truth and --predicted."};
  }
  return {
      .cause = Cause::past_limit,
      .message = concat("The column holds more than the limit of ",
                        counted(max_label_spellings, "different label"), '.'),
      .remedy = "If these are ids or free text, choose the columns of classes with --truth and --predicted."};
}

template class TextBuilder<std::uint16_t>;
template class TextBuilder<std::uint32_t>;

}  // namespace hitmiss
