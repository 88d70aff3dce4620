#include "support/fast_math.hpp"

#include "common/headless_context.hpp"

// Without another name, the linker would merge these inline functions with the ordinary ones.
#define fog_spheres fog_spheres_fast_math
#include <fog_spheres.hpp>

#include <cstring>
#include <vector>

#if defined(__GNUC__) && !defined(__FAST_MATH__)
#error "compile this file with -ffast-math"
#endif

namespace fog_test {
namespace {

template <class Record>
std::vector<Record> copy_records(const void* records, std::size_t count) {
    std::vector<Record> copy(count);
    if (count > 0) std::memcpy(static_cast<void*>(copy.data()), records, count * sizeof(Record));
    return copy;
}

} // namespace

FastMathMessages render_with_fast_math(const void* spheres, std::size_t sphere_count,
                                       const void* lights, std::size_t light_count,
                                       const glm::mat4& view, const glm::mat4& projection) {
    using namespace fog_spheres;
    Context fog(example::HeadlessContext::get_proc_address);
    Frame frame;
    frame.view = view;
    frame.projection = projection;
    FastMathMessages messages{
        upload_spheres(fog, copy_records<Sphere>(spheres, sphere_count).data(), sphere_count)
            .message(),
        upload_lights(fog, copy_records<Light>(lights, light_count).data(), light_count).message(),
        render_fog_spheres(fog, frame).message()};
    destroy(fog);
    return messages;
}

} // namespace fog_test
