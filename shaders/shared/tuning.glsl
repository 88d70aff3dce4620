// Every number that was chosen by measurement rather than derived, with its reason and the way to
// choose it again. This file is valid in both GLSL and C++.
//
// "Fit against the tests" means: set FOG_TEST_EFFORT=20, run the suite's random scenes, and take
// the cheapest value with which they all pass. "Fit against the benchmark" means: take the value
// that gives the least total time on the named scenes, on a GPU and on llvmpipe.

#include "shared/layout.glsl"

// ---- Routes

// The most glows that are drawn with no buckets at all. Their records travel as uniforms.
const int FS_DIRECT_GLOWS = 8;
// Building buckets costs as much as evaluating a glow this many times. Fit against the benchmark's
// `single` at several sizes.
const int FS_EVALUATIONS_PER_BUILD = 200000;

// For a driver that counts the turns of loops: those that a glow can take in each stretch of a ray
// besides its quadrature, in a frame of spheres alone and in any other, and those kept for what is
// not a glow. Count the loops of shading/walk.glsl, which has the most; it runs each at least once.
const int FS_TURNS_PER_SPHERE = 7;
const int FS_TURNS_PER_VISIT = 14;
const int FS_RESERVED_TURNS = 8192;
// The stretches that a transparent surface's ray through mists is taken to have there. The most
// that it can have would refuse scenes that draw well.
const int FS_USUAL_STRETCHES = 24;

// ---- Thin glows. These are part of the picture's definition, so the reference has them too.

// The least radius that is drawn of a sphere, in pixels. Below it, the sum over the pixels depends
// on where it falls between them; at it, the sum varies by 3%.
const float FS_LEAST_RADIUS = 1.5f;
// Of a light's core or a beam. A hard-edged beam's sum varies by 14%, and would by 32% at 1.5.
const float FS_LEAST_CORE_RADIUS = 1.75f;
// And of a whole light. Blunting a core keeps its energy only well within the range.
const float FS_LEAST_LIGHT_RADIUS = 2.0f * FS_LEAST_CORE_RADIUS;
// Half of the light that anisotropy g scatters turns by less than this times 1 - |g| radians.
const float FS_GLARE_SPREAD = 2.0f;
// The bearings over which the mean round a spot's apex is taken.
const int FS_APEX_BEARINGS = 4;
// How fast a beam's widening fades as FsThinness::wedge passes 1, and the eye enters the cone.
const float FS_WEDGE_FADE = 2.0f;
// From this wedge on, the eye is so near the axis that the picture is the same all round.
const float FS_ROUND_WEDGE = 100.0f;

// ---- Spheres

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

// A range is cut to this many times the sum of the light's distance, its bulb and the near plane's
// distance. That loses a millionth of the light, and leaves FS_TINY at a float's rounding of those.
const float FS_LONGEST_RANGE = 1e6f;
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

// ---- The march through mists. Fit these against the tests of fog, and the benchmark's `mist`.

// Nothing is drawn behind this optical depth, which lets a millionth through.
const float FS_OPAQUE_DEPTH = 14.0f;
// The most optical depth in the first stretch, and the most factors of e in the air's density.
const float FS_STRETCH_DEPTH = 1.0f;
const float FS_STRETCH_FOLDS = 1.2f;
// The most optical depth in one panel of a sphere's quadrature.
const float FS_SPHERE_PANEL_DEPTH = 3.0f;
// A parabola of density counts for this much optical depth when a light chooses its panels.
const float FS_PARABOLA_RATE = 0.7f;
// A ray's stretches within mists, times the mists that it meets, stay within FS_MIST_VISITS as far
// as the least and the most allow. That keeps its cost linear in the mists.
const int FS_MIST_VISITS = 4096;
const int FS_LEAST_STRETCHES = 6;
const int FS_MOST_STRETCHES = 128;
// A stretch through noise is at least this share of the noisy way before it. From FS_NOISE_FADE
// times the length that the pattern needs, to twice that, the noise fades to its mean.
const float FS_NOISE_GROWTH = 0.05f;
const float FS_NOISE_FADE = 2.0f;
// The built-in noise has this many texels along a side, and repeats after this many times
// Noise::size. A stretch of FS_NOISE_STRETCH times the size follows its finest octave.
const int FS_NOISE_TEXELS = 64;
const float FS_NOISE_PERIOD = 8.0f;
const float FS_NOISE_STRETCH = 0.75f;
// The caller's texture is sampled once a texel, or this many times across if that is fewer.
const int FS_NOISE_SAMPLES = 32;
// In a marched ray, a shadowed lamp's pieces are this long in the hyperbolic angle. They are
// shorter if there are few lamps, since a lone shaft shows errors that many lights average away.
const float FS_LAMP_PIECE = 0.5f;
const float FS_FEW_LAMP_PIECE = 0.13f;
// A piece reads at least this many steps of its table.
const float FS_LEAST_READ_STEPS = 0.7f;
// Within a mist, the sun's table is read three times for each of this many panels of a stretch.
const float FS_SUN_PANELS = 2.0f;

