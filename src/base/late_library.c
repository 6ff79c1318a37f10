#include "base/late_library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

static bool load(const LateLibrary *library)
{
    void *handle = dlopen(library->soname, RTLD_LAZY); /* and it stays loaded */
    for (size_t i = 0; handle && library->names[i]; i++) {
        void *function = dlsym(handle, library->names[i]);
        if (!function)
            return false;
        memcpy((char *)library->pointers + i * sizeof function, &function, sizeof function);
    }
    return handle != NULL;
}

bool late_library_load(LateLibrary *library, Error *error)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    const bool loaded = library->loaded = library->loaded || load(library);
    pthread_mutex_unlock(&lock);
    return loaded || error_system(error, "%s; install %s", dlerror(), library->soname);
}
