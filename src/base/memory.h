/* Arrays that grow with a maze's cells. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* As malloc() and calloc(), and released with free(). A poster's arrays are given huge pages where
 * the system has them, since faulting in small ones takes a quarter of its time. */
void *memory_reserve(size_t count, size_t size);
void *memory_reserve_zeros(size_t count, size_t size);

#endif
