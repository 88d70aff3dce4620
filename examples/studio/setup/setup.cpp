#include "setup/setup.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/transform.hpp>

namespace studio {

glm::mat4 Box::transform() const {
    return glm::translate(position) * glm::mat4_cast(glm::quat(glm::radians(rotation))) *
           glm::scale(size / 2.0f);
}

fog_spheres::Light for_library(const Light& light) {
    fog_spheres::Light plain = light;
    if (light.room) plain.bounds = light.room->transform();
    return plain;
}

fog_spheres::Mist for_library(const Mist& mist) {
    return {mist.transform(), mist.shape,  mist.density, mist.fade,
            mist.color,       mist.albedo, mist.noise};
}

fog_spheres::Frame frame_settings(const Setup& setup, float seconds) {
    fog_spheres::Frame frame;
    frame.intensity = setup.atmosphere.intensity;
    frame.scattering = setup.atmosphere.scattering;
    frame.anisotropy = setup.atmosphere.anisotropy;
    frame.extinction = setup.atmosphere.extinction;
    frame.air = setup.air;
    frame.noise.size = setup.noise.size;
    frame.noise.offset = setup.noise.wind * seconds;
    frame.sun = setup.sun;
    return frame;
}

} // namespace studio
