// The plane of a light table that a thread helps to build. A work group has a thread for each ray
// of a pair of planes, or of two pairs if the table has half the most rays. No table has more steps
// than rays.
//
// Neighbouring threads take the same ray of a pair. GPUs keep two rows of a texture in each unit of
// memory that they write, and filling whole units is twice as fast.

#include "shadows/table.glsl"

// A program builds either the sun's table or the lamps', which halves the registers that it needs.
const bool IS_SUN = bool(FS_SUN);

#define THREAD int(gl_LocalInvocationIndex)

int ray_count(FsTable table) { return IS_SUN ? FS_MOST_RAYS : int(fs_last_ray(table)) + 1; }
int own_ray(FsTable table) { return THREAD >> 1 & (ray_count(table) - 1); }
int own_plane(FsTable table) {
    return (THREAD & 1) + (!IS_SUN && THREAD >> 1 >= ray_count(table) ? 2 : 0);
}

// Where the group's shared arrays keep a ray or a step of this thread's plane.
int slot_of(FsTable table, int index) { return (THREAD & ~(2 * ray_count(table) - 2)) + 2 * index; }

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

// The lamp as a ray sees it, in its ranges: the miss, and the distance to the closest point.
vec2 lamp_from(Plane plane, FsTableRay ray) {
    vec2 to_lamp = (vec2(plane.table.axis.w, 0.0) - ray.origin) * plane.lamp.inverse_radius;
    return vec2(max(abs(to_lamp.x * ray.direction.y - to_lamp.y * ray.direction.x), FS_TINY),
                dot(to_lamp, ray.direction));
}
