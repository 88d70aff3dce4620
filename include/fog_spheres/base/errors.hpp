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

    using Digits = char[24];

    /// A number is spelt into `digits`.
    FOG_SPHERES_COLD const char* spell(Digits& digits) const {
        std::snprintf(digits, sizeof(digits), "%lld", number_); // the same in every locale
        return text_ != nullptr ? text_ : digits;
    }

  private:
    const char* text_ = nullptr;
    long long number_ = 0;
};

using Pieces = std::initializer_list<Piece>;

FOG_SPHERES_COLD inline void append(std::string& text, Pieces pieces) {
    Piece::Digits digits;
    for (const Piece& piece : pieces) text += piece.spell(digits);
}

/// The message should name the cause, then the cure. This allocates nothing, so that it can report
/// a lack of memory.
FOG_SPHERES_COLD inline Result failure(Code code, Pieces message) {
    char text[sizeof(Result)] = {};
    std::size_t length = 0;
    Piece::Digits digits;
    for (const Piece& piece : message)
        for (const char* c = piece.spell(digits); *c != '\0' && length + 1 < sizeof(text); ++c)
            text[length++] = *c;
    return {code, text};
}

} // namespace fog_spheres::detail
