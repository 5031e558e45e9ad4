#include "bindings/declare.hpp"

namespace hitmiss::bindings {

std::string Declarations::record(std::string_view name, std::span<const Field> fields) {
  if (const auto [entry, is_new] = types_.try_emplace(name); is_new) {
    std::string body = "{\n";
    for (const Field& field : fields) {
      body += "  " + std::string(field.name) + wrap(field.optional ? "?: " : ": ", field.type, ";\n");
    }
    entry->second = body + "}";
  }
  return std::string(name);
}

std::string Declarations::choice(std::string_view name, std::span<const std::string_view> options) {
  std::string& body = types_[name] = "";
  for (const auto option : options) body += "| '" + std::string(option) + "' ";
  return std::string(name);
}

std::string Declarations::handle(std::string_view name) {
  types_[name] = "{ readonly handle: '" + std::string(name) + "'; delete(): void }";
  return std::string(name);
}

std::string Declarations::wrap(std::string_view before, Describe inner, std::string_view after) {
  return std::string(before) + inner(*this) + std::string(after);
}

std::string Declarations::pair(Describe item) { return wrap("[", item, ", ") + wrap("", item, "]"); }

void Declarations::function(std::string_view name, Describe result,
                            std::initializer_list<Describe> parameters) {
  functions_ += "  " + std::string(name) + "(";
  char letter = 'a';
  for (const Describe parameter : parameters) functions_ += letter++ + wrap(": ", parameter, ", ");
  functions_ += wrap("): ", result, ";\n");
}

std::string Declarations::text() const {
  std::string text;
  for (const auto& [name, body] : types_) text += "export type " + std::string(name) + " = " + body + ";\n";
  return text + "export interface Core {\n" + functions_ + "}\n";
}

}  // namespace hitmiss::bindings
