// The plane of a light table that a thread helps to build. A work group has a thread for each ray,
// so it builds two planes of a table that has half the most rays, and then at most half the steps.

#include "shadows/table.glsl"

// A program builds either the sun's table or the lamps', which halves the registers that it needs.
const bool IS_SUN = bool(FS_SUN);

#define THREAD int(gl_LocalInvocationIndex)

int ray_count(FsTable table) { return IS_SUN ? FS_MOST_RAYS : int(fs_last_ray(table)) + 1; }
int own_ray(FsTable table) { return THREAD & (ray_count(table) - 1); }

// Where this thread's plane begins in the group's shared arrays, both of rays and of steps.
int first_slot(FsTable table) { return THREAD - own_ray(table); }

struct Plane {
    FsTable table;
    FsGlow lamp;
    vec3 origin; // in camera space
    vec3 away;   // from the axis
    vec3 normal; // the way to the next plane
    float width; // how far that is: an angle or, if the planes are parallel, a length
};

Plane plane_of(FsTable table, int index) {
    Plane plane;
    plane.table = table;
    plane.lamp = fs_place_light(fs_load_light(max(int(table.source.x), 0)));
    plane.width = 1.0 / table.spacing.x;
    float coordinate = (float(index) - 0.5 * (fs_plane_count(table) - 1.0)) * plane.width;
    plane.origin = -table.u.w * table.u.xyz - table.v.w * table.v.xyz;
    plane.away = cos(coordinate) * table.u.xyz + sin(coordinate) * table.v.xyz;
    if (fs_has_parallel_planes(IS_SUN)) {
        plane.origin += coordinate * table.u.xyz;
        plane.away = cross(table.axis.xyz, table.u.xyz);
    }
    plane.normal = cross(table.axis.xyz, plane.away);
    return plane;
}

// Takes a direction in the plane to camera space.
mat2x3 axes_of(Plane plane) { return mat2x3(plane.table.axis.xyz, plane.away); }

FsTableRay ray_of(Plane plane, int index) {
    float place = fs_place_of_ray(plane.table, float(index), IS_SUN);
    return fs_orthographic() ? fs_orthographic_table_ray(plane.table, place)
                             : FsTableRay(place, vec2(0.0), vec2(cos(place), sin(place)));
}

// The place of the view ray that passes through a point of the plane.
float place_through(Plane plane, vec2 point) {
    if (!fs_orthographic()) return fs_angle(max(point.y, 1e-30), point.x);
    return dot(point, fs_orthographic_table_ray(plane.table, 1.0).origin);
}

// The lamp as a ray sees it, in its ranges: the miss, and the distance to the closest point.
vec2 lamp_from(Plane plane, FsTableRay ray) {
    vec2 to_lamp = (vec2(plane.table.axis.w, 0.0) - ray.origin) * plane.lamp.inverse_radius;
    return vec2(max(abs(to_lamp.x * ray.direction.y - to_lamp.y * ray.direction.x), FS_TINY),
                dot(to_lamp, ray.direction));
}
