// Makes failed Results, and passes them up.
#pragma once

#include "../types.hpp"

#include <cstdio>
#include <initializer_list>
#include <string>
#include <type_traits>

/// Returns a Result from the calling function if it is a failure.
#define FOG_SPHERES_TRY(...)                                                                       \
    do {                                                                                           \
        if (const Result tried = __VA_ARGS__; !tried) return tried;                                \
    } while (false)

/// Marks code that steady frames never run, so that compilers spend little on it.
#ifdef __GNUC__
#define FOG_SPHERES_COLD [[gnu::cold]]
#else
#define FOG_SPHERES_COLD
#endif

namespace fog_spheres::detail {

/// A part of some text: a string, or a whole number.
class Piece {
  public:
    Piece(const char* text) : text_(text) {}
    template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
    Piece(Integer number) : number_(static_cast<long long>(number)) {}

    FOG_SPHERES_COLD void append_to(std::string& text) const {
        char digits[24];
        std::snprintf(digits, sizeof(digits), "%lld", number_); // the same in every locale
        text += text_ != nullptr ? text_ : digits;
    }

  private:
    const char* text_ = nullptr;
    long long number_ = 0;
};

using Pieces = std::initializer_list<Piece>;

FOG_SPHERES_COLD inline void append(std::string& text, Pieces pieces) {
    for (const Piece& piece : pieces) piece.append_to(text);
}

/// The message should name the cause, then the cure.
FOG_SPHERES_COLD inline Result failure(Code code, Pieces message) {
    std::string text;
    append(text, message);
    return {code, text.c_str()};
}

} // namespace fog_spheres::detail
