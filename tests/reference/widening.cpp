#include "widening.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fog_reference {
namespace {

using glm::dvec3;

/// In pixels: of a sphere, of a core or a beam, and of a whole lamp.
constexpr double least_radius = 1.5;
constexpr double least_core_radius = 1.75;
constexpr double least_lamp_radius = 3.5;
/// Glare gathers a lamp's picture into this times 1 - |anisotropy| of its radius.
constexpr double glare_spread = 2.0;
/// The mean round a spot's apex is taken over this many bearings, unless the wedge is so wide that
/// they are all alike.
constexpr int apex_bearings = 4;
constexpr double round_wedge = 100.0;
/// The wedge from which the eye is so far inside the cone that the beam is not widened.
constexpr double widest_wedge = 1.5;

bool is_spot(const Lamp& lamp) { return lamp.outer < 3.0; }

dvec3 across(const dvec3& v, const dvec3& unit) { return v - glm::dot(v, unit) * unit; }

} // namespace

Spheroid widened(const Ball& sphere, const Camera& camera) {
    const double radius = std::max(sphere.radius, least_radius * camera.pixel_size(sphere.centre));
    return {{sphere.centre, radius}, sphere.radius / radius};
}

double widen_cone_round_eye(Lamp& lamp, const Camera& camera) {
    const double distance = camera.sight_of(lamp.reach.centre).end;
    if (!is_spot(lamp) || !camera.has_perspective() || distance > lamp.source_radius) return 1.0;
    const double within = distance > 0.0 ? 1.0 - distance / lamp.source_radius : 1.0;
    // A cone's solid angle goes as the square of its chord on the unit sphere.
    const auto chord = [](double angle) { return 2.0 * std::sin(0.5 * angle); };
    const double least = std::min(least_core_radius * camera.pixel_size_at(within), 1.0);
    if (lamp.outer <= 0.0 || chord(lamp.outer) >= least) return 1.0;
    const double growth = least / chord(lamp.outer);
    for (double* angle : {&lamp.inner, &lamp.outer})
        *angle = 2.0 * std::asin(0.5 * growth * chord(*angle));
    return 1.0 / (growth * growth);
}

Widening::Widening(const Lamp& lamp, const Camera& camera, double anisotropy)
    : reach_(lamp.reach), perspective_(camera.has_perspective()),
      sight_(camera.sight_of(lamp.reach.centre)), wedge_(std::numeric_limits<double>::infinity()) {
    const double cone_sine = is_spot(lamp) ? std::sin(lamp.outer) : 1.0;
    if (cone_sine <= 0.0 || lamp.reach.radius <= 0.0) return;
    const dvec3 aside = is_spot(lamp) ? across(lamp.axis, sight_.direction) : dvec3(0.0);
    const double tilt_sine = glm::length(aside);
    if (tilt_sine > 0.0) {
        beam_ = aside / tilt_sine;
        wedge_ = cone_sine / tilt_sine;
    }

    const double evenness = 1.0 - std::abs(anisotropy);
    const double gathering = std::min(glare_spread * evenness, 1.0);
    const double extent =
        lamp.reach.radius * std::min(std::sin(0.5 * lamp.outer) + tilt_sine, 1.0) * gathering;
    const double nearest_pixel = camera.pixel_size_at(sight_.end - lamp.reach.radius);
    magnification_ = std::max(least_lamp_radius * nearest_pixel / extent, 1.0);

    const double least = least_core_radius * camera.pixel_size_at(sight_.end) / magnification_;
    core_ = lamp.source_radius * std::min(cone_sine, evenness);
    lacking_ = std::sqrt(std::max(least * least - core_ * core_, 0.0));
    reach_.radius +=
        2.0 * least_lamp_radius / gathering * camera.pixel_size_at(sight_.end + lamp.reach.radius);
}

double Widening::blunted(double miss) const {
    // The peak is 1 / hypot(miss, core). The dome is linear in the miss squared, so its mean over
    // the disc is half way between its rim and its top.
    const double rim = 1.0 / std::hypot(lacking_, core_);
    const double mean = 2.0 / (1.0 / rim + core_);
    const double dome = rim + 2.0 * (mean - rim) * (1.0 - std::pow(miss / lacking_, 2));
    return std::sqrt(std::max(1.0 / (dome * dome) - core_ * core_, 0.0));
}

Ray Widening::moved(Ray ray, const dvec3& bearing, double miss) const {
    const dvec3& sight = sight_.direction;
    const double ahead = glm::dot(ray.direction, sight);
    if (miss < lacking_ && ahead > 0.0) miss = blunted(miss);
    if (perspective_) {
        const double sine = std::min(miss / sight_.end, 1.0);
        ray.direction = std::copysign(std::sqrt(1.0 - sine * sine), ahead) * sight + sine * bearing;
    } else {
        ray.origin = sight_.origin + miss * bearing;
    }
    return ray;
}

std::vector<StandIn> Widening::stand_ins(const Ray& ray) const {
    const dvec3& sight = sight_.direction;
    const dvec3 offset =
        across(perspective_ ? ray.direction * sight_.end : ray.origin - sight_.origin, sight);
    const double miss = glm::length(offset) / magnification_;
    if (magnification_ == 1.0 && miss * std::min(wedge_, 1.0) >= lacking_) return {{ray}};

    const dvec3 other = std::abs(sight.x) < 0.9 ? dvec3(1.0, 0.0, 0.0) : dvec3(0.0, 1.0, 0.0);
    const dvec3 bearing = glm::normalize(miss > 1e-9 * lacking_ ? offset : across(other, sight));
    const double share = 1.0 / (magnification_ * magnification_);
    if (wedge_ >= round_wedge || lacking_ == 0.0) return {{moved(ray, bearing, miss), share}};

    const dvec3 side = glm::cross(beam_, sight);
    const auto at = [&](double angle) {
        return moved(ray, std::cos(angle) * beam_ + std::sin(angle) * side, miss);
    };
    const double squeeze =
        std::min(std::max(wedge_ * miss / lacking_, (wedge_ - 1.0) / (widest_wedge - 1.0)), 1.0);
    const double mean_share = std::clamp(2.0 * (1.0 - miss / lacking_), 0.0, 1.0);
    const double own = std::atan2(glm::dot(bearing, side), glm::dot(bearing, beam_));
    std::vector<StandIn> rays{{at(squeeze * own), share * squeeze * (1.0 - mean_share)}};
    const double step = (wedge_ < 1.0 ? std::asin(wedge_) : glm::pi<double>()) / apex_bearings;
    for (int i = 0; mean_share > 0.0 && i < apex_bearings; ++i) {
        const double angle = std::copysign((i + 0.5) * step, own);
        rays.push_back({at(angle), share * mean_share * step / glm::pi<double>()});
    }
    return rays;
}

} // namespace fog_reference
