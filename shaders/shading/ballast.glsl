// Tells NVIDIA's compiler how many work groups to plan for. Its driver gives the groups that run
// together 48 KiB of shared memory in all. The compiler moves registers to shared memory so that
// more groups would fit, but does not count those against that limit, and then far fewer do. So a
// program declares FS_BALLAST bytes that it never uses, until no more groups fit than its registers
// allow anyway.

#include "shared/tuning.glsl"
#include "shared/uniforms.glsl"

#if defined(GL_NV_gpu_shader5)
shared uint s_ballast[FS_BALLAST / 4];

// The number of rows is never negative.
void keep_ballast() {
    if (fs_region.rows < 0) atomicAdd(s_ballast[gl_LocalInvocationIndex], 1u);
}
#else
void keep_ballast() {}
#endif
