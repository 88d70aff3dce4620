// Every number that was chosen by measurement rather than derived, with its reason and the way to
// choose it again. This file is valid in both GLSL and C++.
//
// "Fit against the tests" means: set FOG_TEST_EFFORT=20, run the suite's random scenes, and take
// the cheapest value with which they all pass. "Fit against the benchmark" means: take the value
// that gives the least total time on the named scenes, on a GPU and on llvmpipe.

// ---- Routes

// The most glows that are drawn with no buckets at all. Their records travel as uniforms.
const int FS_DIRECT_GLOWS = 8;
// Building buckets costs as much as evaluating a glow this many times. Fit against the benchmark's
// `single` at several sizes.
const int FS_EVALUATIONS_PER_BUILD = 200000;

// ---- Spheres

// The least radius that is drawn, in pixels. Below it, the sum over a sphere's pixels depends on
// where it falls between them; at it, the sum varies by 3%.
const float FS_LEAST_RADIUS = 1.5f;
// The share of its own value by which a sphere in a smooth sum may be wrong. It is the accuracy
// rule's 1%, less room for rounding.
const float FS_SMOOTH_TOLERANCE = 0.008f;
// Fewer wide spheres than this are cheaper one by one than in a smooth sum. Fit against the
// benchmark's `garden` and `inside`.
const int FS_LEAST_WIDE_SPHERES = 4;
// The radius in pixels from which a sphere usually meets that tolerance. The CPU uses it to guess
// whether smooth sums will pay, so a wrong value costs time and never accuracy.
const float FS_WIDE_RADIUS = 500.0f;

// ---- Lights. Fit all of these against the tests; the worst error is now about 0.9%.

// The share of its range above which a bulb is so wide that the closed form cancels.
const float FS_WIDE_SOURCE = 0.5f;
// Panels of quadrature per unit of hyperbolic angle, where a cone fades and where it does not.
const float FS_PANELS_IN_FADE = 1.3f;
const float FS_PANELS_IN_CORE = 0.8f;
// The panels that haze adds: per octave and root of the optical depth at the chord's farther end,
// and per unit of optical depth across the chord.
const float FS_PANELS_PER_HAZY_OCTAVE = 0.4f;
const float FS_PANELS_PER_OPTICAL_DEPTH = 0.8f;
const float FS_MOST_PANELS = 64.0f;
// Light from behind this optical depth, 2e-9 of it, is dropped.
const float FS_DARK_OPTICAL_DEPTH = 20.0f;
// A chord is short enough for one panel in plain distance if its length squared is under
// FS_SHORT_ACROSS * r^2 - FS_SHORT_ALONG * t^2 at its middle. The second term is for rays that run
// along the beam, where a cone's fade changes as 1 / t^2.
const float FS_SHORT_ACROSS = 0.18f;
const float FS_SHORT_ALONG = 0.07f;
// atan(x) / x on 0..1 as a polynomial in x^2, lowest power first. It is a minimax fit of the
// relative error, which is 0.003%; the Remez algorithm gives it again.
const float FS_ATAN_0 = 0.99997007f;
const float FS_ATAN_1 = -0.33170128f;
const float FS_ATAN_2 = 0.18521728f;
const float FS_ATAN_3 = -0.09192872f;
const float FS_ATAN_4 = 0.02386436f;
