// A quick arctangent.

#include "shared/tuning.glsl"

const float FS_PI = 3.14159265;

// atan(y, x) for y >= 0, in half the instructions of the built-in one. They are not both 0.
float fs_angle(float y, float x) {
    float ratio = min(y, abs(x)) / max(y, abs(x));
    float r2 = ratio * ratio;
    float angle = ratio * (FS_ATAN_0 +
                           r2 * (FS_ATAN_1 + r2 * (FS_ATAN_2 + r2 * (FS_ATAN_3 + r2 * FS_ATAN_4))));
    if (y > abs(x)) angle = 0.5 * FS_PI - angle;
    return x < 0.0 ? FS_PI - angle : angle;
}
