// Copies values between C and C++, and reads and writes C structs of an older version's size.
#pragma once

#include "fields.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

namespace fog_spheres {
class Context;
}

namespace fog_spheres::detail::c {

// ---- Fields

/// Cuts off what does not fit.
template <std::size_t Capacity>
void copy_text(const char* text, char (&to)[Capacity]) {
    const std::size_t length = std::min(std::strlen(text), Capacity - 1);
    std::memcpy(to, text, length);
    to[length] = '\0';
}

struct CopyToCpp {
    template <class C, class Cpp>
    void operator()(C& c, Cpp& cpp) const {
        if constexpr (std::is_class_v<C>) {
            pair_fields(c, cpp, *this);
        } else if constexpr (std::is_array_v<C>) {
            static_assert(sizeof(c) == sizeof(cpp));
            std::memcpy(static_cast<void*>(&cpp), c, sizeof(c));
        } else {
            cpp = static_cast<Cpp>(c);
        }
    }

    template <class C, class Cpp>
    void operator()(std::int32_t has_value, C& c, std::optional<Cpp>& cpp) const {
        cpp.reset();
        if (has_value != 0) (*this)(c, cpp.emplace());
    }
};

struct CopyToC {
    template <class C, class Cpp>
    void operator()(C& c, Cpp& cpp) const {
        if constexpr (std::is_class_v<C>) {
            pair_fields(c, cpp, *this);
        } else if constexpr (std::is_same_v<Cpp, std::string>) {
            copy_text(cpp.c_str(), c);
        } else if constexpr (std::is_array_v<C>) {
            std::memcpy(c, &cpp, sizeof(c));
        } else {
            c = static_cast<C>(cpp);
        }
    }

    /// An empty one leaves its type's defaults in `c`, ready for the caller to set `has_value`.
    template <class C, class Cpp>
    void operator()(std::int32_t& has_value, C& c, std::optional<Cpp>& cpp) const {
        has_value = cpp.has_value();
        Cpp value = cpp.value_or(default_of<Cpp>());
        (*this)(c, value);
    }

  private:
    template <class Cpp>
    static Cpp default_of() {
        if constexpr (std::is_same_v<Cpp, glm::mat4>) return glm::mat4(1.0f);
        return Cpp{};
    }
};

template <class C, class Cpp>
C to_c(Cpp cpp) {
    C c{};
    CopyToC{}(c, cpp);
    return c;
}

inline fog_spheres_result to_c(const Result& result) {
    fog_spheres_result c{static_cast<std::int32_t>(result.code()), {}};
    copy_text(result.message(), c.message);
    return c;
}

// ---- Structs that can grow
//
// The caller's struct may be shorter than ours, so it is only ever touched as bytes.

inline Result refuse(const std::string& message) {
    return {Code::invalid_argument, message.c_str()};
}

inline Result refuse_null(const char* argument) {
    return refuse(std::string("The argument `") + argument + "` is null.");
}

inline std::uint32_t struct_size_at(const void* caller) {
    std::uint32_t size = 0;
    std::memcpy(&size, caller, sizeof(size));
    return size;
}

/// Fills as much of the caller's struct as its `size` and this version both have.
template <class C>
void write_struct(C whole, C* caller, std::size_t size) {
    whole.struct_size = static_cast<std::uint32_t>(size);
    if (caller != nullptr) std::memcpy(caller, &whole, std::min(size, sizeof(C)));
}

/// `name` is that of the struct, less its `fog_spheres_`.
template <class C>
Result check_struct(const C* caller, const char* name) {
    if (caller == nullptr) return refuse_null(name);
    const std::uint32_t size = struct_size_at(caller);
    if (size != 0 && size % alignof(C) == 0 && size <= sizeof(C)) return {};
    return refuse(std::string("A fog_spheres_") + name + " has a struct_size of " +
                  std::to_string(size) + ", and this library's is " + std::to_string(sizeof(C)) +
                  ". Fill it with fog_spheres_default_" + name +
                  " first, and load a library that is no older than the header.");
}

/// Fields that the caller's struct is too old to have keep their defaults.
template <class C, class Cpp>
Result read_struct(const C* caller, const char* name, Cpp& cpp) {
    if (Result checked = check_struct(caller, name); !checked) return checked;
    C whole = to_c<C>(Cpp{});
    std::memcpy(&whole, caller, struct_size_at(caller));
    CopyToCpp{}(whole, cpp);
    return {};
}

/// Lets `change` edit the caller's struct, which must have been checked, as if it were whole.
template <class C, class Change>
void update_struct(C* caller, Change change) {
    C whole{};
    std::memcpy(&whole, caller, struct_size_at(caller));
    change(whole);
    write_struct(whole, caller, whole.struct_size);
}

/// Converts an array, whose stride is its first `struct_size`, and gives it to `take`.
template <class C, class Cpp>
Result pass_array(Context& context, const C* caller, std::size_t count, std::size_t limit,
                  const char* name, Result (*take)(Context&, const Cpp*, std::size_t)) {
    // `take` refuses these in its own words, before it reads any element.
    const Cpp unread{};
    if (caller == nullptr) return take(context, nullptr, count);
    if (count == 0 || count > limit) return take(context, &unread, count);

    const std::size_t stride = struct_size_at(caller);
    std::vector<Cpp> elements(count);
    for (std::size_t i = 0; i < count; ++i) {
        const void* element = reinterpret_cast<const char*>(caller) + i * stride;
        if (struct_size_at(element) != stride)
            return refuse("Element " + std::to_string(i) + " differs from the first in its " +
                          "struct_size. Fill each with fog_spheres_default_" + name + " first.");
        if (Result read = read_struct(static_cast<const C*>(element), name, elements[i]); !read)
            return read;
    }
    return take(context, elements.data(), count);
}

} // namespace fog_spheres::detail::c
