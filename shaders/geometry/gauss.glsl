// Three-point Gauss-Legendre quadrature on 0..1, which is exact up to the fifth degree.

const vec3 FS_GAUSS_NODES = vec3(0.11270167, 0.5, 0.88729833);
const vec3 FS_GAUSS_SHARES = vec3(5.0, 8.0, 5.0) / 18.0;
// Where each share ends, if they are laid end to end.
const vec3 FS_GAUSS_ENDS = vec3(5.0, 13.0, 18.0) / 18.0;
// With two points, which have equal shares, it is exact up to the third.
const vec2 FS_TWO_GAUSS_NODES = vec2(0.21132487, 0.78867513);

// The parabola through values at those nodes, lowest power first.
vec3 fs_parabola(vec3 values) {
    float from_middle = FS_GAUSS_NODES.z - 0.5;
    float slope = (values.z - values.x) / (2.0 * from_middle);
    float curve = (0.5 * (values.x + values.z) - values.y) / (from_middle * from_middle);
    return vec3(values.y - 0.5 * slope + 0.25 * curve, slope - curve, curve);
}