// ---- Light tables. Fit these against the tests of shadows, and the benchmark's scenes with them.

// The lanes that a table takes (see frame/lanes.hpp): the sun's, and a lamp's if there are at most
// FS_FEW_LAMPS. Such a lamp's are doubled for a spot, which has fewer planes, and again if mist or
// bounds pick out a part of each ray. With more lamps, each takes one.
const int FS_SUN_LANES = 8;
const int FS_LAMP_LANES = 2;
const int FS_FEW_LAMPS = 2;
// Planes lie this share of the viewport's height apart where they are furthest. A shaft's edge
// rises from a tenth to nine tenths over at most 1.6 of that, which is 8 pixels at 1080p.
const float FS_PLANE_SPACING = 1.0f / 220.0f;
// The sun's lie closer by this factor, because its shafts keep their brightness to the far end. In
// mist, one may be all that there is to see.
const float FS_SUN_CRISPNESS = 1.4f;
const float FS_MARCHED_SUN_CRISPNESS = 2.0f;
// They are no closer than this many pixels, and their number is within these two.
const float FS_LEAST_PLANE_SPACING = 2.0f;
const int FS_LEAST_PLANES = 32;
const int FS_MOST_PLANES = 1000;
// The sun's steps turn from even to logarithmic at this share of the width of its smallest map.
const float FS_SUN_NEAR = 1.0f / 32.0f;
// The fog's weights are found for every this many of them, which is a multiple of FS_STRIDE.
const int FS_SUN_STRIDE = 6;
// A lamp's steps are even in the root of the angle plus this.
const float FS_STEP_OFFSET = 0.08f;
// The share of a plane's width over which its taps scatter. More is softer, and less can shimmer.
const float FS_TAP_SCATTER = 0.5f;
// A difference of two readings is only interpolation if it is under this share of them.
const float FS_TABLE_NOISE = 0.003f;
// A shadowed bulb's light is taken to keep its shape from this radius on, in ranges.
const float FS_WIDEST_BULB = 3.0f;
// A spot's taps stay within this share of its cone's versine, and its planes of its turn.
const float FS_TAP_CONE = 0.99f;
// A cone counts as hard if it fades over less than this many times the rest.
const float FS_HARD_CONE = 10.0f;
// A ray holds its taps through the whole steps that lie within this many of the surface.
const float FS_HOLD_STEPS = 1.5f;
// It looks at the light this share of the distance before its surface, to stay clear of it.
const float FS_SURFACE_MARGIN = 0.005f;

// ---- The lattice. Fit these against the same, by the share of pixels that are far out.

// From this height of viewport, cells are twice as wide, unless the frame has more than a batch of
// glows or of mists. So many are mostly small, and would make too many edges.
const int FS_WIDE_CELL_HEIGHT = 2000;
const float FS_CELL_REACH = 1.5f; // in cells, from one's first corner to beyond its last
// A pixel is interpolated if its distance is within FS_PLANAR_TOLERANCE of what the corners give
// it, and their fog differs by under FS_CELL_CONTRAST. A sample takes its pixel's fog if its
// distance is within FS_SAMPLE_TOLERANCE of the first sample's.
const float FS_PLANAR_TOLERANCE = 0.01f;
const float FS_CELL_CONTRAST = 0.3f;
const float FS_SAMPLE_TOLERANCE = 0.01f;
// Where cells are narrow at a height that would make them wide, they may differ by this much.
const float FS_CROWDED_CELL_CONTRAST = 0.6f;
// From this height of viewport, a pixel on a silhouette may borrow the fog of nodes at its own
// depth. That moves the fog by up to a cell, which there adds about 0.3% to the mean error.
// Failing those, it takes the blend of corners that are alike, if its distance lies between theirs
// or within FS_BETWEEN_TOLERANCE of that.
const int FS_BORROWING_HEIGHT = 1000;
const float FS_BETWEEN_TOLERANCE = 0.03f;
// Every pixel is shaded near a glow or a mist with a radius under this many cells, and within
// FS_FINE_CORE cells of a bulb or of where a beam is that narrow.
const float FS_FINE_GLOW_RADIUS = 5.0f;
const float FS_FINE_MIST_RADIUS = 1.5f;
const float FS_FINE_CORE = 1.75f;
// Within this many cells of those, no pixel borrows.
const float FS_STEEP_CORE = 6.0f;

// ---- Ballast, in bytes: see shading/ballast.glsl. Fit each against the benchmark, on NVIDIA.

// Rays take 168, 128 or 96 registers, in 6, 8 or 10 work groups.
const int FS_MARCH_BALLAST = 7680;
const int FS_LIGHTS_BALLAST = 5888;
const int FS_LAMPS_BALLAST = 4608;
// With the shared memory that it uses, the pass that spreads a lattice takes 64, in 4 groups.
const int FS_SPREAD_BALLAST = 5632;
