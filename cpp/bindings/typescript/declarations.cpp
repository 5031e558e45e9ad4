#include "bindings/typescript/declarations.hpp"

#include <cstdio>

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
  std::string& signature = functions_[name] = "(";
  char letter = 'a';
  for (const Describe parameter : parameters) signature += letter++ + wrap(": ", parameter, ", ");
  signature += wrap("): ", result, ";\n");
}

std::string Declarations::text() const {
  std::string text;
  for (const auto& [name, body] : types_) text += "export type " + std::string(name) + " = " + body + ";\n";
  text += "export interface Core {\n";
  for (const auto& [name, signature] : functions_) text += "  " + std::string(name) + signature;
  return text + R"(}
export default function createCore(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Core>;
)";
}

Declarations& declarations() {
  static Declarations all;
  return all;
}

}  // namespace hitmiss::bindings

/// By now every EMSCRIPTEN_BINDINGS block has run.
int main() { return std::fputs(hitmiss::bindings::declarations().text().c_str(), stdout) == EOF ? 1 : 0; }
