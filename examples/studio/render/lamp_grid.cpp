#include "render/lamp_grid.hpp"

#include "render/glsl/interface.hpp"
#include "render/shadow_maps.hpp"

#include <algorithm>
#include <cmath>

namespace studio {
namespace {

glsl::Lamp lamp_of(const Light& light) {
    glm::vec4 cone(0.0f, 0.0f, 0.0f, 1.0f);
    if (is_spot(light)) {
        const float outer = std::cos(light.outer_cone_angle);
        cone = glm::vec4(glm::normalize(light.direction), -outer) /
               std::max(std::cos(light.inner_cone_angle) - outer, 1e-4f);
    }
    const float reach = std::max(reach_of(light), 1e-6f);
    return {light.position,
            1.0f / (reach * reach),
            light.color * light.intensity,
            light.source_radius * light.source_radius,
            cone,
            light.room ? glm::inverse(light.room->transform()) : glm::mat4(0.0f)};
}

Bounds lit_region(const Light& light) {
    const float reach = reach_of(light);
    const Bounds ball{light.position - reach, light.position + reach};
    if (!is_spot(light)) return ball;

    const glm::vec3 end = light.position + glm::normalize(light.direction) * reach;
    const float spread = 2.0f * reach * std::sin(light.outer_cone_angle / 2.0f);
    Bounds beam{glm::max(end - spread, ball.low), glm::min(end + spread, ball.high)};
    beam.include(light.position);
    return beam;
}

glm::vec2 on_plan(glm::vec3 point) { return {point.x, point.z}; }

glsl::GridHeader grid_round(const std::vector<Light>& lights) {
    if (lights.empty()) return {{}, 0.0f, 1};
    Bounds all;
    for (const Light& light : lights) {
        const Bounds region = lit_region(light);
        all.include(region.low);
        all.include(region.high);
    }
    // Coarser for very many lights, in case every one reaches every cell.
    const int side = std::min(64, static_cast<int>(2048.0 / std::sqrt(lights.size())));
    const glm::vec2 extent = on_plan(all.high - all.low);
    return {on_plan(all.low), static_cast<float>(side) / std::max({extent.x, extent.y, 1e-6f}),
            side};
}

std::vector<std::uint32_t> list_by_cell(const std::vector<Light>& lights,
                                        const glsl::GridHeader& grid) {
    const auto side = static_cast<unsigned>(grid.side);
    const auto cell_of = [&](glm::vec3 point) {
        const glm::vec2 on_grid = (on_plan(point) - grid.origin) * grid.cells_per_unit;
        return glm::uvec2(glm::clamp(on_grid, 0.0f, static_cast<float>(side - 1)));
    };
    std::vector<std::vector<std::uint32_t>> lists(std::size_t{2} * side * side);
    for (std::uint32_t id = 0; id < lights.size(); ++id) {
        const Bounds region = lit_region(lights[id]);
        const glm::uvec2 first = cell_of(region.low);
        const glm::uvec2 last = cell_of(region.high);
        const unsigned kind = lights[id].shadows || lights[id].room ? 1 : 0;
        for (unsigned y = first.y; y <= last.y; ++y) {
            for (unsigned x = first.x; x <= last.x; ++x)
                lists[2 * (y * side + x) + kind].push_back(id);
        }
    }

    std::vector<std::uint32_t> entries(lists.size() + 1);
    for (std::size_t i = 0; i <= lists.size(); ++i) {
        entries[i] = static_cast<std::uint32_t>(entries.size());
        if (i < lists.size()) entries.insert(entries.end(), lists[i].begin(), lists[i].end());
    }
    return entries;
}

} // namespace

LampGrid::LampGrid(const std::vector<Light>& lights,
                   const std::vector<fog_spheres::ShadowMap>& maps) {
    std::vector<glsl::Lamp> lamps(lights.size() + 1); // never empty, so that it can be bound
    std::transform(lights.begin(), lights.end(), lamps.begin(), lamp_of);
    for (const fog_spheres::ShadowMap& map : maps) {
        glsl::Lamp& lamp = lamps[map.light];
        lamp.map_matrix = map.view_projection;
        (needs_cube(lights[map.light]) ? lamp.cube_layer : lamp.spot_layer) =
            static_cast<float>(map.layer);
    }
    lamps_ = example::create_buffer(lamps);

    const glsl::GridHeader header = grid_round(lights);
    const std::vector<std::uint32_t> entries = list_by_cell(lights, header);
    const std::size_t bytes = entries.size() * sizeof(std::uint32_t);
    grid_ = example::create_buffer(sizeof header + bytes);
    glNamedBufferSubData(grid_, 0, sizeof header, &header);
    glNamedBufferSubData(grid_, sizeof header, static_cast<GLsizeiptr>(bytes), entries.data());
}

void LampGrid::bind() const {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::lamps_binding, lamps_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::grid_binding, grid_);
}

} // namespace studio
