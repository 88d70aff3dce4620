// A C program from outside the project. It shows that the library links, loads and answers, which
// takes no GL context.
#include <fog_spheres.h>

#include <stdio.h>

static fog_spheres_gl_function find_nothing(const char* name, void* calls) {
    (void)name;
    ++*(int*)calls;
    return NULL;
}

int main(void) {
    int calls = 0;
    fog_spheres_context* fog = NULL;
    fog_spheres_new_context(find_nothing, &calls, NULL, &fog);
    const fog_spheres_result result = fog_spheres_create_buffers(fog);
    fog_spheres_delete_context(fog);
    puts(result.message);
    return !(calls > 0 && result.code == FOG_SPHERES_UNSUPPORTED_GL &&
             fog_spheres_version() == FOG_SPHERES_VERSION);
}
