/* The library's version, for C and C++ alike. */
#ifndef FOG_SPHERES_VERSION_H
#define FOG_SPHERES_VERSION_H

#define FOG_SPHERES_VERSION_MAJOR 1
#define FOG_SPHERES_VERSION_MINOR 1
#define FOG_SPHERES_VERSION_PATCH 0

/* One number that grows with each release, for `#if`: 1.2.3 is 10203. */
#define FOG_SPHERES_VERSION                                                                        \
    (FOG_SPHERES_VERSION_MAJOR * 10000 + FOG_SPHERES_VERSION_MINOR * 100 +                         \
     FOG_SPHERES_VERSION_PATCH)

#endif
