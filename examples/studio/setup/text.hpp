// Text that does not depend on the locale.
#pragma once

#include <array>
#include <charconv>
#include <exception>
#include <string>

namespace studio {

/// The shortest decimal that reads back as `value`.
inline std::string shortest_decimal(float value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

template <class Items, class ToText>
std::string comma_separated(const Items& items, ToText to_text) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ", ").append(to_text(item));
    return text;
}

template <class Strings>
std::string comma_separated(const Strings& strings) {
    return comma_separated(strings, [](const std::string& each) { return each; });
}

/// The message of an exception of nlohmann's, less the "[json.exception.…]" that it starts with.
inline std::string json_fault(const std::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find(' ') + 1);
}

inline void add_line(std::string& text, const std::string& line) {
    text += (text.empty() || line.empty() ? "" : "\n") + line;
}

} // namespace studio
