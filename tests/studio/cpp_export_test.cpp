// Compiles the studio's C++ for version_2.json, and compares its values with that file's.
#include "support.hpp"

#include "fixtures/version_2.generated.hpp"
#include "setup/cpp_export.hpp"
#include "setup/setup_json.hpp"

#include <locale>

using namespace studio;

namespace {

Setup version_2() { return setup_from_json(read_file(fixture("version_2.json"))).setup; }

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

TEST_CASE("the exported C++ compiles to the set-up's own values") {
    const Setup saved = version_2();
    REQUIRE(to_cpp(saved) == read_file(fixture("version_2.generated.hpp")));

    fog_spheres::Frame frame;
    fog_setup::apply(frame, 1.0f);
    Setup compiled = saved;
    compiled.atmosphere = {frame.intensity, frame.scattering, frame.anisotropy, frame.extinction};
    compiled.air = frame.air;
    compiled.noise = {frame.noise.size, frame.noise.offset};
    compiled.sun = Sun{frame.sun.value()};
    compiled.spheres.assign(fog_setup::spheres.begin(), fog_setup::spheres.end());
    for (std::size_t i = 0; i < saved.lights.size(); ++i) {
        static_cast<fog_spheres::Light&>(compiled.lights[i]) = fog_setup::lights.at(i);
        CHECK(compiled.lights[i].bounds == for_library(saved.lights[i]).bounds);
    }
    const fog_spheres::Mist& mist = fog_setup::mists.at(0);
    compiled.mists = {{saved.mists.at(0), mist.shape, mist.density, mist.fade, mist.color,
                       mist.albedo, mist.noise}};
    CHECK(mist.transform == saved.mists.at(0).transform());
    CHECK(to_json(compiled) == to_json(saved));
    CHECK(fog_setup::shadowed_lights == std::array{fog_spheres::sun_light, std::size_t{1}});
}

TEST_CASE("numbers are written alike under a decimal-comma locale") {
    const Setup setup = version_2();
    const std::string expected = to_cpp(setup) + to_json(setup);
    const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
    const std::string written = to_cpp(setup) + to_json(setup);
    std::locale::global(before);
    CHECK(written == expected);
}
