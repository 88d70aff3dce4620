// Compiles the studio's C++ for version_1.json, and compares its values with that file's.
#include "support.hpp"

#include "fixtures/version_1.generated.hpp"
#include "setup/cpp_export.hpp"
#include "setup/setup_json.hpp"

#include <locale>

using namespace studio;

namespace {

Setup version_1() { return setup_from_json(read_file(fixture("version_1.json"))); }

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

} // namespace

TEST_CASE("the exported C++ compiles to the set-up's own values") {
    const Setup saved = version_1();
    REQUIRE(to_cpp(saved) == read_file(fixture("version_1.generated.hpp")));

    fog_spheres::Frame frame;
    fog_setup::apply(frame);
    Setup compiled = saved;
    compiled.atmosphere = {frame.intensity, frame.scattering, frame.anisotropy, frame.extinction};
    compiled.spheres.assign(fog_setup::spheres.begin(), fog_setup::spheres.end());
    compiled.lights.assign(fog_setup::lights.begin(), fog_setup::lights.end());
    CHECK(to_json(compiled) == to_json(saved));
}

TEST_CASE("numbers are written alike under a decimal-comma locale") {
    const Setup setup = version_1();
    const std::string expected = to_cpp(setup) + to_json(setup);
    const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
    const std::string written = to_cpp(setup) + to_json(setup);
    std::locale::global(before);
    CHECK(written == expected);
}
