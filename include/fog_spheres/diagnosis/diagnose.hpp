// `diagnose` from end to end.
#pragma once

#include "examination.hpp"
#include "shadow_maps.hpp"

#include <utility>

namespace fog_spheres::detail {

inline Result examine_frame(Renderer& renderer, const Plan& plan, float white,
                            Diagnosis& diagnosis) {
    const Scene& scene = renderer.objects.scene;
    const Rectangle pixels = intersection(plan.pixels, scissor_rectangle(renderer.gl));
    diagnosis.spheres = static_cast<std::uint32_t>(scene.spheres.count);
    diagnosis.lights = static_cast<std::uint32_t>(scene.lights.packed.size());
    diagnosis.mists = static_cast<std::uint32_t>(scene.mists.packed.size());
    diagnosis.shadow_maps = static_cast<std::uint32_t>(scene.shadows.maps.size());
    diagnosis.pixels = is_empty(pixels) ? 0 : static_cast<std::uint32_t>(area(pixels));

    if (diagnosis.pixels == 0) {
        report(diagnosis, Finding::no_pixels,
               {"The frame has no pixels: the viewport or the scissor is empty, or lies off the "
                "target. Set both as the opaque pass had them."});
    } else if (diagnosis.spheres + diagnosis.lights + diagnosis.mists == 0 && !plan.frame.sun &&
               plan.frame.air.density == 0.0f) {
        report(diagnosis, Finding::nothing_uploaded,
               {"Nothing was uploaded to this Context. Call upload_spheres, upload_lights or "
                "upload_mist, or set Frame::sun or Frame::air."});
    } else {
        FOG_SPHERES_TRY(check_maps_are_live(renderer.gl, scene.shadows));
        examine_shadow_maps(renderer.gl, scene, plan.frame, diagnosis);
        FOG_SPHERES_TRY(Examination(renderer, plan, pixels, white, diagnosis).run());
    }
    append(diagnosis.text,
           {diagnosis.findings == 0 ? "Nothing looks wrong. " : "", "There is fog on ",
            diagnosis.fog_pixels, " of ", diagnosis.pixels, " pixels, from ", diagnosis.spheres,
            " spheres, ", diagnosis.lights, " lights and ", diagnosis.mists, " mists."});
    return {};
}

FOG_SPHERES_COLD inline Result diagnose_last_frame(Renderer& renderer, float white,
                                                   Diagnosis& diagnosis) {
    if (!all_finite(white) || white <= 0.0f)
        return failure(Code::invalid_argument,
                       {"The white of diagnose must be finite and above 0."});
    FOG_SPHERES_TRY(check_frame_is_built(renderer, "diagnose"));
    Plan plan = *renderer.plan;
    FOG_SPHERES_TRY(plan_target(renderer.gl, renderer.objects.scene, renderer.window, plan));
    Diagnosis found;
    const Result examined = examine_frame(renderer, plan, white, found);
    // The probes have overwritten the buckets, which transparent surfaces may be about to read.
    const Result rebuilt = begin_frame(renderer, plan.frame, Stage::build);
    FOG_SPHERES_TRY(examined);
    diagnosis = std::move(found);
    return rebuilt;
}

} // namespace fog_spheres::detail
